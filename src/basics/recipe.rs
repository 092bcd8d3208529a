//! Requests for new puzzles.

use serde::{Deserialize, Serialize};

use super::{Grade, Kind};

/// What to generate. Every field is met exactly, or the request is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Recipe {
    /// Which puzzle.
    pub kind: Kind,
    /// The width; a Kakuro's counts the clue border.
    pub cols: u32,
    /// The height; a Kakuro's counts the clue border.
    pub rows: u32,
    /// Kakuro and Shikaku; medium if none is given.
    pub grade: Option<Grade>,
    /// Futoshiki: how many signs. If none is given, as few as the four techniques allow.
    pub signs: Option<u32>,
    /// Futoshiki: how many givens. If none is given, as few as the four techniques allow.
    pub givens: Option<u32>,
    /// Shikaku: whether anchors carry shapes.
    pub shapes: bool,
    /// Shikaku: how many anchors show "?" for their area.
    pub numberless: u32,
    /// Shikaku: how many cells are blocks.
    pub blocks: u32,
}

impl Recipe {
    /// The usual board of this kind: a 6×6 Futoshiki, or a medium 10×10 Kakuro or Shikaku.
    pub fn new(kind: Kind) -> Self {
        let side = if kind == Kind::Futoshiki { 6 } else { 10 };
        Self {
            kind,
            cols: side,
            rows: side,
            grade: None,
            signs: None,
            givens: None,
            shapes: false,
            numberless: 0,
            blocks: 0,
        }
    }
}
