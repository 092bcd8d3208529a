//! Violations and the win.

use super::Kakuro;
use crate::basics::{Cell, Grid, Violation, message, repeats};

/// `digits` has the board's size, and 0 to 9 in each cell.
pub(crate) fn violations(board: &Kakuro, digits: &Grid<u8>) -> Vec<Violation> {
    let mut found = Vec::new();
    for run in board.runs() {
        found.extend(repeats(digits, run.rule(), run.cells()));
        let Some(sum) = run.sum else { continue };
        let total: u8 = run.cells().map(|cell| digits[cell]).sum();
        let is_full = run.cells().all(|cell| digits[cell] > 0);
        if total > sum || (is_full && total < sum) {
            let id = if total > sum { "violation-sum-over" } else { "violation-sum-under" };
            let cells: Vec<Cell> = run.cells().filter(|&cell| digits[cell] > 0).collect();
            let why = message!(id, sum = sum, total = total, way = run.way.name());
            found.push(Violation { rule: run.rule(), cells, why });
        }
    }
    found
}

pub(crate) fn is_solved(board: &Kakuro, digits: &Grid<u8>) -> bool {
    digits.size() == board.size()
        && digits.iter().all(|(cell, &digit)| if board.is_white(cell) { (1..=9).contains(&digit) } else { digit == 0 })
        && board.givens().iter().all(|(cell, &given)| given == 0 || digits[cell] == given)
        && violations(board, digits).is_empty()
}
