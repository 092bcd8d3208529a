//! Futoshiki: a Latin square with signs between some cells.

pub(crate) mod generator;
pub(crate) mod levels;
#[cfg(test)]
pub(crate) mod plain;
mod puzzle;
pub(crate) mod rules;
pub(crate) mod solver;
pub(crate) mod techniques;

pub use puzzle::{Futoshiki, Sign};
