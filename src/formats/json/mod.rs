//! Puzzles as JSON.

mod compact;
mod extent;
mod fields;
mod read;
mod values;
mod write;

pub(super) use compact::read_compact;
pub(super) use extent::Extent;
pub(super) use read::read;
pub(crate) use write::push_string;
#[cfg(feature = "cli")]
pub(crate) use write::{push_entries, push_list, push_numbers, start_object};
pub(super) use write::{push_id, steers, write};
