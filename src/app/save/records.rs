//! The records, and their version.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Settings;
use crate::app::{
    game::{Finish, Game, SavedGame},
    import, race,
};
use crate::basics::{Recipe, needs_whole_core};

pub(super) const VERSION: u64 = 1;

pub(in crate::app) const SETTINGS: &str = "settings";
/// The game won, or looked back at, most recently.
pub(in crate::app) const LAST_WON: &str = "won";

/// How a game went. The best has the fewest hints, then the fewest mistakes, then the least time.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(in crate::app) struct Score {
    pub hints: u32,
    pub mistakes: u32,
    /// In milliseconds.
    pub time: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Flaw {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Deserialize)]
struct Record<T> {
    data: T,
}

pub(super) fn write<T: Serialize>(data: &T) -> String {
    format!(r#"{{"version":{VERSION},"data":{}}}"#, serde_json::to_string(data).expect("a record has no maps"))
}

pub(in crate::app) fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str::<Record<T>>(text).ok().map(|record| record.data)
}

pub(super) fn check_version(text: &str) -> Result<(), Flaw> {
    match serde_json::from_str(text) {
        Ok(Versioned { version: VERSION }) => Ok(()),
        Ok(Versioned { version }) if version > VERSION => Err(Flaw::Newer),
        _ => Err(Flaw::Damaged),
    }
}

/// Reads the record all the way, replaying a game's moves, so that nothing later has to doubt it.
pub(super) fn check(key: &str, text: &str) -> Result<(), Flaw> {
    check_version(text)?;
    let (folder, name) = key.split_once('/').unwrap_or((key, ""));
    let game = || read::<SavedGame>(text).and_then(Game::restore);
    let beyond_play = |is_sound: &dyn Fn() -> bool| {
        needs_whole_core();
        is_sound()
    };
    let is_sound = match folder {
        SETTINGS => read::<Settings>(text).is_some(),
        LAST_WON => game().is_some(),
        "game" => game().is_some_and(|game| game.slot().route() == name),
        "clock" => read::<u64>(text).is_some(),
        "score" => read::<Finish>(text).is_some(),
        "free" => beyond_play(&|| read::<Recipe>(text).is_some()),
        "race" => beyond_play(&|| race::is_sound_record(name, text)),
        "draft" => beyond_play(&|| import::is_sound_record(name, text)),
        _ => true,
    };
    if is_sound { Ok(()) } else { Err(Flaw::Damaged) }
}

/// Of two readable records for one key, whether to keep the first.
pub(super) fn is_better(key: &str, theirs: &str, ours: &str) -> bool {
    let played = |text| read::<SavedGame>(text).map(|game| (!game.history.is_empty(), game.played));
    let finish = |text| read::<Finish>(text).map(|finish| (finish.best(), std::cmp::Reverse(finish.won_at)));
    match key.split('/').next() {
        Some("game") => played(theirs) > played(ours),
        Some("clock") => read::<u64>(theirs) > read(ours),
        Some("score") => finish(theirs) < finish(ours),
        _ => false,
    }
}
