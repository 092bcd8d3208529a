//! A slow, obviously right solver: the oracle of the tests.

use super::{Kakuro, Run};
use crate::basics::{Cell, Grid};

/// Up to `limit` solutions, found by trying every digit in every cell.
pub(crate) fn solutions(board: &Kakuro, limit: usize) -> Vec<Grid<u8>> {
    let white: Vec<Cell> = board.size().cells().filter(|&cell| board.is_white(cell)).collect();
    let mut found = Vec::new();
    fill(board, &white, &mut Grid::filled(board.size(), 0), limit, &mut found);
    found
}

fn fill(board: &Kakuro, empty: &[Cell], digits: &mut Grid<u8>, limit: usize, found: &mut Vec<Grid<u8>>) {
    if found.len() >= limit {
        return;
    }
    let Some((&cell, rest)) = empty.split_first() else {
        return found.push(digits.clone());
    };
    for digit in (1..=9).filter(|&digit| [0, digit].contains(&board.givens()[cell])) {
        digits[cell] = digit;
        if board.runs_at(cell).into_iter().all(|run| may_hold(run, cell, digits)) {
            fill(board, rest, digits, limit, found);
        }
    }
    digits[cell] = 0;
}

/// Whether the digit just written is new to the run, and leaves 1 to 9 for each of its empty cells.
fn may_hold(run: Run, written: Cell, digits: &Grid<u8>) -> bool {
    let total: u8 = run.cells().map(|cell| digits[cell]).sum();
    let empty = run.cells().filter(|&cell| digits[cell] == 0).count() as u8;
    run.cells().all(|cell| cell == written || digits[cell] != digits[written])
        && run.sum.is_none_or(|sum| (total + empty..=total + 9 * empty).contains(&sum))
}
