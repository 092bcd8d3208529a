//! Where a game belongs: its address, and its keys in the saves.

use serde::{Deserialize, Serialize};

use super::Win;
use crate::{
    app::save::Store,
    basics::{Date, Kind, LEVELS, Message, message},
    rooms::Code,
};

/// How many days, today among them, are open.
pub(in crate::app) const ARCHIVE_DAYS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(in crate::app) enum Slot {
    Level(Kind, u32),
    Daily(Kind, Date),
    Lesson(Kind),
    /// Free play, an import or a shared link, by the board's code.
    Board(String),
    /// A room's game, by the board's code and the room's. It is apart from any other game on that board.
    Room(String, Code),
}

impl Slot {
    pub fn parse(route: &str) -> Option<Self> {
        if let Some(code) = route.strip_prefix("p/") {
            let in_room =
                code.split_once('.').and_then(|(board, room)| Some(Self::Room(board.into(), Code::parse(room)?)));
            return in_room.or_else(|| Some(Self::Board(code.to_owned())));
        }
        let mut parts = route.splitn(3, '/');
        let kind = Kind::named(parts.next()?)?;
        match (parts.next()?, parts.next()) {
            ("level", Some(level)) => Some(Self::Level(kind, level.parse().ok().filter(|n| (1..=LEVELS).contains(n))?)),
            ("daily", Some(date)) => Some(Self::Daily(kind, date.parse().ok()?)),
            ("lesson", None) => Some(Self::Lesson(kind)),
            _ => None,
        }
    }

    pub fn route(&self) -> String {
        match self {
            Self::Level(kind, level) => format!("{}/level/{level}", kind.name()),
            Self::Daily(kind, date) => format!("{}/daily/{date}", kind.name()),
            Self::Lesson(kind) => format!("{}/lesson", kind.name()),
            Self::Board(code) => format!("p/{code}"),
            Self::Room(board, room) => format!("p/{board}.{}", room.as_str()),
        }
    }

    /// The board's code, unless it is made from the slot alone.
    pub fn board(&self) -> Option<&str> {
        if let Self::Board(code) | Self::Room(code, _) = self { Some(code) } else { None }
    }

    pub fn game_key(&self) -> String {
        format!("game/{}", self.route())
    }

    /// The time has a key of its own, so that a tab that only watches the clock never overwrites a move.
    pub fn clock_key(&self) -> String {
        format!("clock/{}", self.route())
    }

    pub fn score_key(&self) -> String {
        format!("score/{}", self.route())
    }

    pub fn is_finished(&self, store: &Store) -> bool {
        store.has(&self.score_key()) || !Win::of_old_daily(self, store).is_empty()
    }

    /// The first level not yet won.
    pub fn next_level(kind: Kind, store: &Store) -> Option<u32> {
        (1..=LEVELS).find(|&level| !Self::Level(kind, level).is_finished(store))
    }

    /// Why a new game cannot start here, and the route to show instead.
    pub fn closed(&self, store: &Store, today: Date) -> Option<(Message, String)> {
        match *self {
            _ if self.is_finished(store) => None,
            Self::Level(kind, level) if level > 1 && !Self::Level(kind, level - 1).is_finished(store) => {
                Some((message!("notice-locked", level = level), kind.name().to_owned()))
            }
            Self::Daily(kind, date) if !today.going_back().take(ARCHIVE_DAYS).any(|day| day == date) => {
                Some((message!("notice-day-closed"), format!("{}/daily", kind.name())))
            }
            _ => None,
        }
    }
}

impl TryFrom<String> for Slot {
    type Error = &'static str;

    fn try_from(route: String) -> Result<Self, Self::Error> {
        Self::parse(&route).ok_or("not the route of a game")
    }
}

impl From<Slot> for String {
    fn from(slot: Slot) -> Self {
        slot.route()
    }
}
