//! A typed Kakuro, with its givens in brackets and any digits that the player has written in.

use super::{square, sums};
use crate::{
    basics::{Entries, Error, Grid, Way, message},
    formats::{
        clues,
        line::Line,
        number,
        typed::{Fit, Heading, Table, TypedGrid},
    },
    kakuro::{Kakuro, Square},
};

pub(super) fn read(lines: &[&Line], heading: &Heading) -> Result<TypedGrid, Error> {
    let table = without_margins(Table::new(lines));
    let on_border = |mark: &str| {
        let firsts = table.rows.iter().filter_map(|row| row.cells.first());
        table.rows.iter().take(1).flat_map(|row| &row.cells).chain(firsts).any(|&text| text == mark)
    };
    let has = |mark: &str| table.cells().any(|text| text == mark);
    // A dash is white only where nothing else can be, and an empty field is whichever colour is not written.
    let has_white_marks = table.cells().any(clues::is_empty_mark);
    let is_dash_white = has("-") && !has_white_marks && !on_border("-") && (!has("") || on_border(""));
    let writes_white = has_white_marks || is_dash_white;
    let writes_black = table.cells().any(|text| sums(text) == Some((0, 0)) && !(text == "-" && is_dash_white));
    // Without sums, numbers are more likely sums in a notation of their own than the player's digits.
    let has_sums = table.cells().any(|text| sums(text).is_some_and(|sums| sums != (0, 0)));
    // Each cell with its digit, and whether that is a given.
    let cells = table.grid(|cell, text| {
        let bracketed = text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
        match (text, number(bracketed.unwrap_or(text))) {
            ("", _) if cell.row == 0 || cell.col == 0 || writes_white && !writes_black => Ok((Square::BLANK, 0, false)),
            ("", _) if writes_black && !writes_white => Ok((Square::White, 0, false)),
            ("", _) => Err(clues::misread(cell, message!("grid-which-colour"))),
            ("-", _) if is_dash_white => Ok((Square::White, 0, false)),
            (_, Some(digit @ 1..=9)) if (has_sums || bracketed.is_some()) && cell.row > 0 && cell.col > 0 => {
                Ok((Square::White, digit as u8, bracketed.is_some()))
            }
            _ => Ok((square(cell, text)?, 0, false)),
        }
    })?;
    let size = cells.size();
    heading.size.map_or(Ok(()), |promise| promise.check(size, 1))?;
    let board = Kakuro::new(Grid::from_fn(size, |cell| cells[cell].0)).map_err(|error| table.locate(error))?;
    let board = board.with_givens(Grid::from_fn(size, |cell| if cells[cell].2 { cells[cell].1 } else { 0 }))?;
    let digits = Grid::from_fn(size, |cell| cells[cell].1);
    let progress = (digits != *board.givens()).then_some(Entries::Digits(digits));
    let fit = if heading.size.is_some() || is_balanced(&board) { Fit::Sure } else { Fit::Likely };
    Ok(TypedGrid::new(board, progress, fit))
}

fn without_margins(mut table: Table) -> Table {
    // An empty row between others is black cells only where those are left empty.
    let has_empty_cells = table.rows.iter().any(|row| !row.is_empty() && row.cells.contains(&""));
    let first = table.rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
    let end = table.rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1);
    table.rows = table.rows[first..end].iter().filter(|row| has_empty_cells || !row.is_empty()).cloned().collect();
    table.keep_columns(table.filled_columns());
    if table.separator == Some('\t') && table.cells().any(str::is_empty) {
        table.pad();
    }
    table
}

/// Whether the sums across make the same total as those down, which the top part of a grid would not.
fn is_balanced(board: &Kakuro) -> bool {
    let total = |way: Way| -> Option<u32> {
        board.runs().iter().filter(|run| run.way == way).map(|run| run.sum.map(u32::from)).sum()
    };
    total(Way::Across).is_some_and(|across| total(Way::Down) == Some(across))
}
