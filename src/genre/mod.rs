//! What a kind of puzzle provides. Each kind's board implements [`Genre`], and the layers above need know no more.

mod clues;
mod generator;

pub(crate) use clues::{Clue, Clues, Given};
pub(crate) use generator::{Aim, Generator, Levels, Proposal};

use crate::{
    basics::{Budget, Cell, Entries, Grid, Move, Outcome, Rect, Rule, Size, Violation},
    reasoning::{Reasoning, Rung},
};

pub(crate) trait Genre: Clues + Levels {
    // The rules. A puzzle whose moves are not digits keeps the defaults.

    fn size(&self) -> Size;

    /// The board before the first move.
    fn start(&self) -> Entries;

    fn is_solved_by(&self, entries: &Entries) -> bool;

    /// The cells that one of this board's rules is about.
    fn extent_of(&self, rule: Rule) -> Rect;

    /// `digits` has the board's size, and 0 to 9 in each cell.
    fn violations(&self, _digits: &Grid<u8>) -> Vec<Violation> {
        Vec::new()
    }

    /// The rules that entries on this board visibly break.
    fn broken_by(&self, entries: &Entries) -> Vec<Rule> {
        entries.digits().into_iter().flat_map(|digits| self.violations(digits)).map(|found| found.rule).collect()
    }

    /// Whether the player can write in this cell.
    fn takes_digit(&self, _cell: Cell) -> bool {
        false
    }

    /// The rules that keep a cell's digit from repeating, however many they are.
    fn lines_through(&self, _cell: Cell) -> Vec<Rule> {
        Vec::new()
    }

    // Solving.

    /// Counts, up to two, the solutions that hold all the `assumed` moves.
    fn solve(&self, assumed: &[Move], budget: &mut Budget) -> Outcome;

    /// None if the board has too many candidates to reason about.
    fn reasoner(&self) -> Option<Box<dyn Reasoning>>;

    /// The whole table of techniques, in which a name may come again at a higher tier.
    fn ladder() -> Vec<Rung>;
}
