//! What the formats share in reading and writing cells.

use std::ops::RangeInclusive;

use super::number;
use crate::basics::{Cell, Error, ErrorKind, Kind, Message, Value, message};

/// An error about what stands in this cell, which the message gets as its `place`.
pub(super) fn misread(cell: Cell, mut cause: Message) -> Error {
    cause.values.push(("place".into(), Value::Place(cell)));
    Error::from(cause).in_cell(cell)
}

/// A digit in a cell; 0 for none.
pub(super) fn entry(cell: Cell, digit: u32) -> Result<u8, Error> {
    if digit <= 9 { Ok(digit as u8) } else { Err(misread(cell, message!("read-entry", digit = digit))) }
}

pub(super) fn is_empty_mark(token: &str) -> bool {
    matches!(token, "." | "0" | "?") || !token.is_empty() && token.bytes().all(|byte| byte == b'_')
}

/// Reads `r2c3`, which counts from 1.
pub(super) fn named_cell(name: &str) -> Option<Cell> {
    let (row, col) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |text: &str| u8::try_from(number(text)?).ok()?.checked_sub(1);
    Some(Cell::new(index(row)?, index(col)?))
}

/// The error for a kind of puzzle that a format has no place for.
pub(super) fn wrong_kind(kind: Kind, format: &'static str) -> Error {
    let kind = message!(format!("kind-{}", kind.name()));
    Error::new(ErrorKind::Unwritable, message!("write-kind", format = format, kind = kind))
}

pub(super) fn cannot_hold(format: &'static str, what: &'static str, cell: Cell) -> Error {
    misread(cell, message!("write-clue", format = format, what = what)).or_kind(ErrorKind::Unwritable)
}

/// Counts one more empty cell, in a format where the first of the `letters` stands for one, the next for two, and so on.
pub(super) fn extend_gap(out: &mut String, letters: RangeInclusive<u8>) {
    match out.as_bytes().last() {
        Some(&last) if letters.contains(&last) && last < *letters.end() => {
            out.pop();
            out.push(char::from(last + 1));
        }
        _ => out.push(char::from(*letters.start())),
    }
}
