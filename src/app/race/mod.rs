//! The screens of Kakuro Race.

use super::{context::Context, screen::Screen};

/// `rest` is what follows `race/` in the route.
pub(super) fn open(_rest: &str, _cx: &mut Context) -> Option<Box<dyn Screen>> {
    None
}

/// Whether the save under `race/<name>` makes sense; `save::read` parses it.
pub(super) fn is_sound_record(_name: &str, _record: &str) -> bool {
    true
}
