use proptest::prelude::*;

use super::*;
use crate::{
    basics::{
        Cell, Random, Rect, Size,
        testing::{Tally, config},
    },
    futoshiki::{Sign, plain},
};

fn blank(side: u8) -> Futoshiki {
    Futoshiki::new(Grid::filled(Size::square(side), 0), Vec::new()).unwrap()
}

/// Clues read off a Latin square, one in thirty of them wrongly.
fn sloppy_puzzle(side: u8, random: &mut Random) -> Futoshiki {
    let size = Size::square(side);
    let [rows, cols] = [(); 2].map(|()| {
        let mut order: Vec<u8> = (0..side).collect();
        random.shuffle(&mut order);
        order
    });
    let answer = Grid::from_fn(size, |cell| (rows[cell.row as usize] + cols[cell.col as usize]) % side + 1);
    let slips = random.below(2);
    let givens = Grid::from_fn(size, |cell| match random.chance(usize::from(side) - 2, 11) {
        true if random.chance(slips, 15) => random.below(side.into()) as u8 + 1,
        true => answer[cell],
        false => 0,
    });
    let mut signs = Vec::new();
    for cell in size.cells() {
        for next in [size.step(cell, 0, 1), size.step(cell, 1, 0)].into_iter().flatten() {
            if random.chance(1, 4) {
                let ascends = (answer[cell] < answer[next]) != random.chance(slips, 15);
                let (smaller, larger) = if ascends { (cell, next) } else { (next, cell) };
                signs.push(Sign { smaller, larger });
            }
        }
    }
    Futoshiki::new(givens, signs).unwrap()
}

#[test]
fn agrees_with_the_plain_solver() {
    let seen = Tally::<3>::new();
    proptest!(config(490), |(side in 3..=9u8, seed: u64)| {
        let puzzle = sloppy_puzzle(side, &mut Random::new(seed, 0));
        let all = plain::solutions(&puzzle, 40);
        seen.count(all.len().min(2));
        match solve(&puzzle, &[], &mut Budget::default()) {
            Outcome::None => assert!(all.is_empty()),
            Outcome::Unique(only) => assert_eq!(all, [only]),
            Outcome::Multiple(first, second) => {
                assert_ne!(first, second);
                assert!(all.len() == 40 || all.contains(&first) && all.contains(&second));
            }
            Outcome::Undecided => panic!("undecided"),
        }
    });
    seen.assert_each_over(30);
}

#[test]
fn only_solutions_with_the_assumed_moves_count() {
    let digit = |row, col, digit| Move::Digit(Cell::new(row, col), digit);
    let solve = |assumed: &[Move]| solve(&blank(3), assumed, &mut Budget::default());
    let only = Grid::from_vec(Size::square(3), vec![1, 2, 3, 2, 3, 1, 3, 1, 2]);
    assert_eq!(solve(&[digit(0, 0, 1), digit(0, 1, 2), digit(1, 0, 2)]), Outcome::Unique(only));
    assert_eq!(solve(&[digit(0, 0, 1), digit(0, 2, 1)]), Outcome::None);
    for impossible in
        [digit(0, 0, 0), digit(0, 0, 4), digit(0, 0, 200), digit(50, 0, 1), Move::Patch(Rect::new(0, 0, 1, 1))]
    {
        assert_eq!(solve(&[impossible]), Outcome::None);
    }
}

#[test]
fn gives_up_when_the_budget_runs_out() {
    assert_eq!(solve(&blank(9), &[], &mut Budget::steps(20)), Outcome::Undecided);
    assert!(matches!(solve(&blank(9), &[], &mut Budget::steps(10_000)), Outcome::Multiple(..)));
}
