//! Where the black cells go: annealed towards the look of a published grid.
//!
//! The costs were found by trial, and the boards of levels and seeds depend on every one of them. Read them against the
//! heat, which falls from 20 to 6: at the end, a flip that makes a run of one cell (60) passes once in a thousand times,
//! and one that makes a run of two (4) more often than not.

use super::{LONGEST, slack};
use crate::basics::{Cell, Random, Size};

/// Where the first row and column inside the border are, with room before them to look two cells away.
const FIRST: usize = 2;
const SPAN: usize = LONGEST + 2 * FIRST;

const WHITE_PERCENT: i32 = 72;
/// The heat falls for this many sweeps of the board; then three times as many may go into the last flaws.
const COOLING: i32 = 16;

/// What a run costs, by its length.
const RUN: [i32; 10] = [0, 60, 4, 1, 0, 0, 2, 4, 8, 8];
/// What three by three white cells cost: their digits are hard to pin down.
const CLEARING: i32 = 36;
/// What black cells cost in a square of two by two: two across a corner, three, four, and four with the border.
const STAIR: i32 = -10;
const BEND: i32 = 9;
const BLOB: i32 = 50;
const THICK_BORDER: i32 = 11;

/// The white cells, as bits by row and again by column. They are symmetric and connected.
pub(super) struct Layout {
    height: usize,
    width: usize,
    rows: [u64; SPAN],
    cols: [u64; SPAN],
    white: i32,
    /// How many runs have each length; 10 stands for anything too long.
    runs: [i32; 11],
}

impl Layout {
    /// None if this try did not come out well.
    pub fn draw(size: Size, random: &mut Random) -> Option<Self> {
        let (height, width) = (usize::from(size.rows) - 1, usize::from(size.cols) - 1);
        let mut layout = Self { height, width, rows: [0; SPAN], cols: [0; SPAN], white: 0, runs: [0; 11] };
        for row in FIRST..FIRST + height {
            (FIRST..FIRST + width).for_each(|col| layout.flip(row, col));
        }
        (layout.anneal(random) && layout.looks_published()).then_some(layout)
    }

    pub fn is_white(&self, cell: Cell) -> bool {
        self.bit(usize::from(cell.row) + FIRST - 1, usize::from(cell.col) + FIRST - 1)
    }

    fn bit(&self, row: usize, col: usize) -> bool {
        self.rows[row] >> col & 1 == 1
    }

    /// True once every run has 2 to 9 cells and the share of white is right.
    fn anneal(&mut self, random: &mut Random) -> bool {
        let area = (self.height * self.width) as i32;
        let wanted = (area * WHITE_PERCENT + 50) / 100;
        let mut price = 0;
        for sweep in 0..4 * COOLING {
            let heat = 6 + 14 * (COOLING - sweep).max(0) / COOLING;
            for _ in 0..area / 2 {
                let (row, col) = (FIRST + random.below(self.height), FIRST + random.below(self.width));
                // White cells have a price, which rises with their excess at once, and by one for each sweep that ends
                // with too many: a proportional and integral control of their share.
                let excess = self.white - wanted + if self.bit(row, col) { -1 } else { 1 };
                self.try_flip(row, col, price + 400 * excess / area, slack(heat, random));
            }
            price += (self.white - wanted).signum();
            if sweep >= COOLING && self.runs[1] + self.runs[10] == 0 && (self.white - wanted).abs() <= 2 + area / 50 {
                return true;
            }
        }
        false
    }

    /// Flips a cell and its mirror image, unless that costs more than `slack` each or splits the white cells.
    fn try_flip(&mut self, row: usize, col: usize, price_of_white: i32, slack: i32) {
        let sign = if self.bit(row, col) { -1 } else { 1 };
        let cost = sign * (self.cost_of_white(row, col) + price_of_white);
        if cost > slack {
            return;
        }
        let (far_row, far_col) = (2 * FIRST + self.height - 1 - row, 2 * FIRST + self.width - 1 - col);
        let is_centre = (row, col) == (far_row, far_col);
        self.flip(row, col);
        if !is_centre {
            if cost + sign * (self.cost_of_white(far_row, far_col) + price_of_white) > 2 * slack {
                return self.flip(row, col);
            }
            self.flip(far_row, far_col);
        }
        let is_near_mirror = row.abs_diff(far_row) <= 1 && col.abs_diff(far_col) <= 1;
        if (is_near_mirror || self.may_have_split(row, col)) && !self.is_connected() {
            self.flip(row, col);
            if !is_centre {
                self.flip(far_row, far_col);
            }
        }
    }

    /// How much worse the grid looks with this cell white than with it black.
    fn cost_of_white(&self, row: usize, col: usize) -> i32 {
        let run = |len: usize| RUN.get(len).copied().unwrap_or(50 + 6 * len as i32);
        let joining = |(before, after): (usize, usize)| run(before + after + 1) - run(before) - run(after);
        let mut cost = joining(around(self.rows[row], col)) + joining(around(self.cols[col], row));

        // The five by five cells around this one, taken as white. A bit of `triples` starts three white cells in a row,
        // and three such bits above one another are a white three by three, which must hold the middle cell.
        let mut near: [u64; 5] = std::array::from_fn(|index| self.rows[row + index - 2] >> (col - 2) & 31);
        near[2] |= 4;
        let triples = near.map(|bits| bits & bits >> 1 & bits >> 2);
        let clearings = triples.windows(3).fold(0, |all, rows| all << 3 | rows[0] & rows[1] & rows[2]);
        cost += CLEARING * clearings.count_ones() as i32;

        // By which of the cells beside, over and across the corner are white: what one more black adds to the four.
        // Beside is bit 0, over is bit 1 and across is bit 2. So at 0b011 only the cell across is black, and one more
        // makes a stair; at 0b000 it turns a bend into a blob.
        const ADDED: [i32; 8] = [BLOB - BEND, BEND, BEND, STAIR, BEND - STAIR, 0, 0, 0];
        for (y, row_is_inside) in [(1, row > FIRST), (3, row + 1 < FIRST + self.height)] {
            for (x, col_is_inside) in [(1, col > FIRST), (3, col + 1 < FIRST + self.width)] {
                let white = near[2] >> x & 1 | near[y] >> 1 & 2 | (near[y] >> x & 1) << 2;
                cost -= match (row_is_inside, col_is_inside) {
                    (true, true) => ADDED[white as usize],
                    (true, false) | (false, true) if white == 0 => THICK_BORDER,
                    _ => 0,
                };
            }
        }
        cost
    }

    fn flip(&mut self, row: usize, col: usize) {
        let sign = if self.bit(row, col) { -1 } else { 1 };
        for (before, after) in [around(self.rows[row], col), around(self.cols[col], row)] {
            self.runs[before.min(10)] -= sign;
            self.runs[after.min(10)] -= sign;
            self.runs[(before + after + 1).min(10)] += sign;
        }
        self.white += sign;
        self.rows[row] ^= 1 << col;
        self.cols[col] ^= 1 << row;
    }

    /// False where the white cells around this one plainly hang together.
    ///
    /// `sides` counts the white neighbours, and `corners` the white corner cells that join two of them. The neighbours
    /// form `sides - corners` groups, and a black cell can split the board only if that is two or more. A white cell is
    /// cut off only if it has no neighbour.
    fn may_have_split(&self, row: usize, col: usize) -> bool {
        let [above, level, below] = [row - 1, row, row + 1].map(|row| self.rows[row] >> (col - 1) & 7);
        let sides = ((above & 2) << 2 | (below & 2) << 3 | level & 5).count_ones();
        let corners = [above, below].map(|bits| if bits & 2 == 0 { 0 } else { bits & level & 5 });
        if level & 2 == 0 { sides > 1 + (corners[0] << 1 | corners[1]).count_ones() } else { sides == 0 }
    }

    fn is_connected(&self) -> bool {
        let Some(first) = self.rows.iter().position(|&row| row != 0) else { return false };
        let mut reached = [0; SPAN];
        reached[first] = 1 << self.rows[first].trailing_zeros();
        let mut rows_to_visit = 3u64 << first;
        while rows_to_visit != 0 {
            let row = rows_to_visit.trailing_zeros() as usize;
            rows_to_visit &= rows_to_visit - 1;
            let white = self.rows[row];
            let mut bits = (reached[row - 1] | reached[row] | reached[row + 1]) & white;
            // Adding the reached cells carries from each to the high end of its run, flipping the bits on the way:
            // `0b01110 + 0b00100 = 0b10010`, so the top two of the three are reached. The loop spreads the other way.
            bits |= (white ^ (white + bits)) & white;
            while bits >> 1 & white & !bits != 0 {
                bits |= bits >> 1 & white;
            }
            if bits != reached[row] {
                reached[row] = bits;
                rows_to_visit |= 0b101 << (row - 1);
            }
        }
        reached == self.rows
    }

    /// Whether it has runs of many lengths, and no large patch of black or of white.
    fn looks_published(&self) -> bool {
        let runs = &self.runs[2..=9];
        let is_even = |lines: &[u64], length: usize| {
            let inside = ((1 << length) - 1) << FIRST;
            lines.iter().all(|&line| !has_streak(inside & !line, 5))
                && lines.windows(2).all(|two| !has_streak(inside & !(two[0] | two[1]), 3))
                && lines.windows(4).all(|four| !has_streak(four[0] & four[1] & four[2] & four[3], 4))
        };
        runs.iter().filter(|&&count| count > 0).count() >= if self.white < 50 { 3 } else { 4 }
            && 100 * runs[0] <= 55 * runs.iter().sum::<i32>()
            && is_even(&self.rows[FIRST..][..self.height], self.width)
            && is_even(&self.cols[FIRST..][..self.width], self.height)
    }
}

/// How many white cells come straight before and after a place in a line: the ones at the top once the place is
/// shifted out above, and the ones at the bottom once it is shifted out below. Place 2 of `0b0111010` has 1 and 3.
fn around(line: u64, place: usize) -> (usize, usize) {
    ((line << (64 - place)).leading_ones() as usize, (line >> (place + 1)).trailing_ones() as usize)
}

/// Whether so many bits in a row are set. Each shift keeps the places where a streak one longer starts.
fn has_streak(bits: u64, length: u32) -> bool {
    (1..length).fold(bits, |starts, shift| starts & bits >> shift) != 0
}
