//! Links in the form of puzz.link and its mirrors: `…?GENRE/COLS/ROWS/BODY`.

use std::str::Chars;

use super::{clues, excerpt, number};
use crate::{
    basics::{Cell, Error, Grid, Size, message},
    kakuro::{Kakuro, Square, Way},
    puzzle::{Board, Puzzle},
    shikaku::{Shikaku, Spot},
};

const FORMAT: &str = "url";

/// The characters for the sums 0 to 45.
const SUMS: &str = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// None if this is not such a link.
pub(super) fn read(address: &str) -> Option<Result<Puzzle, Error>> {
    let query = address.split_once('?').map(|(_, query)| query);
    query.unwrap_or(address).split('&').find_map(|parameter| {
        let (name, rest) = parameter.split_once('/')?;
        let genre = name.trim_end_matches("_edit").trim_end_matches("_play");
        let is_ours = matches!(genre, "kakuro" | "shikaku");
        // Options such as `v:` come before the size. None of them changes the clues.
        let rest = rest.split_once('/').filter(|(options, _)| options.contains(':')).map_or(rest, |(_, rest)| rest);
        let mut parts = rest.splitn(3, '/');
        let size = parts.next().and_then(number).zip(parts.next().and_then(number));
        let body = parts.next().unwrap_or_default().trim_end_matches('/');
        let is_name = genre.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        Some(match size.map(|(cols, rows)| (rows as usize, cols as usize)) {
            Some((rows, cols)) if genre == "kakuro" => kakuro(rows, cols, body.chars()).map(Puzzle::from),
            Some((rows, cols)) if genre == "shikaku" => shikaku(rows, cols, body.chars()).map(Puzzle::from),
            _ if query.is_none() || !is_name || !is_ours && !rest.contains(|c: char| c.is_ascii_digit()) => {
                return None;
            }
            _ if is_ours => Err(message!("link-size").into()),
            _ => Err(message!("read-genre", name = excerpt(genre)).into()),
        })
    })
}

fn next(body: &mut Chars) -> Result<char, Error> {
    body.next().ok_or_else(|| message!("link-short").into())
}

fn unexpected(character: char) -> Error {
    message!("link-character", text = character.to_string()).into()
}

fn require_end(mut body: Chars, cells_over: usize) -> Result<(), Error> {
    if cells_over == 0 && body.next().is_none() { Ok(()) } else { Err(message!("link-long").into()) }
}

fn sum(character: char) -> Result<u8, Error> {
    let found = if character == '-' { Some(0) } else { SUMS.find(character) };
    found.map(|sum| sum as u8).ok_or_else(|| unexpected(character))
}

/// The black cells of the top and then the left border, with the way that their runs go.
fn border(size: Size) -> impl Iterator<Item = (Cell, Way)> {
    let top = (1..size.cols).map(|col| (Cell::new(0, col), Way::Down));
    top.chain((1..size.rows).map(|row| (Cell::new(row, 0), Way::Across)))
}

fn kakuro(rows: usize, cols: usize, mut body: Chars) -> Result<Kakuro, Error> {
    let size = Size::checked(rows.saturating_add(1), cols.saturating_add(1))?;
    let (mut squares, mut whites) = (Grid::filled(size, Square::BLANK), 0);
    for cell in size.cells().filter(|cell| cell.row > 0 && cell.col > 0) {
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
        if squares.get(way.from(clue, 1)) == Some(&Square::White) {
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

fn shikaku(rows: usize, cols: usize, mut body: Chars) -> Result<Shikaku, Error> {
    let size = Size::checked(rows, cols)?;
    let (mut anchors, mut index) = (Vec::new(), 0);
    while index < size.area() {
        let first = next(&mut body)?;
        let mut hex = |digits| {
            (0..digits).try_fold(0, |total, _| {
                let digit = next(&mut body)?;
                digit.to_digit(16).map(|digit| total * 16 + digit).ok_or_else(|| unexpected(digit))
            })
        };
        let area = match first {
            'g'..='z' => {
                index += first as usize - 'f' as usize;
                continue;
            }
            '.' => None,
            '-' => Some(hex(2)?),
            '+' => Some(hex(3)?),
            '=' => Some(hex(3)? + 0x1000),
            '0'..='9' | 'a'..='f' => first.to_digit(16),
            _ => return Err(unexpected(first)),
        };
        anchors.push(clues::anchor(size.cell(index), area, None)?);
        index += 1;
    }
    require_end(body, index - size.area())?;
    Shikaku::new(size, anchors, &[])
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, Error> {
    let Size { rows, cols } = puzzle.size();
    let (rows, cols, body) = match &puzzle.0 {
        Board::Kakuro(board) => (rows - 1, cols - 1, kakuro_body(board)),
        Board::Shikaku(board) => (rows, cols, shikaku_body(board)?),
        Board::Futoshiki(_) => return Err(clues::wrong_kind(puzzle, FORMAT)),
    };
    Ok(format!("https://puzz.link/p?{}/{cols}/{rows}/{body}", puzzle.kind().name()))
}

fn kakuro_body(board: &Kakuro) -> String {
    let letter = |sum: u8| char::from(SUMS.as_bytes()[usize::from(sum)]);
    let mut body = String::new();
    for (_, &square) in board.squares().iter().filter(|(cell, _)| cell.row > 0 && cell.col > 0) {
        match square {
            Square::White => clues::extend_gap(&mut body, b'k'..=b'z'),
            Square::BLANK => body.push('.'),
            Square::Black { down, across } => body.extend([letter(down), letter(across)]),
        }
    }
    for (clue, way) in border(board.size()) {
        if board.is_white(way.from(clue, 1)) {
            body.push(letter(board.runs_at(way.from(clue, 1))[way as usize].sum.unwrap_or(0)));
        }
    }
    body
}

fn shikaku_body(board: &Shikaku) -> Result<String, Error> {
    clues::require_plain(board, FORMAT)?;
    let mut body = String::new();
    for (cell, &spot) in board.spots().iter() {
        let Spot::Anchor(index) = spot else {
            clues::extend_gap(&mut body, b'g'..=b'z');
            continue;
        };
        body += &match board.anchors()[usize::from(index)].area {
            None => ".".to_owned(),
            Some(area @ ..0x10) => format!("{area:x}"),
            Some(area @ ..0x100) => format!("-{area:x}"),
            Some(area @ ..0x1000) => format!("+{area:x}"),
            Some(area @ ..0x2000) => format!("={:03x}", area - 0x1000),
            Some(_) => return Err(clues::cannot_hold(FORMAT, "area", cell)),
        };
    }
    Ok(body)
}
