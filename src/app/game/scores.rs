//! The best result in each slot.

use serde::{Deserialize, Serialize};

use super::{Origin, Slot, Win};
use crate::app::save::Store;

/// How a game went. The best has the fewest hints, then the fewest mistakes, then the least time.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(in crate::app) struct Score {
    pub hints: u32,
    pub mistakes: u32,
    /// In milliseconds.
    pub time: u64,
}

/// What stays in the slot of a game that is won: the best [`Score`], which it can also be read as.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::app) struct Finish {
    hints: u32,
    mistakes: u32,
    time: u64,
    /// The latest win, in milliseconds since 1970. Release 1.0.0 did not keep it.
    #[serde(default)]
    pub won_at: Option<u64>,
    #[serde(default)]
    pub origin: Origin,
}

impl Finish {
    pub(super) fn new(Score { hints, mistakes, time }: Score, won_at: Option<u64>, origin: Origin) -> Self {
        Self { hints, mistakes, time, won_at, origin }
    }

    /// An old daily has no record of its own, but only its rows in the history.
    pub fn of(slot: &Slot, store: &Store) -> Option<Self> {
        let of_win = |win: Win| Self::new(win.score, Some(win.won_at).filter(|&at| at > 0), Origin::Address);
        store
            .get(&slot.score_key())
            .or_else(|| Win::of_old_daily(slot, store).into_iter().map(of_win).reduce(Self::merge))
    }

    pub fn best(&self) -> Score {
        Score { hints: self.hints, mistakes: self.mistakes, time: self.time }
    }

    /// The better score need not be that of the later win.
    pub fn merge(self, other: Self) -> Self {
        Self::new(self.best().min(other.best()), self.won_at.max(other.won_at), self.origin)
    }
}
