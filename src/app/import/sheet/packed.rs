//! Reads the drafts that version 1.0.0 saved.
//!
//! Such a draft is an array of 16-bit numbers: the rows, the columns, and then six fields for each cell of a 100×100
//! board in reading order. The draft and each change are saved as pairs of a place in that array and the bits that flip
//! there. So `[2 + (3 × 100 + 4) × 6 + 1, 17]`, which is `[1827, 17]`, is a sum of 17 down at row 3, column 4, from 0.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::{Change, Settings, Step, Symmetry};
use crate::{
    app::import::draft::{DraftCell, Head},
    basics::{Cell, Size},
};

/// The format's own, whatever the largest board is today.
const BOARD: Size = Size::square(100);
const FIELDS: usize = 6;
const SIDES: usize = 2;

type Flip = (u16, u16);

#[derive(Deserialize)]
pub(super) struct Saved {
    draft: Vec<Flip>,
    history: Vec<Vec<Flip>>,
    undone: usize,
    step: Step,
    lopsided: Symmetry,
}

/// The array, without its zeros.
#[derive(Default)]
struct Numbers(BTreeMap<usize, u16>);

impl Numbers {
    fn flip(&mut self, flips: &[Flip]) {
        flips.iter().for_each(|&(place, bits)| *self.0.entry(place.into()).or_default() ^= bits);
    }

    fn at(&self, place: usize) -> u16 {
        self.0.get(&place).copied().unwrap_or(0)
    }

    fn head<C: DraftCell>(&self) -> Head {
        let side = |place| match self.at(place) {
            0 => C::USUAL_SIDE,
            side => side.clamp((*C::SIDES.start()).into(), (*C::SIDES.end()).into()) as u8,
        };
        Head { size: Size { rows: side(usize::from(C::KIND.is_square())), cols: side(1) }, photo: None }
    }

    fn cell<C: DraftCell>(&self, cell: Cell) -> C {
        C::unpack(std::array::from_fn(|field| self.at(SIDES + BOARD.index(cell) * FIELDS + field)))
    }
}

fn cells_of(flips: &[Flip]) -> BTreeSet<Cell> {
    flips.iter().filter_map(|&(place, _)| Some(BOARD.cell(usize::from(place).checked_sub(SIDES)? / FIELDS))).collect()
}

impl Saved {
    /// None if it is damaged.
    pub fn unpack<C: DraftCell>(self) -> Option<super::Saved<C>> {
        let mut places = self.history.iter().flatten().chain(&self.draft).map(|&(place, _)| usize::from(place));
        places.all(|place| place < SIDES + BOARD.area() * FIELDS).then_some(())?;
        let mut numbers = Numbers::default();
        numbers.flip(&self.draft);
        let head = numbers.head::<C>();
        let cells = cells_of(&self.draft).into_iter().map(|cell| (cell, numbers.cell(cell))).collect();

        // Back to where the history starts, and forward through all of it.
        let done = self.history.len().checked_sub(self.undone)?;
        self.history[..done].iter().for_each(|flips| numbers.flip(flips));
        let replay = |flips: &Vec<Flip>| {
            let before: Vec<(Cell, C)> = cells_of(flips).into_iter().map(|cell| (cell, numbers.cell(cell))).collect();
            let head_before = numbers.head::<C>();
            numbers.flip(flips);
            Change {
                head: Some([head_before, numbers.head::<C>()]).filter(|[before, after]| before != after),
                cells: before.into_iter().map(|(cell, before)| (cell, [before, numbers.cell(cell)])).collect(),
            }
        };
        let history = self.history.iter().map(replay).collect();
        let settings = Settings { step: self.step, symmetry: self.lopsided, ..Settings::default() };
        Some(super::Saved { head, cells, history, undone: self.undone, settings })
    }
}
