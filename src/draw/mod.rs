//! One drawing of a board, for screen, SVG and PDF.
//!
//! A drawing is a list of marks in named inks; each medium chooses the colours. Cells are [`PITCH`] units
//! apart, `y` runs downwards, and the frame reaches up to [`MARGIN`] beyond the board. Each kind's
//! module draws from bare clues, so that the editor can show a board that is not yet a puzzle.

pub(crate) mod futoshiki;
pub(crate) mod kakuro;
mod mark;
pub(crate) mod shikaku;
mod svg;

pub(crate) use futoshiki::sign;
pub(crate) use mark::{Area, Ink, Mark, Pen};
pub(crate) use shikaku::{hues, patch};
pub(crate) use svg::write_marks;

use crate::{
    basics::{Cell, Entries, Kind, Rect, Size},
    puzzle::{Board, Puzzle},
    shikaku::rules::sole_anchor,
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
    let mut marks = ground(puzzle);
    marks.extend(lines(puzzle));
    match (&puzzle.0, entries) {
        (Board::Shikaku(board), Some(Entries::Patches(patches))) => {
            let hues = hues(board);
            let on_board = patches.iter().filter(|&&rect| board.size().holds(rect));
            marks.extend(on_board.map(|&rect| patch(rect, sole_anchor(board, rect).map_or(0, |index| hues[index]))));
        }
        (_, Some(Entries::Digits(digits))) => {
            let written = digits.iter().filter(|&(cell, &value)| value > 0 && puzzle.takes_digit(cell));
            marks.extend(written.map(|(cell, &value)| digit(puzzle.kind(), cell, value, Ink::Entry)));
        }
        _ => {}
    }
    marks.extend(clues(puzzle));
    let whole = whole(puzzle.size());
    Drawing { width: whole.width, height: whole.height, marks }
}

/// The bottom layer: paper, black cells and blocks. The app's tints go over it.
pub(crate) fn ground(puzzle: &Puzzle) -> Vec<Mark> {
    match &puzzle.0 {
        Board::Futoshiki(_) => futoshiki::ground(puzzle.size()),
        Board::Kakuro(board) => kakuro::ground(board.squares()),
        Board::Shikaku(board) => shikaku::ground(board.size(), &board.blocks().collect::<Vec<_>>()),
    }
}

pub(crate) fn lines(puzzle: &Puzzle) -> Vec<Mark> {
    match &puzzle.0 {
        Board::Futoshiki(_) => futoshiki::lines(puzzle.size()),
        _ => squared_paper(puzzle.size()),
    }
}

/// The top layer: givens, signs, sums and anchors.
pub(crate) fn clues(puzzle: &Puzzle) -> Vec<Mark> {
    match &puzzle.0 {
        Board::Futoshiki(board) => futoshiki::clues(board.givens(), board.signs()),
        Board::Kakuro(board) => kakuro::clues(board.squares()),
        Board::Shikaku(board) => shikaku::clues(board.size(), board.anchors()),
    }
}

/// Where a cell is drawn, and the radius of its corners.
pub(crate) fn cell_box(kind: Kind, cell: Cell) -> (Area, i32) {
    let area = Area::of(Rect::spanning(cell, cell));
    if kind == Kind::Futoshiki { (area.inset(futoshiki::HALF_GAP), 9) } else { (area, 0) }
}

pub(crate) fn digit(kind: Kind, cell: Cell, digit: u8, ink: Ink) -> Mark {
    let size = if kind == Kind::Futoshiki { 52 } else { 62 };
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
