//! A position of patches and pencil lines.

use super::Action;
use crate::{
    basics::{Cell, Rect},
    puzzle::{Board, Puzzle},
    shikaku::{Anchor, Shikaku, Spot, rules::sole_anchor},
};

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct PatchPosition {
    /// In the order that they were laid.
    pub patches: Vec<Rect>,
    pub lines: Vec<PencilLine>,
}

/// What the player has noted of two neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct PencilLine {
    /// In reading order.
    pub cells: [Cell; 2],
    /// Whether it says that they are in one patch, or that a border runs between them.
    pub joins: bool,
}

impl PencilLine {
    pub fn new(one: Cell, other: Cell, joins: bool) -> Self {
        Self { cells: [one.min(other), one.max(other)], joins }
    }

    pub fn toggle(self) -> Action {
        let [first, second] = self.cells;
        if self.joins { Action::Join(first, second) } else { Action::Border(first, second) }
    }

    /// Whether it lies between two neighbours that patches can cover.
    pub fn fits(self, puzzle: &Puzzle) -> bool {
        let [first, second] = self.cells;
        let is_free =
            |cell| board_of(puzzle).and_then(|board| board.spots().get(cell)).is_some_and(|&spot| spot != Spot::Block);
        first < second && first.touches(second) && is_free(first) && is_free(second)
    }
}

/// The board, if it is one that takes patches.
pub(crate) fn board_of(puzzle: &Puzzle) -> Option<&Shikaku> {
    if let Board::Shikaku(board) = puzzle.board() { Some(board) } else { None }
}

/// None unless the rectangle holds exactly one anchor, and no block.
pub(crate) fn anchor_of(puzzle: &Puzzle, rect: Rect) -> Option<Anchor> {
    let board = board_of(puzzle)?;
    Some(board.anchors()[sole_anchor(board, rect).ok()?])
}

impl PatchPosition {
    pub fn patch_at(&self, cell: Cell) -> Option<Rect> {
        self.patches.iter().copied().find(|patch| patch.contains(cell))
    }

    pub(super) fn apply(&mut self, puzzle: &Puzzle, action: Action) -> bool {
        match action {
            Action::Lay(rect) => self.lay(puzzle, rect),
            Action::Lift(cell) if self.patch_at(cell).is_some() => {
                self.patches.retain(|patch| !patch.contains(cell));
                true
            }
            Action::Join(first, second) => self.toggle(puzzle, PencilLine { cells: [first, second], joins: true }),
            Action::Border(first, second) => self.toggle(puzzle, PencilLine { cells: [first, second], joins: false }),
            _ => false,
        }
    }

    fn lay(&mut self, puzzle: &Puzzle, rect: Rect) -> bool {
        let Some(anchor) = anchor_of(puzzle, rect) else { return false };
        if self.patches.iter().any(|&patch| patch == rect || (patch.overlaps(rect) && !patch.contains(anchor.cell))) {
            return false;
        }
        self.patches.retain(|patch| !patch.contains(anchor.cell));
        self.patches.push(rect);
        true
    }

    /// A line takes the place of the opposite one between the same cells.
    fn toggle(&mut self, puzzle: &Puzzle, line: PencilLine) -> bool {
        if !line.fits(puzzle) {
            return false;
        }
        let was_drawn = self.lines.contains(&line);
        self.lines.retain(|drawn| drawn.cells != line.cells);
        self.lines.extend((!was_drawn).then_some(line));
        true
    }
}
