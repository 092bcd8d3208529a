//! A Kakuro's draft: black cells, their sums, and any printed digits.

mod black_cells;

use std::{borrow::Cow, ops::RangeInclusive};

pub(in crate::app::import) use black_cells::flipped;
use serde::{Deserialize, Serialize};

use super::{Draft, DraftCell, Drafted, Entry, GridSlip, Head, is_default, small};
use crate::{
    basics::{Budget, Cell, Entries, Error, Grid, Kind, MAX_SIDE, Message, Way, message},
    draw::Clues,
    kakuro::{Kakuro, Run, Square},
    puzzle::Puzzle,
};

/// A number of 0 is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::app::import) struct KakuroCell {
    /// The top row and the left column are black whatever this says.
    #[serde(skip_serializing_if = "is_default")]
    pub black: bool,
    /// Whether it became black only as the symmetric partner of a cell that was tapped.
    #[serde(skip_serializing_if = "is_default")]
    pub mirrored: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub across: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub down: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub given: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub entry: u8,
}

impl Draft<KakuroCell> {
    pub fn is_border(cell: Cell) -> bool {
        cell.row == 0 || cell.col == 0
    }

    pub fn is_black(&self, cell: Cell) -> bool {
        Self::is_border(cell) || self.get(cell).black
    }

    pub fn set_black(&mut self, cell: Cell, black: bool) {
        self.edit(cell, |content| (content.black, content.mirrored) = (black && !Self::is_border(cell), false));
    }

    /// The cell that half a turn of the board, without its border, puts in this one's place.
    pub fn opposite(&self, cell: Cell) -> Cell {
        Cell::new(self.size().rows - cell.row, self.size().cols - cell.col)
    }

    pub fn is_symmetric(&self) -> bool {
        self.size()
            .cells()
            .all(|cell| Self::is_border(cell) || self.is_black(cell) == self.is_black(self.opposite(cell)))
    }

    pub fn set_sum(&mut self, clue: Cell, way: Way, sum: u8) {
        self.edit(clue, |content| *(if way == Way::Across { &mut content.across } else { &mut content.down }) = sum);
    }

    /// The run that a white cell is in, or that starts after a black one.
    pub fn run_at(&self, mut clue: Cell, way: Way) -> Option<Run> {
        while !self.is_black(clue) {
            clue =
                if way == Way::Across { Cell::new(clue.row, clue.col - 1) } else { Cell::new(clue.row - 1, clue.col) };
        }
        let is_white = |cell| self.size().contains(cell) && !self.is_black(cell);
        let len = (1..).take_while(|&places| is_white(way.step(clue, places))).count() as u8;
        let sum = if way == Way::Across { self.get(clue).across } else { self.get(clue).down };
        (len > 0).then_some(Run { clue, way, len, sum: (sum > 0).then_some(sum) })
    }

    /// In the reading order of their sums.
    pub fn runs(&self) -> Vec<Run> {
        let clues = self.size().cells().filter(|&cell| self.is_black(cell));
        clues.flat_map(|clue| Way::BOTH.into_iter().filter_map(move |way| self.run_at(clue, way))).collect()
    }

    /// A sum that has lost its run is left out.
    fn squares(&self) -> Grid<Square> {
        let sum = |cell, way| self.run_at(cell, way).and_then(|run| run.sum).unwrap_or(0);
        let black = |cell| Square::Black { down: sum(cell, Way::Down), across: sum(cell, Way::Across) };
        Grid::from_fn(self.size(), |cell| if self.is_black(cell) { black(cell) } else { Square::White })
    }
}

impl Drafted for Kakuro {
    type Cell = KakuroCell;

    fn draft(&self) -> Draft<KakuroCell> {
        let content = |cell: Cell| match self.squares()[cell] {
            Square::Black { down, across } => {
                KakuroCell { black: !Draft::is_border(cell), across, down, ..KakuroCell::default() }
            }
            Square::White => KakuroCell::default().with_given(self.givens()[cell]),
        };
        Draft::of_cells(Head { size: self.size(), photo: None }, self.size().cells().map(|cell| (cell, content(cell))))
    }
}

impl DraftCell for KakuroCell {
    const KIND: Kind = Kind::Kakuro;
    const SIDES: RangeInclusive<u8> = 2..=MAX_SIDE as u8;
    const USUAL_SIDE: u8 = 10;
    const ENTRIES_MAY_BE_GIVENS: bool = true;

    fn unpack([across, down, dark, _, _, entry]: [u16; 6]) -> Self {
        Self { black: dark > 0, across: small(across), down: small(down), entry: small(entry), ..Self::default() }
    }

    fn puzzle(draft: &Draft<Self>) -> Result<Puzzle, Error> {
        Ok(Kakuro::new(draft.squares())?.with_givens(draft.givens())?.into())
    }

    fn entry(draft: &Draft<Self>, cell: Cell) -> Option<Entry> {
        let digit = draft.get(cell).entry;
        (Self::given(draft, cell) == Some(0) && (1..=9).contains(&digit)).then_some(Entry::Write(cell, digit))
    }

    fn with_entry(self, entry: Option<Entry>) -> Self {
        Self { entry: entry.and_then(Entry::digit).unwrap_or(0), ..self }
    }

    fn clues(draft: &Draft<Self>) -> Clues<'static> {
        Clues::Kakuro { squares: Cow::Owned(draft.squares()), givens: Cow::Owned(draft.givens()) }
    }

    fn entries(draft: &Draft<Self>) -> Entries {
        draft.digits()
    }

    fn given(draft: &Draft<Self>, cell: Cell) -> Option<u8> {
        (!draft.is_black(cell)).then(|| draft.get(cell).given)
    }

    fn with_given(self, given: u8) -> Self {
        Self { given, ..self }
    }

    fn grid_slip(draft: &Draft<Self>, budget: &mut Budget) -> Option<GridSlip> {
        black_cells::slip(draft, budget)
    }

    fn omissions(draft: &Draft<Self>) -> Option<Message> {
        let bare: Vec<Run> = draft.runs().into_iter().filter(|run| run.sum.is_none()).collect();
        Some(message!("verdict-no-sum", cell = bare.first()?.clue, count = bare.len()))
    }
}
