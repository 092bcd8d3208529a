//! A puzzle read from some lines, which may not be all of its lines.

use crate::{
    basics::Entries,
    formats::{
        Record,
        line::{Line, Role},
    },
    puzzle::Puzzle,
};

/// Enough to solve any published puzzle, and over in a moment on an open board.
pub(in crate::formats) const SOLVER_STEPS: u64 = 200_000;

/// How well the lines show that the puzzle ends with them, which decides what may stand below it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::formats) enum Fit {
    /// It may lack rows, like a table of areas that do not add up. It ends only above a puzzle of another width or with a
    /// title, or at the end of the input.
    Open,
    /// It may lack clues that are listed below it, like a square of digits without signs. It ends only above another
    /// puzzle, or at the end of the input.
    Bare,
    /// It looks whole, like a square with signs. It also ends above any title.
    Likely,
    /// It is known to be whole, by a stated size or by totals that agree. It ends at any gap.
    Sure,
}

pub(in crate::formats) struct TypedGrid {
    pub record: Record,
    pub fit: Fit,
    /// Whether the top rows of a larger puzzle could look just like it.
    pub may_be_part: bool,
}

impl TypedGrid {
    pub fn new(puzzle: impl Into<Puzzle>, progress: Option<Entries>, fit: Fit) -> Self {
        Self { record: Record { progress, ..puzzle.into().into() }, fit, may_be_part: false }
    }

    pub fn at_most(self, fit: Fit) -> Self {
        Self { fit: self.fit.min(fit), ..self }
    }
}

/// Whether this line, under that one, could part two grids. In a boxed grid, ruled lines run between the rows.
pub(in crate::formats) fn is_gap(line: &Line, above: &Line) -> bool {
    matches!(line.role, Role::Blank | Role::Words) || line.role == Role::Ruled && !above.plain.contains('|')
}

/// How many gaps there are between the rows.
pub(in crate::formats) fn count_gaps(lines: &[&Line]) -> usize {
    lines.windows(2).filter(|pair| !is_gap(pair[0], pair[1]) && is_gap(pair[1], pair[0])).count()
}

/// Whether every row stands alone, as in a double-spaced grid.
pub(in crate::formats) fn is_spaced(lines: &[&Line]) -> bool {
    count_gaps(lines) + 1 >= lines.iter().filter(|line| matches!(line.role, Role::Row | Role::Void)).count()
}
