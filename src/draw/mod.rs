//! One drawing of a board, for screen, SVG and PDF.
//!
//! A drawing is a list of marks in named inks; each medium chooses the colours. Cells are [`PITCH`] units
//! apart, `y` runs downwards, and the frame reaches up to [`MARGIN`] beyond the board.

mod clues;
mod futoshiki;
mod kakuro;
mod mark;
mod shikaku;
mod svg;

pub(crate) use clues::{Clues, has_gaps};
pub(crate) use futoshiki::sign;
pub(crate) use mark::{Area, Ink, Mark, Pen};
pub(crate) use shikaku::patch;
pub(crate) use svg::{greys, write_marks};

use crate::{
    basics::{Cell, Entries, Kind, Rect, Size},
    puzzle::Puzzle,
};

pub(crate) const PITCH: i32 = 100;
pub(crate) const MARGIN: i32 = 4;

pub(crate) struct Drawing {
    pub width: i32,
    pub height: i32,
    /// From the bottom up.
    pub marks: Vec<Mark>,
}

/// The board, with a solution or some progress on it.
pub(crate) fn board(puzzle: &Puzzle, entries: Option<&Entries>) -> Drawing {
    Drawing::of(puzzle, Clues::of(puzzle).layers(entries))
}

/// A solution for the back of a book. It has fewer and larger numbers, so that it can be read in small.
pub(crate) fn key(puzzle: &Puzzle, solution: Option<&Entries>) -> Drawing {
    Drawing::of(puzzle, Clues::of(puzzle).key(solution))
}

impl Drawing {
    fn of(puzzle: &Puzzle, marks: Vec<Mark>) -> Self {
        let Area { width, height, .. } = whole(puzzle.size());
        Self { width, height, marks }
    }
}

/// Where a cell is drawn, and the radius of its corners.
pub(crate) fn cell_box(kind: Kind, cell: Cell) -> (Area, i32) {
    let area = Area::of(Rect::spanning(cell, cell));
    if has_gaps(kind) { (area.inset(futoshiki::HALF_GAP), 9) } else { (area, 0) }
}

pub(crate) fn digit(kind: Kind, cell: Cell, digit: u8, ink: Ink) -> Mark {
    let size = if has_gaps(kind) { futoshiki::DIGIT_SIZE } else { 62 };
    Mark::Text { centre: cell_box(kind, cell).0.centre(), size, text: digit.to_string(), ink, bold: ink == Ink::Clue }
}

fn whole(size: Size) -> Area {
    Area::of(Rect::new(0, 0, size.rows, size.cols))
}

pub(crate) fn squared_paper(size: Size) -> Vec<Mark> {
    let area = whole(size);
    let across = (1..i32::from(size.rows)).map(|row| vec![(0, row * PITCH), (area.width, row * PITCH)]);
    let down = (1..i32::from(size.cols)).map(|col| vec![(col * PITCH, 0), (col * PITCH, area.height)]);
    vec![
        Mark::Lines { lines: across.chain(down).collect(), pen: Pen { ink: Ink::Grid, width: 2 } },
        Mark::Box { area, radius: 0, fill: None, outline: Some(Pen { ink: Ink::Frame, width: 5 }) },
    ]
}
