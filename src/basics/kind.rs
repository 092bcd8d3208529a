//! The kinds of puzzle, and their grades.

use serde::{Deserialize, Serialize};

/// Which puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// A Latin square with signs between some cells.
    Futoshiki,
    /// Cross sums.
    Kakuro,
    /// Rectangles around numbers.
    Shikaku,
}

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::Futoshiki, Self::Kakuro, Self::Shikaku];

    /// Its name in JSON, addresses and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Futoshiki => "futoshiki",
            Self::Kakuro => "kakuro",
            Self::Shikaku => "shikaku",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

/// The simplest reasoning that finishes a Kakuro or a Shikaku. Futoshiki has no grades.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Grade {
    /// Kakuro without notes; Shikaku by "only shape" alone.
    Easy,
    /// Kakuro with notes; Shikaku by its three reasons.
    Medium,
    /// Anything beyond.
    Hard,
}

impl Grade {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in JSON and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.name() == name)
    }
}
