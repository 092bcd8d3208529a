//! The digits and patches of a game in the order that they were first placed, with their times. Undo takes none back.

use serde::{Deserialize, Serialize};

use super::{Game, fingerprint_of};
use crate::{
    basics::{Cell, Move, Rect},
    position::{Action, Position},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Packed", into = "Packed")]
pub(in crate::app) struct Played {
    pub placed: Move,
    pub source: Source,
    /// The game's clock, in milliseconds. Saves of version 1 have none.
    pub time: Option<u64>,
}

/// Saves hold these by their position, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Source {
    Own,
    /// A hint led to it, or the solution had been looked at.
    Hinted,
    /// It came with the board, or from someone else.
    Received,
    /// It is only being tried, since a checkpoint.
    Tried,
}

/// `[[3,5,1],0,4200]` is the player's own 1 in row 3 and column 5, after 4.2 seconds. A patch has four numbers.
type Packed = (Vec<u8>, usize, Option<u64>);

impl From<Played> for Packed {
    fn from(Played { placed, source, time }: Played) -> Self {
        let numbers = match placed {
            Move::Digit(cell, digit) => vec![cell.row, cell.col, digit],
            Move::Patch(rect) => <[u8; 4]>::from(rect).to_vec(),
        };
        (numbers, source as usize, time)
    }
}

impl TryFrom<Packed> for Played {
    type Error = &'static str;

    fn try_from((numbers, source, time): Packed) -> Result<Self, Self::Error> {
        let placed = match numbers[..] {
            [row, col, digit] => Move::Digit(Cell::new(row, col), digit),
            [row, col, height, width] => Move::Patch(Rect::new(row, col, height, width)),
            _ => return Err("not a move"),
        };
        let sources = [Source::Own, Source::Hinted, Source::Received, Source::Tried];
        Ok(Self { placed, source: *sources.get(source).ok_or("not a source")?, time })
    }
}

impl Game {
    /// Lists what the action placed, and returns true, if that is on the board and new to the list.
    pub(super) fn list_move(&mut self, action: Action, source: Option<Source>) -> bool {
        let is_new = |&placed: &Move| self.saved.moves.iter().all(|played| played.placed != placed);
        let Some(placed) = action.placed().filter(|&placed| self.position.has(placed)).filter(is_new) else {
            return false;
        };
        let source = source.unwrap_or_else(|| self.source_of(placed));
        self.saved.moves.push(Played { placed, source, time: Some(self.saved.score.time) });
        true
    }

    fn source_of(&self, placed: Move) -> Source {
        match self.saved.checkpoint {
            Some(_) => Source::Tried,
            None if self.saved.explained || self.is_hinted_towards(placed) => Source::Hinted,
            None => Source::Own,
        }
    }

    /// Ends the checkpoint. What was tried and is still on the board becomes a move, and the rest never was one.
    pub(super) fn settle_tried(&mut self) {
        self.saved.checkpoint = None;
        let settle = |&played: &Played| match played.source {
            Source::Tried if !self.position.has(played.placed) => None,
            Source::Tried => Some(Played { source: self.source_of(played.placed), ..played }),
            _ => Some(played),
        };
        self.saved.moves = self.saved.moves.iter().filter_map(settle).collect();
    }

    /// A save of version 1 has no list of moves, so this makes one from the actions that are not undone.
    pub(super) fn with_moves(mut self) -> Self {
        let mut position = Position::start(&self.puzzle);
        // A finished game that is opened again has the solution in reading order, which nobody played.
        let is_recalled = || self.is_won() && self.done() == position.actions_to(self.position.entries());
        if !self.saved.moves.is_empty() || is_recalled() {
            return self;
        }
        let (saved, mut moves) = (&self.saved, Vec::<Played>::new());
        for (index, &action) in self.done().iter().enumerate() {
            // The progress in a link or a file is one step, which comes first or clears the board.
            let is_taken_over = |&(start, end): &(usize, usize)| {
                (start..end).contains(&index) && (start == saved.preset || saved.history[start] == Action::Clear)
            };
            if let Some(placed) = action.placed().filter(|&placed| moves.iter().all(|played| played.placed != placed)) {
                let source = match saved.checkpoint {
                    _ if index < saved.preset || saved.steps.iter().any(is_taken_over) => Source::Received,
                    Some(checkpoint) if index >= checkpoint => Source::Tried,
                    _ if saved.hinted.contains(&fingerprint_of(&position)) => Source::Hinted,
                    _ => Source::Own,
                };
                moves.push(Played { placed, source, time: None });
            }
            position.apply(&self.puzzle, action);
        }
        self.saved.moves = moves;
        self
    }
}
