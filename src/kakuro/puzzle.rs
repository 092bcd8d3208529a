//! A well-formed Kakuro.

use super::combos;
use crate::basics::{Cell, Error, Grid, Move, Rule, Size, Value, Way, message};

/// One cell of a Kakuro.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// It takes a digit.
    White,
    /// A sum of 0 means that there is none.
    Black {
        /// The sum of the run below it.
        down: u8,
        /// The sum of the run to its right.
        across: u8,
    },
}

impl Square {
    /// A black cell without sums.
    pub const BLANK: Self = Self::Black { down: 0, across: 0 };
}

/// The white cells after one black cell, up to the next or the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Run {
    /// The black cell.
    pub clue: Cell,
    /// Which way it goes from there.
    pub way: Way,
    /// How many cells it has.
    pub len: u8,
    /// Published puzzles sometimes leave a sum out.
    pub sum: Option<u8>,
}

impl Run {
    /// Its white cells, in order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (1..self.len + 1).map(move |places| self.way.step(self.clue, places))
    }

    pub(crate) fn rule(self) -> Rule {
        match self.way {
            Way::Across => Rule::Across(self.clue),
            Way::Down => Rule::Down(self.clue),
        }
    }
}

/// A Kakuro in which every sum is possible for its run. The sums may still clash.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Kakuro {
    squares: Grid<Square>,
    givens: Grid<u8>,
    runs: Vec<Run>,
    runs_at: Grid<[u16; 2]>,
}

impl Kakuro {
    /// The grid includes the clue border.
    ///
    /// # Errors
    /// If a side is above 100, the first row or column has a white cell, there is no run, a run has more than nine
    /// cells, or a sum is impossible for its run.
    pub fn new(squares: Grid<Square>) -> Result<Self, Error> {
        let size = squares.size();
        Size::checked(size.rows.into(), size.cols.into())?;
        let mut runs = Vec::with_capacity(size.area() / 2);
        let mut runs_at = Grid::filled(size, [0; 2]);
        for row in 0..size.rows {
            for col in 0..size.cols {
                let cell = Cell::new(row, col);
                let Square::Black { down, across } = squares[cell] else {
                    if row == 0 || col == 0 {
                        return Err(Error::at(cell, message!("error-white-border", place = Value::Place(cell))));
                    }
                    continue;
                };
                for (way, sum) in [(Way::Across, across), (Way::Down, down)] {
                    let mut run = Run { clue: cell, way, len: 0, sum: (sum > 0).then_some(sum) };
                    while squares.get(way.step(cell, run.len + 1)) == Some(&Square::White) {
                        run.len += 1;
                        runs_at[way.step(cell, run.len)][way as usize] = runs.len() as u16;
                    }
                    check(run)?;
                    if run.len > 0 {
                        runs.push(run);
                    }
                }
            }
        }
        if runs.is_empty() {
            return Err(Error::malformed(message!("error-no-white")));
        }
        Ok(Self { squares, givens: Grid::filled(size, 0), runs, runs_at })
    }

    /// The same board with these digits printed in it. `givens` has 0 for every other cell.
    ///
    /// # Errors
    /// If the grid is of another size, or a given is above 9 or on a black cell.
    pub fn with_givens(self, givens: Grid<u8>) -> Result<Self, Error> {
        let Size { rows, cols } = self.size();
        if givens.size() != self.size() {
            return Err(Error::malformed(message!("error-givens-size", rows = rows, cols = cols)));
        }
        if let Some((cell, &given)) =
            givens.iter().find(|&(cell, &given)| given > if self.is_white(cell) { 9 } else { 0 })
        {
            return Err(Error::at(cell, message!("error-kakuro-given", given = given, place = Value::Place(cell))));
        }
        Ok(Self { givens, ..self })
    }

    /// The printed digits, with 0 for every other cell. Most Kakuro have none.
    pub fn givens(&self) -> &Grid<u8> {
        &self.givens
    }

    pub(crate) fn given_moves(&self) -> impl Iterator<Item = Move> {
        let printed = self.givens.values().iter().enumerate().filter(|(_, digit)| **digit > 0);
        printed.map(|(index, &digit)| Move::Digit(self.size().cell(index), digit))
    }

    /// Its extent, with the clue border.
    pub fn size(&self) -> Size {
        self.squares.size()
    }

    /// Its cells, with the clue border.
    pub fn squares(&self) -> &Grid<Square> {
        &self.squares
    }

    pub(crate) fn is_white(&self, cell: Cell) -> bool {
        self.squares.get(cell) == Some(&Square::White)
    }

    /// In the reading order of their clues, across before down.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// Where a white cell's two runs are in [`Self::runs`]: across, then down.
    pub(crate) fn run_indices(&self, cell: Cell) -> [usize; 2] {
        self.runs_at[cell].map(usize::from)
    }

    /// The same for every cell, in reading order; zeros for a black one.
    pub(crate) fn all_run_indices(&self) -> &[[u16; 2]] {
        self.runs_at.values()
    }

    /// A white cell's two runs: across, then down.
    pub(crate) fn runs_at(&self, cell: Cell) -> [Run; 2] {
        self.run_indices(cell).map(|index| self.runs[index])
    }
}

fn check(run: Run) -> Result<(), Error> {
    let id = match run.sum {
        _ if run.len > 9 => "error-run-too-long",
        Some(_) if run.len == 0 => "error-sum-without-run",
        Some(sum) if !combos::sums(run.len).contains(&sum) => "error-sum-impossible",
        _ => return Ok(()),
    };
    let possible = combos::sums(run.len.min(9));
    let cause = message!(
        id,
        place = Value::Place(run.clue),
        way = run.way.name(),
        length = run.len,
        sum = run.sum.unwrap_or(0),
        least = *possible.start(),
        most = *possible.end(),
    );
    Err(Error::at(run.clue, cause))
}
