//! Solving exactly.

use super::{Board, Puzzle};
use crate::{
    basics::{Budget, Entries, Move, Outcome},
    futoshiki, kakuro, shikaku,
};

impl Puzzle {
    /// Whether the puzzle has no solution, one or several, if the budget is enough to tell.
    pub fn solve(&self, mut budget: Budget) -> Outcome {
        self.solve_assuming(&[], &mut budget)
    }

    /// Counts only the solutions that hold all the `assumed` moves.
    pub(crate) fn solve_assuming(&self, assumed: &[Move], budget: &mut Budget) -> Outcome {
        match &self.0 {
            Board::Futoshiki(board) => futoshiki::solver::solve(board, assumed, budget).map(Entries::Digits),
            Board::Kakuro(board) => kakuro::solver::solve(board, assumed, budget).map(Entries::Digits),
            Board::Shikaku(board) => shikaku::solver::solve(board, assumed, budget).map(Entries::Patches),
        }
    }
}
