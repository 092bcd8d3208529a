//! Finds what lies on a grid and hides a part of it, such as a thumb or a pen.
//!
//! Such a thing reaches in from outside, has a colour that neither the page nor the cells have, and hides lines.

use super::{Mesh, Window};
use crate::{
    basics::{Cell, Grid},
    scan::picture::{Colour, Picture},
};

/// Along each side of a cell.
const SPOTS: i32 = 6;

/// How much of each of the mesh's cells is hidden, from 0 to 1.
pub(super) fn covered(picture: &Picture, mesh: &Mesh, window: Window) -> Grid<f32> {
    let mut shares = Grid::filled(mesh.size(), 0.0);
    if window.cells().all(|cell| mesh.is_boxed[cell]) {
        return shares;
    }
    // The spots go on for two steps past the window.
    let (width, height) = (i32::from(window.size.cols) * SPOTS, i32::from(window.size.rows) * SPOTS);
    let (across, down) = (-2..width + 2, -2..height + 2);
    let cell_of =
        |(x, y): (i32, i32)| Cell::new((y.clamp(0, height - 1) / SPOTS) as u8, (x.clamp(0, width - 1) / SPOTS) as u8);
    let colour = |(x, y): (i32, i32)| {
        let cell = cell_of((x, y));
        let within = |at: i32, cell: u8| (at as f32 + 0.5) / SPOTS as f32 - f32::from(cell);
        picture.colour(mesh.at(window.outer(cell), within(x, cell.col), within(y, cell.row)))
    };
    let sides = down.clone().flat_map(|y| [(-2, y), (width + 1, y)]);
    let ring: Vec<_> = sides.chain(across.clone().flat_map(|x| [(x, -2), (x, height + 1)])).collect();
    let around: Vec<Colour> = ring.iter().map(|&spot| colour(spot)).collect();
    let seen = window.cells().filter(|&cell| mesh.is_seen[cell]);
    let grounds: Vec<Colour> = seen.map(|cell| picture.ground(mesh.frame_of(cell))).collect();
    let index = |(x, y): (i32, i32)| ((y + 2) * (width + 4) + x + 2) as usize;
    let mut is_reached = vec![false; across.len() * down.len()];
    for (&start, &own) in ring.iter().zip(&around) {
        let is_rare = |among: &[Colour], one_in: usize| {
            among.iter().filter(|other| own.is_like(**other)).count() * one_in < among.len()
        };
        if is_reached[index(start)] || !is_rare(&around, 5) || !is_rare(&grounds, 20) {
            continue;
        }
        let (mut blob, mut open) = (Grid::filled(window.size, 0.0), vec![start]);
        while let Some((x, y)) = open.pop() {
            if across.contains(&x) && down.contains(&y) && !is_reached[index((x, y))] && own.is_like(colour((x, y))) {
                is_reached[index((x, y))] = true;
                if (0..width).contains(&x) && (0..height).contains(&y) {
                    blob[cell_of((x, y))] += 1.0 / SPOTS.pow(2) as f32;
                }
                open.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
            }
        }
        // Black cells that run into a black margin are whole cells, but for their sums.
        let count = |test: &dyn Fn(f32) -> bool| blob.values().iter().filter(|&&share| test(share)).count();
        let is_ragged = 3 * count(&|share| (0.02..0.7).contains(&share)) >= count(&|share| share > 0.02);
        if is_ragged && blob.iter().any(|(cell, &share)| share > 0.4 && !mesh.is_boxed[window.outer(cell)]) {
            blob.iter().for_each(|(cell, share)| shares[window.outer(cell)] += share);
        }
    }
    shares
}
