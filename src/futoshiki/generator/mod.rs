//! New boards: draw a Latin square, then choose clues that the four techniques can finish.

mod clues;
mod custom;
mod exact;
mod latin;
mod sparse;
#[cfg(test)]
pub(super) mod tests;

use std::ops::RangeInclusive;

use clues::{Clues, GIVENS, SIGNS};

use super::{Futoshiki, solver::Plane};
#[cfg(feature = "app")]
use crate::basics::Technique;
use crate::{
    basics::{Budget, Error, ErrorKind, Kind, Message, Random, Recipe, message},
    genre::{Aim, Generator, Proposal},
};

/// How many swaps of clues a square gets: more for each square that fails.
const PATIENCE: RangeInclusive<u64> = 200..=20_000;

/// How many Latin squares there are, from 3×3 on.
const LATIN_SQUARES: [u64; 5] = [12, 576, 161_280, 812_851_200, 61_479_419_904_000];

impl Generator for Futoshiki {
    fn options(recipe: &Recipe) -> Vec<(&'static str, bool)> {
        vec![("signs", recipe.signs.is_some()), ("givens", recipe.givens.is_some())]
    }

    fn sides(aim: Aim) -> RangeInclusive<u32> {
        aim.technique.map_or(3, custom::least_side).into()..=9
    }

    #[cfg(feature = "app")]
    fn drill_side(technique: Technique) -> u32 {
        if technique <= Technique::Sign { 4 } else { custom::least_side(technique).max(5).into() }
    }

    fn generate(recipe: &Recipe, random: &mut Random, effort: &mut Budget) -> Result<Option<Self>, Error> {
        let (side, mut patience) = (check(recipe)?, *PATIENCE.start());
        let choose = if usize::from(side) <= u64::STRIDE { choose::<u64> } else { choose::<u128> };
        loop {
            let mut clues = Clues::of(&latin::random_square(side, random), random);
            let (is_finished, swaps) = choose(&mut clues, counts(recipe), patience, random);
            if is_finished {
                return clues.into_puzzle().map(Some);
            }
            if !effort.spend((swaps + 5) * u64::from(side).pow(2) / 3) {
                return Ok(None);
            }
            patience = (patience + swaps / 8).min(*PATIENCE.end());
        }
    }

    fn propose(recipe: &Recipe, aim: Aim, random: &mut Random, effort: &mut Budget) -> Proposal<Self> {
        let board = match aim.technique {
            Some(technique) => custom::propose(recipe, technique, random, effort)?,
            None => Self::generate(recipe, random, effort)?,
        };
        Ok(board.map(|board| (board, None)))
    }

    fn not_found(recipe: &Recipe, _: Aim) -> Message {
        message!("generate-too-few-clues", side = recipe.cols)
    }

    fn answer_count(recipe: &Recipe) -> Option<u64> {
        let index = recipe.cols.checked_sub(3).filter(|_| recipe.cols == recipe.rows)?;
        LATIN_SQUARES.get(index as usize).copied()
    }

    fn answer_bits(recipe: &Recipe) -> u32 {
        Self::answer_count(recipe).map_or(64, u64::ilog2)
    }
}

impl Recipe {
    /// A Futoshiki with plenty of clues: like the first levels of a size at `step` 0, and like the dailies at 1.
    pub(crate) fn futoshiki_with_clues(side: u32, step: u8) -> Self {
        let (cells, gaps) = (side.min(9).pow(2), 2 * side.min(9) * side.clamp(1, 9).saturating_sub(1));
        let (signs_percent, givens_percent) = if step == 0 { (45, 35) } else { (39, 25) };
        let (signs, givens) = (Some(gaps * signs_percent / 100), Some(cells * givens_percent / 100));
        Self { cols: side, rows: side, signs, givens, ..Self::new(Kind::Futoshiki) }
    }
}

/// The numbers of signs and of givens, where the recipe fixes them.
fn counts(recipe: &Recipe) -> [Option<usize>; 2] {
    [recipe.signs, recipe.givens].map(|count| count.map(|count| count as usize))
}

/// Whether it found clues that finish the board, and how many swaps that took.
fn choose<P: Plane>(clues: &mut Clues, counts: [Option<usize>; 2], patience: u64, random: &mut Random) -> (bool, u64) {
    if counts[GIVENS].is_some_and(|count| !clues.show_givens::<P>(count)) {
        return (false, 0);
    }
    clues.pools[SIGNS].shown = counts[SIGNS].unwrap_or(0);
    if counts.contains(&None) {
        sparse::choose::<P>(clues, counts.map(|count| count.is_none()), random);
        (true, 0)
    } else {
        exact::swap_until_finished::<P>(clues, patience, random)
    }
}

/// The side, unless the recipe is plainly impossible.
fn check(recipe: &Recipe) -> Result<u8, Error> {
    if recipe.rows != recipe.cols {
        return Err(Error::new(
            ErrorKind::Malformed,
            message!("error-futoshiki-square", rows = recipe.rows, cols = recipe.cols),
        ));
    }
    let side = Futoshiki::check_side(recipe.rows as usize)?;
    let (gaps, cells) = (2 * recipe.rows * (recipe.rows - 1), recipe.rows * recipe.rows);
    match (recipe.signs, recipe.givens) {
        (Some(signs), _) if signs > gaps => {
            Err(message!("generate-too-many-signs", side = side, most = gaps, count = signs).into())
        }
        (_, Some(givens)) if givens >= cells => {
            Err(message!("generate-too-many-givens", side = side, most = cells - 1, count = givens).into())
        }
        // Two digits with no given and no sign at any of their cells could be swapped.
        (Some(signs), Some(givens)) if 2 * signs + givens + 1 < recipe.rows => {
            Err(message!("generate-clues-never-enough", side = side).into())
        }
        _ => Ok(side),
    }
}
