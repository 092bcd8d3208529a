//! The kinds of puzzle, and their grades.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Error, Size, Value, message};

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

/// What shared code needs to know of a kind.
struct Facts {
    name: &'static str,
    top_digit: TopDigit,
    default_grade: Option<Grade>,
    default_side: u8,
    is_square: bool,
}

enum TopDigit {
    Side,
    Fixed(u8),
    NoDigits,
}

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::Futoshiki, Self::Kakuro, Self::Shikaku];

    const fn facts(self) -> Facts {
        let (name, top_digit, default_grade, default_side, is_square) = match self {
            Self::Futoshiki => ("futoshiki", TopDigit::Side, None, 6, true),
            Self::Kakuro => ("kakuro", TopDigit::Fixed(9), Some(Grade::Medium), 10, false),
            Self::Shikaku => ("shikaku", TopDigit::NoDigits, Some(Grade::Medium), 10, false),
        };
        Facts { name, top_digit, default_grade, default_side, is_square }
    }

    /// Its name in JSON, addresses and on the command line.
    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    /// The largest digit that a player can enter on a board of this size; 0 if the moves are not digits.
    pub(crate) const fn top_digit(self, size: Size) -> u8 {
        match self.facts().top_digit {
            TopDigit::Side => size.cols,
            TopDigit::Fixed(digit) => digit,
            TopDigit::NoDigits => 0,
        }
    }

    pub(crate) const fn has_grades(self) -> bool {
        self.default_grade().is_some()
    }

    /// The grade of a recipe that names none.
    pub(crate) const fn default_grade(self) -> Option<Grade> {
        self.facts().default_grade
    }

    pub(crate) const fn default_side(self) -> u8 {
        self.facts().default_side
    }

    /// Whether every board is as wide as it is tall.
    pub(crate) const fn is_square(self) -> bool {
        self.facts().is_square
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
    /// Anything beyond, short of expert.
    Hard,
    /// The hard techniques cannot finish it, and its explanation has three or more sum differences or contradictions.
    Expert,
}

impl Grade {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
    /// The grades that each stand for one tier of techniques. Expert is a count of steps beyond them.
    pub(crate) const BY_TIER: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The lowest grade of a board that needs a technique of this tier.
    pub(crate) fn of_tier(tier: u8) -> Self {
        Self::BY_TIER[usize::from(tier.min(2))]
    }

    /// Its name in JSON and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.name() == name)
    }
}

/// Takes [`Kind::name`], in any case.
impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::named(&name.to_ascii_lowercase()).ok_or_else(|| unknown(name, Self::ALL.map(Self::name)))
    }
}

/// Takes [`Grade::name`], in any case.
impl FromStr for Grade {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::named(&name.to_ascii_lowercase()).ok_or_else(|| unknown(name, Self::ALL.map(Self::name)))
    }
}

fn unknown<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    message!("name-unknown", name = name, known = Value::any(known)).into()
}
