use proptest::prelude::*;

use super::{
    narrow, solve, solve_with,
    sums::{ANY, Mask, Sum, digit_of, mask_of, singles},
};
use crate::{
    basics::{
        Budget, Cell, Digits, Grade, Grid, Kind, Move, Outcome, Random, Recipe, Size, Way,
        testing::{Tally, config},
    },
    genre::Generator,
    kakuro::{Kakuro, Square, combos, plain},
};

const EVERY_SUM: usize = u32::MAX as usize;

/// A board with black cells at random, and the sums of a random filling, of which one in `sumless` is left out.
fn random_board(size: Size, black_percent: usize, sumless: usize, random: &mut Random) -> (Kakuro, Grid<u8>) {
    let mut digits = Grid::filled(size, 0);
    for cell in size.cells().filter(|cell| cell.row > 0 && cell.col > 0) {
        let left = (0..cell.col).rev().map(|col| digits[Cell::new(cell.row, col)]).take_while(|&digit| digit > 0);
        let above = (0..cell.row).rev().map(|row| digits[Cell::new(row, cell.col)]).take_while(|&digit| digit > 0);
        let free: Vec<u8> = (Digits::ALL - left.chain(above).collect()).iter().collect();
        if cell == Cell::new(1, 1) || !free.is_empty() && !random.chance(black_percent, 100) {
            digits[cell] = random.pick(&free);
        }
    }
    let squares = Grid::from_fn(size, |cell| {
        let [across, down] = Way::BOTH.map(|way| {
            let run = (1..).map_while(|places| digits.get(way.step(cell, places)).filter(|&&digit| digit > 0));
            if random.chance(1, sumless) { 0 } else { run.sum() }
        });
        if digits[cell] > 0 { Square::White } else { Square::Black { down, across } }
    });
    (Kakuro::new(squares).unwrap(), digits)
}

/// Makes the sums through a cell one larger, where they can be.
pub(crate) fn mistyped(board: &Kakuro, cell: Cell, ways: &[Way]) -> Kakuro {
    let mut squares = board.squares().clone();
    for run in ways.iter().map(|&way| board.runs_at(cell)[way as usize]) {
        if let Square::Black { down, across } = &mut squares[run.clue]
            && run.sum.is_some_and(|sum| sum < *combos::sums(run.len).end())
        {
            *(if run.way == Way::Across { across } else { down }) += 1;
        }
    }
    Kakuro::new(squares).unwrap()
}

fn is_solution(board: &Kakuro, digits: &Grid<u8>) -> bool {
    board
        .runs()
        .iter()
        .all(|run| combos::combos(run.len, run.sum).contains(&run.cells().map(|cell| digits[cell]).collect()))
}

pub(crate) fn white_cells(board: &Kakuro) -> Vec<Cell> {
    board.size().cells().filter(|&cell| board.is_white(cell)).collect()
}

#[test]
fn agrees_with_the_plain_solver() {
    let seen = Tally::<3>::new();
    proptest!(config(1500), |(rows in 3..=5u8, cols in 3..=6u8, seed: u64)| {
        let random = &mut Random::new(seed, 0);
        let (board, _) = random_board(Size { rows, cols }, 30, 15, random);
        let board = mistyped(&board, random.pick(&white_cells(&board)), &Way::BOTH[..random.below(3)]);
        let expected = plain::solutions(&board, 2);
        seen.count(expected.len());
        match solve(&board, &[], &mut Budget::default()) {
            Outcome::None => assert_eq!(expected, []),
            Outcome::Unique(only) => assert_eq!(expected, [only]),
            Outcome::Multiple(first, second) => {
                assert!(expected.len() == 2 && first != second);
                assert!(is_solution(&board, &first) && is_solution(&board, &second));
            }
            Outcome::Undecided => panic!("undecided"),
        }
    });
    seen.assert_each_over(100);
}

#[test]
fn restarts_lose_no_solution_and_invent_none() {
    let count = |outcome: Outcome<Grid<u8>>| outcome.map(|_| ());
    let seen = Tally::<3>::new();
    proptest!(config(100), |(seed: u64)| {
        let random = &mut Random::new(seed, 5);
        let recipe = Recipe { grade: Some(Grade::Hard), ..Recipe::new(Kind::Kakuro) };
        let mut board = Kakuro::generate(&recipe, random, &mut Budget::unlimited()).unwrap().unwrap();
        for _ in 0..8 {
            let typo = mistyped(&board, random.pick(&white_cells(&board)), &Way::BOTH);
            let [restless, patient] =
                [1, u64::MAX].map(|patience| solve_with(&typo, &[], &mut Budget::default(), patience));
            let solutions = match &restless {
                Outcome::Unique(only) => vec![only],
                Outcome::Multiple(first, second) => vec![first, second],
                _ => Vec::new(),
            };
            assert!(solutions.iter().all(|digits| is_solution(&typo, digits)));
            assert!(solutions.len() < 2 || solutions[0] != solutions[1]);
            seen.count(solutions.len());
            // Each change that keeps one solution loosens the sums, so that more is left to the search.
            board = if matches!(patient, Outcome::Unique(_)) { typo } else { board };
            assert_eq!(count(restless), count(patient));
        }
    });
    seen.assert_each_over(0);
}

#[test]
fn only_solutions_with_the_assumed_digits_count() {
    proptest!(config(200), |(digit in 1..=9u8, seed: u64)| {
        let random = &mut Random::new(seed, 1);
        let (board, _) = random_board(Size::square(4), 25, EVERY_SUM, random);
        let cell = random.pick(&white_cells(&board));
        let expected = plain::solutions(&board, usize::MAX).into_iter().filter(|digits| digits[cell] == digit);
        let outcome = solve(&board, &[Move::Digit(cell, digit)], &mut Budget::default());
        assert_eq!(outcome.map(|digits| digits[cell]), Outcome::of_search(expected, true).map(|_| digit));
        for impossible in [
            Move::Digit(Cell::new(0, 0), 1),
            Move::Digit(Cell::new(9, 9), 1),
            Move::Digit(cell, 0),
            Move::Digit(cell, 200),
        ] {
            assert_eq!(solve(&board, &[impossible], &mut Budget::default()), Outcome::None);
        }
    });
}

#[test]
fn the_largest_boards_are_decided() {
    for sumless in [1, 10, EVERY_SUM] {
        let (board, _) = random_board(Size::square(100), 40, sumless, &mut Random::new(1, 2));
        let Outcome::Multiple(first, second) = solve(&board, &[], &mut Budget::steps(5_000_000)) else {
            panic!("one sum in {sumless} left out: not several solutions");
        };
        assert!(first != second && is_solution(&board, &first) && is_solution(&board, &second));
        assert_eq!(solve(&board, &[], &mut Budget::steps(100)), Outcome::Undecided);
    }
}

#[test]
fn a_mistyped_sum_in_an_open_board_needs_no_search() {
    let (board, _) = random_board(Size { rows: 46, cols: 31 }, 15, EVERY_SUM, &mut Random::new(2, 3));
    let typo = mistyped(&board, Cell::new(1, 1), &[Way::Across]);
    assert_ne!(typo, board);
    assert_eq!(solve(&typo, &[], &mut Budget::steps(1)), Outcome::None);
}

#[test]
fn arrangements_keep_exactly_the_digits_of_some_filling() {
    fn fillings(masks: &[Mask], total: Option<u8>, chosen: &mut Vec<Mask>, kept: &mut [Mask]) {
        let Some(&mask) = masks.get(chosen.len()) else {
            if total.is_none_or(|total| total == chosen.iter().map(|&single| digit_of(single)).sum::<u8>()) {
                kept.iter_mut().zip(chosen).for_each(|(kept, single)| *kept |= *single);
            }
            return;
        };
        for single in singles(chosen.iter().fold(mask, |free, single| free & !single)) {
            chosen.push(single);
            fillings(masks, total, chosen, kept);
            chosen.pop();
        }
    }
    let mask = (0..=ANY, 0..=ANY, 1..=9u8).prop_map(|(some, others, one)| some & others | mask_of(one));
    let run = (1..=9u8).prop_flat_map(|len| {
        (prop::collection::vec(mask.clone(), usize::from(len)), prop::option::weighted(0.9, combos::sums(len)))
    });
    proptest!(config(3000), |((mut masks, total) in run)| {
        let len = masks.len() as u8;
        let mut expected = vec![0; masks.len()];
        fillings(&masks, total, &mut Vec::new(), &mut expected);
        narrow::arrangements(total.map(|total| Sum::of(len, total)), &mut masks);
        assert!(masks == expected || masks.contains(&0) && expected.contains(&0), "{total:?}: {masks:?}, {expected:?}");
    });
}
