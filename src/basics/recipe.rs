//! Requests for new puzzles.

use serde::{Deserialize, Serialize};

use super::{Error, Grade, Grid, Kind, message};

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
    /// simpler ones cannot finish the board, and no higher tier is needed. It sets the grade, though a sum
    /// difference or a contradiction also goes with expert.
    ///
    /// These boards, and expert ones, may change from one release to the next, as the reasoner does.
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

    /// Takes a side such as `7`, or columns and rows such as `10x12`.
    ///
    /// # Errors
    /// If the text is neither. Whether there are boards of that size is found out when one is made.
    pub fn set_size(&mut self, text: &str) -> Result<(), Error> {
        let (cols, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let size = cols.trim().parse().ok().zip(rows.trim().parse().ok());
        (self.cols, self.rows) = size.ok_or(message!("size-unreadable"))?;
        Ok(())
    }

    /// A hash of what is asked for, given the grade that it comes to. It goes field by field, so that a field added
    /// later need not change the boards of a seed.
    pub(crate) fn fingerprint(&self, grade: Option<Grade>) -> u64 {
        let optional = |count: Option<u32>| count.map_or(0, |count| count.wrapping_add(1));
        let numbers = [self.cols, self.rows, optional(self.signs), optional(self.givens), self.numberless, self.blocks];
        let names = [self.kind.name(), grade.map_or("", Grade::name), self.needs.as_deref().unwrap_or_default()];
        let layout = self.layout.iter().flat_map(|white| white.values().iter().copied());
        let flags = [self.shapes, self.symmetric, self.large_patches].into_iter().chain(layout).map(u8::from);
        let bytes = numbers.into_iter().flat_map(u32::to_le_bytes).chain(names.into_iter().flat_map(str::bytes));
        // FNV-1a, which is the same on every machine.
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        bytes.chain(flags).fold(0xcbf2_9ce4_8422_2325, mix)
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
