//! Kakuro, as the rest of the crate sees it.

use super::{Kakuro, rules, solver, techniques};
use crate::{
    basics::{Budget, Cell, Entries, Grid, Move, Outcome, Rect, Rule, Size, Violation, Way},
    genre::Genre,
    reasoning::{Reasoning, Rung},
};

impl Genre for Kakuro {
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
        let (clue, way) = match rule {
            Rule::Across(clue) => (clue, Way::Across),
            Rule::Down(clue) => (clue, Way::Down),
            _ => return Rect::new(0, 0, self.size().rows, self.size().cols),
        };
        let cells = (1..).map(|places| way.step(clue, places));
        Rect::spanning(way.step(clue, 1), cells.take_while(|&cell| self.is_white(cell)).last().unwrap_or(clue))
    }

    fn takes_digit(&self, cell: Cell) -> bool {
        self.is_white(cell) && self.givens()[cell] == 0
    }

    fn lines_through(&self, cell: Cell) -> Vec<Rule> {
        if self.is_white(cell) { self.runs_at(cell).map(|run| run.rule()).to_vec() } else { Vec::new() }
    }

    fn solve(&self, assumed: &[Move], budget: &mut Budget) -> Outcome {
        let assumed: Vec<Move> = self.given_moves().chain(assumed.iter().copied()).collect();
        solver::solve(self, &assumed, budget).map(Entries::Digits)
    }

    fn reasoner(&self) -> Option<Box<dyn Reasoning>> {
        let mut reasoner = techniques::reasoner(self);
        self.given_moves().for_each(|given| reasoner.give(given));
        Some(Box::new(reasoner))
    }

    fn ladder() -> Vec<Rung> {
        Rung::all(techniques::TECHNIQUES)
    }
}
