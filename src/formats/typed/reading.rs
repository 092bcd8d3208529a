//! What a form makes of some lines.

use crate::{
    basics::Entries,
    formats::{
        Record,
        line::{Line, Role},
    },
    puzzle::Puzzle,
};

/// Enough to solve any published puzzle, and over in a moment on an open board.
pub(super) const SOLVER_STEPS: u64 = 200_000;

/// How well the lines show that the puzzle ends with them. The less they do, the less may follow.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// More rows could belong to it. As `Bare`, and no row as wide may follow.
    Open,
    /// What follows could still be part of it, such as its signs in a list. Only another puzzle may follow, under whatever title.
    Bare,
    /// Another puzzle or a title may follow.
    Likely,
    /// Anything may follow, after a gap.
    Sure,
}

pub(super) struct Reading {
    pub record: Record,
    pub fit: Fit,
}

impl Reading {
    pub fn new(puzzle: impl Into<Puzzle>, progress: Option<Entries>, fit: Fit) -> Self {
        Self { record: Record { progress, ..puzzle.into().into() }, fit }
    }

    pub fn at_most(self, fit: Fit) -> Self {
        Self { fit: self.fit.min(fit), ..self }
    }
}

/// Whether this line, under that one, could part two grids. In a boxed grid, ruled lines run between the rows.
pub(super) fn is_gap(line: &Line, above: &Line) -> bool {
    matches!(line.role, Role::Blank | Role::Words) || line.role == Role::Ruled && !above.plain.contains('|')
}

/// How many gaps there are between the rows.
pub(super) fn count_gaps(lines: &[&Line]) -> usize {
    lines.windows(2).filter(|pair| !is_gap(pair[0], pair[1]) && is_gap(pair[1], pair[0])).count()
}

/// Whether every row stands alone, as in a double-spaced grid.
pub(super) fn is_spaced(lines: &[&Line]) -> bool {
    count_gaps(lines) + 1 >= lines.iter().filter(|line| matches!(line.role, Role::Row | Role::Void)).count()
}
