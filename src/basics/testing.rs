//! What the property tests share.

use proptest::test_runner::{Config, RngSeed};

/// So many cases, the same ones in every run: `proptest!(config(64), |(seed: u64)| { … })`.
pub(crate) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
