//! The four techniques on bit planes, for the solver and the generator.

use super::Plane;
use crate::{
    basics::{Cell, Digits, Grid, Size},
    futoshiki::{Futoshiki, Sign},
};

/// For each digit, the cells that can still hold it; and the signs.
#[derive(Clone, Copy)]
pub(crate) struct Candidates<P> {
    /// The digit 1 comes first.
    planes: [P; 9],
    /// The cells that are smaller than the next one to the right, to the left, below and above.
    smaller: [P; 4],
    board: P,
    side: usize,
}

impl<P: Plane> Candidates<P> {
    pub fn blank(side: u8) -> Self {
        let side = usize::from(side);
        let board = P::board(side);
        let planes = std::array::from_fn(|index| if index < side { board } else { P::EMPTY });
        Self { planes, smaller: [P::EMPTY; 4], board, side }
    }

    pub fn of(puzzle: &Futoshiki) -> Self {
        let mut candidates = Self::blank(puzzle.side());
        // The cells with each given, and first those with none.
        let mut holding = [P::EMPTY; 10];
        for (row, givens) in (0..).zip(puzzle.givens().rows()) {
            (0..).zip(givens).for_each(|(col, &given)| holding[usize::from(given)] |= P::of(Cell::new(row, col)));
        }
        for (plane, &own) in candidates.planes[..candidates.side].iter_mut().zip(&holding[1..]) {
            *plane = own | holding[0];
        }
        for &sign in puzzle.signs() {
            candidates.add_sign(sign);
        }
        candidates
    }

    pub fn planes(&self) -> &[P] {
        &self.planes[..self.side]
    }

    pub fn add_sign(&mut self, Sign { smaller, larger }: Sign) {
        let way = 2 * usize::from(smaller.col == larger.col) + usize::from(larger < smaller);
        self.smaller[way] |= P::of(smaller);
    }

    /// Takes every other digit from the cells.
    pub fn place(&mut self, cells: P, digit: u8) {
        for (plane, other) in self.planes.iter_mut().zip(1..) {
            *plane &= if other == digit { self.board } else { !cells };
        }
    }

    pub fn strike(&mut self, cells: P, digit: u8) {
        self.planes[usize::from(digit) - 1] &= !cells;
    }

    /// The cells with at least one, two and three candidates.
    #[inline(always)]
    pub fn counts(&self) -> [P; 3] {
        self.planes()
            .iter()
            .fold([P::EMPTY; 3], |[one, two, three], &plane| [one | plane, two | one & plane, three | two & plane])
    }

    /// The cells with several candidates.
    pub fn open(&self) -> P {
        self.counts()[1]
    }

    /// How many candidates are still to be struck.
    pub fn doubt(&self) -> u32 {
        self.planes().iter().map(|plane| plane.count()).sum::<u32>() - self.board.count()
    }

    pub fn digits(&self, position: usize) -> Digits {
        let cell = P::ONE << position;
        Digits::from_bits(
            self.planes().iter().rev().fold(0, |bits, &plane| (bits | u16::from((plane & cell).any())) << 1),
        )
    }

    /// The digits of a board with no open cell.
    pub fn solution(&self) -> Grid<u8> {
        let mut grid = Grid::filled(Size::square(self.side as u8), 0);
        for (plane, digit) in self.planes().iter().zip(1..) {
            plane.positions().for_each(|position| grid[P::cell(position)] = digit);
        }
        grid
    }

    /// Follows every chain of signs to its end, upwards and then downwards.
    ///
    /// Going up, `none_lower` is the cells that can hold nothing below the digit in hand. Whatever is larger than such
    /// a cell cannot hold that digit, and a shift by one cell or one row finds all of those at once. In `a < b < c`,
    /// the 1 is struck from `b` and `c`; so `b` is still in `none_lower` at the 2, which is struck from `c`.
    #[inline(always)]
    pub fn follow_signs(&mut self) {
        let [right, left, down, up] = self.smaller;
        let planes = &mut self.planes[..self.side];
        let mut none_lower = self.board;
        for plane in planes.iter_mut() {
            let across = (none_lower & right) << 1 | (none_lower & left) >> 1;
            *plane &= !(across | (none_lower & down) << P::STRIDE | (none_lower & up) >> P::STRIDE);
            none_lower &= !*plane;
        }
        let mut none_higher = self.board;
        for plane in planes.iter_mut().rev() {
            let across = none_higher >> 1 & right | none_higher << 1 & left;
            *plane &= !(across | none_higher >> P::STRIDE & down | none_higher << P::STRIDE & up);
            none_higher &= !*plane;
        }
    }

    /// Strikes each decided cell's digit from its row and column, once.
    #[inline(always)]
    pub fn strike_decided(&mut self) {
        let open = self.open();
        for plane in &mut self.planes[..self.side] {
            let decided = *plane & !open;
            *plane &= decided | !(decided.rows() | decided.columns());
        }
    }

    /// Whether a cell has no digit left, a digit has no place in a row or column, or a digit is twice in one.
    pub fn is_broken(&self) -> bool {
        let [some, open, _] = self.counts();
        let broken = self.planes().iter().fold(!some, |broken, &plane| {
            let decided = plane & !open;
            broken | !(plane.rows() & plane.columns()) | decided.crowded_rows() | decided.crowded_columns()
        });
        (broken & self.board).any()
    }

    /// One round of naked and hidden singles. Returns the cells where a rule is seen to be broken.
    ///
    /// A candidate is right unless its cell, its row and its column all have another choice: `open` tells the first,
    /// and the crowded rows and columns of the digit's plane tell the others.
    #[inline(always)]
    pub fn place_singles(&mut self) -> P {
        let [some, open, _] = self.counts();
        let mut broken = self.board & !some;
        let (mut placed, mut all_placed) = ([P::EMPTY; 9], P::EMPTY);
        for (plane, placed) in self.planes[..self.side].iter_mut().zip(&mut placed) {
            *plane &= !all_placed;
            let [columns, crowded_columns, _] = plane.column_counts();
            broken |= self.board & !(columns & plane.rows());
            *placed = *plane & !(open & crowded_columns & plane.crowded_rows());
            broken |= *placed & (placed.crowded_rows() | placed.crowded_columns());
            *plane &= *placed | !(placed.rows() | placed.columns());
            all_placed |= *placed;
        }
        for (plane, placed) in self.planes[..self.side].iter_mut().zip(placed) {
            *plane &= placed | !all_placed;
        }
        broken
    }

    /// One round of naked and hidden pairs, once singles give nothing. Returns whether it struck anything.
    ///
    /// For each two digits, `naked` is the cells that hold just those; two in a line strike them from the rest of it.
    /// `twice_in_row` is a digit's cells in the rows where it has at most two places; if two digits share both, those
    /// cells lose their other digits.
    pub fn lock_pairs(&mut self) -> bool {
        let before = self.planes;
        let [_, open, many] = self.counts();
        let (mut twice_in_row, mut twice_in_column) = ([P::EMPTY; 9], [P::EMPTY; 9]);
        for (high, &plane) in before[..self.side].iter().enumerate() {
            let plane = plane & open;
            twice_in_row[high] = plane & !plane.after_first_in_row().crowded_rows();
            twice_in_column[high] = plane & !plane.column_counts()[2];
            for low in 0..high {
                let naked = plane & before[low] & !many;
                if naked.is_several() {
                    let struck = (naked.crowded_rows() | naked.crowded_columns()) & !naked;
                    self.planes[low] &= !struck;
                    self.planes[high] &= !struck;
                }

                let (in_row, in_column) =
                    (twice_in_row[low] & twice_in_row[high], twice_in_column[low] & twice_in_column[high]);
                if !((in_row | in_column) & many).any() {
                    continue;
                }
                let hidden = (in_row & in_row.crowded_rows() | in_column & in_column.crowded_columns()) & many;
                if hidden.any() {
                    for other in (0..self.side).filter(|&other| other != low && other != high) {
                        self.planes[other] &= !hidden;
                    }
                }
            }
        }
        self.differs_from(&before)
    }

    #[inline(always)]
    pub fn differs_from(&self, planes: &[P; 9]) -> bool {
        self.planes.iter().zip(planes).fold(P::EMPTY, |changes, (&now, &then)| changes | now ^ then).any()
    }

    /// The four techniques until nothing moves; or the cells where a rule broke.
    pub fn settle(&mut self) -> Result<(), P> {
        loop {
            // The singles would do this too, but it is cheap and gives the signs more to go on.
            self.strike_decided();
            self.follow_signs();
            let before = self.planes;
            let broken = self.place_singles();
            if broken.any() {
                return Err(broken);
            }
            if !(self.differs_from(&before) || self.open().any() && self.lock_pairs()) {
                return Ok(());
            }
        }
    }

    /// Signs and singles until nothing moves. The clues must have a solution: it looks for no broken rule.
    pub fn deduce_singles(&mut self) {
        loop {
            self.follow_signs();
            let before = self.planes;
            self.place_singles();
            if !self.differs_from(&before) {
                return;
            }
        }
    }

    /// `settle`, but quicker, for clues that are known to have a solution.
    pub fn deduce(&mut self) {
        self.deduce_singles();
        while self.open().any() && self.lock_pairs() {
            self.deduce_singles();
        }
    }
}
