//! All the saves in one file, and back.

use serde::{Deserialize, Serialize};

use super::{
    game::{Finish, Game, SavedGame, Slot},
    save::{self, BESIDE, Flaw, Store},
};

#[derive(Serialize, Deserialize)]
struct Backup {
    version: u64,
    /// Keys with their records as stored, so that those that we cannot read are carried too.
    saves: Vec<(String, String)>,
}

/// What merging a backup did.
#[derive(Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Merged {
    pub taken: usize,
    pub unreadable: usize,
}

pub(super) fn write(store: &Store) -> String {
    // A seat in a room belongs to this browser, not to whoever is handed the file.
    let saves = store.all().filter(|(key, _)| !key.starts_with("race/seat") && !key.starts_with("together/"));
    let saves = saves.map(|(key, text)| (key.clone(), text.clone())).collect();
    serde_json::to_string(&Backup { version: save::VERSION, saves }).expect("a backup has no maps")
}

/// Adds what we lack, and keeps the better score and the later game where we have both. A win counts as the latest
/// move of its game, so a game that either side has finished since is not left half done.
pub(super) fn merge(file: &str, ours: &mut Store) -> Result<Merged, Flaw> {
    save::check_version(file)?;
    let backup: Backup = serde_json::from_str(file).map_err(|_| Flaw::Damaged)?;
    let mut theirs = ours.blank();
    theirs.adopt(&backup.saves.into_iter().map(|(key, text)| (key, Some(text))).collect::<Vec<_>>());
    theirs.reunite();

    let stale: Vec<_> = won_since(&theirs, ours).iter().flat_map(|slot| [slot.game_key(), slot.clock_key()]).collect();
    for slot in won_since(ours, &theirs).iter().filter(|slot| Game::won_at(slot, &theirs).is_some()) {
        Game::discard(slot, ours);
    }
    let mut taken = 0;
    for (key, text) in theirs.readable().map(|(key, text)| (key.trim_end_matches(BESIDE), text)) {
        if stale.iter().any(|stale| stale == key) {
            continue;
        }
        let wins = key.starts_with("score/").then(|| [ours.get(key), save::read(text)]);
        taken += usize::from(ours.merge(key, text.clone()));
        // The better score need not be that of the later win.
        let won_at = wins.into_iter().flatten().flatten().filter_map(|finish: Finish| finish.won_at).max();
        if let Some(mut finish) = won_at.and_then(|_| ours.get::<Finish>(key)) {
            finish.won_at = won_at;
            ours.put(key, &finish);
        }
    }
    Ok(Merged { taken, unreadable: theirs.kept_aside().count() })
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
