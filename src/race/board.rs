//! The tiles, what cards do to them, and what makes a row valid.

use serde::{Deserialize, Serialize};

use super::{Play, Refusal, house};
use crate::basics::{Cell, Way};

/// Tiles lie in rows and columns 1 to `SIDE`; row 0 and column 0 are sum fields.
pub(crate) const SIDE: u8 = 8;

/// The `length` places after `from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TileRow {
    pub from: Cell,
    pub way: Way,
    pub length: u8,
}

impl TileRow {
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (1..=self.length).map(move |steps| self.way.step(self.from, steps))
    }

    pub fn contains(self, cell: Cell) -> bool {
        let (down, right) = (cell.row.wrapping_sub(self.from.row), cell.col.wrapping_sub(self.from.col));
        let (along, aside) = if self.way == Way::Across { (right, down) } else { (down, right) };
        aside == 0 && (1..=self.length).contains(&along)
    }

    /// The place that must be a field, or off the board, for the row to end.
    pub fn beyond(self) -> Cell {
        self.way.step(self.from, self.length.saturating_add(1))
    }
}

/// A row that was won: its sum card lies on the arrow, and its tiles are red.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub row: TileRow,
    pub sum: u8,
    pub player: usize,
}

/// Why a call failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fault {
    NoField,
    ArrowTaken,
    TooShort,
    Repeats(u8),
    AddsUpTo(u8),
    TimeUp,
    GaveUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Board {
    /// 0 where a field covers the tile.
    pub tiles: [[u8; SIDE as usize]; SIDE as usize],
    pub claims: Vec<Claim>,
}

impl Board {
    /// Every place but the empty corner, in reading order.
    pub fn places() -> impl Iterator<Item = Cell> {
        (0..=SIDE).flat_map(|row| (0..=SIDE).map(move |col| Cell::new(row, col))).skip(1)
    }

    pub fn digit(&self, at: Cell) -> Option<u8> {
        let row = self.tiles.get(usize::from(at.row).checked_sub(1)?)?;
        row.get(usize::from(at.col).checked_sub(1)?).copied().filter(|&digit| digit != 0)
    }

    fn set(&mut self, at: Cell, digit: u8) {
        self.tiles[usize::from(at.row) - 1][usize::from(at.col) - 1] = digit;
    }

    pub fn is_field(&self, at: Cell) -> bool {
        at.row <= SIDE && at.col <= SIDE && at != Cell::new(0, 0) && self.digit(at).is_none()
    }

    pub fn is_red(&self, at: Cell) -> bool {
        self.claims.iter().any(|claim| claim.row.contains(at))
    }

    /// The digit, if the place has a silver tile.
    pub fn silver(&self, at: Cell) -> Option<u8> {
        self.digit(at).filter(|_| !self.is_red(at))
    }

    pub fn claim_on(&self, field: Cell, way: Way) -> Option<&Claim> {
        self.claims.iter().find(|claim| (claim.row.from, claim.row.way) == (field, way))
    }

    /// The tiles from here to the next field or the edge.
    pub fn row_from(&self, from: Cell, way: Way) -> TileRow {
        let length = (1..=SIDE).take_while(|&steps| self.digit(way.step(from, steps)).is_some()).count();
        TileRow { from, way, length: length as u8 }
    }

    pub fn total(&self, row: TileRow) -> u8 {
        row.cells().filter_map(|cell| self.digit(cell)).fold(0, u8::saturating_add)
    }

    pub fn points(&self, row: TileRow) -> u8 {
        house::points(row.cells().filter_map(|cell| self.silver(cell)).count())
    }

    /// Changes nothing if it fails.
    pub fn play(&mut self, play: Play) -> Result<(), Refusal> {
        let digit = self.silver(play.at()).ok_or(Refusal::NotSilver)?;
        match play {
            Play::Field { at, .. } => self.set(at, 0),
            Play::Swap { at, with } if at != with => {
                self.set(at, self.silver(with).ok_or(Refusal::NotSilver)?);
                self.set(with, digit);
            }
            Play::Change { at, to } if (1..=9).contains(&to) && to != digit => self.set(at, to),
            Play::Twin { .. } => {}
            Play::Swap { .. } | Play::Change { .. } => return Err(Refusal::NoEffect),
        }
        Ok(())
    }

    /// Whether the card would be spent for nothing on this board, on which `earlier` cards have been played.
    /// [`Self::play`] allows such cards, because stored games hold them.
    pub fn is_wasted(&self, play: Play, earlier: &[Play]) -> bool {
        match play {
            Play::Swap { at, with } => self.silver(at).is_some() && self.silver(at) == self.silver(with),
            Play::Twin { .. } => earlier.contains(&play),
            Play::Field { .. } | Play::Change { .. } => false,
        }
    }

    /// The board with these cards on it, leaving out any that cannot be played.
    pub fn with(&self, plays: &[Play]) -> Self {
        let mut board = self.clone();
        for &play in plays {
            board.play(play).ok();
        }
        board
    }

    /// The digits that the row has more often than the twins among `plays` allow.
    pub fn repeats(&self, row: TileRow, plays: &[Play]) -> impl Iterator<Item = u8> {
        (1..=9).filter(move |&digit| {
            let holders = row.cells().filter(|&cell| self.digit(cell) == Some(digit));
            let twinned = holders.clone().any(|at| plays.contains(&Play::Twin { at }));
            holders.count() > 1 + usize::from(twinned)
        })
    }

    /// Judges a row of this board, on which `plays` have been made already.
    pub fn judge(&self, row: TileRow, plays: &[Play], sum: u8) -> Result<(), Fault> {
        if !self.is_field(row.from) {
            Err(Fault::NoField)
        } else if self.claim_on(row.from, row.way).is_some() {
            Err(Fault::ArrowTaken)
        } else if row.length < 2 {
            Err(Fault::TooShort)
        } else if self.total(row) != sum {
            Err(Fault::AddsUpTo(self.total(row)))
        } else {
            self.repeats(row, plays).next().map_or(Ok(()), |digit| Err(Fault::Repeats(digit)))
        }
    }
}
