//! Futoshiki in JSON, board codes and our own text.

mod frames;
mod signs;
mod tatham;
mod typed;

use serde::Serialize;

use super::{Notation, Tatham};
use crate::{
    basics::{Cell, Error, Grid, Size, Value, message},
    formats::{
        code::{BitReader, BitWriter},
        json::{Object, Whole, coordinates},
        line::Line,
        source::Source,
        typed::{Heading, TypedGrid},
    },
    futoshiki::{Futoshiki, Sign},
};

impl Notation for Futoshiki {
    const TAG: u8 = b'f';
    const JSON_FIELDS: &[&str] = &["givens", "less"];
    const TATHAM: Option<Tatham<Self>> = Some(tatham::UNEQUAL);

    fn from_json(object: &Object) -> Result<Self, Error> {
        let side = match (object.get("size")?, object.has("givens")) {
            (Some(Whole(side)), _) => side as usize,
            (None, true) => object.require::<Vec<Vec<Whole>>>("givens")?.len(),
            (None, false) => return Err(object.missing("size")),
        };
        let size = Size::square(Self::check_side(side)?);
        if let Some(field) = Self::JSON_FIELDS.iter().find(|field| !object.has(field) && object.has_unknown_table()) {
            return Err(object.missing(field));
        }
        let less = object.get::<Vec<[Whole; 4]>>("less")?;
        let givens = match object.grid("givens", size, |cell, Whole(digit)| given(cell, digit, size.cols))? {
            None if less.is_none() => return Err(object.missing("givens")),
            givens => givens.unwrap_or_else(|| Grid::filled(size, 0)),
        };
        let sign = |[r1, c1, r2, c2]: [u8; 4]| Sign { smaller: Cell::new(r1, c1), larger: Cell::new(r2, c2) };
        let signs = less.into_iter().flatten().map(|numbers| coordinates(numbers, "less").map(sign));
        Self::new(givens, signs.collect::<Result<_, _>>()?)
    }

    fn to_json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Clues<'a> {
            size: u8,
            givens: &'a Grid<u8>,
            less: Vec<[u8; 4]>,
        }
        let numbers = |Sign { smaller, larger }: &Sign| [smaller.row, smaller.col, larger.row, larger.col];
        Clues { size: self.side(), givens: self.givens(), less: self.signs().iter().map(numbers).collect() }
    }

    fn from_code(bits: &mut BitReader, size: Size) -> Result<Self, Error> {
        let (givens, mut signs) = (bits.digits(size)?, Vec::new());
        for (first, second) in gaps(size) {
            if bits.flag()? {
                let (smaller, larger) = if bits.flag()? { (first, second) } else { (second, first) };
                signs.push(Sign { smaller, larger });
            }
        }
        Self::new(givens, signs)
    }

    fn to_code(&self, bits: &mut BitWriter) {
        bits.digits(self.givens());
        for (first, second) in gaps(self.givens().size()) {
            let has = |smaller, larger| self.signs().contains(&Sign { smaller, larger });
            if bits.flag(has(first, second) || has(second, first)) {
                bits.flag(has(first, second));
            }
        }
    }

    fn from_lines(lines: &[&Line], heading: &Heading) -> Result<TypedGrid, Error> {
        typed::read(lines, heading)
    }

    fn to_lines(&self) -> Vec<String> {
        lines(self, self.givens())
    }

    fn mark_empty_cells(source: &mut Source, at: usize) {
        frames::mark_spaces(source, at);
        frames::mark_boxes(source, at);
    }
}

fn given(cell: Cell, given: u32, side: u8) -> Result<u8, Error> {
    let too_large = || Error::at(cell, message!("error-given", given = given, place = Value::Place(cell), side = side));
    u8::try_from(given).map_err(|_| too_large())
}

/// Each pair of neighbours, the upper or left one first.
fn gaps(size: Size) -> impl Iterator<Item = (Cell, Cell)> {
    size.cells().flat_map(move |cell| {
        [size.step(cell, 0, 1), size.step(cell, 1, 0)].into_iter().flatten().map(move |next| (cell, next))
    })
}

/// Rows of these digits, four characters to a column, with the lines of signs between them.
pub(crate) fn lines(board: &Futoshiki, digits: &Grid<u8>) -> Vec<String> {
    let side = usize::from(board.side());
    let mut lines = vec![vec![' '; 4 * side - 3]; 2 * side - 1];
    for (cell, &digit) in digits.iter() {
        lines[2 * usize::from(cell.row)][4 * usize::from(cell.col)] =
            if digit == 0 { '.' } else { (b'0' + digit).into() };
    }
    for &Sign { smaller, larger } in board.signs() {
        let signs = if smaller.row == larger.row { ['>', '<'] } else { ['v', '^'] };
        lines[usize::from(smaller.row + larger.row)][2 * usize::from(smaller.col + larger.col)] =
            signs[usize::from(smaller < larger)];
    }
    lines.into_iter().map(String::from_iter).collect()
}
