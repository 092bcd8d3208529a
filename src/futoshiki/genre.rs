//! Futoshiki, as the rest of the crate sees it.

use super::{Futoshiki, generator, levels, rules, solver, techniques};
use crate::{
    basics::{
        Budget, Cell, Date, Entries, Error, Grade, Grid, Move, Outcome, Random, Recipe, Rect, Rule, Size, Violation,
    },
    genre::Genre,
    reasoning::{Reasoning, Rung},
};

/// How many Latin squares there are of 3×3, 4×4 and 5×5. Of 6×6 there are 812 million.
const LATIN_SQUARES: [(u32, u64); 3] = [(3, 12), (4, 576), (5, 161_280)];

impl Genre for Futoshiki {
    fn size(&self) -> Size {
        self.givens().size()
    }

    fn start(&self) -> Entries {
        Entries::Digits(self.givens().clone())
    }

    fn is_solved_by(&self, entries: &Entries) -> bool {
        entries.digits().is_some_and(|digits| rules::is_solved(self, digits))
    }

    fn violations(&self, digits: &Grid<u8>) -> Vec<Violation> {
        rules::violations(self, digits)
    }

    fn extent_of(&self, rule: Rule) -> Rect {
        match rule {
            Rule::Row(row) => Rect::new(row, 0, 1, self.side()),
            Rule::Column(col) => Rect::new(0, col, self.side(), 1),
            Rule::Sign(smaller, larger) => Rect::spanning(smaller, larger),
            _ => Rect::new(0, 0, self.side(), self.side()),
        }
    }

    fn takes_digit(&self, cell: Cell) -> bool {
        self.givens().get(cell) == Some(&0)
    }

    fn lines_through(&self, cell: Cell) -> Vec<Rule> {
        vec![Rule::Row(cell.row), Rule::Column(cell.col)]
    }

    fn solve(&self, assumed: &[Move], budget: &mut Budget) -> Outcome {
        solver::solve(self, assumed, budget).map(Entries::Digits)
    }

    fn reasoner(&self) -> Option<Box<dyn Reasoning>> {
        Some(Box::new(techniques::reasoner(self)))
    }

    fn ladder() -> Vec<Rung> {
        Rung::all(techniques::TECHNIQUES)
    }

    fn generate(recipe: &Recipe, random: &mut Random, budget: &mut Budget) -> Result<Self, Error> {
        generator::generate(recipe, random, budget)
    }

    fn propose(
        recipe: &Recipe,
        _: Option<Grade>,
        _: bool,
        random: &mut Random,
        effort: &mut Budget,
    ) -> Result<Option<Self>, Error> {
        generator::custom::propose(recipe, recipe.needs.as_deref().unwrap_or_default(), random, effort)
    }

    fn answer_count(recipe: &Recipe) -> Option<u64> {
        LATIN_SQUARES.into_iter().find(|&(side, _)| (side, side) == (recipe.cols, recipe.rows)).map(|(_, count)| count)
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
