//! Reads some lines as exactly one puzzle, or says why they are not.

use super::{
    futoshiki,
    heading::Heading,
    kakuro,
    reading::{Fit, Reading, SOLVER_STEPS, is_spaced},
    shikaku::{self, Proof},
};
use crate::{
    basics::{Budget, Error, Kind, Outcome, message},
    formats::{
        excerpt,
        line::{Line, Role},
        other_kind,
    },
    futoshiki::solver,
    puzzle::Board,
};

pub(super) fn read(lines: &[&Line], heading: &Heading) -> Result<Reading, Error> {
    // Within a grid, words can only be a comment, or the caption of a list of signs.
    let is_caption =
        |at: usize| lines[at..].iter().all(|line| matches!(line.role, Role::Words | Role::Blank | Role::Pairs));
    // `# two .` could be a row with a typo.
    let may_be_a_row = |line: &Line| {
        line.plain.trim_start().starts_with('#')
            && line.plain.contains(|c: char| c.is_ascii_digit() || "._-".contains(c))
    };
    let is_comment = |line: &Line| line.is_remark() && !may_be_a_row(line);
    let is_stray = |&at: &usize| lines[at].role == Role::Words && !is_comment(lines[at]) && !is_caption(at);
    if let Some(words) = (0..lines.len()).find(is_stray).map(|at| lines[at]) {
        return Err(Error::from(message!("grid-line", text = excerpt(&words.text))).on_line(words.number));
    }
    let Some(kind) = heading.kind() else { return unnamed(lines, heading) };
    let reading = match kind {
        Kind::Futoshiki => futoshiki::read(lines, heading),
        Kind::Kakuro => kakuro::read(lines, heading),
        Kind::Shikaku => shikaku::read(lines, heading),
    };
    reading.map_err(|error| match unnamed(lines, &Heading::default()) {
        Ok(other) if other.record.puzzle.kind() != kind && other.fit >= Fit::Likely => {
            other_kind(other.record.puzzle.kind(), kind)
        }
        _ => error,
    })
}

/// Only a Kakuro has sums and only a Futoshiki has signs, so no other form could get as far with those.
fn unnamed(lines: &[&Line], heading: &Heading) -> Result<Reading, Error> {
    let count = |has: fn(&Line) -> bool| lines.iter().filter(|line| line.role != Role::Words && has(line)).count();
    let (sums, signs) = (count(|line| line.has_sums), count(|line| line.has_signs));
    if sums > signs {
        return kakuro::read(lines, heading);
    }
    if signs > 0 {
        return futoshiki::read(lines, heading);
    }
    match (futoshiki::read(lines, heading), shikaku::read(lines, heading)) {
        (Ok(square), Ok(patches)) if is_solved(&patches) && !is_solved(&square) => Ok(patches.at_most(Fit::Bare)),
        // A blank line under every row is where a Futoshiki's signs would be.
        (Ok(square), Err(_)) if is_spaced(lines) => Ok(square),
        (Ok(_), _) => Err(message!("grid-which-kind").into()),
        (Err(_), Ok(patches)) if may_start_a_futoshiki(&patches) => Ok(patches.at_most(Fit::Likely)),
        (Err(_), patches) => patches,
    }
}

fn is_solved(reading: &Reading) -> bool {
    match &reading.record.puzzle.0 {
        Board::Futoshiki(board) => {
            matches!(solver::solve(board, &[], &mut Budget::steps(SOLVER_STEPS)), Outcome::Unique(_))
        }
        Board::Shikaku(board) => shikaku::proof(board) == Proof::Solved,
        Board::Kakuro(_) => false,
    }
}

/// Whether the rows of a Shikaku could as well be the first of a Futoshiki, with signs still to come.
fn may_start_a_futoshiki(reading: &Reading) -> bool {
    match &reading.record.puzzle.0 {
        Board::Shikaku(board) => {
            let size = board.size();
            let are_digits = board.anchors().iter().all(|anchor| anchor.area.unwrap_or(0) <= size.cols.into());
            size.rows <= size.cols && (3..=9).contains(&size.cols) && are_digits
        }
        Board::Futoshiki(_) | Board::Kakuro(_) => false,
    }
}
