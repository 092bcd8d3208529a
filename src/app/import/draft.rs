//! A board as it is entered, which need not be a puzzle yet.

use crate::{
    app::game::Action,
    basics::{Cell, Error, Grid, Kind, MAX_SIDE, Rect, Size},
    futoshiki::{Futoshiki, Sign},
    kakuro::{Kakuro, Run, Square, Way},
    puzzle::{Board, Puzzle},
    shikaku::{Anchor, Shape, Shikaku},
};

/// What a cell can hold; 0 is nothing. Saves count on this order.
#[derive(Clone, Copy)]
pub(in crate::app) enum Field {
    /// A sum; or the sign to the right, [`SMALLER`] or [`LARGER`].
    Across,
    /// A sum, or the sign below.
    Down,
    /// A black cell, or a block.
    Dark,
    /// A given, or an anchor's area.
    Number,
    /// A place in [`Shape::ALL`], from 1.
    Shape,
    /// The player's own digit; or the patch that starts here, as 256 × height + width.
    Entry,
}

const FIELDS: usize = 6;
/// The rows and the columns come before the cells' fields.
const HEAD: usize = 2;

pub(in crate::app) const SMALLER: u16 = 1;
pub(in crate::app) const LARGER: u16 = 2;
/// The area of a "?".
pub(in crate::app) const UNKNOWN: u16 = u16::MAX;

impl From<Way> for Field {
    fn from(way: Way) -> Self {
        if way == Way::Across { Self::Across } else { Self::Down }
    }
}

/// A place in a draft, and the bits that flip there. Making an edit twice undoes it.
pub(in crate::app) type Edit = (u16, u16);

/// It has room for the largest board, so that what a smaller size hides comes back with a larger one.
/// Any values make a draft that can be shown.
#[derive(Clone)]
pub(in crate::app) struct Draft {
    pub kind: Kind,
    values: Vec<u16>,
}

impl Draft {
    pub fn blank(kind: Kind) -> Self {
        Self { kind, values: vec![0; HEAD + MAX_SIDE * MAX_SIDE * FIELDS] }
    }

    /// It keeps its size, which tomorrow's puzzle will have too.
    pub fn clear(&mut self) {
        self.values[HEAD..].fill(0);
    }

    pub fn of(puzzle: &Puzzle, progress: &[Action]) -> Self {
        let mut draft = Self::blank(puzzle.kind());
        draft.resize(puzzle.size());
        match &puzzle.0 {
            Board::Futoshiki(board) => {
                board.givens().iter().for_each(|(cell, &given)| draft.set(cell, Field::Number, given.into()));
                board.signs().iter().for_each(|&sign| draft.toggle_sign(sign));
            }
            Board::Kakuro(board) => {
                for (cell, &square) in board.squares().iter() {
                    let Square::Black { down, across } = square else { continue };
                    draft.set(cell, Field::Dark, (cell.row > 0 && cell.col > 0).into());
                    draft.set(cell, Field::Across, across.into());
                    draft.set(cell, Field::Down, down.into());
                }
            }
            Board::Shikaku(board) => {
                board.blocks().for_each(|block| draft.set(block, Field::Dark, 1));
                for anchor in board.anchors() {
                    draft.set(anchor.cell, Field::Number, anchor.area.unwrap_or(UNKNOWN));
                    draft.set(anchor.cell, Field::Shape, anchor.shape.map_or(0, |shape| shape as u16 + 1));
                }
            }
        }
        for &action in progress {
            match action {
                Action::Write(cell, digit) if puzzle.takes_digit(cell) => draft.set(cell, Field::Entry, digit.into()),
                Action::Lay(rect) if puzzle.size().holds(rect) => draft.lay(rect),
                _ => {}
            }
        }
        draft
    }

    /// The edits that make the one draft of the other.
    pub fn difference(&self, other: &Self) -> Vec<Edit> {
        let flips = (0..).zip(&self.values).zip(&other.values).map(|((place, ours), theirs)| (place, ours ^ theirs));
        flips.filter(|&(_, bits)| bits != 0).collect()
    }

    pub fn takes(&self, edits: &[Edit]) -> bool {
        edits.iter().all(|&(place, _)| usize::from(place) < self.values.len())
    }

    pub fn apply(&mut self, edits: &[Edit]) {
        edits.iter().for_each(|&(place, bits)| self.values[usize::from(place)] ^= bits);
    }

    /// The cell that an edit is about, and the way of its sum.
    pub fn site_of((place, _): Edit) -> Option<(Cell, Way)> {
        let place = usize::from(place).checked_sub(HEAD)?;
        Some((Size::square(MAX_SIDE as u8).cell(place / FIELDS), Way::BOTH[usize::from(place % FIELDS == 1)]))
    }

    fn place(cell: Cell, field: Field) -> usize {
        HEAD + Size::square(MAX_SIDE as u8).index(cell) * FIELDS + field as usize
    }

    pub fn get(&self, cell: Cell, field: Field) -> u16 {
        self.values[Self::place(cell, field)]
    }

    pub fn set(&mut self, cell: Cell, field: Field, value: u16) {
        self.values[Self::place(cell, field)] = value;
    }

    /// Sets the value, or takes it away if it is there.
    pub fn toggle(&mut self, cell: Cell, field: Field, value: u16) {
        self.set(cell, field, if self.get(cell, field) == value { 0 } else { value });
    }

    fn small(&self, cell: Cell, field: Field) -> u8 {
        self.get(cell, field).min(99) as u8
    }

    /// The shortest side, the usual one and the longest.
    pub fn sides(&self) -> [u8; 3] {
        match self.kind {
            Kind::Futoshiki => [3, 5, 9],
            Kind::Kakuro => [2, 10, MAX_SIDE as u8],
            Kind::Shikaku => [1, 7, MAX_SIDE as u8],
        }
    }

    pub fn size(&self) -> Size {
        let [least, usual, most] = self.sides();
        let side = |value: u16| if value == 0 { usual } else { value.clamp(least.into(), most.into()) as u8 };
        let cols = side(self.values[1]);
        Size { rows: if self.kind == Kind::Futoshiki { cols } else { side(self.values[0]) }, cols }
    }

    pub fn resize(&mut self, size: Size) {
        (self.values[0], self.values[1]) = (size.rows.into(), size.cols.into());
    }

    /// Kakuro's top row and left column, which are always black.
    pub fn is_border(&self, cell: Cell) -> bool {
        self.kind == Kind::Kakuro && (cell.row == 0 || cell.col == 0)
    }

    pub fn is_dark(&self, cell: Cell) -> bool {
        self.is_border(cell) || self.get(cell, Field::Dark) > 0
    }

    /// The cell that half a turn of a Kakuro puts in this one's place.
    pub fn opposite(&self, cell: Cell) -> Cell {
        Cell::new(self.size().rows - cell.row, self.size().cols - cell.col)
    }

    pub fn is_symmetric(&self) -> bool {
        self.size().cells().all(|cell| self.is_border(cell) || self.is_dark(cell) == self.is_dark(self.opposite(cell)))
    }

    pub fn givens(&self) -> Grid<u8> {
        Grid::from_fn(self.size(), |cell| self.small(cell, Field::Number))
    }

    pub fn signs(&self) -> Vec<Sign> {
        let mut signs = Vec::new();
        for cell in self.size().cells() {
            for way in Way::BOTH {
                let next = way.from(cell, 1);
                match self.get(cell, way.into()) {
                    _ if !self.size().contains(next) => {}
                    SMALLER => signs.push(Sign { smaller: cell, larger: next }),
                    LARGER => signs.push(Sign { smaller: next, larger: cell }),
                    _ => {}
                }
            }
        }
        signs
    }

    pub fn toggle_sign(&mut self, Sign { smaller, larger }: Sign) {
        let field = if smaller.row == larger.row { Field::Across } else { Field::Down };
        self.toggle(smaller.min(larger), field, if smaller < larger { SMALLER } else { LARGER });
    }

    /// The run that a white cell is in, or that starts after a black one.
    pub fn run_at(&self, mut clue: Cell, way: Way) -> Option<Run> {
        while !self.is_dark(clue) {
            clue =
                if way == Way::Across { Cell::new(clue.row, clue.col - 1) } else { Cell::new(clue.row - 1, clue.col) };
        }
        let is_white = |cell| self.size().contains(cell) && !self.is_dark(cell);
        let len = (1..).take_while(|&places| is_white(way.from(clue, places))).count() as u8;
        (len > 0).then(|| Run { clue, way, len, sum: Some(self.small(clue, way.into())).filter(|&sum| sum > 0) })
    }

    /// In the reading order of their sums.
    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        for clue in self.size().cells().filter(|&cell| self.kind == Kind::Kakuro && self.is_dark(cell)) {
            runs.extend(Way::BOTH.into_iter().filter_map(|way| self.run_at(clue, way)));
        }
        runs
    }

    /// A sum that has lost its run is left out.
    pub fn squares(&self) -> Grid<Square> {
        let sum = |cell, way| self.run_at(cell, way).and_then(|run| run.sum).unwrap_or(0);
        let black = |cell| Square::Black { down: sum(cell, Way::Down), across: sum(cell, Way::Across) };
        Grid::from_fn(self.size(), |cell| if self.is_dark(cell) { black(cell) } else { Square::White })
    }

    pub fn anchor_at(&self, cell: Cell) -> Option<Anchor> {
        let area = self.get(cell, Field::Number);
        let shape = Shape::ALL.get(usize::from(self.get(cell, Field::Shape)).wrapping_sub(1)).copied();
        (area > 0 && !self.is_dark(cell)).then_some(Anchor { cell, area: (area != UNKNOWN).then_some(area), shape })
    }

    pub fn anchors(&self) -> Vec<Anchor> {
        self.size().cells().filter_map(|cell| self.anchor_at(cell)).collect()
    }

    pub fn blocks(&self) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self.is_dark(cell)).collect()
    }

    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        Ok(match self.kind {
            Kind::Futoshiki => Futoshiki::new(self.givens(), self.signs())?.into(),
            Kind::Kakuro => Kakuro::new(self.squares())?.into(),
            Kind::Shikaku => Shikaku::new(self.size(), self.anchors(), &self.blocks())?.into(),
        })
    }

    pub fn takes_digit(&self, cell: Cell) -> bool {
        self.kind != Kind::Shikaku && !self.is_dark(cell) && self.get(cell, Field::Number) == 0
    }

    pub fn top_digit(&self) -> u8 {
        if self.kind == Kind::Futoshiki { self.size().cols } else { 9 }
    }

    /// What the player has so far.
    pub fn progress(&self) -> Vec<Action> {
        let entry = |cell: Cell| {
            let [height, width] = self.get(cell, Field::Entry).to_be_bytes();
            let patch = Rect::new(cell.row, cell.col, height, width);
            match self.kind {
                Kind::Shikaku => self.size().holds(patch).then_some(Action::Lay(patch)),
                _ => (self.takes_digit(cell) && (1..=self.top_digit()).contains(&width))
                    .then_some(Action::Write(cell, width)),
            }
        };
        self.size().cells().filter_map(entry).collect()
    }

    pub fn patches(&self) -> Vec<Rect> {
        self.progress()
            .into_iter()
            .filter_map(|action| if let Action::Lay(rect) = action { Some(rect) } else { None })
            .collect()
    }

    pub fn lay(&mut self, rect: Rect) {
        self.set(rect.first(), Field::Entry, u16::from_be_bytes([rect.height, rect.width]));
    }

    /// Removes the patches that overlap these cells.
    pub fn lift(&mut self, cells: Rect) {
        for patch in self.patches().into_iter().filter(|patch| patch.overlaps(cells)) {
            self.set(patch.first(), Field::Entry, 0);
        }
    }
}
