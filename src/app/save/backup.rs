//! All the saves in one file, and back.

use serde::{Deserialize, Serialize};

use super::{BESIDE, Flaw, Store, records};
use crate::app::game::{Finish, Game, SavedGame, Slot};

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

impl Store {
    pub fn backup(&self) -> String {
        let aside = self.unreadable.iter().map(|(key, (text, _))| (key, text));
        // A seat in a room belongs to this browser, not to whoever is handed the file.
        let saves = self.readable.iter().chain(aside).filter(|(key, _)| !key.starts_with("race/seat"));
        let saves = saves.map(|(key, text)| (key.clone(), text.clone())).collect();
        serde_json::to_string(&Backup { version: records::VERSION, saves }).expect("a backup has no maps")
    }

    /// Adds what we lack, and keeps the better score and the later game where we have both. A win counts as the latest
    /// move of its game, so a game that either side has finished since is not left half done.
    pub fn merge_backup(&mut self, file: &str) -> Result<Merged, Flaw> {
        records::check_version(file)?;
        let backup: Backup = serde_json::from_str(file).map_err(|_| Flaw::Damaged)?;
        let saves = backup.saves.into_iter().map(|(key, text)| (key.trim_end_matches(BESIDE).to_owned(), text));
        let (readable, unreadable): (Vec<_>, Vec<_>) = saves.partition(|(key, text)| records::check(key, text).is_ok());
        let theirs = Self { readable: readable.iter().cloned().collect(), ..Self::default() };

        let stale: Vec<_> =
            theirs.games_won_since_in(self).iter().flat_map(|slot| [slot.game_key(), slot.clock_key()]).collect();
        for slot in self.games_won_since_in(&theirs).iter().filter(|slot| Game::won_at(slot, &theirs).is_some()) {
            Game::discard(slot, self);
        }
        let mut taken = 0;
        for (key, text) in readable.into_iter().filter(|(key, _)| !stale.contains(key)) {
            let wins = key.starts_with("score/").then(|| [self.get(&key), records::read(&text)]);
            taken += usize::from(self.merge(&key, text));
            // The better score need not be that of the later win.
            let won_at = wins.into_iter().flatten().flatten().filter_map(|finish: Finish| finish.won_at).max();
            if let Some(mut finish) = won_at.and_then(|_| self.get::<Finish>(&key)) {
                finish.won_at = won_at;
                self.put(&key, &finish);
            }
        }
        Ok(Merged { taken, unreadable: unreadable.len() })
    }

    /// The games paused here that were won in `other` after their last move.
    fn games_won_since_in(&self, other: &Self) -> Vec<Slot> {
        let is_won_since = |slot: &Slot| match Game::won_at(slot, other) {
            Some(won_at) => self.get(&slot.game_key()).is_some_and(|game: SavedGame| game.played <= won_at),
            // A score of release 1.0.0 has no date. A game beside a score of its own is a replay, and may be the later.
            None => slot.is_finished(other) && !slot.is_finished(self),
        };
        self.names_under("game/").filter_map(Slot::parse).filter(is_won_since).collect()
    }
}
