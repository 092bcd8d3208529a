//! A board as it is entered, which need not be a puzzle yet.

mod futoshiki;
mod kakuro;
mod shikaku;

use std::{collections::BTreeMap, ops::RangeInclusive};

pub(super) use futoshiki::{FutoshikiCell, Than};
pub(super) use kakuro::KakuroCell;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
pub(super) use shikaku::{Clue, ShikakuCell};

use crate::{
    basics::{Cell, Entries, Error, Kind, MAX_SIDE, Rect, Size},
    draw::Clues,
    puzzle::{Board, Puzzle},
};

/// What one cell of a kind's draft holds. The default is an empty cell, and any value can be shown.
pub(super) trait DraftCell: Copy + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static {
    const KIND: Kind;
    const SIDES: RangeInclusive<u8>;
    /// That of a newspaper's puzzle.
    const USUAL_SIDE: u8;

    fn puzzle(draft: &Draft<Self>) -> Result<Puzzle, Error>;

    /// The player's entry that starts in this cell, if the board has room for it.
    fn entry(draft: &Draft<Self>, cell: Cell) -> Option<Entry>;

    fn with_entry(self, entry: Option<Entry>) -> Self;

    fn clues(draft: &Draft<Self>) -> Clues<'static>;

    /// As in play, givens included.
    fn entries(draft: &Draft<Self>) -> Entries;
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
}

/// A draft whose kind is known only at run time.
pub(super) enum AnyDraft {
    Futoshiki(Draft<FutoshikiCell>),
    Kakuro(Draft<KakuroCell>),
    Shikaku(Draft<ShikakuCell>),
}

/// Evaluates the same generic expression for whichever draft it is.
macro_rules! with_draft {
    ($any:expr, |$draft:pat_param| $body:expr) => {
        match $any {
            $crate::app::import::draft::AnyDraft::Futoshiki($draft) => $body,
            $crate::app::import::draft::AnyDraft::Kakuro($draft) => $body,
            $crate::app::import::draft::AnyDraft::Shikaku($draft) => $body,
        }
    };
}
pub(super) use with_draft;

impl AnyDraft {
    pub fn of(puzzle: &Puzzle, progress: &[Entry]) -> Self {
        let mut any = match &puzzle.0 {
            Board::Futoshiki(board) => Self::Futoshiki(board.into()),
            Board::Kakuro(board) => Self::Kakuro(board.into()),
            Board::Shikaku(board) => Self::Shikaku(board.into()),
        };
        with_draft!(&mut any, |draft| draft.set_progress(progress));
        any
    }

    /// Whether it has black cells that do not come in symmetric pairs.
    pub fn is_lopsided(&self) -> bool {
        match self {
            Self::Kakuro(draft) => !draft.is_symmetric(),
            Self::Futoshiki(_) | Self::Shikaku(_) => false,
        }
    }
}

/// Keeps empty fields out of the saves.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
