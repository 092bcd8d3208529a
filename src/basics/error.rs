//! The one error type.

use serde::{Deserialize, Serialize};

use super::{Cell, Kind, Message, message};

/// Why a puzzle could not be read, made or written. It displays in English, with the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Error {
    pub(crate) cause: Message,
    pub(crate) line: Option<usize>,
    pub(crate) cell: Option<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) class: Option<Class>,
}

/// An [`ErrorKind`], or one of the cases of [`ErrorKind::Unreadable`] that our own code acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Class {
    Public(ErrorKind),
    /// It is a puzzle, but not of the kind that was named.
    OtherKind,
    /// It may be a puzzle, if its kind is named.
    NeedsKind,
}

/// What went wrong, for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
        if let Some(Class::Public(kind)) = self.class { kind } else { ErrorKind::Unreadable }
    }

    pub(crate) fn new(kind: ErrorKind, cause: Message) -> Self {
        Self::from(cause).or_kind(kind)
    }

    pub(crate) fn malformed(cause: Message) -> Self {
        Self::new(ErrorKind::Malformed, cause)
    }

    /// A clue that is impossible by itself, in the cell that the message names.
    pub(crate) fn at(cell: Cell, cause: Message) -> Self {
        Self::malformed(cause).in_cell(cell)
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(ErrorKind::OutOfBudget, message!("generate-cancelled"))
    }

    /// Sets the kind, unless one is set already.
    #[must_use]
    pub(crate) fn or_kind(self, kind: ErrorKind) -> Self {
        Self { class: self.class.or(Some(Class::Public(kind))), ..self }
    }

    #[must_use]
    pub(crate) fn in_cell(self, cell: Cell) -> Self {
        Self { cell: Some(cell), ..self }
    }

    pub(crate) fn other_kind(found: Kind, expected: Kind) -> Self {
        let name = |kind: Kind| message!(format!("kind-{}", kind.name()));
        let cause = message!("read-other-kind", found = name(found), expected = name(expected));
        Self { class: Some(Class::OtherKind), ..cause.into() }
    }

    pub(crate) fn is_other_kind(&self) -> bool {
        self.class == Some(Class::OtherKind)
    }

    /// For a grid that could be read if its kind were named.
    pub(crate) fn kind_in_doubt(cause: Message) -> Self {
        Self { class: Some(Class::NeedsKind), ..cause.into() }
    }

    pub(crate) fn needs_kind(&self) -> bool {
        self.class == Some(Class::NeedsKind)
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

/// Its kind is [`ErrorKind::Unreadable`] until another is set.
impl From<Message> for Error {
    fn from(cause: Message) -> Self {
        Self { cause, line: None, cell: None, class: None }
    }
}
