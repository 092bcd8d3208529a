//! A Futoshiki's draft: givens, and the signs to the right of and below each cell.

use std::{borrow::Cow, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Draft, DraftCell, Drafted, Entry, is_default, small};
use crate::{
    basics::{Cell, Entries, Error, Kind, Way},
    draw::Clues,
    futoshiki::{Futoshiki, Sign},
    puzzle::Puzzle,
};

/// How a cell compares with its neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::app::import) enum Than {
    Smaller,
    Larger,
}

/// A digit of 0 is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::app::import) struct FutoshikiCell {
    #[serde(skip_serializing_if = "is_default")]
    pub given: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub right: Option<Than>,
    #[serde(skip_serializing_if = "is_default")]
    pub below: Option<Than>,
    #[serde(skip_serializing_if = "is_default")]
    pub entry: u8,
}

impl FutoshikiCell {
    pub fn sign(self, way: Way) -> Option<Than> {
        if way == Way::Across { self.right } else { self.below }
    }

    /// Sets the sign, or takes it away if it is there.
    pub fn toggle_sign(&mut self, way: Way, than: Than) {
        let sign = if way == Way::Across { &mut self.right } else { &mut self.below };
        *sign = Some(than).filter(|_| *sign != Some(than));
    }
}

impl Draft<FutoshikiCell> {
    pub fn signs(&self) -> Vec<Sign> {
        let mut signs = Vec::new();
        for (cell, content) in self.visible() {
            for way in Way::BOTH.into_iter().filter(|way| self.size().contains(way.step(cell, 1))) {
                signs.extend(content.sign(way).map(|than| match than {
                    Than::Smaller => Sign { smaller: cell, larger: way.step(cell, 1) },
                    Than::Larger => Sign { smaller: way.step(cell, 1), larger: cell },
                }));
            }
        }
        signs
    }

    pub fn toggle_sign(&mut self, Sign { smaller, larger }: Sign) {
        let way = if smaller.row == larger.row { Way::Across } else { Way::Down };
        let than = if smaller < larger { Than::Smaller } else { Than::Larger };
        self.edit(smaller.min(larger), |content| content.toggle_sign(way, than));
    }
}

impl Drafted for Futoshiki {
    type Cell = FutoshikiCell;

    fn draft(&self) -> Draft<FutoshikiCell> {
        let mut draft = Draft::<FutoshikiCell>::sized(self.givens().size());
        self.givens().iter().for_each(|(cell, &given)| draft.edit(cell, |content| content.given = given));
        self.signs().iter().for_each(|&sign| draft.toggle_sign(sign));
        draft
    }
}

impl DraftCell for FutoshikiCell {
    const KIND: Kind = Kind::Futoshiki;
    const SIDES: RangeInclusive<u8> = *Futoshiki::SIDES.start() as u8..=*Futoshiki::SIDES.end() as u8;
    const USUAL_SIDE: u8 = 5;

    fn unpack([right, below, _, given, _, entry]: [u16; 6]) -> Self {
        let than = |sign: u16| [Than::Smaller, Than::Larger].get(usize::from(sign).wrapping_sub(1)).copied();
        Self { given: small(given), right: than(right), below: than(below), entry: small(entry) }
    }

    fn puzzle(draft: &Draft<Self>) -> Result<Puzzle, Error> {
        Ok(Futoshiki::new(draft.givens(), draft.signs())?.into())
    }

    fn entry(draft: &Draft<Self>, cell: Cell) -> Option<Entry> {
        let Self { given, entry, .. } = draft.get(cell);
        (given == 0 && (1..=draft.size().cols).contains(&entry)).then_some(Entry::Write(cell, entry))
    }

    fn with_entry(self, entry: Option<Entry>) -> Self {
        Self { entry: entry.and_then(Entry::digit).unwrap_or(0), ..self }
    }

    fn clues(draft: &Draft<Self>) -> Clues<'static> {
        Clues::Futoshiki { givens: Cow::Owned(draft.givens()), signs: draft.signs().into() }
    }

    fn entries(draft: &Draft<Self>) -> Entries {
        draft.digits()
    }

    fn given(draft: &Draft<Self>, cell: Cell) -> Option<u8> {
        Some(draft.get(cell).given)
    }

    fn with_given(self, given: u8) -> Self {
        Self { given, ..self }
    }
}
