//! Kakuro Race: the rules, the row finder and the bots. Time comes in as milliseconds on the race's own clock.

mod action;
mod board;
mod bot;
mod cards;
mod driver;
mod finder;
mod game;
pub(crate) mod house;
#[cfg(feature = "cli")]
pub(crate) mod simulation;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use action::{Action, Entry, Event, Refusal};
pub(crate) use board::{Board, Claim, Fault, SIDE, TileRow};
pub(crate) use bot::Strength;
pub(crate) use cards::{Front, Hand, Play, Seed};
pub(crate) use driver::{Race, Setup};
pub(crate) use finder::Find;
pub(crate) use house::Clock;
pub(crate) use view::{Call, Floor, Phase, PlayerView, Standing, Turn, Verdict, View};

/// A moment or a span on the race's clock, which starts at 0 and stops while no player is there.
pub(crate) type Millis = u64;
