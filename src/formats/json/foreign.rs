//! Other programs' JSON, which has a puzzle as its one table or as a link.

use serde_json::Value;

use super::object::Object;
use crate::{
    basics::{Error, Kind, message},
    formats::{
        Record,
        link::{self, Link},
        typed::{self, Fit, Heading, is_solution_title},
    },
};

/// Ours, and not a table of cells. With one of these, a mistake in the object must be reported and not worked around.
const OWN_FIELDS: [&str; 5] = ["givens", "less", "anchors", "blocks", "progress"];

/// None if the object has neither. `named` is what it calls its kind.
pub(super) fn read(object: &Object, named: Option<Kind>, asked: Option<Kind>) -> Option<Result<Record, Error>> {
    if OWN_FIELDS.iter().any(|name| object.has(name)) || object.has("cells") && named.is_some() {
        return None;
    }
    let mut heading = Heading::new(asked);
    (heading.named, heading.id) = (named, object.id());
    heading.title = ["title", "name"].into_iter().find_map(|name| object.get(name).ok()?);
    let fields = object.fields.iter().filter(|(name, _)| name.0 != "id" && !is_solution_title(&name.0));
    let values: Vec<Value> = fields.filter_map(|(_, json)| serde_json::from_str(json.get()).ok()).collect();
    let read = match table(&values, object.line, &heading) {
        Some(Ok(record)) => Ok(record),
        table => linked(&values).or(table)?,
    };
    Some(read.and_then(|record| match named.filter(|&named| named != record.puzzle.kind()) {
        Some(named) => Err(Error::other_kind(record.puzzle.kind(), named)),
        None => heading.label(record),
    }))
}

/// None unless there is one list of lists, and nothing else that could hold clues.
fn table(values: &[Value], line: usize, heading: &Heading) -> Option<Result<Record, Error>> {
    let mut nested = values.iter().filter(|value| value.is_array() || value.is_object());
    let table = nested.next().filter(|table| table[0].is_array() && nested.next().is_none())?;
    match typed::read_list(&table.to_string(), line, heading) {
        // The signs may be in a field that is not read.
        Ok(grid) if grid.fit == Fit::Bare && grid.record.puzzle.kind().is_square() => None,
        grid => Some(grid.map(|grid| grid.record)),
    }
}

/// The puzzle that the links and game IDs in any of the strings lead to.
fn linked(values: &[Value]) -> Option<Result<Record, Error>> {
    let (mut unseen, mut found) = (Vec::from_iter(values), Vec::new());
    while let Some(value) = unseen.pop() {
        match value {
            Value::Array(items) => unseen.extend(items),
            Value::Object(fields) => unseen.extend(fields.values()),
            Value::String(text) if !text.contains(['\n', '{']) => {
                // Any words with a colon may look like a game ID that cannot be read.
                let is_link = |link: &Link| link.is_read() || text.contains("://");
                found.extend(link::read(text).iter().any(is_link).then(|| text.parse::<Record>()));
            }
            _ => {}
        }
    }
    let puzzles: Vec<_> = found.iter().flatten().map(|record| &record.puzzle).collect();
    if puzzles.windows(2).any(|pair| pair[0] != pair[1]) {
        return Some(Err(message!("json-several-links").into()));
    }
    let read = found.into_iter().max_by_key(Result::is_ok)?;
    Some(read.map_err(|error| Error { line: None, ..error }))
}
