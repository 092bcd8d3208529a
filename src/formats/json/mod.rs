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
#[allow(unused_imports)]
pub(crate) use write::{Listed, push};
#[cfg(feature = "cli")]
pub(crate) use write::{push_list, push_numbers, push_string, start_object};
