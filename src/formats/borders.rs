//! A Shikaku's answer as other programs keep it: lines drawn between cells.

use crate::{
    basics::{Cell, Entries, Grid, Rect},
    shikaku::{Shikaku, Spot},
};

/// The rectangles that the lines close around one anchor. They are drawn to the `right` of cells, and `below` them.
pub(super) fn patches(board: &Shikaku, right: &Grid<bool>, below: &Grid<bool>) -> Entries {
    let size = board.size();
    let is_open = |cell: Cell, down: i8, across: i8| {
        size.step(cell, down, across).filter(|&next| !(if down == 0 { right } else { below })[cell.min(next)])
    };
    let reach = |from, down, across| std::iter::successors(Some(from), |&cell| is_open(cell, down, across)).last();
    let enclosure = |anchor: Cell| {
        let first = Cell::new(reach(anchor, -1, 0)?.row, reach(anchor, 0, -1)?.col);
        let patch = Rect::spanning(first, Cell::new(reach(anchor, 1, 0)?.row, reach(anchor, 0, 1)?.col));
        let is_sound = |cell| {
            let mut neighbours = [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter();
            (cell == anchor || board.spots()[cell] == Spot::Free)
                && neighbours.all(|(down, across)| is_open(cell, down, across).is_none_or(|next| patch.contains(next)))
        };
        (patch.cells().all(is_sound) && usize::from(patch.area()) < size.area()).then_some(patch)
    };
    Entries::Patches(board.anchors().iter().filter_map(|anchor| enclosure(anchor.cell)).collect())
}
