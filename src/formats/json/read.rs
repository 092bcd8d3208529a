//! From the fields of a JSON object to a checked puzzle.

use serde_json::error::Category;

use super::{
    fields::{Fields, RawAnchor},
    values::{Rows, Token, Whole},
};
use crate::{
    basics::{Cell, Entries, Error, Grid, Kind, Rect, Size, Value, message},
    formats::{Record, clues, excerpt},
    futoshiki::{Futoshiki, Sign},
    kakuro::Kakuro,
    puzzle::Puzzle,
    shikaku::{Anchor, Shape, Shikaku},
};

/// Reads the object that starts on `line`. `assumed` is its kind if it names none.
pub(in crate::formats) fn read(text: &str, line: usize, assumed: Option<Kind>) -> Result<Record, Error> {
    let mut fields = Fields::default();
    fields.fill(text).map_err(|error| malformed(&error, &fields.current, line))?;
    let kind = match &fields.kind_name {
        Some(name) => fields.kind.ok_or_else(|| message!("read-unknown-kind", name = excerpt(&name.0)))?,
        None => assumed.or(fields.implied).ok_or_else(|| missing("kind"))?,
    };
    if fields.skipped {
        fields.kind = Some(kind);
        fields.fill(text).map_err(|error| malformed(&error, &fields.current, line))?;
    }
    record(kind, fields)
}

pub(super) fn record(kind: Kind, fields: Fields) -> Result<Record, Error> {
    let puzzle: Puzzle = match kind {
        Kind::Futoshiki => futoshiki(&fields)?.into(),
        Kind::Kakuro => kakuro(fields.cells.as_ref().ok_or_else(|| missing("cells"))?)?.into(),
        Kind::Shikaku => shikaku(&fields)?.into(),
    };
    let progress = fields.progress.map(|rows| progress(&rows, &puzzle)).transpose()?;
    let title = fields.title.and_then(|title| title.as_str().map(str::to_owned));
    Ok(Record { id: fields.id, title, progress, ..puzzle.into() })
}

fn malformed(error: &serde_json::Error, field: &str, first_line: usize) -> Error {
    let line = first_line + error.line().saturating_sub(1);
    match error.classify() {
        Category::Data => wrong_type(field).on_line(line),
        Category::Syntax if error.column() > 0 => {
            let wording = error.to_string();
            let detail = wording.rsplit_once(" at line ").map_or(&*wording, |(detail, _)| detail);
            Error::from(message!("json-syntax", column = error.column(), detail = detail)).on_line(line)
        }
        // A syntax error in no column is a line break inside a string.
        _ => Error::from(message!("json-cut-off")).on_line(first_line),
    }
}

fn wrong_type(field: &str) -> Error {
    message!("json-type", field = excerpt(field)).into()
}

fn missing(field: &str) -> Error {
    message!("json-missing", field = field).into()
}

fn futoshiki(fields: &Fields) -> Result<Futoshiki, Error> {
    let side = fields.size.map(|size| size.0 as usize).or(fields.givens.as_ref().map(Rows::len));
    let side = Futoshiki::check_side(side.ok_or_else(|| missing("size"))?)?;
    let size = Size::square(side);
    let givens = match &fields.givens {
        Some(rows) => grid(rows, size, "givens", |cell, &Whole(given)| clues::given(cell, given, side))?,
        None if fields.less.is_some() => Grid::filled(size, 0),
        None => return Err(missing("givens")),
    };
    let mut signs = Vec::with_capacity(fields.less.as_ref().map_or(0, Rows::len));
    for numbers in fields.less.iter().flat_map(Rows::iter) {
        let [r1, c1, r2, c2] = coordinates(numbers, "less")?;
        signs.push(Sign { smaller: Cell::new(r1, c1), larger: Cell::new(r2, c2) });
    }
    Futoshiki::new(givens, signs)
}

fn kakuro(cells: &Rows<Token>) -> Result<Kakuro, Error> {
    let size = Size::checked(cells.len(), cells.iter().next().map_or(0, <[_]>::len))?;
    Kakuro::new(grid(cells, size, "cells", |cell, token| match token {
        &Token::Square(square) => Ok(square),
        Token::Wrong(text) => clues::square(cell, text),
    })?)
}

fn shikaku(fields: &Fields) -> Result<Shikaku, Error> {
    let (rows, cols) = (fields.rows.ok_or_else(|| missing("rows"))?, fields.cols.ok_or_else(|| missing("cols"))?);
    let size = Size::checked(rows.0 as usize, cols.0 as usize)?;
    let listed = fields.anchors.as_ref().ok_or_else(|| missing("anchors"))?;
    let mut anchors = Vec::with_capacity(listed.len());
    for raw in listed {
        anchors.push(anchor(raw)?);
    }
    let mut blocks = Vec::new();
    for numbers in fields.blocks.iter().flat_map(Rows::iter) {
        blocks.push(coordinates(numbers, "blocks")?.into());
    }
    Shikaku::new(size, anchors, &blocks)
}

fn anchor(raw: &RawAnchor) -> Result<Anchor, Error> {
    let cell = coordinates(&[raw.row, raw.col], "anchors")?.into();
    let shape = raw.shape.as_ref().filter(|name| !name.0.is_empty()).map(|name| {
        let unknown = || Error::at(cell, message!("json-shape", name = excerpt(&name.0), place = Value::Place(cell)));
        Shape::ALL.into_iter().find(|shape| shape.name().eq_ignore_ascii_case(name.0.trim())).ok_or_else(unknown)
    });
    clues::anchor(cell, raw.area.map(|area| area.0), shape.transpose()?)
}

fn progress(rows: &Rows<Whole>, puzzle: &Puzzle) -> Result<Entries, Error> {
    match puzzle.kind() {
        Kind::Futoshiki | Kind::Kakuro => {
            grid(rows, puzzle.size(), "progress", |cell, &Whole(digit)| clues::entry(cell, digit)).map(Entries::Digits)
        }
        Kind::Shikaku => patches(rows, puzzle),
    }
}

fn patches(rows: &Rows<Whole>, puzzle: &Puzzle) -> Result<Entries, Error> {
    let mut patches = Vec::with_capacity(rows.len());
    for numbers in rows.iter() {
        let patch = Rect::from(coordinates(numbers, "progress")?);
        if !puzzle.size().holds(patch) {
            return Err(off_the_board(numbers, "progress"));
        }
        patches.push(patch);
    }
    Ok(Entries::Patches(patches))
}

fn grid<Item, T>(
    rows: &Rows<Item>,
    size: Size,
    field: &str,
    convert: impl Fn(Cell, &Item) -> Result<T, Error>,
) -> Result<Grid<T>, Error> {
    if rows.len() != usize::from(size.rows) {
        return Err(message!("json-rows", field = field, found = rows.len(), expected = size.rows).into());
    }
    let mut values = Vec::with_capacity(size.area());
    for (row, items) in (0..size.rows).zip(rows.iter()) {
        if items.len() != usize::from(size.cols) {
            let cause = message!("json-row", field = field, row = row + 1, found = items.len(), expected = size.cols);
            return Err(cause.into());
        }
        for (col, item) in (0..size.cols).zip(items) {
            values.push(convert(Cell::new(row, col), item)?);
        }
    }
    Ok(Grid::from_vec(size, values))
}

fn coordinates<const COUNT: usize>(numbers: &[Whole], field: &str) -> Result<[u8; COUNT], Error> {
    let exact: [Whole; COUNT] = numbers.try_into().map_err(|_| wrong_type(field))?;
    if exact.iter().any(|number| number.0 > u32::from(u8::MAX)) {
        return Err(off_the_board(numbers, field));
    }
    Ok(exact.map(|number| number.0 as u8))
}

fn off_the_board(numbers: &[Whole], field: &str) -> Error {
    let numbers: Vec<u32> = numbers.iter().map(|number| number.0).collect();
    message!("json-outside", field = field, item = format!("{numbers:?}")).into()
}
