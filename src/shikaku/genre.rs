//! Shikaku, as the rest of the crate sees it.

use super::{Shikaku, rules, solver, techniques};
use crate::{
    basics::{Budget, Entries, Move, Outcome, Rect, Rule, Size},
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

    fn broken_by(&self, entries: &Entries) -> Vec<Rule> {
        if let Entries::Patches(patches) = entries { rules::broken_by(self, patches) } else { Vec::new() }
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
}
