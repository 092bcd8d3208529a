//! What several formats do with clues: build them from unchecked numbers, and spell them.

use std::ops::RangeInclusive;

use super::{excerpt, number};
use crate::{
    basics::{Cell, Error, Value, message},
    kakuro::Square,
    puzzle::Puzzle,
    shikaku::{Anchor, Shape, Shikaku},
};

pub(super) fn given(cell: Cell, given: u32, side: u8) -> Result<u8, Error> {
    let too_large = || Error::at(cell, message!("error-given", given = given, place = Value::Place(cell), side = side));
    u8::try_from(given).map_err(|_| too_large())
}

/// A digit of the player's progress; 0 for none.
pub(super) fn entry(cell: Cell, digit: u32) -> Result<u8, Error> {
    match digit {
        0..=9 => Ok(digit as u8),
        _ => Err(Error::at(cell, message!("read-entry", digit = digit, place = Value::Place(cell)))),
    }
}

pub(super) fn anchor(cell: Cell, area: Option<u32>, shape: Option<Shape>) -> Result<Anchor, Error> {
    let too_large = |area| Error::at(cell, message!("read-area", area = area, place = Value::Place(cell)));
    let area = area.map(|area| u16::try_from(area).map_err(|_| too_large(area))).transpose()?;
    Ok(Anchor { cell, area, shape })
}

fn black(cell: Cell, down: u32, across: u32) -> Result<Square, Error> {
    match (u8::try_from(down), u8::try_from(across)) {
        (Ok(down), Ok(across)) => Ok(Square::Black { down, across }),
        _ => Err(Error::at(cell, message!("read-sum", sum = down.max(across), place = Value::Place(cell)))),
    }
}

/// A Kakuro cell in any of the spellings that people use.
pub(super) fn square(cell: Cell, token: &str) -> Result<Square, Error> {
    if is_white(token) {
        return Ok(Square::White);
    }
    match sums(token) {
        Some((down, across)) => black(cell, down, across),
        None => Err(Error::at(cell, message!("read-kakuro-cell", text = excerpt(token), place = Value::Place(cell)))),
    }
}

pub(super) fn is_white(token: &str) -> bool {
    matches!(token, "." | "0" | "?") || !token.is_empty() && token.bytes().all(|byte| byte == b'_')
}

/// The sums of a black cell, down and across; 0 for none.
pub(super) fn sums(token: &str) -> Option<(u32, u32)> {
    let is_blank = |text: &str| text.chars().all(|c| matches!(c, '#' | 'x' | 'X' | '*' | '-'));
    let half = |text: &str| number(text).or_else(|| number(text.trim())).or_else(|| is_blank(text.trim()).then_some(0));
    match token.bytes().position(|byte| matches!(byte, b'\\' | b',' | b':')) {
        // A backslash is doubled in a grid copied out of JSON or source code.
        Some(at) => half(&token[..at]).zip(half(token[at + 1..].strip_prefix('\\').unwrap_or(&token[at + 1..]))),
        None => (token == "-1" || !token.is_empty() && is_blank(token)).then_some((0, 0)),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ShikakuCell {
    Free,
    Block,
    Anchor(Option<u32>, Option<Shape>),
}

/// A Shikaku cell in any of the spellings that people use. A data frame writes 4 as `4.0`.
pub(super) fn shikaku_cell(token: &str) -> Option<ShikakuCell> {
    let whole = |text: &str| number(text.strip_suffix(".0").unwrap_or(text));
    if token == "#" {
        return Some(ShikakuCell::Block);
    }
    if matches!(token, "." | "-" | "--") || token.bytes().all(|byte| byte == b'_') || whole(token) == Some(0) {
        return Some(ShikakuCell::Free);
    }
    let initial = token.as_bytes().last()?.to_ascii_lowercase();
    let shape = Shape::ALL.into_iter().find(|shape| shape.name().as_bytes()[0] == initial);
    let area = &token[..token.len() - usize::from(shape.is_some())];
    Some(ShikakuCell::Anchor(if area == "?" { None } else { Some(whole(area)?) }, shape))
}

/// Reads `r2c3`, which counts from 1.
pub(super) fn named_cell(name: &str) -> Option<Cell> {
    let (row, col) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |text: &str| u8::try_from(number(text)?).ok()?.checked_sub(1);
    Some(Cell::new(index(row)?, index(col)?))
}

/// Appends `.`, `#` or `down\across`, with `backslash` between the halves.
pub(super) fn push_square(out: &mut String, square: Square, backslash: &str) {
    match square {
        Square::White => out.push('.'),
        Square::BLANK => out.push('#'),
        Square::Black { down, across } => {
            if down > 0 {
                push_number(out, down.into());
            }
            out.push_str(backslash);
            if across > 0 {
                push_number(out, across.into());
            }
        }
    }
}

/// Several times as fast as `write!`, which shows in a batch.
#[inline]
pub(super) fn push_number(out: &mut String, number: u16) {
    if number >= 10 {
        push_number(out, number / 10);
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}

/// The error for a kind of puzzle that a format has no place for.
pub(super) fn wrong_kind(puzzle: &Puzzle, format: &'static str) -> Error {
    message!("write-kind", format = format, kind = message!(format!("kind-{}", puzzle.kind().name()))).into()
}

/// Refuses shapes and blocks, which only our own formats hold.
pub(super) fn require_plain(board: &Shikaku, format: &'static str) -> Result<(), Error> {
    let shaped = board.anchors().iter().find(|anchor| anchor.shape.is_some());
    match shaped.map(|anchor| (anchor.cell, "shape")).or_else(|| board.blocks().next().map(|cell| (cell, "block"))) {
        Some((cell, what)) => Err(cannot_hold(format, what, cell)),
        None => Ok(()),
    }
}

pub(super) fn cannot_hold(format: &'static str, what: &'static str, cell: Cell) -> Error {
    Error::at(cell, message!("write-clue", format = format, what = what, place = Value::Place(cell)))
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
