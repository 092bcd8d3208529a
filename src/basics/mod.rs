//! What every game is built from.

mod arrangements;
mod budget;
mod date;
mod digits;
mod error;
mod grid;
mod kind;
mod message;
mod moves;
mod random;
mod reach;
mod recipe;
mod repeats;
mod starter;
mod step;
#[cfg(test)]
pub(crate) mod testing;

pub(crate) use arrangements::{arrange, extreme_filling};
pub use budget::Budget;
pub use date::Date;
pub(crate) use digits::Digits;
pub use error::{Error, ErrorKind};
pub use grid::{Cell, Grid, Rect, Size, Way};
pub use kind::{Grade, Kind};
pub(crate) use message::{Message, Value, message};
pub(crate) use moves::Violation;
pub use moves::{Entries, Move, Outcome, Rule};
pub(crate) use random::Random;
pub(crate) use reach::Reach;
pub use recipe::Recipe;
pub(crate) use repeats::repeats;
pub(crate) use starter::{WholeCoreOnly, needs_whole_core};
pub use step::*;

/// The longest side of a Kakuro or Shikaku board.
pub(crate) const MAX_SIDE: usize = 100;

/// How many levels each game has.
pub(crate) const LEVELS: u32 = 100;

/// How long a host lets one of the app's jobs run. Steps are counted too, but they take longer on a large board.
pub(crate) const SEARCH_TIME: std::time::Duration = std::time::Duration::from_secs(10);
