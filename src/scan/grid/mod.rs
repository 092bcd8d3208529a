//! Finding grids: four-sided regions, the lattices that they form, and a mesh over each lattice.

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
pub(super) use ending::is_cut_off;
pub(super) use lattice::{Lattice, lattices};
pub(super) use line::Line;
pub(super) use mesh::{Mesh, Window, turned};
pub(super) use quads::{Outline, Quad, quads};
