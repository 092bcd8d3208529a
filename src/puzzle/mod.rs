//! A puzzle of any kind, and what can be done with one.

mod generate;
mod reason;
mod rules;
mod solve;

pub use generate::Distinct;
pub use reason::Difficulty;

use crate::{
    basics::{Entries, Grid, Kind, Size},
    futoshiki::Futoshiki,
    kakuro::Kakuro,
    shikaku::Shikaku,
};

/// A well-formed puzzle of any kind. It may still have no solution, or several.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle(pub(crate) Board);

/// A puzzle's clues, by its kind. Each becomes a [`Puzzle`] with `into()`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// Givens and signs.
    Futoshiki(Futoshiki),
    /// Black cells and sums.
    Kakuro(Kakuro),
    /// Anchors and blocks.
    Shikaku(Shikaku),
}

impl Puzzle {
    /// Which puzzle it is.
    pub fn kind(&self) -> Kind {
        match self.0 {
            Board::Futoshiki(_) => Kind::Futoshiki,
            Board::Kakuro(_) => Kind::Kakuro,
            Board::Shikaku(_) => Kind::Shikaku,
        }
    }

    /// Its clues.
    pub fn board(&self) -> &Board {
        &self.0
    }

    /// Its extent. A Kakuro's counts the clue border.
    pub fn size(&self) -> Size {
        match &self.0 {
            Board::Futoshiki(board) => board.givens().size(),
            Board::Kakuro(board) => board.size(),
            Board::Shikaku(board) => board.size(),
        }
    }

    /// The board before the first move.
    pub fn start(&self) -> Entries {
        match &self.0 {
            Board::Futoshiki(board) => Entries::Digits(board.givens().clone()),
            Board::Kakuro(board) => Entries::Digits(Grid::filled(board.size(), 0)),
            Board::Shikaku(_) => Entries::Patches(Vec::new()),
        }
    }
}

macro_rules! from_boards {
    ($($board:ident),*) => {$(
        impl From<$board> for Puzzle {
            fn from(board: $board) -> Self {
                Self(Board::$board(board))
            }
        }
    )*};
}
from_boards!(Futoshiki, Kakuro, Shikaku);
