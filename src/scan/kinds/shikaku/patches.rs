//! The patches that are laid on a Shikaku, whether outlined or coloured.

use crate::{
    basics::{Cell, Grid, Rect},
    scan::{
        grid::{Line, Window},
        sight::plane::{median, point, quantile},
        view::View,
    },
    shikaku::Anchor,
};

/// The rectangles that are walled in and hold one anchor, which allows their area.
pub(super) fn laid(view: &View, window: Window, anchors: &[Anchor]) -> Vec<Rect> {
    let size = window.size;
    let edges = [false, true].map(|is_below| Grid::from_fn(size, |cell| edge(view, window.outer(cell), is_below)));
    let inner = size.cells().flat_map(|cell| {
        [(cell.col + 1 < size.cols).then(|| edges[0][cell]), (cell.row + 1 < size.rows).then(|| edges[1][cell])]
    });
    let plain = quantile(inner.flatten().map(|(weight, _)| weight), 0.15);
    let is_wall = |is_below: bool, cell: Cell| {
        let (weight, changes_colour) = edges[usize::from(is_below)][cell];
        changes_colour || weight > 1.8 * plain + 1.0
    };
    let room = |anchor: &Anchor| {
        let reach = |down: i8, right: i8| {
            let next = |&cell: &Cell| size.step(cell, down, right).filter(|&next| !is_wall(right == 0, next.min(cell)));
            std::iter::successors(Some(anchor.cell), next).last().unwrap_or(anchor.cell)
        };
        Rect::spanning(Cell::new(reach(-1, 0).row, reach(0, -1).col), Cell::new(reach(1, 0).row, reach(0, 1).col))
    };
    let is_patch = |&(anchor, rect): &(&Anchor, Rect)| {
        let steps = rect.cells().flat_map(|cell| [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|step| (cell, step)));
        let is_as_it_should_be = |(cell, (down, right))| {
            size.step(cell, down, right).is_none_or(|next| is_wall(right == 0, next.min(cell)) != rect.contains(next))
        };
        anchor.area.is_none_or(|area| area == rect.area())
            && anchors.iter().filter(|other| rect.contains(other.cell)).count() == 1
            && steps.into_iter().all(is_as_it_should_be)
    };
    let mut patches: Vec<Rect> =
        anchors.iter().map(|anchor| (anchor, room(anchor))).filter(is_patch).map(|(_, rect)| rect).collect();
    // Some styles colour the cell of every anchor.
    if patches.iter().all(|patch| patch.area() == 1) {
        patches.clear();
    }
    patches.sort_by_key(|patch| patch.first());
    patches
}

/// The weight of the line right of a cell or below it, and whether the colour changes there. It is looked at in three
/// places, since a badge or a tag may touch one.
fn edge(view: &View, cell: Cell, is_below: bool) -> (f32, bool) {
    let at = |along: f32, out: f32| {
        let place = if is_below { point(along, 1.0 + out) } else { point(1.0 + out, along) };
        view.mesh.at(cell, place.x, place.y)
    };
    let (places, pitch) = ([0.22, 0.5, 0.78], (at(0.5, 0.0) - at(0.5, -1.0)).length());
    let weight =
        |along: f32| Line::between(view.picture, at(along - 0.07, 0.0), at(along + 0.07, 0.0), pitch, 0.13).weight();
    let changes =
        |along: &f32| view.picture.colour(at(*along, -0.13)).distance(view.picture.colour(at(*along, 0.13))) > 0.35;
    (median(places.map(weight)), [0.13, 0.87].iter().all(changes))
}
