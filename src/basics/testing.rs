//! What the property tests share.

use std::cell::Cell;

use proptest::test_runner::{Config, RngSeed};

/// So many cases, the same ones in every run: `proptest!(config(64), |(seed: u64)| { … })`.
pub(crate) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Counts the cases of each class, so that a property test fails if it never meets one.
pub(crate) struct Tally<const N: usize>([Cell<u32>; N]);

impl<const N: usize> Tally<N> {
    pub fn new() -> Self {
        Self(std::array::from_fn(|_| Cell::new(0)))
    }

    pub fn count(&self, class: usize) {
        self.0[class].update(|count| count + 1);
    }

    #[track_caller]
    pub fn assert_each_over(&self, least: u32) {
        assert!(self.0.iter().all(|count| count.get() > least), "{:?}", self.0);
    }
}
