//! Cells, rectangles and grids.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Error, MAX_SIDE, message};

/// A place on a board. Rows and columns count from 0, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    /// Counted from the top.
    pub row: u8,
    /// Counted from the left.
    pub col: u8,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// Whether the two cells share a side.
    pub(crate) fn touches(self, other: Self) -> bool {
        matches!((self.row.abs_diff(other.row), self.col.abs_diff(other.col)), (0, 1) | (1, 0))
    }
}

impl From<[u8; 2]> for Cell {
    fn from([row, col]: [u8; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

/// The direction of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    /// To the right of its clue.
    Across,
    /// Below its clue.
    Down,
}

impl Way {
    pub(crate) const BOTH: [Self; 2] = [Self::Across, Self::Down];

    /// Selects the variant of a message.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Across => "across",
            Self::Down => "down",
        }
    }

    /// The cell so many places further this way.
    pub(crate) const fn step(self, start: Cell, places: u8) -> Cell {
        match self {
            Self::Across => Cell::new(start.row, start.col.saturating_add(places)),
            Self::Down => Cell::new(start.row.saturating_add(places), start.col),
        }
    }
}

/// The extent of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    /// Its height in cells.
    pub rows: u8,
    /// Its width in cells.
    pub cols: u8,
}

impl Size {
    /// The size, if it is within the limit. Readers ask before they build a grid.
    pub(crate) fn checked(rows: usize, cols: usize) -> Result<Self, Error> {
        if (1..=MAX_SIDE).contains(&rows) && (1..=MAX_SIDE).contains(&cols) {
            Ok(Self { rows: rows as u8, cols: cols as u8 })
        } else {
            Err(Error::malformed(message!(
                "error-size",
                rows = rows.to_string(),
                cols = cols.to_string(),
                limit = MAX_SIDE
            )))
        }
    }

    pub(crate) const fn square(side: u8) -> Self {
        Self { rows: side, cols: side }
    }

    pub(crate) const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The cell's position in reading order.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell::new((index / self.cols as usize) as u8, (index % self.cols as usize) as u8)
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Rect::new(0, 0, self.rows, self.cols).cells()
    }

    /// The cell so many rows down and columns right, if it is on the board.
    pub(crate) fn step(self, from: Cell, down: i8, right: i8) -> Option<Cell> {
        let cell = Cell::new(from.row.checked_add_signed(down)?, from.col.checked_add_signed(right)?);
        self.contains(cell).then_some(cell)
    }

    /// Whether the rectangle has cells, and all of them are on the board.
    pub(crate) fn holds(self, rect: Rect) -> bool {
        let fits = |start: u8, length: u8, side: u8| length > 0 && start < side && length <= side - start;
        fits(rect.row, rect.height, self.rows) && fits(rect.col, rect.width, self.cols)
    }
}

/// A rectangle of cells: a Shikaku patch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 4]", into = "[u8; 4]")]
pub struct Rect {
    /// Its top row.
    pub row: u8,
    /// Its leftmost column.
    pub col: u8,
    /// How many rows it covers.
    pub height: u8,
    /// How many columns it covers.
    pub width: u8,
}

impl Rect {
    /// The rectangle with this top left cell and extent.
    pub const fn new(row: u8, col: u8, height: u8, width: u8) -> Self {
        Self { row, col, height, width }
    }

    /// The smallest rectangle that holds both cells.
    pub(crate) fn spanning(a: Cell, b: Cell) -> Self {
        Self::new(a.row.min(b.row), a.col.min(b.col), a.row.abs_diff(b.row) + 1, a.col.abs_diff(b.col) + 1)
    }

    pub(crate) const fn first(self) -> Cell {
        Cell::new(self.row, self.col)
    }

    pub(crate) const fn last(self) -> Cell {
        Cell::new(self.row + self.height - 1, self.col + self.width - 1)
    }

    pub(crate) const fn area(self) -> u16 {
        self.height as u16 * self.width as u16
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.row) < self.height && cell.col.wrapping_sub(self.col) < self.width
    }

    pub(crate) const fn overlaps(self, other: Self) -> bool {
        self.row < other.row + other.height
            && other.row < self.row + self.height
            && self.col < other.col + other.width
            && other.col < self.col + self.width
    }

    /// Its cells, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (self.row..self.row + self.height)
            .flat_map(move |row| (self.col..self.col + self.width).map(move |col| Cell::new(row, col)))
    }
}

impl From<[u8; 4]> for Rect {
    fn from([row, col, height, width]: [u8; 4]) -> Self {
        Self { row, col, height, width }
    }
}

impl From<Rect> for [u8; 4] {
    fn from(rect: Rect) -> Self {
        [rect.row, rect.col, rect.height, rect.width]
    }
}

/// One value for each cell of a board, indexed by [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with the same value everywhere.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    /// `values` are in reading order, one for each cell.
    pub(crate) fn from_vec(size: Size, values: Vec<T>) -> Self {
        assert_eq!(values.len(), size.area());
        Self { size, values }
    }

    pub(crate) fn from_fn(size: Size, value_at: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.cells().map(value_at));
        Self { size, values }
    }

    /// Its extent.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(usize::from(self.size.cols).max(1))
    }

    /// The values in reading order.
    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        assert!(cell.col < self.size.cols);
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        assert!(cell.col < self.size.cols);
        &mut self.values[self.size.index(cell)]
    }
}
