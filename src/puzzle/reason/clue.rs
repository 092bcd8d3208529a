//! A puzzle taken apart into its clues, and put together with only some of them.

use crate::{
    basics::{Cell, Entries, Grid, Message, Rule, message},
    futoshiki::{Futoshiki, Sign},
    kakuro::{Kakuro, Run, Square, Way},
    puzzle::{Board, Puzzle},
    reasoning::Clash,
    shikaku::{Anchor, Shape, Shikaku},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Clue {
    Given(Cell, u8),
    Sign(Sign),
    Sum(Run),
    Anchor(Anchor),
    /// A Shikaku cell without an anchor, which has to be covered.
    Bare(Cell),
}

impl Clue {
    pub fn cell(self) -> Cell {
        match self {
            Self::Given(cell, _) | Self::Bare(cell) => cell,
            Self::Sign(sign) => sign.smaller,
            Self::Sum(run) => run.clue,
            Self::Anchor(anchor) => anchor.cell,
        }
    }

    pub fn highlight(self, clash: &mut Clash) {
        clash.rules.extend(match self {
            Self::Given(..) => None,
            Self::Sign(sign) => Some(Rule::Sign(sign.smaller, sign.larger)),
            Self::Sum(run) => Some(run.rule()),
            Self::Anchor(_) | Self::Bare(_) => Some(Rule::Cover(self.cell())),
        });
        clash.cells.extend((!matches!(self, Self::Sign(_) | Self::Bare(_))).then(|| self.cell()));
    }

    pub fn name(self) -> Message {
        match self {
            Self::Given(cell, digit) => message!("clash-given", digit = digit, cell = cell),
            Self::Sign(sign) => message!("clash-sign", smaller = sign.smaller, larger = sign.larger),
            Self::Sum(run) => message!("clash-sum", sum = run.sum.unwrap_or(0), way = run.way.name(), cell = run.clue),
            Self::Anchor(anchor) => message!("clash-anchor", anchor = anchor.name()),
            Self::Bare(cell) => message!("clash-bare", cell = cell),
        }
    }

    /// "if it were 15": what the clue would have to be to agree with this solution.
    pub fn corrected(self, solution: &Entries) -> Option<Message> {
        let were = |number: u16| message!("clash-if-number", clue = self.name(), number = number);
        match (self, solution) {
            (Self::Given(cell, _), Entries::Digits(digits)) => Some(were(digits[cell].into())),
            (Self::Sum(run), Entries::Digits(digits)) => {
                Some(were(run.cells().map(|cell| u16::from(digits[cell])).sum()))
            }
            (Self::Sign(_), _) => Some(message!("clash-if-turned", clue = self.name())),
            (Self::Anchor(anchor), Entries::Patches(patches)) => {
                let patch = *patches.iter().find(|patch| patch.contains(anchor.cell))?;
                let reshaped = message!("clash-if-shape", clue = self.name(), shape = Shape::of(patch).name());
                match (Anchor { shape: None, ..anchor }.accepts(patch), Anchor { area: None, ..anchor }.accepts(patch))
                {
                    (false, true) => Some(were(patch.area())),
                    (true, false) => Some(reshaped),
                    _ => None,
                }
            }
            _ => None,
        }
    }
}

impl Puzzle {
    pub(super) fn clues(&self) -> Vec<Clue> {
        match &self.0 {
            Board::Futoshiki(board) => {
                let givens = board.givens().iter().filter(|(_, digit)| **digit > 0);
                let signs = board.signs().iter().copied().map(Clue::Sign);
                givens.map(|(cell, &digit)| Clue::Given(cell, digit)).chain(signs).collect()
            }
            Board::Kakuro(board) => {
                board.runs().iter().filter(|run| run.sum.is_some()).copied().map(Clue::Sum).collect()
            }
            Board::Shikaku(board) => board.anchors().iter().copied().map(Clue::Anchor).collect(),
        }
    }

    /// The boards on which an anchor stands one cell further, each with that correction in words.
    pub(super) fn nudging(&self, clue: Clue) -> Vec<(Self, Message)> {
        let (Board::Shikaku(board), Clue::Anchor(nudged)) = (&self.0, clue) else { return Vec::new() };
        let blocks: Vec<_> = board.blocks().collect();
        let moved_by = |(down, right)| {
            let cell = self.size().step(nudged.cell, down, right)?;
            let anchors =
                board.anchors().iter().map(|&anchor| if anchor == nudged { Anchor { cell, ..anchor } } else { anchor });
            let moved = Shikaku::new(self.size(), anchors.collect(), &blocks).ok()?;
            Some((moved.into(), message!("clash-if-moved", clue = clue.name(), cell = cell)))
        };
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(moved_by).collect()
    }

    /// The same board with these clues only. The other anchors stay, as a plain "?".
    pub(super) fn keeping(&self, clues: &[Clue]) -> Option<Self> {
        match &self.0 {
            Board::Futoshiki(_) => {
                let (mut givens, mut signs) = (Grid::filled(self.size(), 0), Vec::new());
                for &clue in clues {
                    match clue {
                        Clue::Given(cell, digit) => givens[cell] = digit,
                        Clue::Sign(sign) => signs.push(sign),
                        _ => {}
                    }
                }
                Futoshiki::new(givens, signs).ok().map(Self::from)
            }
            Board::Kakuro(board) => {
                let blank = |cell| if board.is_white(cell) { Square::White } else { Square::BLANK };
                let mut squares = Grid::from_fn(self.size(), blank);
                for &clue in clues {
                    if let (Clue::Sum(run), Square::Black { down, across }) = (clue, &mut squares[clue.cell()]) {
                        *(if run.way == Way::Across { across } else { down }) = run.sum?;
                    }
                }
                Kakuro::new(squares).ok().map(Self::from)
            }
            Board::Shikaku(board) => {
                let mut is_kept = Grid::filled(self.size(), false);
                clues.iter().for_each(|clue| is_kept[clue.cell()] = true);
                let loosened = |&anchor: &Anchor| {
                    if is_kept[anchor.cell] { anchor } else { Anchor { area: None, shape: None, ..anchor } }
                };
                let blocks: Vec<_> = board.blocks().collect();
                Shikaku::new(self.size(), board.anchors().iter().map(loosened).collect(), &blocks).ok().map(Self::from)
            }
        }
    }
}
