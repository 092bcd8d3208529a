//! Action cards, and the seed that everything is dealt from.

use serde::{Deserialize, Serialize};

use super::house::MAX_PLAYERS;
use crate::basics::{Cell, Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Front {
    Swap,
    Twin,
    Change,
}

impl Front {
    pub const ALL: [Self; 3] = [Self::Swap, Self::Twin, Self::Change];
}

/// How many cards of each front, in the order of [`Front::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hand(pub [u8; 3]);

impl Hand {
    pub fn count(self, front: Front) -> usize {
        self.0[front as usize].into()
    }

    pub fn len(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    pub fn add(&mut self, front: Front) {
        self.0[front as usize] += 1;
    }

    /// Takes out the card that the play needs, and returns the play with that card named.
    pub fn spend(&mut self, play: Play) -> Option<Play> {
        let front = play.front().unwrap_or_else(|| self.spare());
        self.0[front as usize] = self.0[front as usize].checked_sub(1)?;
        Some(match play {
            Play::Field { at, .. } => Play::Field { at, card: Some(front) },
            other => other,
        })
    }

    /// The front to spend on a field: the most plentiful, and among equals the least useful.
    fn spare(self) -> Front {
        let fewer = |best: Front, front: Front| if self.count(front) > self.count(best) { front } else { best };
        [Front::Swap, Front::Change].into_iter().fold(Front::Twin, fewer)
    }
}

/// One use of an action card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Play {
    /// Any card, face down. A player may leave the choice of `card` to the game, and others never learn it.
    Field {
        at: Cell,
        #[serde(skip_serializing_if = "Option::is_none")]
        card: Option<Front>,
    },
    Swap {
        at: Cell,
        with: Cell,
    },
    Change {
        at: Cell,
        to: u8,
    },
    Twin {
        at: Cell,
    },
}

impl Play {
    pub const fn field(at: Cell) -> Self {
        Self::Field { at, card: None }
    }

    pub fn at(self) -> Cell {
        let (Self::Field { at, .. } | Self::Swap { at, .. } | Self::Change { at, .. } | Self::Twin { at }) = self;
        at
    }

    pub fn front(self) -> Option<Front> {
        match self {
            Self::Field { card, .. } => card,
            Self::Swap { .. } => Some(Front::Swap),
            Self::Change { .. } => Some(Front::Change),
            Self::Twin { .. } => Some(Front::Twin),
        }
    }

    /// The play as it looks on the board.
    pub fn face_down(self) -> Self {
        if let Self::Field { at, .. } = self { Self::field(at) } else { self }
    }
}

/// A seed for each thing that is dealt. [`Random`] can be run backwards, so the tiles, which everyone sees, must
/// share nothing with the deck, nor one hand with another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seed {
    pub tiles: u64,
    pub deck: u64,
    pub hands: [u64; MAX_PLAYERS],
    pub bots: u64,
}

impl Seed {
    pub fn from_fn(mut draw: impl FnMut() -> u64) -> Self {
        Self { tiles: draw(), deck: draw(), hands: std::array::from_fn(|_| draw()), bots: draw() }
    }

    /// For a game with nobody to keep secrets from.
    pub fn open(seed: u64, game: u64) -> Self {
        let mut random = Random::new(seed, game);
        Self::from_fn(|| random.next_u64())
    }
}
