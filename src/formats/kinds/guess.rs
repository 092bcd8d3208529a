//! Tells the kind of a typed grid that names none.

use super::{
    Notation,
    shikaku::{Proof, proof},
};
use crate::{
    basics::{Budget, Error, Outcome, message},
    formats::{
        line::{Line, Role},
        typed::{Fit, Heading, SOLVER_STEPS, TypedGrid, is_spaced},
    },
    futoshiki::Futoshiki,
    kakuro::Kakuro,
    puzzle::Board,
    shikaku::Shikaku,
};

/// Only a Kakuro has sums and only a Futoshiki has signs. A grid with neither has to show which it is.
pub(in crate::formats) fn read_unnamed(lines: &[&Line], heading: &Heading) -> Result<TypedGrid, Error> {
    let count = |has: fn(&Line) -> bool| lines.iter().filter(|line| line.role != Role::Words && has(line)).count();
    let (sums, signs) = (count(|line| line.has_sums), count(|line| line.has_signs));
    if sums > signs {
        return Kakuro::from_lines(lines, heading);
    }
    if signs > 0 {
        return Futoshiki::from_lines(lines, heading);
    }
    let is_unique =
        |square: &TypedGrid| matches!(square.record.puzzle.solve(Budget::steps(SOLVER_STEPS)), Outcome::Unique(_));
    let is_solved = |board: &Shikaku| proof(board) == Proof::Solved;
    match (Futoshiki::from_lines(lines, heading), Shikaku::from_lines(lines, heading)) {
        (Ok(square), Ok(patches)) if holds(&patches, is_solved) && !is_unique(&square) => {
            Ok(patches.at_most(Fit::Bare))
        }
        // A blank line under every row is where a Futoshiki's signs would be.
        (Ok(square), Err(_)) if is_spaced(lines) => Ok(square),
        (Ok(_), _) => Err(Error::kind_in_doubt(message!("grid-which-kind"))),
        (Err(_), Ok(patches)) if holds(&patches, may_start_a_futoshiki) => Ok(patches.at_most(Fit::Likely)),
        (Err(_), patches) => patches,
    }
}

fn holds(grid: &TypedGrid, test: impl Fn(&Shikaku) -> bool) -> bool {
    matches!(grid.record.puzzle.board(), Board::Shikaku(board) if test(board))
}

/// Whether the rows could as well be the first of a Futoshiki, with signs still to come.
fn may_start_a_futoshiki(board: &Shikaku) -> bool {
    let size = board.size();
    let are_digits = board.anchors().iter().all(|anchor| anchor.area.unwrap_or(0) <= size.cols.into());
    size.rows <= size.cols && (3..=9).contains(&size.cols) && are_digits
}
