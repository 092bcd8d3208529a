//! A JSON object whose fields are read on demand, so that one that does not apply can hold anything.

use std::{borrow::Cow, collections::BTreeMap, fmt};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, Visitor},
};
use serde_json::{error::Category, value::RawValue};

use crate::{
    basics::{Cell, Error, Grid, Size, message},
    formats::{Id, number, typed::is_solution_title},
};

pub(in crate::formats) struct Object<'a> {
    text: &'a str,
    /// Where it starts in the input.
    pub line: usize,
    pub fields: BTreeMap<Text<'a>, &'a RawValue>,
}

impl<'a> Object<'a> {
    pub fn new(text: &'a str, line: usize) -> Result<Self, Error> {
        let fields = serde_json::from_str(text).map_err(|error| {
            // A syntax error in no column is a line break inside a string.
            if error.classify() == Category::Eof || error.column() == 0 {
                return Error::from(message!("json-cut-off")).on_line(line);
            }
            let wording = error.to_string();
            let detail = wording.rsplit_once(" at line ").map_or(&*wording, |(detail, _)| detail);
            Error::from(message!("json-syntax", column = error.column(), detail = detail))
                .on_line(line + error.line() - 1)
        })?;
        Ok(Self { text, line, fields })
    }

    /// The field's JSON; none if it is missing or null.
    pub fn raw(&self, name: &str) -> Option<&'a str> {
        self.fields.get(name).map(|value| value.get()).filter(|&json| json != "null")
    }

    pub fn has(&self, name: &str) -> bool {
        self.raw(name).is_some()
    }

    /// Whether a list of lists or of objects, or any list or object with signs, stands under a name that is not ours,
    /// which may be a misnamed field.
    pub fn has_unknown_table(&self) -> bool {
        const KNOWN: [&str; 7] = ["id", "givens", "less", "progress", "moves", "doubts", "second"];
        let is_table = |json: &str| {
            json.strip_prefix('[').is_some_and(|items| items.trim_start().starts_with(['[', '{']))
                || json.starts_with(['[', '{']) && json.contains(['<', '>'])
        };
        self.fields
            .iter()
            .any(|(Text(name), value)| is_table(value.get()) && !KNOWN.contains(&&**name) && !is_solution_title(name))
    }

    pub fn id(&self) -> Option<Id> {
        Id::from_json(self.raw("id")?)
    }

    pub fn get<T: Deserialize<'a>>(&self, name: &str) -> Result<Option<T>, Error> {
        let Some(json) = self.raw(name) else { return Ok(None) };
        serde_json::from_str(json).map_err(|error| {
            let lines_above = self.text[..json.as_ptr().addr() - self.text.as_ptr().addr()].matches('\n').count();
            Error::from(message!("json-type", field = name))
                .on_line(self.line + lines_above + error.line().saturating_sub(1))
        })
    }

    pub fn require<T: Deserialize<'a>>(&self, name: &str) -> Result<T, Error> {
        self.get(name)?.ok_or_else(|| self.missing(name))
    }

    pub fn missing(&self, name: &str) -> Error {
        Error::from(message!("json-missing", field = name)).on_line(self.line)
    }

    pub fn grid<Item: Deserialize<'a>, T>(
        &self,
        name: &str,
        size: Size,
        convert: impl Fn(Cell, Item) -> Result<T, Error>,
    ) -> Result<Option<Grid<T>>, Error> {
        self.get(name)?.map(|rows| grid(rows, name, size, convert)).transpose()
    }
}

pub(in crate::formats) fn grid<Item, T>(
    rows: Vec<Vec<Item>>,
    field: &str,
    size: Size,
    convert: impl Fn(Cell, Item) -> Result<T, Error>,
) -> Result<Grid<T>, Error> {
    if rows.len() != usize::from(size.rows) {
        return Err(message!("json-rows", field = field, found = rows.len(), expected = size.rows).into());
    }
    let mut values = Vec::with_capacity(size.area());
    for (row, items) in (0..size.rows).zip(rows) {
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

pub(in crate::formats) fn coordinates<const COUNT: usize>(
    numbers: [Whole; COUNT],
    field: &str,
) -> Result<[u8; COUNT], Error> {
    if numbers.iter().any(|number| number.0 > u32::from(u8::MAX)) {
        return Err(off_the_board(&numbers, field));
    }
    Ok(numbers.map(|number| number.0 as u8))
}

pub(super) fn off_the_board(numbers: &[Whole], field: &str) -> Error {
    let numbers: Vec<u32> = numbers.iter().map(|number| number.0).collect();
    message!("json-outside", field = field, item = format!("{numbers:?}")).into()
}

/// A string that is copied only if it has escapes.
#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::formats) struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

impl std::borrow::Borrow<str> for Text<'_> {
    fn borrow(&self) -> &str {
        &self.0
    }
}

/// A whole number, also as spreadsheets and data frames export one: `4.0` or `"4"`.
#[derive(Clone, Copy, Serialize)]
pub(in crate::formats) struct Whole(pub u32);

impl<'a> Deserialize<'a> for Whole {
    fn deserialize<Input: Deserializer<'a>>(input: Input) -> Result<Self, Input::Error> {
        input.deserialize_any(Self(0))
    }
}

impl Visitor<'_> for Whole {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a whole number")
    }

    /// Saturates, so that a huge number fails a limit like any other.
    fn visit_u64<Failure: de::Error>(self, value: u64) -> Result<Self, Failure> {
        Ok(Self(value.try_into().unwrap_or(u32::MAX)))
    }

    fn visit_f64<Failure: de::Error>(self, value: f64) -> Result<Self, Failure> {
        if value >= 0.0 && value.fract() == 0.0 { Ok(Self(value as u32)) } else { Err(Failure::custom("not whole")) }
    }

    fn visit_str<Failure: de::Error>(self, text: &str) -> Result<Self, Failure> {
        number(text.trim()).map(Self).ok_or_else(|| Failure::custom("not a number"))
    }
}
