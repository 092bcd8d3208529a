//! New puzzles, levels and dailies.

mod batch;
mod distinct;
mod order;
#[cfg(test)]
mod tests;

pub use batch::{Batch, Generated};
pub use distinct::Distinct;

use super::{Puzzle, with_kind};
use crate::{
    basics::{Budget, Date, Error, ErrorKind, Kind, LEVELS, Recipe, message},
    genre::Levels,
};

impl Puzzle {
    /// A new puzzle with one solution, which needs no guess. A seed gives the same one on every machine.
    ///
    /// # Errors
    /// If the recipe cannot be met exactly. That takes a few seconds at most to find out.
    pub fn generate(recipe: &Recipe, seed: u64) -> Result<Self, Error> {
        Self::generate_nth(recipe, seed, 0, &mut Budget::unlimited())
    }

    /// Board `n` of the seed, counted from 0: what `quadrille generate --seed` gives in that place of a batch.
    ///
    /// The budget can end the work, but never changes the board. Where answers could repeat, all the boards before this
    /// one are made too, so a [`Batch`] is the quick way to many.
    ///
    /// # Errors
    /// If the recipe cannot be met exactly, or the budget runs out first.
    pub fn generate_within(recipe: &Recipe, seed: u64, n: u64, mut budget: Budget) -> Result<Self, Error> {
        Self::generate_nth(recipe, seed, n, &mut budget)
    }

    /// [`Self::generate_within`], on a budget that other work shares.
    pub(crate) fn generate_nth(recipe: &Recipe, seed: u64, n: u64, budget: &mut Budget) -> Result<Self, Error> {
        // Then a repeat among the first boards is rarer than one in a billion.
        if n == 0 || recipe.answer_bits() >= 32 + 2 * n.ilog2() {
            return Ok(recipe.draw(seed, n, budget)?.0);
        }
        let mut batch = Batch::new(recipe.clone(), seed);
        (0..n).try_for_each(|_| batch.next_on(budget).map(drop))?;
        Ok(batch.next_on(budget)?.puzzle)
    }

    /// A level of the app, which is always the same board.
    ///
    /// # Errors
    /// Unless the level is 1 to 100.
    pub fn level(kind: Kind, level: u32) -> Result<Self, Error> {
        if !(1..=LEVELS).contains(&level) {
            return Err(Error::new(
                ErrorKind::Unmet,
                message!("generate-no-such-level", level = level.to_string(), last = LEVELS),
            ));
        }
        Ok(with_kind!(kind, G => G::level(level).into()))
    }

    /// The app's board for the day, which is the same for everyone.
    pub fn daily(kind: Kind, date: Date) -> Self {
        with_kind!(kind, G => G::daily(date).into())
    }
}

impl Recipe {
    /// What a level is made from, without making it.
    pub(crate) fn of_level(kind: Kind, level: u32) -> Self {
        with_kind!(kind, G => G::level_recipe(level.clamp(1, LEVELS)))
    }

    /// What a daily is made from, without making it.
    pub(crate) fn of_daily(kind: Kind, date: Date) -> Self {
        with_kind!(kind, G => G::daily_recipe(date))
    }
}
