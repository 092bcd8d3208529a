//! All the saves in one file, and back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    game::{self, Game, Merger, SavedGame, Slot},
    save::{self, BESIDE, Flaw, Store},
};

#[derive(Serialize, Deserialize)]
struct Backup {
    version: u64,
    /// Keys with their records as stored, so that those that we cannot read are carried too.
    saves: Vec<(String, String)>,
}

/// What merging a backup did.
pub(in crate::app) struct Merged {
    pub taken: usize,
    pub unreadable: usize,
    /// The games in which each side had moves of its own.
    pub parted: Vec<Slot>,
}

pub(super) fn write(store: &Store) -> String {
    // A seat in a room belongs to this browser, not to whoever is handed the file.
    let saves = store.all().filter(|(key, _)| !key.starts_with("race/seat") && !key.starts_with("together/"));
    let saves = saves.map(|(key, text)| (key.clone(), text.clone())).collect();
    serde_json::to_string(&Backup { version: save::VERSION, saves }).expect("a backup has no maps")
}

/// Adds what we lack, and merges what both have. A win counts as the latest move of its game, so a game that either
/// side has finished since is not left half done.
pub(super) fn merge(file: &str, ours: &mut Store) -> Result<Merged, Flaw> {
    save::check_version(file)?;
    let backup: Backup = serde_json::from_str(file).map_err(|_| Flaw::Damaged)?;
    let mut theirs = ours.blank();
    theirs.adopt(&backup.saves.into_iter().map(|(key, text)| (key, Some(text))).collect::<Vec<_>>());
    theirs.reunite();
    game::begin_history(&mut theirs);

    let before: BTreeMap<_, _> = ours.readable().map(|(key, text)| (key.clone(), text.clone())).collect();
    let stale = won_since(&theirs, ours);
    for slot in won_since(ours, &theirs).iter().filter(|slot| Game::won_at(slot, &theirs).is_some()) {
        Game::discard(slot, ours);
    }
    let slots = theirs.names_under("game/").filter_map(Slot::parse).filter(|slot| !stale.contains(slot));
    let parted = slots.filter_map(|slot| merge_game(Game::load(&slot, &theirs)?, ours).then_some(slot)).collect();
    for (key, text) in theirs.readable().filter(|(key, _)| !key.starts_with("game/") && !key.starts_with("clock/")) {
        ours.merge(key.trim_end_matches(BESIDE), text.clone());
    }
    game::prune(ours);
    let taken = ours.readable().filter(|&(key, text)| before.get(key) != Some(text)).count();
    Ok(Merged { taken, unreadable: theirs.kept_aside().count(), parted })
}

/// True if the two had parted. A loaded game has its clock in it, so the clock stays with the moves.
fn merge_game(theirs: Game, store: &mut Store) -> bool {
    let (game, has_parted) = match Game::load(theirs.slot(), store) {
        None => (theirs, false),
        Some(ours) => match ours.merge(theirs) {
            Merger::Unchanged => return false,
            Merger::Replaced(game) => (game, false),
            Merger::Parted(game) => (game, true),
        },
    };
    store.put(&game.slot().game_key(), &game.saved);
    store.remove(&game.slot().clock_key());
    has_parted
}

/// The games paused in `store` that were won in `other` after their last move.
fn won_since(store: &Store, other: &Store) -> Vec<Slot> {
    let is_won_since = |slot: &Slot| match Game::won_at(slot, other) {
        Some(won_at) => store.get(&slot.game_key()).is_some_and(|game: SavedGame| game.played <= won_at),
        // A score of release 1.0.0 has no date. A game beside a score of its own is a replay, and may be the later.
        None => slot.is_finished(other) && !slot.is_finished(store),
    };
    store.names_under("game/").filter_map(Slot::parse).filter(is_won_since).collect()
}
