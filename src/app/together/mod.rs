//! One board that several people solve in a room.

use super::{context::Context, job::Runner, screen::AnyScreen};

pub(super) const JOBS: &[Runner] = &[];

/// `rest` is what follows `together/` in the route.
pub(super) fn open(_rest: &str, _cx: &mut Context) -> Option<Box<dyn AnyScreen>> {
    None
}

/// Whether the save under `together/<name>` makes sense.
pub(super) fn is_sound_record(_name: &str, _record: &str) -> bool {
    true
}
