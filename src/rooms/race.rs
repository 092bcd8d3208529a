//! What a room that plays Kakuro Race and its clients say to each other.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::race::{Action, Clock, Millis, Strength, View};

/// A client's later messages.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Request {
    /// The round keeps a call that was long on its way from counting for the next sum card.
    Act {
        round: usize,
        action: Action,
    },
    Sit(String),
    Leave,
    AddBot(Strength),
    /// By [`SeatView::id`].
    Unseat(u32),
    Clock(Clock),
    Start,
    Rematch,
    Lobby,
    /// Asks to go on without those whom the room is waiting for.
    Hurry,
    /// "I'm here."
    Here,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RoomView {
    /// The receiver's seat and its token; none for a watcher.
    pub you: Option<usize>,
    pub token: Option<String>,
    pub host: Option<usize>,
    pub seats: Vec<SeatView>,
    pub watchers: usize,
    pub clock: Clock,
    /// The race's clock, which the times in `game` are read against.
    pub now: Millis,
    /// None in the lobby.
    pub game: Option<View>,
    /// The names of the watchers who wait for a seat, first come first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub queue: Vec<String>,
    /// The receiver's index in `queue`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub place: Option<usize>,
    /// Why the receiver no longer has a seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unseated: Option<Unseated>,
    /// Whether the game stands still for want of a player.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused: bool,
    /// The seats of the people who must act before the room can go on, while no clock limits them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub awaited: Vec<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub may_hurry: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hurry: Option<HurryView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Unseated {
    Removed,
    Away,
}

/// The countdown after which the room goes on without the `awaited`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HurryView {
    pub left: Millis,
    /// If not, [`Request::Here`] from one of them calls it off.
    pub firm: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct SeatView {
    /// Empty for a bot.
    pub name: String,
    pub bot: Option<Strength>,
    pub connected: bool,
    pub rematch: bool,
    /// Stays the same when the seats move up.
    pub id: u32,
    /// Connected, but counted as away since a countdown ran out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub idle: bool,
}
