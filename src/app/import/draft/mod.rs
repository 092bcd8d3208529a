//! A board as it is entered, which need not be a puzzle yet.

pub(super) mod futoshiki;
pub(super) mod kakuro;
pub(super) mod shikaku;

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    basics::{Budget, Cell, Entries, Error, Grid, Kind, MAX_SIDE, Message, Rect, Size},
    draw::Clues,
    position::Action,
    puzzle::Puzzle,
};

/// A kind's board, as the editor takes it apart.
pub(super) trait Drafted {
    type Cell: DraftCell;

    fn draft(&self) -> Draft<Self::Cell>;
}

/// What one cell of a kind's draft holds. The default is an empty cell, and any value can be shown.
pub(super) trait DraftCell: Copy + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static {
    const KIND: Kind;
    const SIDES: RangeInclusive<u8>;
    /// That of a newspaper's puzzle.
    const USUAL_SIDE: u8;
    /// Whether typed digits may be meant as givens, because the kind's usual text has no other place for them.
    const ENTRIES_MAY_BE_GIVENS: bool = false;

    /// From the fields of a draft of version 1.0.0: across, down, dark, number, shape and entry.
    fn unpack(fields: [u16; 6]) -> Self;

    fn puzzle(draft: &Draft<Self>) -> Result<Puzzle, Error>;

    /// The player's entry that starts in this cell, if the board has room for it.
    fn entry(draft: &Draft<Self>, cell: Cell) -> Option<Entry>;

    fn with_entry(self, entry: Option<Entry>) -> Self;

    fn clues(draft: &Draft<Self>) -> Clues<'static>;

    /// As in play, givens included.
    fn entries(draft: &Draft<Self>) -> Entries;

    /// The digit that is printed in a cell, or 0; None if the cell takes no digit.
    fn given(_draft: &Draft<Self>, _cell: Cell) -> Option<u8> {
        None
    }

    fn with_given(self, _digit: u8) -> Self {
        self
    }

    /// The slip in the grid itself that would explain why the clues do not work out.
    fn grid_slip(_draft: &Draft<Self>, _budget: &mut Budget) -> Option<GridSlip> {
        None
    }

    /// The clues that a puzzle may leave out, but seldom does.
    fn omissions(_draft: &Draft<Self>) -> Option<Message> {
        None
    }
}

pub(super) struct GridSlip {
    /// Any one would do. Each is a cell to give the other colour, with its symmetric partner if that has to follow.
    pub flips: Vec<Vec<Cell>>,
    pub why: Message,
}

/// A digit on a draft.
#[derive(Clone, Copy)]
pub(super) struct Digit {
    pub value: u8,
    /// Whether it is a given, and not the player's own.
    pub is_printed: bool,
}

/// A part of the player's progress. Saves hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::app) enum Entry {
    Write(Cell, u8),
    Lay(Rect),
}

impl Entry {
    pub fn cell(self) -> Cell {
        match self {
            Self::Write(cell, _) => cell,
            Self::Lay(rect) => rect.first(),
        }
    }

    pub fn digit(self) -> Option<u8> {
        if let Self::Write(_, digit) = self { Some(digit) } else { None }
    }

    pub fn patch(self) -> Option<Rect> {
        if let Self::Lay(rect) = self { Some(rect) } else { None }
    }

    /// Givens are left out.
    pub fn all(entries: &Entries, puzzle: &Puzzle) -> Vec<Self> {
        match entries {
            Entries::Patches(patches) => patches.iter().copied().map(Self::Lay).collect(),
            Entries::Digits(digits) => {
                let written = digits.iter().filter(|&(cell, &digit)| digit > 0 && puzzle.takes_digit(cell));
                written.map(|(cell, &digit)| Self::Write(cell, digit)).collect()
            }
        }
    }
}

impl From<Entry> for Action {
    fn from(entry: Entry) -> Self {
        match entry {
            Entry::Write(cell, digit) => Self::Write(cell, digit),
            Entry::Lay(rect) => Self::Lay(rect),
        }
    }
}

/// What a draft has besides its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Head {
    #[serde(flatten)]
    pub size: Size,
    /// The browser's number for the photo that the draft was read from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub photo: Option<u32>,
}

/// Cells beyond its size are kept, so that what a smaller size hides comes back with a larger one.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Draft<C> {
    pub head: Head,
    /// Those that are not empty.
    cells: BTreeMap<Cell, C>,
}

impl<C: DraftCell> Draft<C> {
    pub fn blank() -> Self {
        Self::sized(Size::square(C::USUAL_SIDE))
    }

    pub fn sized(size: Size) -> Self {
        Self { head: Head { size, photo: None }, cells: BTreeMap::new() }
    }

    pub fn of_cells(head: Head, cells: impl IntoIterator<Item = (Cell, C)>) -> Self {
        let mut draft = Self { head, cells: BTreeMap::new() };
        cells.into_iter().for_each(|(cell, content)| draft.set(cell, content));
        draft
    }

    pub fn allows(size: Size) -> bool {
        C::SIDES.contains(&size.rows)
            && C::SIDES.contains(&size.cols)
            && (size.rows == size.cols || !C::KIND.is_square())
    }

    pub fn size(&self) -> Size {
        self.head.size
    }

    pub fn get(&self, cell: Cell) -> C {
        self.cells.get(&cell).copied().unwrap_or_default()
    }

    pub fn set(&mut self, cell: Cell, content: C) {
        if content == C::default() || !Size::square(MAX_SIDE as u8).contains(cell) {
            self.cells.remove(&cell);
        } else {
            self.cells.insert(cell, content);
        }
    }

    pub fn edit(&mut self, cell: Cell, edit: impl FnOnce(&mut C)) {
        let mut content = self.get(cell);
        edit(&mut content);
        self.set(cell, content);
    }

    /// The cells that are not empty, in reading order, hidden ones too.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, C)> {
        self.cells.iter().map(|(&cell, &content)| (cell, content))
    }

    fn visible(&self) -> impl Iterator<Item = (Cell, C)> {
        self.filled().filter(|&(cell, _)| self.size().contains(cell))
    }

    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        C::puzzle(self)
    }

    /// What the player has so far.
    pub fn progress(&self) -> Vec<Entry> {
        self.visible().filter_map(|(cell, _)| C::entry(self, cell)).collect()
    }

    pub fn set_entry(&mut self, cell: Cell, entry: Option<Entry>) {
        self.set(cell, self.get(cell).with_entry(entry));
    }

    pub fn set_progress(&mut self, progress: &[Entry]) {
        self.progress().into_iter().for_each(|entry| self.set_entry(entry.cell(), None));
        progress.iter().for_each(|&entry| self.set_entry(entry.cell(), Some(entry)));
    }

    pub fn with_progress(mut self, progress: &[Entry]) -> Self {
        self.set_progress(progress);
        self
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        match C::given(self, cell)? {
            0 => Some(Digit { value: C::entry(self, cell)?.digit()?, is_printed: false }),
            value => Some(Digit { value, is_printed: true }),
        }
    }

    /// A value of 0 empties the cell.
    pub fn set_digit(&mut self, cell: Cell, Digit { value, is_printed }: Digit) {
        let (given, entry) = if is_printed { (value, None) } else { (0, Some(Entry::Write(cell, value))) };
        self.set(cell, self.get(cell).with_given(given).with_entry(entry));
    }

    /// With the player's digits as givens.
    pub fn with_all_printed(mut self) -> Self {
        for (cell, value) in self.progress().into_iter().filter_map(|entry| Some((entry.cell(), entry.digit()?))) {
            self.set_digit(cell, Digit { value, is_printed: true });
        }
        self
    }

    /// Givens, and the player's digits in the other cells.
    fn digits(&self) -> Entries {
        Entries::Digits(Grid::from_fn(self.size(), |cell| self.digit(cell).map_or(0, |digit| digit.value)))
    }

    fn givens(&self) -> Grid<u8> {
        Grid::from_fn(self.size(), |cell| C::given(self, cell).unwrap_or(0))
    }
}

/// A field of a draft of version 1.0.0 that holds a digit or a sum.
fn small(field: u16) -> u8 {
    field.min(99) as u8
}

/// Keeps empty fields out of the saves.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
