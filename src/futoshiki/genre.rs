//! Futoshiki, as the rest of the crate sees it.

use super::{Futoshiki, rules, solver, techniques};
use crate::{
    basics::{Budget, Cell, Entries, Grid, Move, Outcome, Rect, Rule, Size, Violation},
    genre::Genre,
    reasoning::{Reasoning, Rung},
};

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
}
