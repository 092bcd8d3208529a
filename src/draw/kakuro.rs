//! Black cells split between two sums.

use super::{Area, Ink, Mark, PITCH, Pen, whole};
use crate::{
    basics::Rect,
    kakuro::{Kakuro, Square, Way},
};

pub(super) fn ground(board: &Kakuro) -> Vec<Mark> {
    let mut marks = vec![Mark::filled(whole(board.size()), 0, Ink::Shade)];
    let across = board.runs().iter().filter(|run| run.way == Way::Across);
    let white = across.map(|run| Area::of(Rect::new(run.clue.row, run.clue.col + 1, 1, run.len)));
    marks.extend(white.map(|area| Mark::filled(area, 0, Ink::Paper)));
    marks
}

pub(super) fn clues(board: &Kakuro) -> Vec<Mark> {
    let (mut marks, mut diagonals) = (Vec::new(), Vec::new());
    for (cell, &square) in board.squares().iter().filter(|(_, square)| **square != Square::BLANK) {
        let Square::Black { down, across } = square else { continue };
        let Area { x, y, .. } = Area::of(Rect::spanning(cell, cell));
        diagonals.push(vec![(x, y), (x + PITCH, y + PITCH)]);
        for (sum, centre) in [(across, (x + 71, y + 27)), (down, (x + 29, y + 74))] {
            if sum > 0 {
                marks.push(Mark::Text { centre, size: 39, text: sum.to_string(), ink: Ink::Clue, bold: true });
            }
        }
    }
    marks.insert(0, Mark::Lines { lines: diagonals, pen: Pen { ink: Ink::Grid, width: 2 } });
    marks
}
