//! Which cells of a Kakuro are white.
//!
//! No shade means "black" in every style, so the sums tell: the cell after a sum is white, and shows what white looks like there.

use crate::{
    basics::{Cell, Grid},
    kakuro::Way,
    scan::{
        numbers::Number,
        sight::{
            plane::{median, quantile},
            tile::Look,
        },
        view::View,
    },
};

pub(super) struct Layout {
    pub is_white: Grid<bool>,
    /// The cells that could be otherwise, the least sure first.
    pub unsure: Vec<Cell>,
}

/// The sum across stands above and right of the diagonal.
pub(super) fn way_of(number: &Number) -> Way {
    if number.word.centre().x > number.word.centre().y { Way::Across } else { Way::Down }
}

fn has_sum(view: &View, cell: Cell, way: Way) -> bool {
    view.numbers(cell).iter().any(|number| number.presence > 0.5 && way_of(number) == way)
}

/// Cells with a diagonal or, in a style without, shaded cells with writing.
fn clue_cells(view: &View, has_diagonals: bool) -> Grid<bool> {
    let paper = quantile(view.size().cells().filter(|&cell| view.mesh.is_seen[cell]).map(|cell| view.tones[cell]), 0.8);
    Grid::from_fn(view.size(), |cell| match has_diagonals {
        true => view.looks[cell].chance(Look::Falling) > 0.5,
        false => {
            view.is_near_seen(cell)
                && view.tones[cell] < paper - 0.06
                && view.numbers(cell).iter().any(|number| number.presence > 0.5)
        }
    })
}

pub(super) fn layout(view: &View) -> Option<Layout> {
    let (size, has_diagonals) = (view.size(), view.count(Look::Falling) >= 4);
    let is_clue = clue_cells(view, has_diagonals);
    let before = |cell: Cell, way: Way| size.step(cell, -i8::from(way == Way::Down), -i8::from(way == Way::Across));
    let states = |cell: Cell, way: Way| has_sum(view, cell, way) || !has_diagonals && is_clue[cell];
    let follows_sum = |cell: Cell| {
        Way::BOTH.into_iter().any(|way| before(cell, way).is_some_and(|clue| is_clue[clue] && states(clue, way)))
    };
    let is_plain = |cell: Cell| {
        has_diagonals
            || !view.is_marked(cell)
                && Way::BOTH.into_iter().any(|way| before(cell, way).is_some_and(|clue| has_sum(view, clue, way)))
    };
    let samples: Vec<Cell> = size
        .cells()
        .filter(|&cell| !is_clue[cell] && view.mesh.is_boxed[cell] && follows_sum(cell) && is_plain(cell))
        .collect();
    if samples.len() < 2 {
        return None;
    }
    let shading = Grid::from_fn(size, |cell| {
        let mut nearest = samples.clone();
        nearest.sort_by_key(|other| {
            u32::from(other.row.abs_diff(cell.row)).pow(2) + u32::from(other.col.abs_diff(cell.col)).pow(2)
        });
        (view.tones[cell] - median(nearest.iter().take(5).map(|&other| view.tones[other]))).abs()
    });
    let clue_shading = median(size.cells().filter(|&cell| is_clue[cell]).map(|cell| shading[cell]));
    let is_shaded_style = clue_shading > 0.04;
    let tolerance = if is_shaded_style { (0.55 * clue_shading).min(0.35) } else { 0.15 };

    let (mut is_white, mut unsure) = (Grid::filled(size, false), Vec::new());
    for cell in size.cells() {
        // A white cell continues a run, or starts one, both ways.
        let support = |way: Way| match before(cell, way) {
            Some(other) if is_white[other] => 2,
            Some(other) if (is_clue[other] || shading[other] > tolerance) && states(other, way) => 2,
            Some(other) => u8::from(is_clue[other]),
            None => 0,
        };
        let (support, looks) = (support(Way::Across) + support(Way::Down), view.looks[cell]);
        let is_split = is_clue[cell] || looks.chance(Look::Hatched) > 0.7;
        let is_pale = shading[cell] < tolerance;
        let is_inside = view.picture.depth(view.mesh.at(cell, 0.5, 0.5)) > 0.0;
        is_white[cell] = is_inside
            && !is_split
            && match support {
                4 => {
                    is_pale
                        || has_diagonals
                            && (follows_sum(cell) && looks.chance(Look::Falling) < 0.05
                                || view.entry(cell).is_some() && looks.chance(Look::Written) > 0.9)
                }
                3 => is_pale,
                2 => is_pale && view.mesh.is_boxed[cell],
                _ => false,
            };
        if support >= 3 && is_inside {
            let by_diagonal = (2.0 * looks.chance(Look::Falling) - 1.0).abs();
            let by_shade = if is_clue[cell] { 1.0 } else { (shading[cell] / tolerance - 1.0).abs() };
            let is_contradicted = !is_white[cell] && has_diagonals && follows_sum(cell);
            unsure.push((if is_contradicted { 0.0 } else { by_diagonal.min(by_shade) }, cell));
        }
    }
    // Where sums are left out, a white cell may have no support but its look.
    if let Some(window) =
        crate::scan::grid::Window::around(size.cells().filter(|&cell| is_white[cell])).filter(|_| clue_shading > 0.15)
    {
        for cell in window.cells() {
            is_white[cell] |= view.mesh.is_seen[cell] && !view.is_marked(cell) && shading[cell] < tolerance / 2.0;
        }
    }
    unsure.retain(|(margin, _)| *margin < 0.85);
    unsure.sort_by(|a, b| a.0.total_cmp(&b.0));
    Some(Layout { is_white, unsure: unsure.into_iter().map(|(_, cell)| cell).collect() })
}
