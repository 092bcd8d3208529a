//! Kakuro: cross sums.

pub(crate) mod combos;
pub(crate) mod generator;
pub(crate) mod levels;
#[cfg(test)]
pub(crate) mod plain;
mod puzzle;
pub(crate) mod rules;
pub(crate) mod solver;
pub(crate) mod techniques;

pub use puzzle::{Kakuro, Run, Square, Way};
