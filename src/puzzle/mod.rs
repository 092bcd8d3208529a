//! A puzzle of any kind, and what can be done with one.

mod board;
mod check;
mod diagnose;
mod generate;
mod reason;

pub use board::Board;
pub(crate) use board::{with_board, with_kind};
pub use check::{CheckStatus, Marks, Score};
pub use generate::*;
pub use reason::*;

use crate::{
    basics::{Budget, Cell, Entries, Grid, Move, Outcome, Rect, Rule, Size, Violation},
    genre::Genre,
};

/// A well-formed puzzle of any kind. It may still have no solution, or several.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle(pub(crate) Board);

impl Puzzle {
    /// Its clues.
    pub fn board(&self) -> &Board {
        &self.0
    }

    /// Its extent. A Kakuro's counts the clue border.
    pub fn size(&self) -> Size {
        with_board!(self, board => board.size())
    }

    /// The board before the first move.
    pub fn start(&self) -> Entries {
        with_board!(self, board => board.start())
    }

    /// Whether the entries fill the board and obey every rule.
    pub fn is_solved_by(&self, entries: &Entries) -> bool {
        with_board!(self, board => board.is_solved_by(entries))
    }

    /// Whether the puzzle has no solution, one or several, if the budget is enough to tell.
    pub fn solve(&self, mut budget: Budget) -> Outcome {
        self.solve_assuming(&[], &mut budget)
    }

    /// Counts only the solutions that hold all the `assumed` moves.
    pub(crate) fn solve_assuming(&self, assumed: &[Move], budget: &mut Budget) -> Outcome {
        with_board!(self, board => board.solve(assumed, budget))
    }

    pub(crate) fn violations(&self, digits: &Grid<u8>) -> Vec<Violation> {
        with_board!(self, board => board.violations(digits))
    }

    /// Whether the player can write in this cell.
    pub(crate) fn takes_digit(&self, cell: Cell) -> bool {
        with_board!(self, board => board.takes_digit(cell))
    }

    /// The largest digit that a cell can take.
    pub(crate) fn top_digit(&self) -> u8 {
        self.kind().top_digit(self.size())
    }

    /// The rules that keep a cell's digit from repeating: its row and column, or its runs.
    pub(crate) fn lines_through(&self, cell: Cell) -> Vec<Rule> {
        with_board!(self, board => board.lines_through(cell))
    }

    /// The cells that one of this puzzle's rules is about.
    pub(crate) fn extent_of(&self, rule: Rule) -> Rect {
        with_board!(self, board => board.extent_of(rule))
    }
}
