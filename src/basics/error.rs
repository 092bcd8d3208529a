//! The one error type.

use serde::{Deserialize, Serialize};

use super::{Cell, Message};

/// Why a puzzle could not be read, made or written. It displays in English, with the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Error {
    pub(crate) cause: Message,
    pub(crate) line: Option<usize>,
    pub(crate) cell: Option<Cell>,
}

/// What went wrong, for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text or picture is not a puzzle, date or name that can be read.
    Unreadable,
    /// A size or a clue is impossible by itself. Clues that merely clash are no error.
    Malformed,
    /// The entries are for another board.
    WrongEntries,
    /// The format cannot hold all of the puzzle.
    Unwritable,
    /// No board is as the recipe asks, or there is no such level.
    Unmet,
    /// The budget ran out.
    OutOfBudget,
}

impl Error {
    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        // A message's id starts with its subject.
        match self.cause.id.split_once('-').unwrap_or_default() {
            ("error", "date") => ErrorKind::Unreadable,
            ("error", _) => ErrorKind::Malformed,
            ("step", _) => ErrorKind::WrongEntries,
            ("write", _) => ErrorKind::Unwritable,
            ("generate", "cancelled") => ErrorKind::OutOfBudget,
            ("generate", _) => ErrorKind::Unmet,
            _ => ErrorKind::Unreadable,
        }
    }

    /// An error whose message names this cell.
    pub(crate) fn at(cell: Cell, cause: Message) -> Self {
        Self { cause, line: None, cell: Some(cell) }
    }

    /// Names the line of the input, unless one is named already.
    #[must_use]
    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    /// The line of the input at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cell at fault.
    pub fn cell(&self) -> Option<Cell> {
        self.cell
    }
}

impl From<Message> for Error {
    fn from(cause: Message) -> Self {
        Self { cause, line: None, cell: None }
    }
}
