//! A grid full of digits, from which the sums follow.

use super::LONGEST;
use crate::{
    basics::{Cell, Grid, Random, Size, Way},
    kakuro::{
        Kakuro, Square,
        solver::sums::{ANY, Mask, Sum, digit_of, singles},
    },
};

/// Cells are numbered as on the largest board, whatever the size. There are fewer runs than that.
pub(super) const SLOTS: usize = LONGEST * LONGEST;

fn slot(cell: Cell) -> usize {
    usize::from(cell.row) * LONGEST + usize::from(cell.col)
}

/// How many steps along rows and columns lie between two cells.
pub(super) fn distance(from: usize, to: usize) -> usize {
    (from / LONGEST).abs_diff(to / LONGEST) + (from % LONGEST).abs_diff(to % LONGEST)
}

/// A run and its digits.
#[derive(Clone, Copy)]
pub(super) struct Line {
    first: u16,
    stride: u8,
    pub len: u8,
    pub digits: Mask,
    total: u8,
}

impl Line {
    pub fn cell(self, place: usize) -> usize {
        (usize::from(self.first) + place * usize::from(self.stride)) % SLOTS
    }

    pub fn cells(self) -> impl Iterator<Item = usize> {
        (0..usize::from(self.len)).map(move |place| self.cell(place))
    }

    pub fn sum(self) -> &'static Sum {
        Sum::of(self.len, self.total)
    }
}

pub(super) struct Answer {
    size: Size,
    pub white: Vec<usize>,
    pub lines: Vec<Line>,
    /// Across, then down.
    pub lines_at: [[u16; 2]; SLOTS],
    pub digits: [Mask; SLOTS],
}

impl Answer {
    /// Any digits that keep the rules.
    pub fn new(size: Size, is_white: impl Fn(Cell) -> bool, random: &mut Random) -> Self {
        let (white, lines) = (Vec::with_capacity(size.area()), Vec::with_capacity(size.area()));
        let mut answer = Self { size, white, lines, lines_at: [[0; 2]; SLOTS], digits: [0; SLOTS] };
        // A Latin square, repeated, keeps the rules on any layout.
        let mut orders = [[0, 1, 2, 3, 4, 5, 6, 7, 8]; 3];
        orders.iter_mut().for_each(|order| random.shuffle(order));
        let [rows, cols, digits] = orders;
        for cell in size.cells().filter(|&cell| is_white(cell)).map(slot) {
            answer.extend_runs(cell);
            answer.write(cell, 1 << digits[(rows[cell / LONGEST % 9] + cols[cell % LONGEST % 9]) % 9]);
        }
        answer
    }

    fn extend_runs(&mut self, cell: usize) {
        for (way, stride) in [1, LONGEST].into_iter().enumerate() {
            self.lines_at[cell][way] = if self.digits[cell - stride] == 0 {
                self.lines.push(Line { first: cell as u16, stride: stride as u8, len: 0, digits: 0, total: 0 });
                self.lines.len() as u16 - 1
            } else {
                self.lines_at[cell - stride][way]
            };
            self.lines[usize::from(self.lines_at[cell][way])].len += 1;
        }
        self.white.push(cell);
    }

    pub fn line(&self, index: u16) -> Line {
        self.lines[usize::from(index)]
    }

    pub fn longest(&self) -> Line {
        *self.lines.iter().max_by_key(|line| line.len).expect("a board has runs")
    }

    /// The other run through one of this run's cells.
    pub fn crossing(&self, line: Line, cell: usize) -> u16 {
        self.lines_at[cell][usize::from(line.stride == 1)]
    }

    /// The digits in neither run of the cell.
    pub fn free(&self, cell: usize) -> Mask {
        let [across, down] = self.lines_at[cell];
        ANY & !(self.line(across).digits | self.line(down).digits)
    }

    /// One of those, at random.
    pub fn other_digit(&self, cell: usize, random: &mut Random) -> Option<Mask> {
        let others = self.free(cell);
        singles(others).nth(random.below(others.count_ones() as usize))
    }

    pub fn write(&mut self, cell: usize, digit: Mask) {
        let old = std::mem::replace(&mut self.digits[cell], digit);
        for line in self.lines_at[cell] {
            let line = &mut self.lines[usize::from(line)];
            line.digits ^= old ^ digit;
            line.total = line.total + digit_of(digit) - if old == 0 { 0 } else { digit_of(old) };
        }
    }

    pub fn to_board(&self) -> Kakuro {
        let is_white = |cell: Cell| self.size.contains(cell) && self.digits[slot(cell)] != 0;
        let squares = Grid::from_fn(self.size, |cell| {
            let [across, down] = Way::BOTH.map(|way| match way.step(cell, 1) {
                next if is_white(next) => self.line(self.lines_at[slot(next)][way as usize]).total,
                _ => 0,
            });
            if is_white(cell) { Square::White } else { Square::Black { down, across } }
        });
        Kakuro::new(squares).expect("the sums of a filling are possible")
    }
}
