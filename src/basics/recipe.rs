//! Requests for new puzzles.

use serde::{Deserialize, Serialize};

use super::{Grade, Grid, Kind};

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
    /// A technique, as [`Step::technique`](super::Step::technique) names it. The board's explanation uses it, the
    /// simpler ones cannot finish the board, and no higher tier is needed. It sets the grade.
    ///
    /// Unlike all others, these boards may change from one release to the next, as the reasoner does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub needs: Option<String>,
    /// Shikaku: whether the anchors' cells are symmetric under a half turn.
    #[serde(default, skip_serializing_if = "is_false")]
    pub symmetric: bool,
    /// Shikaku: whether patches are large. From 20×20 up the mean area is 9 or more, and some have 30 cells or more.
    #[serde(default, skip_serializing_if = "is_false")]
    pub large_patches: bool,
    /// Kakuro: the cells to fill, true for white, with the clue border. See [`Recipe::for_layout`].
    #[serde(default, skip_serializing_if = "Option::is_none", with = "layout_rows")]
    pub layout: Option<Grid<bool>>,
}

impl Recipe {
    /// The usual board of this kind: a 6×6 Futoshiki, or a medium 10×10 Kakuro or Shikaku.
    pub fn new(kind: Kind) -> Self {
        let side = kind.default_side().into();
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
            needs: None,
            symmetric: false,
            large_patches: false,
            layout: None,
        }
    }

    /// A Kakuro with just these white cells, up to 32×32. It has any grade, unless one is then asked for.
    pub fn for_layout(white: Grid<bool>) -> Self {
        let size = white.size();
        Self { cols: size.cols.into(), rows: size.rows.into(), layout: Some(white), ..Self::new(Kind::Kakuro) }
    }

    /// A Futoshiki with plenty of clues: like the first levels of a size at `step` 0, and like the dailies at 1.
    pub(crate) fn futoshiki_with_clues(side: u32, step: u8) -> Self {
        let (cells, gaps) = (side.min(9).pow(2), 2 * side.min(9) * side.clamp(1, 9).saturating_sub(1));
        let (signs_percent, givens_percent) = if step == 0 { (45, 35) } else { (39, 25) };
        let (signs, givens) = (Some(gaps * signs_percent / 100), Some(cells * givens_percent / 100));
        Self { cols: side, rows: side, signs, givens, ..Self::new(Kind::Futoshiki) }
    }
}

fn is_false(flag: &bool) -> bool {
    !flag
}

/// A layout is stored as its rows, each a string of `#` and `.`.
mod layout_rows {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use crate::basics::{Grid, Size};

    pub fn serialize<S: Serializer>(layout: &Option<Grid<bool>>, serializer: S) -> Result<S::Ok, S::Error> {
        let text = |row: &[bool]| row.iter().map(|&is_white| if is_white { '.' } else { '#' }).collect::<String>();
        layout.as_ref().map(|white| white.rows().map(text).collect::<Vec<_>>()).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Grid<bool>>, D::Error> {
        let Some(rows) = Option::<Vec<String>>::deserialize(deserializer)? else { return Ok(None) };
        let cols = rows.first().map_or(0, String::len);
        let is_sound = |row: &String| row.len() == cols && row.bytes().all(|mark| matches!(mark, b'#' | b'.'));
        let size = Size::checked(rows.len(), cols).ok().filter(|_| rows.iter().all(is_sound));
        let size = size.ok_or_else(|| D::Error::custom("a layout is equal rows of # and ."))?;
        Ok(Some(Grid::from_vec(size, rows.concat().bytes().map(|mark| mark == b'.').collect())))
    }
}
