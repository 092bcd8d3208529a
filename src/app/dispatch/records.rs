//! Which type each key of the saves holds.

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    app::{
        game::{Drilled, Finish, Game, LAST_WON, Merger, PastGame, SavedGame, Win},
        import, printing, race,
        save::{SETTINGS, Schema, Settings, read, write},
        together,
    },
    basics::{Recipe, needs_whole_core},
};

pub(in crate::app) const SCHEMA: Schema = Schema { is_sound, merged };

fn is_sound(key: &str, text: &str) -> bool {
    let (folder, name) = key.split_once('/').unwrap_or((key, ""));
    let game = || read::<SavedGame>(text).and_then(Game::restore);
    match folder {
        SETTINGS => read::<Settings>(text).is_some(),
        LAST_WON => game().is_some(),
        "game" => game().is_some_and(|game| game.slot().route() == name),
        "clock" => read::<u64>(text).is_some(),
        "score" => read::<Finish>(text).is_some(),
        "history" => read::<Vec<Win>>(text).is_some(),
        "played" => read::<PastGame>(text).is_some(),
        "drill" => read::<Drilled>(text).is_some(),
        "free" | "race" | "together" | "draft" => {
            needs_whole_core();
            match (folder, name) {
                ("free", _) => read::<Recipe>(text).is_some(),
                ("race", _) => race::is_sound_record(name, text),
                ("together", _) => together::is_sound_record(name, text),
                (_, "print") => printing::is_sound_record(text),
                _ => import::is_sound_record(name, text),
            }
        }
        _ => true,
    }
}

fn merged(key: &str, ours: &str, theirs: &str) -> Option<String> {
    fn by<T: Serialize + DeserializeOwned>(merge: fn(T, T) -> T, ours: &str, theirs: &str) -> Option<String> {
        let unchanged = write(&read::<T>(ours)?);
        Some(write(&merge(read(ours)?, read(theirs)?))).filter(|merged| *merged != unchanged)
    }
    needs_whole_core();
    match key.split('/').next()? {
        "game" => match Game::open(read(ours)?)?.merge(Game::open(read(theirs)?)?) {
            Merger::Unchanged => None,
            Merger::Replaced(game) | Merger::Parted(game) => Some(write(&game.saved)),
        },
        "clock" => by(u64::max, ours, theirs),
        "score" => by(Finish::merge, ours, theirs),
        "history" => by(Win::merge, ours, theirs),
        "drill" => by(Drilled::merge, ours, theirs),
        _ => None,
    }
}
