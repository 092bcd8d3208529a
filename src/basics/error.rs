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

impl Error {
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
