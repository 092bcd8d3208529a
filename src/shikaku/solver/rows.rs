//! Sets of cells as a bit mask for each row.

use std::ops::Range;

use crate::basics::Rect;

/// The cells of one row, a bit for each column.
pub(super) type RowMask = u128;

/// A mask for each row. Indexing with `row & 127` changes no row number, and spares the bounds check.
pub(super) type CellSet = [RowMask; 128];

/// A table, as shifts of 128 bits are slow.
static BEFORE_COLUMN: CellSet = {
    let mut masks = [0; 128];
    let mut col = 0;
    while col < 128 {
        masks[col] = (1 << col) - 1;
        col += 1;
    }
    masks
};

/// The columns left of this one.
pub(super) fn before_column(col: u8) -> RowMask {
    BEFORE_COLUMN[usize::from(col) & 127]
}

/// Columns 2 to 4 are `0b11111 ^ 0b11 = 0b11100`.
pub(super) fn columns(rect: Rect) -> RowMask {
    before_column(rect.col + rect.width) ^ before_column(rect.col)
}

pub(super) fn rows(rect: Rect) -> Range<usize> {
    rect.row.into()..(rect.row + rect.height).into()
}

pub(super) fn insert(set: &mut CellSet, rect: Rect) {
    set[rows(rect)].iter_mut().for_each(|row| *row |= columns(rect));
}

pub(super) fn remove(set: &mut CellSet, rect: Rect) {
    set[rows(rect)].iter_mut().for_each(|row| *row &= !columns(rect));
}
