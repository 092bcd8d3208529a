mod bots;
mod finder;
mod properties;
mod rules;

use super::{Clock, Seed, Setup, Strength, Table};

fn table(seed: u64, clock: Clock, seats: &[Option<Strength>]) -> Table {
    Table::new(Setup { seed: Seed::open(seed, 0), clock, seats: seats.to_vec() })
}
