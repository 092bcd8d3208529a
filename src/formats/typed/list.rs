//! A grid as programs hold it: a list of lists, bare or as the one table in a JSON object.

use serde_json::{Map, Value as Json};

use super::{forms, heading::Heading, reading::Fit};
use crate::{
    basics::{Error, Kind, MAX_SIDE, message},
    formats::{
        Id, Record,
        line::{Line, Role},
    },
};

/// Reads `[[2, 0], ['', 2]]`, which starts on `line`.
pub(in crate::formats) fn read_list(text: &str, line: usize, heading: Heading) -> Result<Record, Error> {
    let rows = rows(text, line)?;
    let reading = forms::read(&rows.iter().collect::<Vec<_>>(), &heading)?;
    heading.label(reading.record)
}

/// None unless the object has one list of lists, nothing else that could hold clues, and no field of our own JSON.
pub(in crate::formats) fn read_object(text: &str, line: usize, asked: Option<Kind>) -> Option<Result<Record, Error>> {
    let mut fields: Map<String, Json> = serde_json::from_str(text).ok()?;
    let mut heading = Heading::new(asked);
    heading.id = Id::of_object(text);
    heading.title = fields.get("title").and_then(Json::as_str).map(str::to_owned);
    if let Some(kind) = fields.get("kind") {
        heading.named = Some(kind.as_str()?.parse().ok()?);
    }
    fields.retain(|name, value| (value.is_array() || value.is_object()) && !matches!(&**name, "id" | "solution"));
    let [(name, table)] = Vec::from_iter(fields).try_into().ok()?;
    let is_ours = ["givens", "less", "anchors", "blocks", "progress"].contains(&&*name);
    if is_ours || name == "cells" && heading.named.is_some() || !table.get(0)?.is_array() {
        return None;
    }
    match rows(&table.to_string(), line).and_then(|rows| forms::read(&rows.iter().collect::<Vec<_>>(), &heading)) {
        // The signs may be in a field that is not read.
        Ok(reading) if reading.fit == Fit::Bare && reading.record.puzzle.kind().is_square() => None,
        reading => Some(reading.and_then(|reading| heading.label(reading.record))),
    }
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
