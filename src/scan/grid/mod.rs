//! Finding grids: four-sided regions, the lattices that they form, and a mesh over each lattice.
//!
//! `quads` looks at several scales and edge thresholds, and `lattice` joins like quads at regular distances. If that
//! fails, `comb` divides a frame, or the corners that a player marked, by how its edges repeat. `warp` and `mesh` fit a
//! perspective and a smooth bend, and find how far the grid is ruled.

mod comb;
mod cover;
mod dots;
mod ending;
mod lattice;
mod line;
mod mesh;
mod quads;
mod warp;

pub(super) use comb::divide;
pub(super) use dots::dotted;
pub(super) use ending::{has_an_edge, is_cut_off};
pub(super) use lattice::{Lattice, lattices};
pub(super) use line::Line;
pub(super) use mesh::{Mesh, Window, turned};
pub(super) use quads::{Outline, Quad, quads};
