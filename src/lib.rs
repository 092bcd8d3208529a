//! Futoshiki, Kakuro and Shikaku: solve, explain, generate and draw.

#![warn(missing_docs)]
#![allow(dead_code, unused_imports)]

// In layers: a module imports only from those above it here.
mod basics;

mod reasoning;

mod futoshiki;
mod kakuro;
mod shikaku;
#[cfg(any(feature = "app", feature = "cli"))]
mod table;

mod puzzle;

mod formats;

mod draw;
mod text;

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "pdf")]
mod print;

#[cfg(feature = "server")]
mod server;
#[cfg(feature = "wasm")]
mod wasm;

#[cfg(feature = "cli")]
mod cli;

pub use basics::{
    Budget, Cell, Date, Ending, Entries, Error, Explanation, Grade, Grid, Hint, Kind, Move, Outcome, Recipe, Rect,
    Rule, Size, Step,
};
/// The binary's entry point; not part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use formats::*;
pub use puzzle::Puzzle;
pub use text::Language;
