//! A set of cells in one machine word, with all rows or all columns examined at once.
//!
//! The examples show one row of four cells, with its last column on the left, as numbers are written.

use std::ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Mul, Not, Shl, Shr, Sub};

use crate::basics::Cell;

/// Row after row, `STRIDE` bits each: `u64` holds boards up to 8×8, and `u128` the 9×9.
pub(crate) trait Plane:
    Copy
    + Eq
    + From<u16>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const STRIDE: usize;
    const EMPTY: Self;
    const ONE: Self;
    const FIRST_ROW: Self;
    const FIRST_COLUMN: Self;

    /// The position of the first cell of a set that has some.
    fn first(self) -> usize;

    fn count(self) -> u32;

    fn position(cell: Cell) -> usize {
        usize::from(cell.row) * Self::STRIDE + usize::from(cell.col)
    }

    fn cell(position: usize) -> Cell {
        Cell::new((position / Self::STRIDE) as u8, (position % Self::STRIDE) as u8)
    }

    fn of(cell: Cell) -> Self {
        Self::ONE << Self::position(cell)
    }

    fn board(side: usize) -> Self {
        (0..side).fold(Self::EMPTY, |board, _| board << Self::STRIDE | Self::from((1 << side) - 1))
    }

    fn any(self) -> bool {
        self != Self::EMPTY
    }

    fn is_several(self) -> bool {
        self.any() && (self & (self - Self::ONE)).any()
    }

    fn positions(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let first = self.any().then(|| self.first())?;
            self &= self - Self::ONE;
            Some(first)
        })
    }

    /// The whole rows that hold one of these cells.
    ///
    /// Adding ones to the lower columns carries into the last exactly if any of them is set, and never into the next
    /// row: `010 + 111 = 1001`. That mark, less the mark moved to the first column, is all the other columns:
    /// `1000 - 0001 = 0111`.
    #[inline(always)]
    fn rows(self) -> Self {
        let last_column = Self::FIRST_COLUMN << (Self::STRIDE - 1);
        let others = last_column - Self::FIRST_COLUMN;
        let marks = (((self & others) + others) | self) & last_column;
        (marks - (marks >> (Self::STRIDE - 1))) | marks
    }

    /// These cells but for the first of each row.
    ///
    /// `x & (x - 1)` clears the lowest bit of `x`. Here every row has one taken from it at once, with its last column
    /// set so that an empty row does not borrow from the next: `0110 & (1110 - 0001) = 0100`.
    #[inline(always)]
    fn after_first_in_row(self) -> Self {
        let last_column = Self::FIRST_COLUMN << (Self::STRIDE - 1);
        self & ((self | last_column) - Self::FIRST_COLUMN)
    }

    /// The whole rows that hold two or more of these cells.
    #[inline(always)]
    fn crowded_rows(self) -> Self {
        self.after_first_in_row().rows()
    }

    /// The whole columns that hold at least one, two and three of these cells.
    ///
    /// The lower half of the rows is added onto the upper half until one row is left. Counts stop at three, so a sum
    /// is plain logic: it is two or more if either part is, or if both are one or more. Multiplying the first row by
    /// the first column, `1 + 2^STRIDE + …`, then copies it into every row.
    #[inline(always)]
    fn column_counts(self) -> [Self; 3] {
        let (mut one, mut two, mut three) = (self, Self::EMPTY, Self::EMPTY);
        for rows in [8, 4, 2, 1] {
            if rows < Self::STRIDE {
                let shift = rows * Self::STRIDE;
                three |= three >> shift | two & one >> shift | one & two >> shift;
                two |= two >> shift | one & one >> shift;
                one |= one >> shift;
            }
        }
        let spread = |columns: Self| (columns & Self::FIRST_ROW) * Self::FIRST_COLUMN;
        [spread(one), spread(two), spread(three)]
    }

    #[inline(always)]
    fn columns(self) -> Self {
        self.column_counts()[0]
    }

    #[inline(always)]
    fn crowded_columns(self) -> Self {
        self.column_counts()[1]
    }
}

macro_rules! plane {
    ($word:ty, $stride:expr, $first_column:expr) => {
        impl Plane for $word {
            const STRIDE: usize = $stride;
            const EMPTY: Self = 0;
            const ONE: Self = 1;
            const FIRST_ROW: Self = (1 << $stride) - 1;
            const FIRST_COLUMN: Self = $first_column;

            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }

            fn count(self) -> u32 {
                self.count_ones()
            }
        }
    };
}
// The first column is the series 1 + r + … + r^(n-1) = (r^n - 1) / (r - 1), with r = 2^STRIDE and n rows.
plane!(u64, 8, u64::MAX / 0xff);
plane!(u128, 9, ((1 << 81) - 1) / 0x1ff);
