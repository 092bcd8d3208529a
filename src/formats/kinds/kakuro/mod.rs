//! Kakuro in JSON, board codes and our own text, and how its cells are spelled.

mod pzpr;
mod typed;

use std::borrow::Cow;

use serde::Serialize;

use super::{Notation, Pzpr};
use crate::{
    basics::{Cell, Error, Grid, Size, Way, message},
    formats::{
        clues::{self, is_empty_mark},
        code::{BitReader, BitWriter},
        excerpt,
        json::{self, Object, Text, Whole},
        line::Line,
        number,
        typed::{Heading, TypedGrid, aligned},
    },
    kakuro::{Kakuro, Square},
};

impl Notation for Kakuro {
    const TAG: u8 = b'k';
    const JSON_FIELDS: &[&str] = &["cells"];
    const TYPES_PROGRESS: bool = true;
    const PZPR: Option<Pzpr<Self>> = Some(pzpr::GENRE);

    fn from_json(object: &Object) -> Result<Self, Error> {
        let rows: Vec<Vec<Text>> = object.require("cells")?;
        let size = Size::checked(rows.len(), rows.first().map_or(0, Vec::len))?;
        let board = Self::new(json::grid(rows, "cells", size, |cell, Text(text)| square(cell, &text))?)?;
        match object.grid("givens", size, |cell, Whole(digit)| clues::entry(cell, digit))? {
            Some(givens) => board.with_givens(givens),
            None => Ok(board),
        }
    }

    fn to_json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Clues<'a> {
            cells: Grid<Cow<'static, str>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            givens: Option<&'a Grid<u8>>,
        }
        let cells = Grid::from_fn(self.size(), |cell| spelled(self.squares()[cell]));
        Clues { cells, givens: first_given(self).map(|_| self.givens()) }
    }

    fn from_code(bits: &mut BitReader, size: Size) -> Result<Self, Error> {
        let mut squares = Grid::filled(size, Square::BLANK);
        for cell in interior(size) {
            if bits.flag()? {
                squares[cell] = Square::White;
            }
        }
        for cell in size.cells() {
            if squares[cell] != Square::White {
                let mut sum = |way: Way| match squares.get(way.step(cell, 1)) {
                    Some(Square::White) => bits.take(6),
                    _ => Ok(0),
                };
                squares[cell] = Square::Black { across: sum(Way::Across)? as u8, down: sum(Way::Down)? as u8 };
            }
        }
        let board = Self::new(squares)?;
        if bits.version >= WITH_GIVENS { board.with_givens(bits.digits(size)?) } else { Ok(board) }
    }

    fn to_code(&self, bits: &mut BitWriter) {
        for cell in interior(self.size()) {
            bits.flag(self.is_white(cell));
        }
        for run in self.runs() {
            bits.put(run.sum.unwrap_or(0).into(), 6);
        }
        if first_given(self).is_some() {
            bits.version = WITH_GIVENS;
            bits.digits(self.givens());
        }
    }

    fn from_lines(lines: &[&Line], heading: &Heading) -> Result<TypedGrid, Error> {
        typed::read(lines, heading)
    }

    fn to_lines(&self) -> Vec<String> {
        aligned(&cells(self), |cell, width| format!("{cell:<width$}  "))
    }
}

/// The version of the board code in which the givens follow the sums.
const WITH_GIVENS: u8 = 2;

fn interior(size: Size) -> impl Iterator<Item = Cell> {
    size.cells().filter(|cell| cell.row > 0 && cell.col > 0)
}

fn first_given(board: &Kakuro) -> Option<Cell> {
    board.givens().values().iter().position(|&given| given > 0).map(|index| board.size().cell(index))
}

/// Each cell as it is typed. A given is in brackets.
pub(crate) fn cells(board: &Kakuro) -> Grid<String> {
    Grid::from_fn(board.size(), |cell| match board.givens()[cell] {
        0 => spelled(board.squares()[cell]).into_owned(),
        given => format!("[{given}]"),
    })
}

fn spelled(square: Square) -> Cow<'static, str> {
    match square {
        Square::White => ".".into(),
        Square::BLANK => "#".into(),
        Square::Black { down, across: 0 } => format!("{down}\\").into(),
        Square::Black { down: 0, across } => format!("\\{across}").into(),
        Square::Black { down, across } => format!("{down}\\{across}").into(),
    }
}

/// A cell in any of the spellings that people use.
fn square(cell: Cell, token: &str) -> Result<Square, Error> {
    if is_empty_mark(token) {
        return Ok(Square::White);
    }
    let (down, across) =
        sums(token).ok_or_else(|| clues::misread(cell, message!("read-kakuro-cell", text = excerpt(token))))?;
    match (u8::try_from(down), u8::try_from(across)) {
        (Ok(down), Ok(across)) => Ok(Square::Black { down, across }),
        _ => Err(clues::misread(cell, message!("read-sum", sum = down.max(across)))),
    }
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
