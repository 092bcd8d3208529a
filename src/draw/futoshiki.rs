//! Boxes with signs in the gaps.

use super::{Ink, Mark, Pen, cell_box};
use crate::{
    basics::{Cell, Kind, Size},
    futoshiki::Sign,
};

pub(super) const HALF_GAP: i32 = 13;
pub(super) const DIGIT_SIZE: i32 = 52;

pub(crate) fn ground(size: Size) -> Vec<Mark> {
    boxes(size, Some(Ink::Paper), None)
}

pub(crate) fn lines(size: Size) -> Vec<Mark> {
    boxes(size, None, Some(Pen { ink: Ink::Frame, width: 2 }))
}

fn boxes(size: Size, fill: Option<Ink>, outline: Option<Pen>) -> Vec<Mark> {
    let boxes = size.cells().map(|cell| cell_box(Kind::Futoshiki, cell));
    boxes.map(|(area, radius)| Mark::Box { area, radius, fill, outline }).collect()
}

pub(crate) fn signs(signs: &[Sign]) -> impl Iterator<Item = Mark> {
    signs.iter().map(|each| sign(each.smaller, each.larger))
}

/// A chevron that points at the smaller cell.
pub(crate) fn sign(smaller: Cell, larger: Cell) -> Mark {
    const HALF_DEPTH: i32 = 6;
    const HALF_SPAN: i32 = 11;
    let [tip, tail] = [smaller, larger].map(|cell| cell_box(Kind::Futoshiki, cell).0.centre());
    let (x, y) = ((tip.0 + tail.0) / 2, (tip.1 + tail.1) / 2);
    let (dx, dy) = ((tip.0 - tail.0).signum(), (tip.1 - tail.1).signum());
    let wing = |side: i32| (x - dx * HALF_DEPTH + dy * side * HALF_SPAN, y - dy * HALF_DEPTH + dx * side * HALF_SPAN);
    let points = vec![wing(-1), (x + dx * HALF_DEPTH, y + dy * HALF_DEPTH), wing(1)];
    Mark::Lines { lines: vec![points], pen: Pen { ink: Ink::Clue, width: 5 } }
}
