//! What the browser keeps, under `race/`: the last choices, a game for each way of playing offline, and seats in rooms.

use serde::{Deserialize, Serialize};

use super::Mode;
use crate::{
    app::{context::Context, room::SavedSeat, save},
    race::{Clock, Entry, Millis, Race, Setup, Strength, house::MAX_PLAYERS},
};

const CHOICES: &str = "race/choices";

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
    /// In rooms of any kind.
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
