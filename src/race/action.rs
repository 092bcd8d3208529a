//! What can happen in a game. Stored games hold these as JSON, so names here are part of the data format.

use serde::{Deserialize, Serialize};

use super::{Millis, Play, TileRow};
use crate::basics::{Cell, Way};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Action {
    /// "Kakuro!"
    Call,
    /// "There is no row." A player who has passed may still call while the round lasts.
    Pass,
    /// No need to wait out the pause before the next sum card.
    Ready,
    Play(Play),
    /// Picks up the last card played, and gives back its seconds.
    TakeBack,
    /// Lets the others see which tiles the caller is looking at. It decides nothing, and is not logged.
    Point(TileRow),
    /// Plays any last `cards`, and has the row judged.
    Show {
        from: Cell,
        way: Way,
        #[serde(default)]
        cards: Vec<Play>,
    },
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Event {
    Act(usize, Action),
    /// Whichever clock was running has run out.
    TimeUp,
    Away(usize),
    Back(usize),
}

/// A line of a game's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry(pub Millis, pub Event);

/// Why an action was not taken. It has changed nothing and costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Refusal {
    NoSeat,
    NotNow,
    FloorTaken,
    Out,
    NoCard,
    NotSilver,
    NoEffect,
    /// Without the card's seconds the floor would be over.
    TooLate,
    NotHost,
    NoRoom,
    BadName,
}
