//! The house rules: all that we settled ourselves where the board game's description is silent.
//!
//! The rules that are not constants are implemented in `game.rs`:
//! - A caller may play any number of cards. A change lasts; a twin holds for its call only.
//! - A failed call restores the board and the cards.
//! - A player who has passed may still call while the round lasts.
//! - Others see how many cards a player holds, never which.
//! - After a miss, each player is shown a row that their own cards, or fields alone, could have made.
//!
//! Stored games replay through the cards and the scoring here, so those can never change. The clocks can: a time-up
//! is logged like an action.

use serde::{Deserialize, Serialize};

use super::{Front, Millis};

pub(crate) const MAX_PLAYERS: usize = 6;

/// The game ends at this many misses, or when the sum cards run out. Ties share the win.
pub(crate) const MISSES: usize = 3;

/// Seven each of 1 to 9, and one more 5.
pub(super) fn tiles() -> Vec<u8> {
    (0..7).flat_map(|_| 1..=9).chain([5]).collect()
}

/// 4 to 40 once each, and 11 to 18 once more.
pub(super) fn sum_cards() -> Vec<u8> {
    (4..=40).chain(11..=18).collect()
}

pub(super) fn hand_size(players: usize) -> usize {
    [16, 10, 7, 6, 5, 4][players - 1]
}

/// An action card's front is one of these, with equal odds.
pub(super) const FRONTS: [Front; 3] = Front::ALL;

/// A point for each tile turned, so none for those that were red already.
pub(super) fn points(silver_tiles: usize) -> u8 {
    silver_tiles as u8
}

/// Whether the last seconds of a round begin. Those who are out or away count as having passed.
pub(crate) fn enough_have_passed(passed: usize, players: usize) -> bool {
    2 * passed >= players
}

/// How long a player may be without a connection before counting as away.
pub(crate) const AWAY_AFTER: Millis = 15_000;

/// How long in all the clock of one call stands still while the caller's connection is silent.
pub(crate) const LONGEST_STALL: Millis = 10_000;

/// How long those who hold up a room have, once someone has asked to go on without them.
pub(crate) const HURRY: Millis = 30_000;

/// How long after an "I'm here" the question cannot be asked again.
pub(crate) const HURRY_AGAIN_AFTER: Millis = 120_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Clock {
    #[default]
    Standard,
    Slow,
    Off,
}

impl Clock {
    pub const ALL: [Self; 3] = [Self::Standard, Self::Slow, Self::Off];

    pub fn name(self) -> &'static str {
        ["standard", "slow", "off"][self as usize]
    }

    fn scaled(self, span: Millis) -> Option<Millis> {
        match self {
            Self::Standard => Some(span),
            Self::Slow => Some(2 * span),
            Self::Off => None,
        }
    }

    /// How long the floor lasts: enough to show a row, too little to search for one.
    pub fn floor(self, cards_played: usize) -> Option<Millis> {
        self.scaled((6_000 + 4_000 * cards_played as Millis).min(20_000))
    }

    /// What the others have left once enough have passed. It stands still while someone has the floor.
    pub fn last_seconds(self) -> Option<Millis> {
        self.scaled(30_000)
    }

    /// The pause before a sum card is turned, which is longer after a miss, to study the row that was there.
    pub(super) fn interval(self, after_miss: bool) -> Millis {
        let span = if after_miss { 8_000 } else { 3_500 };
        self.scaled(span).unwrap_or(3 * span)
    }
}
