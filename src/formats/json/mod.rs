//! Puzzles as JSON.

mod fields;
mod frame;
mod read;
mod values;
mod write;

pub(super) use frame::Frame;
pub(super) use read::read;
pub(super) use write::write;
#[cfg(feature = "cli")]
pub(crate) use write::{push_entries, push_list, push_numbers, push_string, start_object};
