//! Listing the rectangles that fit an anchor.

use std::ops::Range;

use super::rows::{CellSet, before_column};
use crate::{
    basics::{Cell, Rect, Size},
    shikaku::Anchor,
};

/// Adds every rectangle that fits the anchor and holds no `taken` cell but its own. Returns the rows
/// that they can lie in.
pub(super) fn list(anchor: Anchor, size: Size, taken: &CellSet, rects: &mut Vec<Rect>) -> Range<usize> {
    let Cell { row, col } = anchor.cell;
    let longest = anchor.area.map_or(size.rows, |area| area.min(size.rows.into()) as u8);
    let (left_of, right_of) = (before_column(col), !before_column(col + 1));

    // For each row, the columns that are open all the way from there to the anchor: the first, and one past the last.
    // The nearest closed cell to the left is the highest bit below the anchor's, and to the right the lowest above it:
    // with columns 1 and 6 closed and the anchor in column 3, that gives (2, 6).
    let mut room = [(0, 0); 128];
    let mut measure = |row: u8, closed: u128| {
        let first = 128 - (closed & left_of).leading_zeros() as u8;
        room[usize::from(row) & 127] = (first, (closed & right_of).trailing_zeros() as u8);
    };
    let is_open = |row: u8| taken[usize::from(row) & 127] & !left_of & !right_of == 0;
    let beside = taken[usize::from(row)] | !before_column(size.cols);
    measure(row, beside);
    let (mut first, mut closed) = (row, beside);
    while first > 0 && row - first + 1 < longest && is_open(first - 1) {
        first -= 1;
        closed |= taken[usize::from(first) & 127];
        measure(first, closed);
    }
    let (mut end, mut closed) = (row + 1, beside);
    while end < size.rows && end - row < longest && is_open(end) {
        closed |= taken[usize::from(end) & 127];
        measure(end, closed);
        end += 1;
    }

    let mut slide = |height: u8, width: u8| {
        if anchor.shape.is_some() && !anchor.accepts(Rect::new(0, 0, height, width)) {
            return;
        }
        for top in first.max((row + 1).saturating_sub(height))..(row + 1).min(end + 1 - height) {
            let (above, below) = (room[usize::from(top) & 127], room[usize::from(top + height - 1) & 127]);
            let from = above.0.max(below.0).max((col + 1).saturating_sub(width));
            let to = (col + 1).min((above.1.min(below.1) + 1).saturating_sub(width));
            rects.extend((from..to).map(|left| Rect::new(top, left, height, width)));
        }
    };
    let widest = room[usize::from(row) & 127].1 - room[usize::from(row) & 127].0;
    for height in 1..=longest.min(end - first) {
        match anchor.area {
            None => (1..=widest).for_each(|width| slide(height, width)),
            Some(area) if area % u16::from(height) == 0 && area / u16::from(height) <= widest.into() => {
                slide(height, (area / u16::from(height)) as u8);
            }
            Some(_) => {}
        }
    }
    first.into()..end.into()
}
