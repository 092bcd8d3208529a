//! Bringing a puzzle in, and printing puzzles out.

use serde::{Deserialize, Serialize};

use super::{context::Context, screen::Screen};
use crate::basics::Budget;

#[derive(Serialize, Deserialize)]
pub(super) enum Job {}

#[derive(Serialize, Deserialize)]
pub(super) enum Done {}

pub(super) fn run(job: Job, _budget: &mut Budget) -> Done {
    match job {}
}

/// `first` is `bring`, `edit` or `print`, and `rest` is what follows it in the route.
pub(super) fn open(_first: &str, _rest: &str, _cx: &mut Context) -> Option<Box<dyn Screen>> {
    None
}

/// Whether the save under `draft/<name>` makes sense; `save::read` parses it.
pub(super) fn is_sound_record(_name: &str, _record: &str) -> bool {
    true
}
