//! Sets of cells as a bit mask for each row.

use std::ops::Range;

use crate::basics::Rect;

/// The cells of one row, a bit for each column.
pub(super) type Row = u128;

/// Long enough for any row number masked with 127.
pub(super) type Rows = [Row; 128];

/// A table, as shifts of 128 bits are slow.
static BEFORE_COLUMN: Rows = {
    let mut masks = [0; 128];
    let mut col = 0;
    while col < 128 {
        masks[col] = (1 << col) - 1;
        col += 1;
    }
    masks
};

pub(super) fn before_column(col: u8) -> Row {
    BEFORE_COLUMN[usize::from(col) & 127]
}

pub(super) fn columns(rect: Rect) -> Row {
    before_column(rect.col + rect.width) ^ before_column(rect.col)
}

pub(super) fn rows(rect: Rect) -> Range<usize> {
    rect.row.into()..(rect.row + rect.height).into()
}

pub(super) fn insert(set: &mut Rows, rect: Rect) {
    set[rows(rect)].iter_mut().for_each(|row| *row |= columns(rect));
}

pub(super) fn remove(set: &mut Rows, rect: Rect) {
    set[rows(rect)].iter_mut().for_each(|row| *row &= !columns(rect));
}
