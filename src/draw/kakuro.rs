//! Black cells split between two sums.

use super::{Area, Ink, Mark, PITCH, Pen, whole};
use crate::{
    basics::{Entries, Grid, Rect},
    kakuro::Square,
};

pub(super) const SUM_SIZE: i32 = 39;
pub(super) const KEY_DIGIT_SIZE: i32 = 74;

pub(crate) fn ground(squares: &Grid<Square>, black: Ink) -> Vec<Mark> {
    let mut marks = vec![Mark::filled(whole(squares.size()), 0, black)];
    for (row, squares) in (0..).zip(squares.rows()) {
        let mut col = 0;
        for white in squares.split(|&square| square != Square::White) {
            let width = white.len() as u8;
            marks.extend((width > 0).then(|| Mark::filled(Area::of(Rect::new(row, col, 1, width)), 0, Ink::Paper)));
            col += width + 1;
        }
    }
    marks
}

pub(crate) fn sums(squares: &Grid<Square>) -> Vec<Mark> {
    let (mut marks, mut diagonals) = (Vec::new(), Vec::new());
    for (cell, &square) in squares.iter().filter(|(_, square)| **square != Square::BLANK) {
        let Square::Black { down, across } = square else { continue };
        let Area { x, y, .. } = Area::of(Rect::spanning(cell, cell));
        diagonals.push(vec![(x, y), (x + PITCH, y + PITCH)]);
        for (sum, centre) in [(across, (x + 71, y + 27)), (down, (x + 29, y + 74))] {
            if sum > 0 {
                marks.push(Mark::Text { centre, size: SUM_SIZE, text: sum.to_string(), ink: Ink::Clue, bold: true });
            }
        }
    }
    marks.insert(0, Mark::Lines { lines: diagonals, pen: Pen { ink: Ink::Grid, width: 2 } });
    marks
}

/// Large digits, for a board that is drawn without its sums.
pub(super) fn key_digits(solution: Option<&Entries>) -> Vec<Mark> {
    let Some(Entries::Digits(digits)) = solution else { return Vec::new() };
    let mark = |(cell, digit): (_, &u8)| {
        let centre = Area::of(Rect::spanning(cell, cell)).centre();
        Mark::Text { centre, size: KEY_DIGIT_SIZE, text: digit.to_string(), ink: Ink::Clue, bold: false }
    };
    digits.iter().filter(|(_, digit)| **digit > 0).map(mark).collect()
}
