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
    Kakuro { squares: Cow<'a, Grid<Square>>, givens: Cow<'a, Grid<u8>> },
    Shikaku { size: Size, anchors: Cow<'a, [Anchor]>, blocks: Vec<Cell> },
}

/// Whether the cells are boxes that stand apart, with room for signs between them.
pub(crate) fn has_gaps(kind: Kind) -> bool {
    kind == Kind::Futoshiki
}

impl<'a> Clues<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        match &puzzle.0 {
            Board::Futoshiki(board) => {
                Self::Futoshiki { givens: Cow::Borrowed(board.givens()), signs: board.signs().into() }
            }
            Board::Kakuro(board) => {
                Self::Kakuro { squares: Cow::Borrowed(board.squares()), givens: Cow::Borrowed(board.givens()) }
            }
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
            Self::Kakuro { squares, .. } => squares.size(),
            Self::Shikaku { size, .. } => *size,
        }
    }

    /// Whether the player can write in this cell.
    pub fn takes_digit(&self, cell: Cell) -> bool {
        match self {
            Self::Futoshiki { givens, .. } => givens.get(cell) == Some(&0),
            Self::Kakuro { squares, givens } => squares.get(cell) == Some(&Square::White) && givens[cell] == 0,
            Self::Shikaku { .. } => false,
        }
    }

    /// The bottom layer: paper, black cells and blocks. The app's tints go over it.
    pub fn ground(&self) -> Vec<Mark> {
        match self {
            Self::Futoshiki { givens, .. } => futoshiki::ground(givens.size()),
            Self::Kakuro { squares, .. } => kakuro::ground(squares, Ink::Shade),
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
            Self::Futoshiki { givens, signs } => self.given_digits(givens).chain(futoshiki::signs(signs)).collect(),
            Self::Kakuro { squares, givens } => self.given_digits(givens).chain(kakuro::sums(squares)).collect(),
            Self::Shikaku { size, anchors, .. } => shikaku::clues(*size, anchors),
        }
    }

    fn given_digits(&self, givens: &Grid<u8>) -> impl Iterator<Item = Mark> {
        givens.iter().filter(|(_, given)| **given > 0).map(|(cell, &given)| digit(self.kind(), cell, given, Ink::Clue))
    }

    /// Every layer, from the bottom up.
    pub(super) fn layers(&self, entries: Option<&Entries>) -> Vec<Mark> {
        let entries = entries.map(|entries| self.entries(entries)).unwrap_or_default();
        [self.ground(), self.lines(), entries, self.marks()].into_iter().flatten().collect()
    }

    /// The layers of [`super::key`].
    pub(super) fn key(&self, solution: Option<&Entries>) -> Vec<Mark> {
        let (ground, top) = match self {
            Self::Futoshiki { .. } => return self.layers(solution),
            Self::Kakuro { squares, .. } => (kakuro::ground(squares, Ink::Block), kakuro::key_digits(solution)),
            Self::Shikaku { anchors, .. } => {
                let patches = solution.into_iter().flat_map(|solution| self.entries(solution));
                (self.ground(), patches.chain(anchors.iter().map(shikaku::key_number)).collect())
            }
        };
        [ground, self.lines(), top].into_iter().flatten().collect()
    }

    /// The size of the smallest number on the solved board, or on its key.
    pub fn smallest_type(&self, on_key: bool) -> i32 {
        match self {
            Self::Futoshiki { .. } => futoshiki::DIGIT_SIZE,
            Self::Kakuro { .. } if on_key => kakuro::KEY_DIGIT_SIZE,
            Self::Kakuro { .. } => kakuro::SUM_SIZE,
            Self::Shikaku { anchors, .. } => shikaku::smallest_type(anchors, on_key),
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
