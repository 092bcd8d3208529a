//! A Shikaku's draft: anchors, blocks and the player's patches.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Draft, DraftCell, Drafted, Entry, is_default};
use crate::{
    basics::{Cell, Entries, Error, Kind, MAX_SIDE, Rect},
    draw::Clues,
    puzzle::Puzzle,
    shikaku::{Anchor, Shape, Shikaku},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::app::import) enum Clue {
    Area(u16),
    /// A "?".
    Unknown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::app::import) struct ShikakuCell {
    /// A block hides the cell's anchor.
    #[serde(skip_serializing_if = "is_default")]
    pub block: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub clue: Option<Clue>,
    #[serde(skip_serializing_if = "is_default")]
    pub shape: Option<Shape>,
    /// The height and width of the player's patch whose top left cell this is.
    #[serde(skip_serializing_if = "is_default")]
    pub patch: Option<(u8, u8)>,
}

impl Draft<ShikakuCell> {
    pub fn anchor_at(&self, cell: Cell) -> Option<Anchor> {
        let ShikakuCell { block, clue, shape, .. } = self.get(cell);
        let area = match clue.filter(|_| !block)? {
            Clue::Area(area) => Some(area),
            Clue::Unknown => None,
        };
        Some(Anchor { cell, area, shape })
    }

    pub fn anchors(&self) -> Vec<Anchor> {
        self.visible().filter_map(|(cell, _)| self.anchor_at(cell)).collect()
    }

    pub fn blocks(&self) -> Vec<Cell> {
        self.visible().filter(|(_, content)| content.block).map(|(cell, _)| cell).collect()
    }
}

impl Drafted for Shikaku {
    type Cell = ShikakuCell;

    fn draft(&self) -> Draft<ShikakuCell> {
        let mut draft = Draft::<ShikakuCell>::sized(self.size());
        self.blocks().for_each(|block| draft.edit(block, |content| content.block = true));
        for &Anchor { cell, area, shape } in self.anchors() {
            draft.set(
                cell,
                ShikakuCell { clue: Some(area.map_or(Clue::Unknown, Clue::Area)), shape, ..ShikakuCell::default() },
            );
        }
        draft
    }
}

impl DraftCell for ShikakuCell {
    const KIND: Kind = Kind::Shikaku;
    const SIDES: RangeInclusive<u8> = 1..=MAX_SIDE as u8;
    const USUAL_SIDE: u8 = 7;

    fn unpack([_, _, dark, area, shape, entry]: [u16; 6]) -> Self {
        Self {
            block: dark > 0,
            clue: (area > 0).then_some(if area == u16::MAX { Clue::Unknown } else { Clue::Area(area) }),
            shape: [Shape::Square, Shape::Tall, Shape::Wide].get(usize::from(shape).wrapping_sub(1)).copied(),
            patch: (entry > 0).then(|| entry.to_be_bytes().into()),
        }
    }

    fn puzzle(draft: &Draft<Self>) -> Result<Puzzle, Error> {
        Ok(Shikaku::new(draft.size(), draft.anchors(), &draft.blocks())?.into())
    }

    fn entry(draft: &Draft<Self>, cell: Cell) -> Option<Entry> {
        let (height, width) = draft.get(cell).patch?;
        let patch = Rect::new(cell.row, cell.col, height, width);
        draft.size().holds(patch).then_some(Entry::Lay(patch))
    }

    fn with_entry(self, entry: Option<Entry>) -> Self {
        Self { patch: entry.and_then(Entry::patch).map(|rect| (rect.height, rect.width)), ..self }
    }

    fn clues(draft: &Draft<Self>) -> Clues<'static> {
        Clues::Shikaku { size: draft.size(), anchors: draft.anchors().into(), blocks: draft.blocks() }
    }

    fn entries(draft: &Draft<Self>) -> Entries {
        Entries::Patches(draft.progress().into_iter().filter_map(Entry::patch).collect())
    }
}
