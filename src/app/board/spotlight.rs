//! What a hint, a step or a lesson points at.

use crate::{
    basics::{Cell, Move, Rect, Rule, Step},
    puzzle::{Board, Puzzle},
    shikaku::rules::sole_anchor,
};

#[derive(Default)]
pub(in crate::app) struct Spotlight {
    /// The evidence.
    pub rules: Vec<Rule>,
    /// The cells, or the anchors, that it is all about.
    pub targets: Vec<Cell>,
    /// Digits and rectangles that are ruled out.
    pub struck: Vec<Move>,
    /// Where a patch goes.
    pub outline: Option<Rect>,
    /// An entry that is wrong.
    pub wrong: Option<Move>,
    pub rulers: bool,
}

impl Spotlight {
    /// It marks where the step places something, but not what.
    pub fn on_step(step: &Step, puzzle: &Puzzle) -> Self {
        Self {
            rules: step.uses().to_vec(),
            targets: step.placements().iter().map(|&placed| Self::home_of(placed, puzzle)).collect(),
            struck: step.removals().to_vec(),
            rulers: true,
            ..Self::default()
        }
    }

    /// A digit's cell, or a patch's anchor.
    pub fn home_of(placed: Move, puzzle: &Puzzle) -> Cell {
        match (placed, &puzzle.0) {
            (Move::Digit(cell, _), _) => cell,
            (Move::Patch(rect), Board::Shikaku(board)) => {
                sole_anchor(board, rect).map_or(rect.first(), |index| board.anchors()[index].cell)
            }
            (Move::Patch(rect), _) => rect.first(),
        }
    }

    pub(super) fn centre(&self, puzzle: &Puzzle) -> Option<Cell> {
        let moved = self.wrong.or(self.struck.first().copied());
        moved.map(|moved| Self::home_of(moved, puzzle)).or(self.targets.first().copied())
    }
}
