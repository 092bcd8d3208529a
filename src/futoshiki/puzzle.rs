//! A well-formed Futoshiki.

use std::ops::RangeInclusive;

use crate::basics::{Cell, Error, Grid, Value, message};

/// A sign in the gap between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sign {
    /// The cell that it points at.
    pub smaller: Cell,
    /// The cell beside, above or below that one.
    pub larger: Cell,
}

/// A Futoshiki whose clues make sense one by one. They may still clash.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Futoshiki {
    givens: Grid<u8>,
    signs: Vec<Sign>,
}

impl Futoshiki {
    pub(crate) const SIDES: RangeInclusive<usize> = 3..=9;

    /// Lets a reader refuse a size before it builds the grid.
    pub(crate) fn check_side(side: usize) -> Result<u8, Error> {
        if Self::SIDES.contains(&side) {
            Ok(side as u8)
        } else {
            Err(Error::malformed(message!("error-futoshiki-size", side = side)))
        }
    }

    /// `givens` has 0 for an empty cell.
    ///
    /// # Errors
    /// Unless the grid is a square of 3 to 9, no given is above its side, and each sign is alone between two neighbours.
    pub fn new(givens: Grid<u8>, mut signs: Vec<Sign>) -> Result<Self, Error> {
        let size = givens.size();
        if size.rows != size.cols {
            return Err(Error::malformed(message!("error-futoshiki-square", rows = size.rows, cols = size.cols)));
        }
        let side = Self::check_side(size.rows.into())?;
        if let Some(index) = givens.values().iter().position(|&given| given > side) {
            let cell = size.cell(index);
            return Err(Error::at(
                cell,
                message!("error-given", given = givens[cell], place = Value::Place(cell), side = side),
            ));
        }
        // One bit for the gap right of each cell and one for the gap below it, in each direction.
        let mut gaps = [0u8; 81];
        for &Sign { smaller, larger } in &signs {
            let refuse = |id: &'static str| {
                Err(Error::at(smaller, message!(id, first = Value::Place(smaller), second = Value::Place(larger))))
            };
            if !size.contains(smaller) || !size.contains(larger) {
                return refuse("error-sign-outside");
            }
            if !smaller.touches(larger) {
                return refuse("error-sign-apart");
            }
            let shift = if smaller.row == larger.row { 0 } else { 2 };
            let gap = &mut gaps[size.index(smaller.min(larger))];
            *gap |= (if smaller < larger { 1 } else { 2 }) << shift;
            if *gap >> shift & 3 == 3 {
                return refuse("error-sign-both-ways");
            }
        }
        // Their own order, in one comparison.
        signs.sort_unstable_by_key(|Sign { smaller, larger }| {
            u32::from_be_bytes([smaller.row, smaller.col, larger.row, larger.col])
        });
        signs.dedup();
        Ok(Self { givens, signs })
    }

    /// Its width and height, which is also its largest digit.
    pub fn side(&self) -> u8 {
        self.givens.size().rows
    }

    /// The printed digits, with 0 for an empty cell.
    pub fn givens(&self) -> &Grid<u8> {
        &self.givens
    }

    /// Sorted, each once.
    pub fn signs(&self) -> &[Sign] {
        &self.signs
    }
}
