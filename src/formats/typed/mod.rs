//! Grids as people type them, and our own text, which is such a grid under a heading.
//!
//! `block` offers the lines up to each place where a grid may end. `forms` has a kind read all of those lines as one
//! puzzle, which gives a `TypedGrid`. Its `Fit` and the lines below then decide whether the grid ends there.

mod block;
mod context;
mod forms;
mod grid;
mod heading;
mod list;
mod table;
mod write;

pub(super) use block::read;
pub(super) use grid::{Fit, SOLVER_STEPS, TypedGrid, count_gaps, is_spaced};
pub(super) use heading::{Heading, Promise, is_solution_title};
pub(super) use list::read_list;
pub(super) use table::{Table, common_length};
pub(crate) use write::heading_text;
pub(super) use write::{aligned, write};

pub(crate) use super::kinds::{futoshiki_lines, kakuro_cells, shikaku_cells};
