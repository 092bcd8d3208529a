//! A grid as programs hold it: a list of lists.

use super::{forms, grid::TypedGrid, heading::Heading};
use crate::{
    basics::{Error, MAX_SIDE, message},
    formats::line::{Line, Role},
};

/// Reads `[[2, 0], ['', 2]]`, which starts on `line`.
pub(in crate::formats) fn read_list(text: &str, line: usize, heading: &Heading) -> Result<TypedGrid, Error> {
    forms::read(&rows(text, line)?.iter().collect::<Vec<_>>(), heading)
}

/// Each inner list as a line such as `|2||`.
fn rows(text: &str, mut line: usize) -> Result<Vec<Line>, Error> {
    let (mut rows, mut cells, mut depth, mut rest) = (Vec::new(), Vec::new(), 0, text);
    while let Some(first) = rest.chars().next() {
        let malformed = || Error::from(message!("grid-list")).on_line(line);
        let mut length = first.len_utf8();
        match (first, depth) {
            ('\n', _) => line += 1,
            (' ' | '\t' | '\r' | ',', _) => {}
            ('[', 0 | 1) => depth += 1,
            (']', 1) => return Ok(rows),
            (']', 2) if rows.len() > MAX_SIDE => return Err(message!("grid-rows", limit = MAX_SIDE).into()),
            (']', 2) => {
                let row = Line::new(format!("|{}|", std::mem::take(&mut cells).join("|")), line);
                let is_cells = matches!(row.role, Role::Words | Role::Doubtful | Role::Ruled);
                rows.push(if is_cells { Line { role: Role::Row, ..row } } else { row });
                depth = 1;
            }
            ('"' | '\'', 2) => {
                length = 2 + rest[1..].find(first).ok_or_else(malformed)?;
                cells.push(Some(&rest[1..length - 1]).filter(|cell| !cell.contains('|')).ok_or_else(malformed)?);
            }
            (_, 2) if first != '[' => {
                length = rest.find([',', ']', '[', ' ', '\t', '\r', '\n']).unwrap_or(rest.len());
                cells.push(if matches!(&rest[..length], "null" | "None") { "" } else { &rest[..length] });
            }
            _ => return Err(malformed()),
        }
        rest = &rest[length..];
    }
    Err(message!("json-open-array").into())
}
