use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::{
    basics::{
        Cell, Grid,
        testing::{Tally, config},
    },
    futoshiki::{plain, solver::Candidates, techniques},
    reasoning::Reasoning,
};

fn recipe(side: u32, signs: Option<u32>, givens: Option<u32>) -> Recipe {
    Recipe { cols: side, rows: side, signs, givens, ..Recipe::new(Kind::Futoshiki) }
}

fn make(recipe: &Recipe, seed: u64) -> Result<Futoshiki, Error> {
    Futoshiki::generate(recipe, &mut Random::new(seed, 0), &mut Budget::unlimited()).map(Option::unwrap)
}

fn falls_to_the_reasoner(board: &Futoshiki) -> bool {
    // The budget stops it soon after it has gone beyond the four techniques.
    techniques::reasoner(board).tier_needed(&mut Budget::steps(100_000)) == Some(0)
}

fn falls_to_the_planes<P: Plane>(board: &Futoshiki) -> bool {
    let mut candidates = Candidates::<P>::of(board);
    candidates.deduce();
    !candidates.open().any()
}

fn given_cells(board: &Futoshiki) -> impl Iterator<Item = Cell> {
    board.givens().iter().filter(|(_, given)| **given != 0).map(|(cell, _)| cell)
}

pub(in crate::futoshiki) fn assert_sound(board: &Futoshiki, recipe: &Recipe) {
    assert_eq!(u32::from(board.side()), recipe.rows);
    assert!(recipe.signs.is_none_or(|signs| signs as usize == board.signs().len()), "{recipe:?}");
    assert!(recipe.givens.is_none_or(|givens| givens as usize == given_cells(board).count()), "{recipe:?}");
    assert!(falls_to_the_reasoner(board), "{board:?}");
}

/// The board without each clue in turn, of the kinds whose count is free.
fn with_one_clue_less(board: &Futoshiki, recipe: &Recipe) -> Vec<Futoshiki> {
    let less_a_sign = (0..board.signs().len())
        .filter(|_| recipe.signs.is_none())
        .map(|at| Futoshiki::new(board.givens().clone(), [&board.signs()[..at], &board.signs()[at + 1..]].concat()));
    let less_a_given = given_cells(board).filter(|_| recipe.givens.is_none()).map(|cell| {
        let mut givens = board.givens().clone();
        givens[cell] = 0;
        Futoshiki::new(givens, board.signs().to_vec())
    });
    less_a_sign.chain(less_a_given).map(Result::unwrap).collect()
}

#[test]
fn counts_are_exact_and_no_free_clue_can_be_spared() {
    for side in 3..=9 {
        let (gaps, cells) = (2 * side * (side - 1), side * side);
        let counts = [
            (None, None),
            (Some(0), None),
            (Some(gaps / 3), None),
            (None, Some(0)),
            (None, Some(side)),
            (Some(gaps / 3), Some(cells / 5)),
            (Some(gaps), Some(0)),
            (Some(0), Some(cells - 1)),
        ];
        for ((signs, givens), seed) in counts.into_iter().cycle().zip(0..24) {
            let recipe = recipe(side, signs, givens);
            let board = make(&recipe, seed).unwrap();
            assert_sound(&board, &recipe);
            assert!(side > 5 || plain::solutions(&board, 2).len() == 1);
            assert!(!with_one_clue_less(&board, &recipe).iter().any(falls_to_the_planes::<u128>), "{board:?}");
        }
    }
}

/// Boards on the edge of falling, on either side of it, are where a missing or an extra deduction would show.
#[test]
fn the_bit_planes_finish_exactly_what_the_reasoner_does() {
    let seen = Tally::<2>::new();
    proptest!(config(210), |(side in 3..=9u32, seed: u64)| {
        let recipe = recipe(side, None, None);
        let board = make(&recipe, seed).unwrap();
        let mut sparser = with_one_clue_less(&board, &recipe);
        Random::new(seed, 1).shuffle(&mut sparser);
        for board in sparser.iter().take(2).chain([&board]) {
            let falls = falls_to_the_reasoner(board);
            assert_eq!(falls_to_the_planes::<u128>(board), falls, "{board:?}");
            assert!(board.side() > 8 || falls_to_the_planes::<u64>(board) == falls, "{board:?}");
            seen.count(usize::from(falls));
        }
    });
    seen.assert_each_over(200);
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    let cases = [
        (recipe(2, None, None), "error-futoshiki-size"),
        (recipe(u32::MAX, None, None), "error-futoshiki-size"),
        (Recipe { cols: 5, ..recipe(6, None, None) }, "error-futoshiki-square"),
        (recipe(4, Some(25), None), "generate-too-many-signs"),
        (recipe(4, Some(1), Some(u32::MAX)), "generate-too-many-givens"),
        (recipe(4, None, Some(16)), "generate-too-many-givens"),
        (recipe(7, Some(0), Some(1)), "generate-clues-never-enough"),
    ];
    for (recipe, reason) in cases {
        assert_eq!(make(&recipe, 0).unwrap_err().cause.id, reason);
    }
    let hopeless = recipe(9, Some(8), Some(2));
    assert_eq!(Futoshiki::generate(&hopeless, &mut Random::new(0, 0), &mut Budget::steps(50_000)), Ok(None));
}

fn squares(side: u8, count: usize) -> impl Iterator<Item = Grid<u8>> {
    (0..count as u64).map(move |n| latin::random_square(side, &mut Random::new(1, n)))
}

#[test]
fn all_576_latin_squares_of_side_four_are_equally_likely() {
    let mut counts = HashMap::new();
    squares(4, 576 * 40).for_each(|square| *counts.entry(square).or_insert(0) += 1);
    assert_eq!(counts.len(), 576);
    // With 575 degrees of freedom, chance gives 575, give or take 34.
    let chi_squared = counts.values().map(|count: &i32| (count - 40).pow(2)).sum::<i32>() / 40;
    assert!(chi_squared < 700, "{chi_squared}");
}

/// A random Latin square of side n has about n(n − 1)/4 subsquares of 2×2; a cyclic one of odd side has none.
#[test]
fn large_latin_squares_keep_no_trace_of_their_cyclic_start() {
    let pairs = || (0..9).flat_map(|first| (0..first).map(move |second| (first, second)));
    let count_subsquares = |square: Grid<u8>| {
        let at = |row, col| square[Cell::new(row, col)];
        let corners = pairs().flat_map(|rows| pairs().map(move |cols| (rows, cols)));
        corners.filter(|&((r, row), (c, col))| at(r, c) == at(row, col) && at(r, col) == at(row, c)).count()
    };
    let in_all: usize = squares(9, 400).map(count_subsquares).sum();
    assert!((17 * 400..19 * 400).contains(&in_all), "{in_all}");
}
