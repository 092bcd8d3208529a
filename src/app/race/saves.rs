//! What the browser keeps, under `race/`: the last choices, a game for each way of playing offline, and seats in rooms.

use serde::{Deserialize, Serialize};

use super::Mode;
use crate::{
    app::{context::Context, save},
    race::{
        Clock, Entry, Millis, Race, Setup, Strength,
        house::MAX_PLAYERS,
        protocol::{Code, Hello, VERSION},
    },
};

const CHOICES: &str = "race/choices";
const SEATS: &str = "race/seat/";

/// Longer than a room lasts idle.
const SEAT_KEPT: u64 = 7 * 24 * 3_600_000;

pub(in crate::app) fn is_sound_record(name: &str, record: &str) -> bool {
    match (name, Mode::named(name)) {
        ("choices", _) => save::read::<Choices>(record).is_some(),
        (_, Some(_)) => save::read(record).and_then(SavedGame::restore).is_some(),
        _ => !name.starts_with("seat/") || save::read::<SavedSeat>(record).is_some(),
    }
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Choices {
    /// In rooms.
    pub name: String,
    pub clock: Clock,
    pub strength: Strength,
    /// Against bots, how many.
    pub opponents: usize,
    /// On one device.
    pub people: usize,
    pub bots: usize,
    pub names: [String; MAX_PLAYERS],
}

impl Default for Choices {
    fn default() -> Self {
        let (name, names, clock) = Default::default();
        Self { name, clock, strength: Strength::Easy, opponents: 1, people: 2, bots: 0, names }
    }
}

impl Choices {
    pub fn load(cx: &Context) -> Self {
        let saved: Self = cx.store.get(CHOICES).unwrap_or_default();
        let people = saved.people.clamp(2, MAX_PLAYERS);
        let (opponents, bots) = (saved.opponents.min(MAX_PLAYERS - 1), saved.bots.min(MAX_PLAYERS - people));
        Self { opponents, people, bots, ..saved }
    }

    pub fn change(cx: &mut Context, change: impl FnOnce(&mut Self)) {
        let mut choices = Self::load(cx);
        change(&mut choices);
        cx.store.put(CHOICES, &choices);
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    pub setup: Setup,
    pub log: Vec<Entry>,
    pub now: Millis,
    /// Of the people, who have the first seats; empty for those who gave none.
    pub names: Vec<String>,
    #[serde(default)]
    pub paused: bool,
}

impl SavedGame {
    /// The game, the names, and whether it is paused.
    pub fn restore(self) -> Option<(Race, Vec<String>, bool)> {
        let mut race = Race::replay(self.setup, self.log)?;
        race.advance(u32::try_from(self.now).ok()?.into());
        Some((race, self.names, self.paused))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct SavedSeat {
    /// None for a watcher, and until the room has answered.
    pub token: Option<String>,
    /// The name that a seat is still to be asked for.
    pub asking: Option<String>,
    /// Whether the room is still to be opened.
    pub opening: bool,
    pub saved_at: u64,
    /// See [`Hello::ticket`].
    #[serde(default)]
    pub ticket: Option<String>,
}

impl SavedSeat {
    /// What is saved for the room, if anything, and always with a ticket.
    pub fn ticketed(code: &Code, cx: &mut Context) -> Self {
        let mut seat = Self::load(code, cx).unwrap_or_default();
        seat.ticket.get_or_insert_with(|| format!("{:016x}", cx.random.next_u64()));
        seat
    }

    pub fn hello(self) -> Hello {
        let Self { token, asking: name, opening: open, ticket, .. } = self;
        Hello { version: VERSION, open, name, token, ticket, peek: false }
    }

    pub fn load(code: &Code, cx: &Context) -> Option<Self> {
        cx.store.get(&key(code))
    }

    pub fn save(self, code: &Code, cx: &mut Context) {
        for (old, seat) in Self::all(cx) {
            if cx.now.saturating_sub(seat.saved_at) > SEAT_KEPT {
                Self::forget(&old, cx);
            }
        }
        cx.store.put(&key(code), &Self { saved_at: cx.now, ..self });
    }

    pub fn forget(code: &Code, cx: &mut Context) {
        cx.store.remove(&key(code));
    }

    /// The room in which a seat was taken last, if that was in the last day.
    pub fn latest(cx: &Context) -> Option<Code> {
        let recent = |seat: &Self| seat.token.is_some() && cx.now.saturating_sub(seat.saved_at) < SEAT_KEPT / 7;
        Self::all(cx)
            .into_iter()
            .filter(|(_, seat)| recent(seat))
            .max_by_key(|(_, seat)| seat.saved_at)
            .map(|(code, _)| code)
    }

    fn all(cx: &Context) -> Vec<(Code, Self)> {
        let codes = cx.store.names_under(SEATS).filter_map(Code::parse);
        codes.filter_map(|code| Self::load(&code, cx).map(|seat| (code, seat))).collect()
    }
}

fn key(code: &Code) -> String {
    format!("{SEATS}{}", code.as_str())
}
