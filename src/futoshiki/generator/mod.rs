//! New boards: draw a Latin square, then choose clues that the four techniques can finish.

mod clues;
mod exact;
mod latin;
mod sparse;
#[cfg(test)]
pub(super) mod tests;
pub(crate) mod custom;

use std::ops::RangeInclusive;

use clues::{Clues, GIVENS, SIGNS};

use super::{Futoshiki, solver::Plane};
use crate::basics::{Budget, Error, Random, Recipe, message};

/// The settings that decide which board a seed gives. Levels and dailies name their version, so
/// tuning means adding another.
pub(super) struct Version {
    latin_moves_per_cell: usize,
    /// While a sparse board is built up, one new clue in so many is a given.
    clues_per_given: usize,
    /// How many swaps of clues a square gets: more for each square that fails.
    patience: RangeInclusive<u64>,
    /// How many steps to try for before refusing: a few seconds.
    effort: u64,
}

pub(super) const VERSION_1: Version =
    Version { latin_moves_per_cell: 1, clues_per_given: 8, patience: 200..=20_000, effort: 25_000_000 };

/// A board that the four techniques finish. The budget only cancels.
pub(crate) fn generate(recipe: &Recipe, random: &mut Random, budget: &mut Budget) -> Result<Futoshiki, Error> {
    VERSION_1.generate(recipe, random, budget)
}

impl Version {
    pub fn generate(&self, recipe: &Recipe, random: &mut Random, budget: &mut Budget) -> Result<Futoshiki, Error> {
        let side = check(recipe)?;
        let counts = [recipe.signs, recipe.givens].map(|count| count.map(|count| count as usize));
        let (mut effort_left, mut patience) = (self.effort, *self.patience.start());
        while effort_left > 0 {
            let mut clues = Clues::of(&latin::random_square(side, self.latin_moves_per_cell, random), random);
            let (is_finished, swaps) = if usize::from(side) <= u64::STRIDE {
                self.choose::<u64>(&mut clues, counts, patience, random)
            } else {
                self.choose::<u128>(&mut clues, counts, patience, random)
            };
            if is_finished {
                return clues.into_puzzle();
            }
            let steps = (swaps + 5) * u64::from(side).pow(2) / 3;
            if !budget.spend(steps) {
                return Err(message!("generate-cancelled").into());
            }
            effort_left = effort_left.saturating_sub(steps);
            patience = (patience + swaps / 8).min(*self.patience.end());
        }
        Err(message!("generate-too-few-clues", side = side).into())
    }

    /// Whether it found clues that finish the board, and how many swaps that took.
    fn choose<P: Plane>(
        &self,
        clues: &mut Clues,
        counts: [Option<usize>; 2],
        patience: u64,
        random: &mut Random,
    ) -> (bool, u64) {
        if counts[GIVENS].is_some_and(|count| !clues.show_givens::<P>(count)) {
            return (false, 0);
        }
        clues.pools[SIGNS].shown = counts[SIGNS].unwrap_or(0);
        if counts.contains(&None) {
            sparse::choose::<P>(clues, counts.map(|count| count.is_none()), self.clues_per_given, random);
            (true, 0)
        } else {
            exact::swap_until_finished::<P>(clues, patience, random)
        }
    }
}

/// The side, unless the recipe is plainly impossible.
fn check(recipe: &Recipe) -> Result<u8, Error> {
    if recipe.rows != recipe.cols {
        return Err(message!("error-futoshiki-square", rows = recipe.rows, cols = recipe.cols).into());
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
