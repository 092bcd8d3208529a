//! A typed answer that is a grid of digits.

use super::rows;
use crate::{
    basics::{Cell, Entries, Error, Rect, message},
    formats::{clues, excerpt, number},
    puzzle::Puzzle,
};

/// None if these rows are nothing like the board.
pub(super) fn read(puzzle: &Puzzle, run: &[String]) -> Option<Result<Entries, Error>> {
    let (size, mut digits) = (puzzle.size(), puzzle.start().digits()?.clone());
    let has_digit = |cell: Cell| puzzle.takes_digit(cell) || digits[cell] > 0;
    let layout = |is_typed: &dyn Fn(Cell) -> bool| -> Vec<Vec<Cell>> {
        let row = |row| Rect::new(row, 0, 1, size.cols).cells().filter(|&cell| is_typed(cell)).collect::<Vec<_>>();
        (0..size.rows).map(row).filter(|row| !row.is_empty()).collect()
    };
    // The whole board, the board without a border of clues, and only the cells with digits.
    let border = u8::from(!size.cells().any(|cell| has_digit(cell) && cell.row.min(cell.col) == 0));
    let layouts = [layout(&|_| true), layout(&|cell| cell.row.min(cell.col) >= border), layout(&has_digit)];
    let found = on_one_line(run, &layouts).map(Ok).or_else(|| rows::fit(run, &layouts))?;
    let mut fill = |(cell, text): (Cell, &str)| {
        let is_empty = clues::is_empty_mark(text) || matches!(text, "" | "-" | "x" | "X" | "*");
        if !is_empty && (puzzle.takes_digit(cell) || digits[cell] > 0) {
            // A sentence may end with the last row.
            let digit = number(text.trim_end_matches('.'))
                .ok_or_else(|| clues::misread(cell, message!("answer-cell", text = excerpt(text))))?;
            digits[cell] = clues::entry(cell, digit)?;
        }
        Ok(())
    };
    Some(found.and_then(|found| found.into_iter().try_for_each(&mut fill)).map(|()| Entries::Digits(digits)))
}

/// Reads `123/231/312`, or all the digits in one list.
fn on_one_line<'a>(run: &'a [String], layouts: &[Vec<Vec<Cell>>]) -> Option<Vec<(Cell, &'a str)>> {
    let [line] = run else { return None };
    let digits: Vec<&str> = line.matches(|c: char| c.is_ascii_digit()).collect();
    let cells = layouts.iter().map(|layout| layout.concat()).find(|cells| cells.len() == digits.len())?;
    Some(cells.into_iter().zip(digits).collect())
}
