//! Two games on one board made into one, which loses neither side's moves.

use super::Game;
use crate::position::{Action, Position};

pub(in crate::app) enum Merger {
    /// Ours has all that theirs has.
    Unchanged,
    /// Theirs has all that ours has.
    Replaced(Game),
    /// Each had moves of its own. The one further along is on the board, and the other is one Undo away.
    Parted(Game),
}

impl Game {
    pub fn merge(self, theirs: Self) -> Merger {
        let length = |game: &Self| (game.saved.history.len(), game.saved.played, game.saved.score.time);
        let filled = |game: &Self| (game.position.moves().len(), game.saved.played);
        match (self.includes(&theirs), theirs.includes(&self)) {
            (true, true) if length(&theirs) > length(&self) => Merger::Replaced(theirs),
            (true, _) => Merger::Unchanged,
            (false, true) => Merger::Replaced(theirs),
            (false, false) if filled(&theirs) > filled(&self) => Merger::Parted(theirs.on_top_of(&self)),
            (false, false) => Merger::Parted(self.on_top_of(&theirs)),
        }
    }

    /// Whether all that is on the other's board is on this one, or comes back with Undo.
    fn includes(&self, other: &Self) -> bool {
        let mut position = Position::start(&self.puzzle);
        position.covers(&other.position)
            || self
                .done()
                .iter()
                .any(|&action| position.apply(&self.puzzle, action) && position.covers(&other.position))
    }

    /// Adds two steps, to the other's position and back. The clock, the counts and the list of moves stay.
    fn on_top_of(mut self, other: &Self) -> Self {
        let (tried, moves) = (self.tried().to_vec(), self.saved.moves.clone());
        let settled = Position::after(&self.puzzle, &self.done()[..self.done().len() - tried.len()]);
        let back =
            [&[Action::Clear], &settled.map_or_else(Vec::new, |at| at.actions(&self.puzzle))[..], &tried].concat();
        self.receive(&[vec![Action::Clear], other.position.actions(&self.puzzle)].concat());
        self.receive(&back);
        self.saved.checkpoint = self.saved.checkpoint.map(|_| self.done().len() - tried.len());
        self.saved.moves = moves;
        self
    }
}
