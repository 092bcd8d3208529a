//! Grids as people type them, and our own text, which is such a grid under a heading.
//!
//! `block` offers the lines up to each place where a grid may end. `forms` reads all of those lines as one puzzle,
//! or refuses them; a form never skips a line or takes one more. Each module imports only those listed after it:
//! `block`, `list`, `forms`, the three kinds, `signs`, `reading`, `table`, `heading`, `context`.

mod block;
mod context;
mod forms;
mod futoshiki;
mod heading;
mod kakuro;
mod list;
mod reading;
mod shikaku;
mod signs;
mod table;
mod write;

pub(super) use block::read;
pub(super) use heading::Heading;
pub(super) use list::{read_list, read_object};
pub(super) use write::write;
#[cfg(feature = "cli")]
pub(crate) use write::{futoshiki_lines, heading_text, kakuro_cells, shikaku_cells};
