//! What Kakuro's sums add to a position of digits. Other puzzles have no runs.

use super::DigitPosition;
use crate::{
    basics::{Cell, Digits},
    kakuro::{Kakuro, Run, combos::combos},
    puzzle::{Board, Puzzle},
};

fn board_of(puzzle: &Puzzle) -> Option<&Kakuro> {
    if let Board::Kakuro(board) = puzzle.board() { Some(board) } else { None }
}

/// The runs through this cell, across and then down, each with its position among the runs.
pub(crate) fn runs_through(puzzle: &Puzzle, cell: Cell) -> Vec<(u16, Run)> {
    let Some(board) = board_of(puzzle).filter(|board| board.is_white(cell)) else { return Vec::new() };
    board.run_indices(cell).map(|index| (index as u16, board.runs()[index])).to_vec()
}

/// The digits that each run through the cell has in a combination with those written in it.
pub(super) fn allowed_by_sums(position: &DigitPosition, puzzle: &Puzzle, cell: Cell) -> Digits {
    runs_through(puzzle, cell).into_iter().fold(Digits::up_to(9), |allowed, (_, run)| {
        let written = position.written_in(puzzle, run.rule());
        let sets = combos(run.len, run.sum).iter().filter(|set| set.includes(written));
        allowed & sets.fold(Digits::NONE, |all, &set| all | set)
    })
}

pub(super) fn is_combination(puzzle: &Puzzle, run: u16, set: Digits) -> bool {
    let run = board_of(puzzle).and_then(|board| board.runs().get(usize::from(run)));
    run.is_some_and(|run| combos(run.len, run.sum).contains(&set))
}
