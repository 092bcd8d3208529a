//! A board on screen: the shared drawing with the player's marks on it, under a grid to tap and to read aloud.

mod candidates;
mod digits;
mod frame;
mod input;
mod labels;
mod patches;
mod picture;
mod pointing;
mod proof;
mod rectangles;
mod spotlight;
mod stage;

pub(super) use frame::{Frame, status};
pub(super) use input::{BoardCommand, Shortcut, refuse_patch};
pub(super) use labels::{Labels, describe_patch};
use maud::Markup;
pub(super) use picture::{clue_half, illustration, marks, thumbnail, tint};
pub(super) use proof::{Card, ProofCommand, ProofPages};
pub(super) use spotlight::Spotlight;
pub(super) use stage::{Cells, Stage, Touch, cell_id};

use super::context::Context;
pub(super) use crate::draw::Clues;
use crate::{
    basics::{Cell, Rect, Violation},
    position::{Action, Position},
    puzzle::Puzzle,
};

pub(super) struct BoardView<'a> {
    pub puzzle: &'a Puzzle,
    pub position: &'a Position,
    /// None if it takes no taps or keys.
    pub cursor: Option<Cursor>,
    pub violations: &'a [Violation],
    /// Digits that differ from the solution.
    pub mistakes: &'a [Cell],
    /// What was done since the checkpoint.
    pub tried: &'a [Action],
    pub spotlight: &'a Spotlight,
    /// SVG that lies over all else, in the units of `draw`.
    pub overlay: Markup,
    pub won: bool,
}

/// Where the player's hand is.
#[derive(Default)]
pub(super) struct Cursor {
    pub selected: Option<Cell>,
    /// The cells that take the next note together.
    pub swept: Vec<Cell>,
    /// The digit to light wherever it is written or noted; 0 for none.
    pub digit: u8,
    /// A patch that is being drawn by taps or keys.
    pub draft: Option<Rect>,
    pub touch: Touch,
}

impl<'a> BoardView<'a> {
    /// A board to look at only.
    pub fn still(puzzle: &'a Puzzle, position: &'a Position, spotlight: &'a Spotlight) -> Self {
        Self {
            puzzle,
            position,
            cursor: None,
            violations: &[],
            mistakes: &[],
            tried: &[],
            spotlight,
            overlay: Markup::default(),
            won: false,
        }
    }

    fn selected(&self) -> Option<Cell> {
        self.cursor.as_ref()?.selected
    }

    pub fn render(&self, cx: &Context) -> Markup {
        let clues = Clues::of(self.puzzle);
        let evidence = self.spotlight.cells(self.puzzle);
        let stage = Stage {
            size: self.puzzle.size(),
            picture: picture::paint(self, &clues),
            grid: self.grid(&clues, cx),
            rulers: false,
            is_edited: false,
            // A hint selects its goal, but a page about somewhere else has to show that place.
            reveal: self.selected().filter(|&cell| Some(cell) != self.spotlight.goal()),
        };
        stage.render_showing(&evidence, cx)
    }

    fn grid(&self, clues: &Clues, cx: &Context) -> Markup {
        let labels = Labels::new(clues, self.position, cx).with_faults(self.violations, self.mistakes);
        let no_touch = Touch::default();
        let cells = Cells {
            kind: self.puzzle.kind(),
            size: self.puzzle.size(),
            selected: self.selected(),
            touch: self.cursor.as_ref().map_or(&no_touch, |cursor| &cursor.touch),
            takes_taps: &|cell| self.cursor.is_some() && is_selectable(self.puzzle, cell),
            label: &|cell| match self.spotlight.targets.contains(&cell) {
                true => format!("{}, {}", labels.of(cell), say!(cx, "cell-marked")),
                false => labels.of(cell),
            },
            drag: &|cell| self.drag_from(self.position.patches()?, cell),
            parts: &|_| Markup::default(),
        };
        cells.render(cx)
    }
}

/// All but the black cells among digits, which lie in no line.
pub(super) fn is_selectable(puzzle: &Puzzle, cell: Cell) -> bool {
    let is_in_play = || puzzle.top_digit() == 0 || puzzle.takes_digit(cell) || !puzzle.lines_through(cell).is_empty();
    puzzle.size().contains(cell) && is_in_play()
}
