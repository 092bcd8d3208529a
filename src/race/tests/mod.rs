mod bots;
mod finder;
mod properties;
mod rules;

use super::{Clock, Race, Seed, Setup, Strength};

fn race(seed: u64, clock: Clock, seats: &[Option<Strength>]) -> Race {
    Race::new(Setup { seed: Seed::open(seed, 0), clock, seats: seats.to_vec() })
}
