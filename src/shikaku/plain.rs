//! A slow, obviously right solver: the oracle of the tests.

use super::{Shikaku, Spot};
use crate::basics::Rect;

/// The first `limit` solutions, each sorted, found by trying every rectangle on the first bare cell.
pub(crate) fn solutions(puzzle: &Shikaku, limit: usize) -> Vec<Vec<Rect>> {
    let mut found = Vec::new();
    cover(puzzle, &mut Vec::new(), limit, &mut found);
    found
}

fn cover(puzzle: &Shikaku, laid: &mut Vec<Rect>, limit: usize, found: &mut Vec<Vec<Rect>>) {
    if found.len() == limit {
        return;
    }
    let size = puzzle.size();
    let is_bare = |cell| puzzle.spots()[cell] != Spot::Block && !laid.iter().any(|patch| patch.contains(cell));
    let Some(corner) = size.cells().find(|&cell| is_bare(cell)) else { return found.push(laid.clone()) };
    for far in size.cells().filter(|far| far.row >= corner.row && far.col >= corner.col) {
        let patch = Rect::spanning(corner, far);
        if !laid.iter().any(|other| other.overlaps(patch)) && fits(puzzle, patch) {
            laid.push(patch);
            cover(puzzle, laid, limit, found);
            laid.pop();
        }
    }
}

fn fits(puzzle: &Shikaku, patch: Rect) -> bool {
    let mut held = patch.cells().map(|cell| puzzle.spots()[cell]).filter(|&spot| spot != Spot::Free);
    match (held.next(), held.next()) {
        (Some(Spot::Anchor(index)), None) => puzzle.anchors()[usize::from(index)].accepts(patch),
        _ => false,
    }
}
