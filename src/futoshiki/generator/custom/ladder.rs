//! The techniques on bit planes, one more on each rung.

use crate::{
    basics::{Cell, Digits, Technique},
    futoshiki::solver::{Candidates, Plane},
};

/// Each rung has the signs, and the techniques of the rungs before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rung {
    NakedSingles,
    HiddenSingles,
    NakedPairs,
    HiddenPairs,
    NakedTriples,
    HiddenTriples,
    SmallFish,
    /// Sets of four, and fish of three and four.
    AllSets,
    Contradictions,
}

/// From the bottom up, each with the reasoner's technique that it adds.
const LADDER: [(Rung, Option<Technique>); 9] = [
    (Rung::NakedSingles, Some(Technique::NakedSingle)),
    (Rung::HiddenSingles, Some(Technique::HiddenSingle)),
    (Rung::NakedPairs, Some(Technique::NakedPair)),
    (Rung::HiddenPairs, Some(Technique::HiddenPair)),
    (Rung::NakedTriples, Some(Technique::NakedSet)),
    (Rung::HiddenTriples, Some(Technique::HiddenSet)),
    (Rung::SmallFish, Some(Technique::Fish)),
    (Rung::AllSets, None),
    (Rung::Contradictions, Some(Technique::Contradiction)),
];

/// A candidate has three coordinates: row (0), column (1) and digit (2). Sets and fish are one argument, in which
/// these take turns: with the first fixed, `n` values of the second have only `n` of the third between them, so no
/// other value of the second can have those. For a naked pair in a row that reads: in this row, two columns have only
/// two digits.
type Axes = [usize; 3];

const NAKED: [Axes; 2] = [[0, 1, 2], [1, 0, 2]];
const HIDDEN: [Axes; 2] = [[0, 2, 1], [1, 2, 0]];
const FISH: [Axes; 2] = [[2, 0, 1], [2, 1, 0]];

/// What each rung adds beyond the pairs, with the size of its sets.
const SETS: [(Rung, [Axes; 2], usize); 7] = [
    (Rung::NakedTriples, NAKED, 3),
    (Rung::HiddenTriples, HIDDEN, 3),
    (Rung::SmallFish, FISH, 2),
    (Rung::AllSets, NAKED, 4),
    (Rung::AllSets, HIDDEN, 4),
    (Rung::AllSets, FISH, 3),
    (Rung::AllSets, FISH, 4),
];

/// How often a board may come to a stop that only a contradiction ends.
const MOST_STOPS: usize = 2;

impl Rung {
    pub fn of(technique: Technique) -> Self {
        LADDER.into_iter().find(|&(_, added)| added == Some(technique)).unwrap_or(LADDER[0]).0
    }

    pub fn below(self) -> Option<Self> {
        LADDER.into_iter().map(|(rung, _)| rung).rfind(|&rung| rung < self)
    }

    /// Reasons until nothing moves, and says whether that finished the board. The clues must have a solution.
    pub fn finishes<P: Plane>(self, board: &mut Candidates<P>) -> bool {
        let mut stops = 0;
        loop {
            match self {
                Self::NakedSingles => board.follow_signs(),
                Self::HiddenSingles | Self::NakedPairs => board.deduce_singles(),
                _ => board.deduce(),
            }
            if !board.open().any() {
                return true;
            }
            let doubt = board.doubt();
            match self {
                Self::NakedSingles => board.strike_decided(),
                Self::NakedPairs => NAKED.into_iter().for_each(|axes| strike_locked(board, axes, 2)),
                Self::Contradictions if stops < MOST_STOPS => {
                    stops += 1;
                    strike_contradicted(board);
                }
                Self::Contradictions => {}
                _ => {
                    for (_, views, size) in SETS.into_iter().filter(|&(rung, ..)| rung <= self) {
                        if board.doubt() == doubt {
                            views.into_iter().for_each(|axes| strike_locked(board, axes, size));
                        }
                    }
                }
            }
            if board.doubt() == doubt {
                return false;
            }
        }
    }
}

/// Applies every locked set of this size.
fn strike_locked<P: Plane>(board: &mut Candidates<P>, [first, second, third]: Axes, size: usize) {
    // By the first two coordinates: the values of the third, each plus one.
    let mut table = [[Digits::NONE; 9]; 9];
    for (digit, &plane) in board.planes().iter().enumerate() {
        for cell in plane.positions().map(P::cell) {
            let at = [cell.row.into(), cell.col.into(), digit];
            table[at[first]][at[second]] |= Digits::only(at[third] as u8 + 1);
        }
    }
    for (fixed, sets) in table.iter().enumerate() {
        for (other, left) in Digits::without_locked(sets, size).into_iter().enumerate() {
            for value in (sets[other] - left).iter() {
                let mut at = [0; 3];
                (at[first], at[second], at[third]) = (fixed as u8, other as u8, value - 1);
                board.strike(P::of(Cell::new(at[0], at[1])), at[2] + 1);
            }
        }
    }
}

/// Strikes each candidate that breaks a rule almost at once: after its signs, row and column, and the signs again.
fn strike_contradicted<P: Plane>(board: &mut Candidates<P>) {
    let before = *board;
    for (&plane, digit) in before.planes().iter().zip(1..) {
        for cell in (plane & before.open()).positions().map(|position| P::ONE << position) {
            let mut supposing = before;
            supposing.place(cell, digit);
            supposing.follow_signs();
            supposing.strike_decided();
            supposing.follow_signs();
            if supposing.is_broken() {
                board.strike(cell, digit);
            }
        }
    }
}
