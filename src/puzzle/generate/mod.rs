//! New puzzles, levels and dailies.

mod custom;
mod distinct;
#[cfg(test)]
mod tests;

pub use distinct::Distinct;

use super::{Puzzle, with_kind};
use crate::{
    basics::{Budget, Date, Error, Grade, Kind, LEVELS, Random, Recipe, message},
    genre::Genre,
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
    /// The budget can end the work, but never changes the board.
    ///
    /// # Errors
    /// If the recipe cannot be met exactly, or the budget runs out first.
    pub fn generate_within(recipe: &Recipe, seed: u64, n: u64, mut budget: Budget) -> Result<Self, Error> {
        Self::generate_nth(recipe, seed, n, &mut budget)
    }

    /// [`Self::generate_within`], on a budget that other work shares.
    pub(crate) fn generate_nth(recipe: &Recipe, seed: u64, n: u64, budget: &mut Budget) -> Result<Self, Error> {
        recipe.refuse_foreign_fields()?;
        if !budget.spend(1) {
            return Err(message!("generate-cancelled").into());
        }
        let random = &mut Random::new(seed, n);
        if recipe.needs.is_some() || recipe.symmetric || recipe.large_patches || recipe.layout.is_some() {
            return custom::generate(recipe, random, budget);
        }
        with_kind!(recipe.kind, G => G::generate(recipe, random, budget).map(Self::from))
    }

    /// A level of the app, which is always the same board.
    ///
    /// # Errors
    /// Unless the level is 1 to 100.
    pub fn level(kind: Kind, level: u32) -> Result<Self, Error> {
        if !(1..=LEVELS).contains(&level) {
            return Err(message!("generate-no-such-level", level = level.to_string(), last = LEVELS).into());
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

    /// The grade of its boards. None for a Futoshiki, and for a layout that is filled at any grade.
    pub(crate) fn promised_grade(&self) -> Option<Grade> {
        match &self.needs {
            Some(technique) => custom::grade_of(self.kind, technique),
            None => self.grade.or(self.kind.default_grade().filter(|_| self.layout.is_none())),
        }
    }

    fn refuse_foreign_fields(&self) -> Result<(), Error> {
        if !self.kind.has_grades() && self.grade.is_some() {
            return Err(message!("generate-futoshiki-grade").into());
        }
        let fields = [
            ("signs", self.signs.is_some(), Kind::Futoshiki),
            ("givens", self.givens.is_some(), Kind::Futoshiki),
            ("shapes", self.shapes, Kind::Shikaku),
            ("numberless", self.numberless > 0, Kind::Shikaku),
            ("blocks", self.blocks > 0, Kind::Shikaku),
            ("symmetric", self.symmetric, Kind::Shikaku),
            ("large", self.large_patches, Kind::Shikaku),
            ("layout", self.layout.is_some(), Kind::Kakuro),
        ];
        match fields.into_iter().find(|&(_, is_set, owner)| is_set && owner != self.kind) {
            Some((field, _, owner)) => {
                let name = |kind: Kind| message!(format!("kind-{}", kind.name()));
                Err(message!("generate-foreign-field", field = field, owner = name(owner), kind = name(self.kind))
                    .into())
            }
            None => Ok(()),
        }
    }
}
