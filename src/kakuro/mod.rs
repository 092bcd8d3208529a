//! Kakuro: cross sums.

mod clues;
pub(crate) mod combos;
pub(crate) mod generator;
mod genre;
pub(crate) mod levels;
#[cfg(test)]
pub(crate) mod plain;
mod puzzle;
pub(crate) mod rules;
pub(crate) mod solver;
pub(crate) mod techniques;

pub use puzzle::{Kakuro, Run, Square};
