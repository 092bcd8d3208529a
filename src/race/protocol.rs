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

/// The name without stray spaces, if it is short, visible and cannot steer the text around it.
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
    /// Asks for a seat, if one is free.
    pub name: Option<String>,
    /// Returns to a seat.
    pub token: Option<String>,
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
    Remove(usize),
    Clock(Clock),
    Start,
    Rematch,
    Lobby,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Notice {
    State(Box<RoomView>),
    Refused(Refusal),
    /// The last message of a connection.
    Closed(Closure),
    /// Lets a browser, which cannot see pings, tell a quiet room from a dead line.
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RoomView {
    /// The receiver's seat and its token; none for a watcher.
    pub you: Option<usize>,
    pub token: Option<String>,
    pub host: Option<usize>,
    pub seats: Vec<SeatView>,
    pub watchers: usize,
    pub clock: Clock,
    /// The table's clock, which the times in `game` are read against.
    pub now: Millis,
    /// None in the lobby.
    pub game: Option<View>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct SeatView {
    /// Empty for a bot.
    pub name: String,
    pub bot: Option<Strength>,
    pub connected: bool,
    pub rematch: bool,
}
