//! From a JSON object to a checked puzzle.

use serde::{Deserialize, Deserializer, de};

use super::{
    foreign,
    object::{Object, Text, Whole, coordinates, grid, off_the_board},
};
use crate::{
    basics::{Cell, Entries, Error, Kind, Move, Rect, message},
    formats::{Record, clues, excerpt, kinds::Notation},
    puzzle::{Puzzle, with_kind},
};

/// `asked` is its kind if it names none.
pub(in crate::formats) fn read(object: &Object, asked: Option<Kind>) -> Result<Record, Error> {
    let named = object.get::<Text>("kind")?.map(|Text(name)| {
        let unknown = || message!("read-unknown-kind", name = excerpt(&name));
        Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name.trim())).ok_or_else(unknown)
    });
    let named = named.transpose()?;
    // From the last, since a later kind may have a field of an earlier one besides its own.
    let implied =
        Kind::ALL.into_iter().rfind(|&kind| with_kind!(kind, B => B::JSON_FIELDS).iter().any(|name| object.has(name)));
    let own = match named.or(asked).or(implied) {
        Some(kind) if named.is_some() || implied.is_some() => read_own(object, kind),
        _ => Err(message!("json-foreign").into()),
    };
    own.or_else(|error| foreign::read(object, named, asked).unwrap_or(Err(error)))
}

fn read_own(object: &Object, kind: Kind) -> Result<Record, Error> {
    let puzzle: Puzzle = with_kind!(kind, B => B::from_json(object)?.into());
    let progress = if object.has("progress") { Some(progress(object, &puzzle)?) } else { None };
    // Other programs count their moves under this name.
    let is_listed = object.raw("moves").is_some_and(|json| json.starts_with('['));
    let moves = if is_listed { moves(object.require("moves")?, &puzzle, "moves")? } else { Vec::new() };
    Ok(Record { id: object.id(), title: object.get("title").ok().flatten(), progress, moves, ..puzzle.into() })
}

fn progress(object: &Object, puzzle: &Puzzle) -> Result<Entries, Error> {
    if object.raw("progress").is_some_and(|json| json.starts_with('"')) {
        return puzzle.read_answer(&object.require::<Text>("progress")?.0);
    }
    if puzzle.top_digit() > 0 {
        let entry = |cell, Whole(digit)| clues::entry(cell, digit);
        return grid(object.require("progress")?, "progress", puzzle.size(), entry).map(Entries::Digits);
    }
    let patches = object.require::<Vec<_>>("progress")?.into_iter().map(|numbers| patch(numbers, puzzle, "progress"));
    patches.collect::<Result<_, _>>().map(Entries::Patches)
}

fn patch(numbers: [Whole; 4], puzzle: &Puzzle, field: &str) -> Result<Rect, Error> {
    let patch = Rect::from(coordinates(numbers, field)?);
    if puzzle.size().holds(patch) { Ok(patch) } else { Err(off_the_board(&numbers, field)) }
}

pub(in crate::formats) fn moves(listed: Vec<Vec<Whole>>, puzzle: &Puzzle, field: &str) -> Result<Vec<Move>, Error> {
    let read = |numbers: &Vec<Whole>| match (&numbers[..], puzzle.top_digit() > 0) {
        (&[row, col, Whole(digit)], true) => match Cell::from(coordinates([row, col], field)?) {
            cell if puzzle.size().contains(cell) => Ok(Move::Digit(cell, clues::entry(cell, digit)?)),
            _ => Err(off_the_board(numbers, field)),
        },
        (&[row, col, height, width], false) => patch([row, col, height, width], puzzle, field).map(Move::Patch),
        _ => Err(message!("json-type", field = field).into()),
    };
    listed.iter().map(read).collect()
}

/// Checks the puzzle as any reader does. The format must describe itself, as JSON, TOML and CBOR do.
impl<'a> Deserialize<'a> for Record {
    fn deserialize<D: Deserializer<'a>>(input: D) -> Result<Self, D::Error> {
        let json = serde_json::Value::Object(Deserialize::deserialize(input)?).to_string();
        let read = Object::new(&json, 1).and_then(|object| read(&object, None));
        read.map_err(|error| de::Error::custom(Error { line: None, ..error }))
    }
}

/// As for a [`Record`].
impl<'a> Deserialize<'a> for Puzzle {
    fn deserialize<D: Deserializer<'a>>(input: D) -> Result<Self, D::Error> {
        Record::deserialize(input).map(|record| record.puzzle)
    }
}
