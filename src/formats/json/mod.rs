//! Puzzles and answers as JSON.

mod extent;
mod foreign;
mod object;
mod read;
mod write;

pub(super) use extent::Extent;
pub(super) use object::{Object, Text, Whole, coordinates, grid};
pub(super) use read::{moves, read};
pub(super) use write::needs_escape;
pub(crate) use write::{Listed, push};
