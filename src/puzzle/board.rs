//! The one place that goes from a [`Kind`](crate::Kind) or a [`Board`] to that kind's own code.

use super::Puzzle;
use crate::{futoshiki::Futoshiki, kakuro::Kakuro, shikaku::Shikaku};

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

/// `$d` is a dollar sign, for the macros that this one writes.
macro_rules! kinds {
    ($d:tt $($kind:ident),*) => {
        /// `with_board!(puzzle, board => board.size())`: the expression, with `board` as the puzzle's own type.
        ///
        /// A higher layer that differs by kind declares a trait, implements it for each board type, and calls it so.
        macro_rules! with_board {
            ($d puzzle:expr, $d board:ident => $d body:expr) => {
                match $d puzzle.board() {
                    $($crate::Board::$kind($d board) => $d body,)*
                }
            };
        }

        /// `with_kind!(kind, G => G::level(1).into())`: the expression, with `G` as that kind's board type.
        macro_rules! with_kind {
            ($d which:expr, $d genre:ident => $d body:expr) => {
                match $d which {
                    $($crate::Kind::$kind => {
                        type $d genre = $crate::$kind;
                        $d body
                    })*
                }
            };
        }

        pub(crate) use {with_board, with_kind};

        $(impl From<$kind> for Puzzle {
            fn from(board: $kind) -> Self {
                Self(Board::$kind(board))
            }
        })*

        impl Puzzle {
            /// Which puzzle it is.
            pub fn kind(&self) -> crate::basics::Kind {
                match self.0 {
                    $(Board::$kind(_) => crate::basics::Kind::$kind,)*
                }
            }
        }
    };
}
kinds!($ Futoshiki, Kakuro, Shikaku);
