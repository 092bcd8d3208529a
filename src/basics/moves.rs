//! What goes onto a board, and the rules that judge it.

use serde::{Deserialize, Serialize};

use super::{Cell, Grid, Message, Rect};

/// One digit in one cell, or one patch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Move {
    /// In Futoshiki and Kakuro.
    Digit(Cell, u8),
    /// In Shikaku.
    Patch(Rect),
}

/// One rule of one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Rule {
    /// This Futoshiki row holds each digit once.
    Row(u8),
    /// This Futoshiki column holds each digit once.
    Column(u8),
    /// The first cell is smaller than the second.
    Sign(Cell, Cell),
    /// The Kakuro run to the right of this black cell.
    Across(Cell),
    /// The Kakuro run below this black cell.
    Down(Cell),
    /// This Shikaku cell must be covered. An anchor's cell stands for the anchor.
    Cover(Cell),
}

/// What is on a board: a solution, or the progress towards one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entries {
    /// Futoshiki and Kakuro: 0 on empty and black cells.
    Digits(Grid<u8>),
    /// Shikaku. A solution has its patches in the reading order of their top left cells.
    Patches(Vec<Rect>),
}

impl Entries {
    pub(crate) fn digits(&self) -> Option<&Grid<u8>> {
        match self {
            Self::Digits(digits) => Some(digits),
            Self::Patches(_) => None,
        }
    }
}

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<Solution = Entries> {
    /// The clues clash.
    None,
    /// Exactly this one.
    Unique(Solution),
    /// At least these two.
    Multiple(Solution, Solution),
    /// The budget ran out.
    Undecided,
}

impl<Solution> Outcome<Solution> {
    pub(crate) fn map<T>(self, mut convert: impl FnMut(Solution) -> T) -> Outcome<T> {
        match self {
            Self::None => Outcome::None,
            Self::Unique(only) => Outcome::Unique(convert(only)),
            Self::Multiple(first, second) => Outcome::Multiple(convert(first), convert(second)),
            Self::Undecided => Outcome::Undecided,
        }
    }

    /// The outcome of a search for up to two solutions, which either `finished` or ran out of budget.
    pub(crate) fn of_search(found: impl IntoIterator<Item = Solution>, finished: bool) -> Self {
        let mut found = found.into_iter();
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => Self::Multiple(first, second),
            _ if !finished => Self::Undecided,
            (Some(only), None) => Self::Unique(only),
            (None, _) => Self::None,
        }
    }
}

/// A rule that the digits on the board break.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Violation {
    pub rule: Rule,
    /// The filled cells at fault.
    pub cells: Vec<Cell>,
    pub why: Message,
}
