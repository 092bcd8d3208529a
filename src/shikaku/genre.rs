//! Shikaku, as the rest of the crate sees it.

use super::{Shikaku, generator, levels, rules, solver, techniques};
use crate::{
    basics::{Budget, Date, Entries, Error, Grade, Move, Outcome, Random, Recipe, Rect, Rule, Size},
    genre::Genre,
    reasoning::{Reasoning, Rung},
};

impl Genre for Shikaku {
    fn size(&self) -> Size {
        self.spots().size()
    }

    fn start(&self) -> Entries {
        Entries::Patches(Vec::new())
    }

    fn is_solved_by(&self, entries: &Entries) -> bool {
        matches!(entries, Entries::Patches(patches) if rules::is_solved(self, patches))
    }

    fn extent_of(&self, rule: Rule) -> Rect {
        match rule {
            Rule::Cover(cell) => Rect::spanning(cell, cell),
            _ => Rect::new(0, 0, self.size().rows, self.size().cols),
        }
    }

    fn solve(&self, assumed: &[Move], budget: &mut Budget) -> Outcome {
        solver::solve(self, assumed, budget).map(Entries::Patches)
    }

    fn reasoner(&self) -> Option<Box<dyn Reasoning>> {
        Some(Box::new(techniques::reasoner(self)?))
    }

    fn ladder() -> Vec<Rung> {
        Rung::all(techniques::TECHNIQUES)
    }

    fn generate(recipe: &Recipe, random: &mut Random, budget: &mut Budget) -> Result<Self, Error> {
        generator::generate(recipe, random, budget)
    }

    fn propose(
        recipe: &Recipe,
        grade: Option<Grade>,
        is_beyond: bool,
        random: &mut Random,
        effort: &mut Budget,
    ) -> Result<Option<Self>, Error> {
        generator::custom::propose(recipe, grade.unwrap_or(Grade::Medium), is_beyond, random, effort)
    }

    fn level(level: u32) -> Self {
        levels::level(level)
    }

    fn level_recipe(level: u32) -> Recipe {
        levels::level_recipe(level)
    }

    fn daily(date: Date) -> Self {
        levels::daily(date)
    }

    fn daily_recipe(date: Date) -> Recipe {
        levels::daily_recipe(date)
    }
}
