//! What a room and its clients say to each other; see `docs/room-protocol.md`.

use serde::{Deserialize, Serialize};

use super::{Action, Clock, Millis, Refusal, Strength, View};
use crate::basics::Random;

pub(crate) const VERSION: u32 = 1;

/// In characters.
pub(crate) const MAX_NAME: usize = 20;

/// A room's code: capital consonants, so that it spells no word and has no O or I to mistake for a digit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Code(String);

impl Code {
    pub const LENGTH: usize = 6;
    const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";

    /// Only the exact spelling, since a proxy routes by it.
    pub fn parse(text: &str) -> Option<Self> {
        let valid = text.len() == Self::LENGTH && text.bytes().all(|letter| Self::LETTERS.contains(&letter));
        valid.then(|| Self(text.to_owned()))
    }

    /// From a code as people type it, or a link that ends in one.
    pub fn typed(text: &str) -> Option<Self> {
        let last = text.trim().trim_end_matches('/').rsplit('/').next()?;
        Self::parse(&last.replace([' ', '-'], "").to_ascii_uppercase())
    }

    pub fn random(random: &mut Random) -> Self {
        Self((0..Self::LENGTH).map(|_| char::from(random.pick(Self::LETTERS))).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The name without stray spaces, if it is short, visible and free of control and text-direction characters.
pub(crate) fn tidy_name(name: &str) -> Option<String> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let blank = |c: char| matches!(c, ' ' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{3164}' | '\u{feff}');
    (name.chars().count() <= MAX_NAME && !name.chars().any(steers) && !name.chars().all(blank)).then_some(name)
}

/// A client's first message.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Hello {
    pub version: u32,
    /// Opens the room, which must not exist yet.
    pub open: bool,
    /// Asks for a seat, now or between games.
    pub name: Option<String>,
    /// Returns to a seat.
    pub token: Option<String>,
    /// A secret of the client's choosing. It finds a seat again whose token was lost on its way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ticket: Option<String>,
    /// Looks in before joining, without being counted as a watcher.
    #[serde(skip_serializing_if = "is_default")]
    pub peek: bool,
}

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
#[serde(rename_all = "kebab-case")]
pub(crate) enum Notice {
    State(Box<RoomView>),
    Refused(Refusal),
    /// The last message of a connection.
    Closed(Closure),
    /// Lets a browser, which cannot see pings, tell a quiet room from a dead connection.
    Beat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Closure {
    NoSuchRoom,
    CodeTaken,
    BadName,
    BadMessage,
    Version,
    TooManyAttempts,
    TooManyRooms,
    RoomFull,
    TooFast,
    /// The seat is open in too many other windows.
    Replaced,
    /// The server is stopping or cannot store the room. Try again.
    Unavailable,
}

/// Version 1 clients skip fields that they do not know, but drop a state with an unknown variant. So what is new goes
/// in new fields.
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
    #[serde(default)]
    pub id: u32,
    /// Connected, but counted as away since a countdown ran out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub idle: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
