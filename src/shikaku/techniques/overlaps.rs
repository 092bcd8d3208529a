//! Finds the rectangles of a list that overlap a given one, 64 at a time.

use std::{iter, ops::Range};

use crate::basics::{Rect, Size};

pub(super) struct Overlaps {
    size: Size,
    /// For each 64 rectangles, a word for each row and then for each column, with the bits of those that lie in it.
    lines: Vec<u64>,
    /// For each row, the words between which all its rectangles are. Few, if the list runs down the board.
    words: Vec<Range<usize>>,
}

impl Overlaps {
    pub fn new(size: Size, rects: impl ExactSizeIterator<Item = Rect>) -> Self {
        let (rows, cols, count) = (usize::from(size.rows), usize::from(size.cols), rects.len().div_ceil(64));
        let (mut lines, mut words) = (vec![0; count * (rows + cols)], vec![count..0; rows]);
        for (index, rect) in rects.enumerate() {
            let word = index / 64;
            for span in spans(size, word, rect) {
                lines[span].iter_mut().for_each(|line| *line |= 1 << (index % 64));
            }
            for range in &mut words[rows_of(rect)] {
                *range = range.start.min(word)..word + 1;
            }
        }
        Self { size, lines, words }
    }

    /// Their places in the list, in order. `among` gives each word of the set to look in. `rect` must be on the board.
    pub fn of(&self, rect: Rect, among: impl Fn(usize) -> u64) -> impl Iterator<Item = usize> {
        let hull = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        let mut words = self.words[rows_of(rect)].iter().cloned().reduce(hull).unwrap_or_default();
        let (mut word, mut bits) = (0, 0u64);
        iter::from_fn(move || {
            while bits == 0 {
                word = words.next()?;
                let [in_rows, in_cols] =
                    spans(self.size, word, rect).map(|span| self.lines[span].iter().fold(0, |any, line| any | line));
                bits = among(word) & in_rows & in_cols;
            }
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(64 * word + bit)
        })
    }
}

fn rows_of(rect: Rect) -> Range<usize> {
    usize::from(rect.row)..usize::from(rect.row + rect.height)
}

/// Where a rectangle's rows, and its columns, are in `lines`.
fn spans(size: Size, word: usize, rect: Rect) -> [Range<usize>; 2] {
    let first = word * (usize::from(size.rows) + usize::from(size.cols));
    let (row, col) = (first + usize::from(rect.row), first + usize::from(size.rows) + usize::from(rect.col));
    [row..row + usize::from(rect.height), col..col + usize::from(rect.width)]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::basics::{Cell, testing::config};

    #[test]
    fn finds_what_a_look_at_each_finds() {
        let cell = || (0..7u8, 0..12u8).prop_map(|(row, col)| Cell::new(row, col));
        let rect = || (cell(), cell()).prop_map(|(a, b)| Rect::spanning(a, b));
        proptest!(config(200), |(mut rects in prop::collection::vec(rect(), 0..300), asked in rect(), among: u64)| {
            rects.sort();
            let found = Overlaps::new(Size { rows: 7, cols: 12 }, rects.iter().copied());
            let expected = (0..rects.len()).filter(|&at| among >> (at % 64) & 1 == 1 && rects[at].overlaps(asked));
            assert!(found.of(asked, |_| among).eq(expected));
        });
    }
}
