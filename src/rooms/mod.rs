//! What every room and its clients say to each other, whatever it plays; see `docs/room-protocol.md`.

pub(crate) mod race;
pub(crate) mod together;

use serde::{Deserialize, Serialize};

use crate::basics::Random;
pub(crate) use crate::race::Refusal;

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
    (name.chars().count() <= MAX_NAME && !name.chars().any(steers) && !name.chars().all(is_blank)).then_some(name)
}

/// Spaces, Unicode's default ignorable code points, and the few other characters that are drawn as nothing.
fn is_blank(character: char) -> bool {
    let fillers = "\u{ad}\u{34f}\u{61c}\u{115f}\u{1160}\u{17b4}\u{17b5}\u{2800}\u{3164}\u{feff}\u{ffa0}\u{1d159}";
    let ranges = [
        '\u{180b}'..='\u{180f}',
        '\u{200b}'..='\u{200f}',
        '\u{2060}'..='\u{206f}',
        '\u{fe00}'..='\u{fe0f}',
        '\u{fff0}'..='\u{fffc}',
        '\u{1bca0}'..='\u{1bca3}',
        '\u{1d173}'..='\u{1d17a}',
        '\u{e0000}'..='\u{e0fff}',
    ];
    character.is_whitespace() || fillers.contains(character) || ranges.iter().any(|range| range.contains(&character))
}

/// What a room plays. Stored rooms hold these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Plays {
    #[default]
    Race,
    Together,
}

impl Plays {
    pub const ALL: [Self; 2] = [Self::Race, Self::Together];

    pub fn name(self) -> &'static str {
        ["race", "together"][self as usize]
    }
}

/// A client's first message.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Hello {
    pub version: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub plays: Plays,
    /// Opens the room, which must not exist yet.
    pub open: bool,
    /// The code of the board that a room to solve together opens with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<String>,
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

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Notice<State = ()> {
    State(State),
    Refused(Refusal),
    /// The request with this number has been granted or refused.
    Done(u64),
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
    /// The room is there, but plays something other than the greeting says.
    OtherGame,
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

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data is JSON")
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[test]
fn a_name_must_show() {
    for name in ["", " ", "\u{2800}", "\u{115f}\u{1160}", "\u{ffa0} \u{fe0f}", "\u{34f}", "\u{e0041}", "A\u{202e}"] {
        assert_eq!(tidy_name(name), None, "{name:?}");
    }
    for name in ["Ž", "李", "⠓⠊", "❤\u{fe0f}", "👩\u{200d}🔬", "?"] {
        assert_eq!(tidy_name(name).as_deref(), Some(name));
    }
}
