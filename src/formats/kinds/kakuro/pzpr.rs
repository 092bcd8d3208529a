//! Kakuro in puzz.link's links and in pzprv3 files.

use std::str::Chars;

use super::{first_given, interior};
use crate::{
    basics::{Cell, Entries, Error, Grid, Size, Way},
    formats::{
        clues,
        kinds::{Game, Pzpr},
        puzzlink::{self, next, require_end, unexpected},
        pzprv3::{self, grid, has_answer, section},
        source::Source,
    },
    kakuro::{Kakuro, Square},
};

pub(super) const GENRE: Pzpr<Kakuro> = Pzpr { border: 1, read_link, write_link, read_file, write_file };

/// The characters for the sums 0 to 45.
const SUMS: &str = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn sum(character: char) -> Result<u8, Error> {
    let found = if character == '-' { Some(0) } else { SUMS.find(character) };
    found.map(|sum| sum as u8).ok_or_else(|| unexpected(character))
}

/// The black cells of the top and then the left border, with the way that their runs go.
fn border(size: Size) -> impl Iterator<Item = (Cell, Way)> {
    let top = (1..size.cols).map(|col| (Cell::new(0, col), Way::Down));
    top.chain((1..size.rows).map(|row| (Cell::new(row, 0), Way::Across)))
}

fn read_link(size: Size, mut body: Chars) -> Result<Kakuro, Error> {
    let (mut squares, mut whites) = (Grid::filled(size, Square::BLANK), 0);
    for cell in interior(size) {
        if whites == 0 {
            match next(&mut body)? {
                '.' => {}
                letter @ 'k'..='z' => whites = letter as usize - 'j' as usize,
                down => squares[cell] = Square::Black { down: sum(down)?, across: sum(next(&mut body)?)? },
            }
        }
        if whites > 0 {
            squares[cell] = Square::White;
            whites -= 1;
        }
    }
    for (clue, way) in border(size) {
        if squares.get(way.step(clue, 1)) == Some(&Square::White) {
            let sum = sum(next(&mut body)?)?;
            squares[clue] = match way {
                Way::Down => Square::Black { down: sum, across: 0 },
                Way::Across => Square::Black { down: 0, across: sum },
            };
        }
    }
    require_end(body, whites)?;
    Kakuro::new(squares)
}

fn require_no_givens(board: &Kakuro, format: &'static str) -> Result<(), Error> {
    first_given(board).map_or(Ok(()), |cell| Err(clues::cannot_hold(format, "given", cell)))
}

fn write_link(board: &Kakuro) -> Result<String, Error> {
    require_no_givens(board, puzzlink::FORMAT)?;
    let letter = |sum: u8| char::from(SUMS.as_bytes()[usize::from(sum)]);
    let mut body = String::new();
    for cell in interior(board.size()) {
        match board.squares()[cell] {
            Square::White => clues::extend_gap(&mut body, b'k'..=b'z'),
            Square::BLANK => body.push('.'),
            Square::Black { down, across } => body.extend([letter(down), letter(across)]),
        }
    }
    for (clue, way) in border(board.size()) {
        if board.is_white(way.step(clue, 1)) {
            body.push(letter(board.runs_at(way.step(clue, 1))[way as usize].sum.unwrap_or(0)));
        }
    }
    Ok(body)
}

fn square(cell: Cell, word: &str) -> Option<Square> {
    let sum = |text: &str| if matches!(text, "-1" | ".") { Some(0) } else { text.parse().ok() };
    let (across, down) = match (cell.row, cell.col) {
        (0, _) => ("0", word),
        (_, 0) => (word, "0"),
        _ if word == "." => return Some(Square::White),
        _ => word.split_once(',')?,
    };
    Some(Square::Black { down: sum(down)?, across: sum(across)? })
}

fn read_file(source: &mut Source, size: Size) -> Result<Game<Kakuro>, Error> {
    let board = Kakuro::new(grid(source, size, square)?)?;
    if !has_answer(source, size) {
        return Ok((board, None));
    }
    // Notes follow a digit in brackets.
    let inner =
        grid(source, Size { rows: size.rows - 1, cols: size.cols - 1 }, |_, word| match word.split('[').next()? {
            "." | "-" | "" => Some(0),
            digit => digit.parse().ok().filter(|&digit: &u8| digit <= 9),
        })?;
    let digit_at = |cell| size.step(cell, -1, -1).map_or(0, |cell| inner[cell]);
    Ok((board, Some(Entries::Digits(Grid::from_fn(size, digit_at)))))
}

fn write_file(board: &Kakuro, progress: &Entries) -> Result<String, Error> {
    require_no_givens(board, pzprv3::FORMAT)?;
    let Size { rows, cols } = board.size();
    let squares = section(rows, cols, |cell| match board.squares()[cell] {
        Square::White => ".".to_owned(),
        Square::Black { down, across } if cell.row == 0 || cell.col == 0 => down.max(across).to_string(),
        Square::Black { down, across } => format!("{across},{down}"),
    });
    let answer = section(rows - 1, cols - 1, |Cell { row, col }| {
        let digit = progress.digits().and_then(|digits| digits.get(Cell::new(row + 1, col + 1)));
        digit.filter(|&&digit| digit > 0).map_or(".".to_owned(), u8::to_string)
    });
    Ok(squares + &answer)
}
