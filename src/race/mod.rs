//! Kakuro Race: the rules, the row finder and the bots. Time comes in as milliseconds on the table's own clock.

mod action;
mod board;
mod bot;
mod cards;
mod driver;
mod finder;
mod game;
pub(crate) mod house;
#[cfg(feature = "app")]
pub(crate) mod protocol;
#[cfg(feature = "cli")]
pub(crate) mod simulation;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use action::{Action, Entry, Event, Refusal};
pub(crate) use board::{Board, Claim, Fault, Row, SIDE, Way};
pub(crate) use bot::Strength;
pub(crate) use cards::{Front, Hand, Play, Seed};
pub(crate) use driver::{Setup, Table};
pub(crate) use finder::Find;
pub(crate) use house::Clock;
pub(crate) use view::{Call, Floor, Phase, PlayerView, Standing, Verdict, View};

/// A moment or a span on the table's clock, which starts at 0 and stops while nobody is there.
pub(crate) type Millis = u64;
