//! New puzzles, levels and dailies.

use super::Puzzle;
use crate::{
    basics::{Budget, Date, Error, Kind, LEVELS, Random, Recipe, message},
    futoshiki, kakuro, shikaku,
};

impl Puzzle {
    /// A new puzzle with one solution, which needs no guess. A seed gives the same one on every machine.
    ///
    /// # Errors
    /// If the recipe cannot be met exactly. That takes a few seconds at most to find out.
    pub fn generate(recipe: &Recipe, seed: u64) -> Result<Self, Error> {
        Self::generate_nth(recipe, seed, 0, &mut Budget::unlimited())
    }

    /// Board `n` of the seed. The budget only cancels.
    pub(crate) fn generate_nth(recipe: &Recipe, seed: u64, n: u64, budget: &mut Budget) -> Result<Self, Error> {
        recipe.refuse_foreign_fields()?;
        let random = &mut Random::new(seed, n);
        Ok(match recipe.kind {
            Kind::Futoshiki => futoshiki::generator::generate(recipe, random, budget)?.into(),
            Kind::Kakuro => kakuro::generator::generate(recipe, random, budget)?.into(),
            Kind::Shikaku => shikaku::generator::generate(recipe, random, budget)?.into(),
        })
    }

    /// A level of the app, which is always the same board.
    ///
    /// # Errors
    /// Unless the level is 1 to 100.
    pub fn level(kind: Kind, level: u32) -> Result<Self, Error> {
        if !(1..=LEVELS).contains(&level) {
            return Err(message!("generate-no-such-level", level = level.to_string(), last = LEVELS).into());
        }
        Ok(match kind {
            Kind::Futoshiki => futoshiki::levels::level(level).into(),
            Kind::Kakuro => kakuro::levels::level(level).into(),
            Kind::Shikaku => shikaku::levels::level(level).into(),
        })
    }

    /// The app's board for the day, which is the same for everyone.
    pub fn daily(kind: Kind, date: Date) -> Self {
        match kind {
            Kind::Futoshiki => futoshiki::levels::daily(date).into(),
            Kind::Kakuro => kakuro::levels::daily(date).into(),
            Kind::Shikaku => shikaku::levels::daily(date).into(),
        }
    }
}

impl Recipe {
    /// What a level is made from, without making it.
    pub(crate) fn of_level(kind: Kind, level: u32) -> Self {
        let level = level.clamp(1, LEVELS);
        match kind {
            Kind::Futoshiki => futoshiki::levels::level_recipe(level),
            Kind::Kakuro => kakuro::levels::level_recipe(level),
            Kind::Shikaku => shikaku::levels::level_recipe(level),
        }
    }

    /// What a daily is made from, without making it.
    pub(crate) fn of_daily(kind: Kind, date: Date) -> Self {
        match kind {
            Kind::Futoshiki => futoshiki::levels::daily_recipe(date),
            Kind::Kakuro => kakuro::levels::daily_recipe(date),
            Kind::Shikaku => shikaku::levels::daily_recipe(date),
        }
    }

    fn refuse_foreign_fields(&self) -> Result<(), Error> {
        if self.kind == Kind::Futoshiki && self.grade.is_some() {
            return Err(message!("generate-futoshiki-grade").into());
        }
        let fields = [
            ("signs", self.signs.is_some(), Kind::Futoshiki),
            ("givens", self.givens.is_some(), Kind::Futoshiki),
            ("shapes", self.shapes, Kind::Shikaku),
            ("numberless", self.numberless > 0, Kind::Shikaku),
            ("blocks", self.blocks > 0, Kind::Shikaku),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::Grade;

    #[test]
    fn a_field_of_another_kind_is_refused() {
        let refusal = |recipe| Puzzle::generate(&recipe, 0).unwrap_err().cause.id;
        let [futoshiki, kakuro, shikaku] = Kind::ALL.map(Recipe::new);
        assert_eq!(refusal(Recipe { grade: Some(Grade::Easy), ..futoshiki }), "generate-futoshiki-grade");
        for recipe in [
            Recipe { shapes: true, ..futoshiki },
            Recipe { blocks: 1, ..futoshiki },
            Recipe { numberless: 1, ..kakuro },
            Recipe { givens: Some(0), ..kakuro },
            Recipe { signs: Some(3), ..shikaku },
        ] {
            assert_eq!(refusal(recipe), "generate-foreign-field");
        }
    }

    #[test]
    fn there_are_no_levels_beyond_the_ladder() {
        for level in [0, 101, u32::MAX] {
            assert_eq!(Puzzle::level(Kind::Kakuro, level).unwrap_err().cause.id, "generate-no-such-level");
        }
    }
}
