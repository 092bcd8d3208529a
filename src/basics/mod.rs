//! What every game is built from.

mod budget;
mod date;
mod digits;
mod error;
mod grid;
mod kind;
mod message;
mod moves;
mod random;
mod recipe;
mod repeats;
mod step;

pub use budget::Budget;
pub use date::Date;
pub(crate) use digits::Digits;
pub use error::Error;
pub use grid::{Cell, Grid, Rect, Size};
pub use kind::{Grade, Kind};
pub(crate) use message::{Message, Value, message};
pub(crate) use moves::Violation;
pub use moves::{Entries, Move, Outcome, Rule};
pub(crate) use random::Random;
pub use recipe::Recipe;
pub(crate) use repeats::repeats;
pub use step::{Ending, Explanation, Hint, Step};

/// The longest side of a Kakuro or Shikaku board.
pub(crate) const MAX_SIDE: usize = 100;

/// How many levels each game has.
pub(crate) const LEVELS: u32 = 100;
