//! A typed Kakuro.

use super::{Line, table::Table};
use crate::{
    basics::{Error, Value, message},
    formats::clues,
    kakuro::{Kakuro, Square},
};

pub(super) fn read(lines: &[Line]) -> Result<Kakuro, Error> {
    let mut table = Table::new(lines);
    table.keep_columns(table.filled_columns());
    // A spreadsheet's empty cells are whichever colour is not written.
    let writes_white = table.cells().any(clues::is_white);
    let writes_black = table.cells().any(|text| clues::sums(text) == Some((0, 0)));
    if table.separator == Some('\t') && table.cells().any(str::is_empty) {
        table.pad();
    }
    let squares = table.grid(|cell, text| match (text, writes_white, writes_black) {
        ("", ..) if cell.row == 0 || cell.col == 0 => Ok(Square::BLANK),
        ("", true, false) => Ok(Square::BLANK),
        ("", false, true) => Ok(Square::White),
        ("", ..) => Err(Error::at(cell, message!("grid-which-colour", place = Value::Place(cell)))),
        _ => clues::square(cell, text),
    })?;
    Kakuro::new(squares).map_err(|error| table.locate(error))
}
