//! Shikaku: cut the board into rectangles, one for each anchor.

mod clues;
pub(crate) mod generator;
mod genre;
pub(crate) mod levels;
#[cfg(test)]
pub(crate) mod plain;
mod puzzle;
pub(crate) mod rules;
pub(crate) mod solver;
pub(crate) mod techniques;

pub(crate) use puzzle::Spot;
pub use puzzle::{Anchor, Shape, Shikaku};
