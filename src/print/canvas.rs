//! What is on a page, or on a part of one. Positions are in points from the top left.

use super::{font::Type, qr::Qr};
use crate::{
    basics::{Cell, Entries},
    draw::{self, Clues, Drawing, PITCH},
    puzzle::Puzzle,
};

pub(super) enum Element {
    /// From its baseline.
    Text(String, Type),
    /// Across, from its lower edge.
    Rule {
        length: f32,
        thickness: f32,
        grey: u8,
    },
    Panel {
        width: f32,
        height: f32,
        colour: [u8; 3],
    },
    /// With the side of a cell.
    Board(Figure, f32),
    /// With its side.
    Qr(Qr, f32),
}

#[derive(Default)]
pub(super) struct Canvas {
    /// Each with its x and y, from the bottom up.
    pub elements: Vec<(f32, f32, Element)>,
    /// How far down it is filled, for what follows it.
    pub height: f32,
    /// The puzzles that it poses, by their place in the book.
    pub puzzles: Vec<usize>,
    /// The puzzles whose nudge or solution it has.
    pub answers: Vec<usize>,
}

impl Canvas {
    pub fn of_height(height: f32) -> Self {
        Self { height, ..Self::default() }
    }

    pub fn put(&mut self, element: Element, x: f32, y: f32) {
        self.elements.push((x, y, element));
    }

    /// Lays another canvas on this one.
    pub fn place(&mut self, part: Self, x: f32, y: f32) {
        self.elements.extend(part.elements.into_iter().map(|(left, top, element)| (x + left, y + top, element)));
        self.height = self.height.max(y + part.height);
        self.puzzles.extend(part.puzzles);
        self.answers.extend(part.answers);
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        let mut moved = Self::default();
        moved.place(self, x, y);
        moved
    }

    /// Writes from `x` on the baseline `y`, and returns where the text ends.
    pub fn text(&mut self, text: &str, style: Type, x: f32, y: f32) -> f32 {
        if !text.is_empty() {
            self.put(Element::Text(text.to_owned(), style), x, y);
        }
        x + style.width(text)
    }

    /// Writes up to `x`, and returns where the text starts.
    pub fn text_before(&mut self, text: &str, style: Type, x: f32, y: f32) -> f32 {
        let start = x - style.width(text);
        self.text(text, style, start, y);
        start
    }

    pub fn text_around(&mut self, text: &str, style: Type, x: f32, y: f32) {
        self.text(text, style, x - style.width(text) / 2.0, y);
    }

    /// As [`Self::text`], but shrunk, and then cut, to this much room.
    pub fn text_within(&mut self, text: &str, style: Type, room: f32, x: f32, y: f32) -> f32 {
        let style = style.shrunk_to(text, room);
        self.text(&style.shorten(text, room), style, x, y)
    }

    pub fn has_qr(&self) -> bool {
        self.elements.iter().any(|(.., element)| matches!(element, Element::Qr(..)))
    }

    pub fn rule(&mut self, x: f32, y: f32, length: f32, thickness: f32, grey: u8) {
        self.put(Element::Rule { length, thickness, grey }, x, y);
    }

    /// From the top left corner of its frame or its first box.
    pub fn board(&mut self, figure: Figure, cell: f32, x: f32, y: f32) {
        let rim = Shape::rim(&figure.puzzle) * cell;
        self.put(Element::Board(figure, cell), x - rim, y - rim);
    }
}

/// A board, which is drawn only as its page is written. The marks of a whole book would fill much memory.
pub(super) struct Figure {
    pub puzzle: Puzzle,
    pub entries: Option<Entries>,
    pub is_key: bool,
}

impl Figure {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), entries: None, is_key: false }
    }

    pub fn drawing(&self) -> Drawing {
        (if self.is_key { draw::key } else { draw::board })(&self.puzzle, self.entries.as_ref())
    }
}

/// What decides the room that a board needs, in cells.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub cols: f32,
    pub rows: f32,
    /// The blank edge of a cell, where cells are boxes that stand apart.
    pub rim: f32,
    /// The size of its smallest type.
    pub type_share: f32,
}

impl Shape {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (size, rim) = (puzzle.size(), Self::rim(puzzle));
        let (cols, rows) = (f32::from(size.cols) - 2.0 * rim, f32::from(size.rows) - 2.0 * rim);
        Self { cols, rows, rim, type_share: 0.0 }.with_type(Clues::of(puzzle).smallest_type(false))
    }

    /// With type of this size, in the units of a drawing.
    pub fn with_type(self, size: i32) -> Self {
        Self { type_share: Type::of_mark(size, false).size / PITCH as f32, ..self }
    }

    fn rim(puzzle: &Puzzle) -> f32 {
        draw::cell_box(puzzle.kind(), Cell::default()).0.x as f32 / PITCH as f32
    }

    /// The side of a cell at which its smallest type has this size.
    pub fn cell_for_type(self, size: f32) -> f32 {
        size / self.type_share
    }

    /// The side of a cell at which it just fits.
    pub fn cell_within(self, width: f32, height: f32) -> f32 {
        (width / self.cols).min(height / self.rows)
    }
}
