//! Finding grids: four-sided regions, the lattices that they form, and a mesh over each lattice.

mod comb;
mod lattice;
mod mesh;
mod quads;
mod warp;

pub(super) use comb::divide;
pub(super) use lattice::{Lattice, lattices};
pub(super) use mesh::{Mesh, Window, turned};
pub(super) use quads::{Quad, quads};
