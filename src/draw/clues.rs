//! A board's bare clues, and their layers of marks. They need not make a puzzle, so the editor draws its drafts so too.

use std::borrow::Cow;

use super::{Ink, Mark, digit, futoshiki, kakuro, shikaku, squared_paper};
use crate::{
    basics::{Cell, Entries, Grid, Kind, Rect, Size},
    futoshiki::Sign,
    kakuro::Square,
    puzzle::{Board, Puzzle},
    shikaku::Anchor,
};

pub(crate) enum Clues<'a> {
    Futoshiki { givens: Cow<'a, Grid<u8>>, signs: Cow<'a, [Sign]> },
    Kakuro { squares: Cow<'a, Grid<Square>> },
    Shikaku { size: Size, anchors: Cow<'a, [Anchor]>, blocks: Vec<Cell> },
}

impl<'a> Clues<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        match &puzzle.0 {
            Board::Futoshiki(board) => {
                Self::Futoshiki { givens: Cow::Borrowed(board.givens()), signs: board.signs().into() }
            }
            Board::Kakuro(board) => Self::Kakuro { squares: Cow::Borrowed(board.squares()) },
            Board::Shikaku(board) => {
                Self::Shikaku { size: board.size(), anchors: board.anchors().into(), blocks: board.blocks().collect() }
            }
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Futoshiki { .. } => Kind::Futoshiki,
            Self::Kakuro { .. } => Kind::Kakuro,
            Self::Shikaku { .. } => Kind::Shikaku,
        }
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Futoshiki { givens, .. } => givens.size(),
            Self::Kakuro { squares } => squares.size(),
            Self::Shikaku { size, .. } => *size,
        }
    }

    /// Whether the player can write in this cell.
    pub fn takes_digit(&self, cell: Cell) -> bool {
        match self {
            Self::Futoshiki { givens, .. } => givens.get(cell) == Some(&0),
            Self::Kakuro { squares } => squares.get(cell) == Some(&Square::White),
            Self::Shikaku { .. } => false,
        }
    }

    /// The bottom layer: paper, black cells and blocks. The app's tints go over it.
    pub fn ground(&self) -> Vec<Mark> {
        match self {
            Self::Futoshiki { givens, .. } => futoshiki::ground(givens.size()),
            Self::Kakuro { squares } => kakuro::ground(squares),
            Self::Shikaku { size, blocks, .. } => shikaku::ground(*size, blocks),
        }
    }

    pub fn lines(&self) -> Vec<Mark> {
        match self {
            Self::Futoshiki { .. } => futoshiki::lines(self.size()),
            Self::Kakuro { .. } | Self::Shikaku { .. } => squared_paper(self.size()),
        }
    }

    /// A solution, or some progress.
    pub fn entries(&self, entries: &Entries) -> Vec<Mark> {
        match entries {
            Entries::Digits(digits) => {
                let written = digits.iter().filter(|&(cell, &value)| value > 0 && self.takes_digit(cell));
                written.map(|(cell, &value)| digit(self.kind(), cell, value, Ink::Entry)).collect()
            }
            Entries::Patches(patches) => {
                let hue_of = self.patch_hues();
                let on_board = patches.iter().filter(|&&rect| self.size().holds(rect));
                on_board.map(|&rect| shikaku::patch(rect, hue_of(rect))).collect()
            }
        }
    }

    /// The top layer: givens, signs, sums and anchors.
    pub fn marks(&self) -> Vec<Mark> {
        match self {
            Self::Futoshiki { givens, signs } => futoshiki::clues(givens, signs),
            Self::Kakuro { squares } => kakuro::clues(squares),
            Self::Shikaku { size, anchors, .. } => shikaku::clues(*size, anchors),
        }
    }

    /// The cells that patches grow from; none in a puzzle of digits.
    pub fn anchors(&self) -> &[Anchor] {
        match self {
            Self::Futoshiki { .. } | Self::Kakuro { .. } => &[],
            Self::Shikaku { anchors, .. } => anchors,
        }
    }

    /// Gives a patch the hue of its anchor.
    pub fn patch_hues(&self) -> impl Fn(Rect) -> u8 {
        let mut hues = Grid::filled(self.size(), None);
        for (anchor, hue) in self.anchors().iter().zip(shikaku::hues_of(self.size(), self.anchors())) {
            hues[anchor.cell] = Some(hue);
        }
        move |rect| rect.cells().find_map(|cell| hues[cell]).unwrap_or(0)
    }
}
