//! Which type each key of the saves holds.

use std::cmp::Reverse;

use crate::{
    app::{
        game::{Finish, Game, LAST_WON, SavedGame},
        import, printing, race,
        save::{SETTINGS, Schema, Settings, read},
        together,
    },
    basics::{Recipe, needs_whole_core},
};

pub(in crate::app) const SCHEMA: Schema = Schema { is_sound, is_better };

fn is_sound(key: &str, text: &str) -> bool {
    let (folder, name) = key.split_once('/').unwrap_or((key, ""));
    let game = || read::<SavedGame>(text).and_then(Game::restore);
    match folder {
        SETTINGS => read::<Settings>(text).is_some(),
        LAST_WON => game().is_some(),
        "game" => game().is_some_and(|game| game.slot().route() == name),
        "clock" => read::<u64>(text).is_some(),
        "score" => read::<Finish>(text).is_some(),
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

fn is_better(key: &str, theirs: &str, ours: &str) -> bool {
    let played = |text| read::<SavedGame>(text).map(|game| (!game.history.is_empty(), game.played));
    let finish = |text| read::<Finish>(text).map(|finish| (finish.best(), Reverse(finish.won_at)));
    match key.split('/').next() {
        Some("game") => played(theirs) > played(ours),
        Some("clock") => read::<u64>(theirs) > read(ours),
        Some("score") => finish(theirs) < finish(ours),
        _ => false,
    }
}
