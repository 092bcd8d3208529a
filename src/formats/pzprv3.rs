//! The files of pzpr, the editor behind puzz.link: a genre, rows, columns, the clues, and the answer so far.

use super::{
    Record, borders, clues, excerpt,
    line::{Line, Role},
    number,
    source::Source,
};
use crate::{
    basics::{Cell, Entries, Error, Grid, Size, Value, message},
    kakuro::{Kakuro, Square},
    puzzle::{Board, Puzzle},
    shikaku::{Shikaku, Spot},
};

const FORMAT: &str = "pzprv3";

pub(super) fn starts_at(line: &Line) -> bool {
    line.text
        .trim()
        .strip_prefix(FORMAT)
        .is_some_and(|version| version.bytes().all(|byte| b".0123456789".contains(&byte)))
}

/// Reads what follows the first line. After an error, the rest of the file is skipped.
pub(super) fn read(source: &mut Source) -> Result<Record, Error> {
    let record = read_board(source);
    while record.is_err() && source.line_if(|line| line.role != Role::Blank && !starts_at(line)).is_some() {}
    record
}

fn next_line(source: &mut Source) -> Result<Line, Error> {
    source.line_past_blank_if(|line| !starts_at(line)).ok_or_else(|| message!("pzpr-short").into())
}

fn read_board(source: &mut Source) -> Result<Record, Error> {
    let genre = next_line(source)?;
    let mut side = || {
        let line = next_line(source)?;
        let not_a_size = || Error::from(message!("pzpr-size", text = excerpt(&line.text))).on_line(line.number);
        number(line.text.trim()).map(|side| side as usize).ok_or_else(not_a_size)
    };
    let (puzzle, progress): (Puzzle, _) = match genre.text.trim() {
        "kakuro" => {
            let size = Size::checked(side()?.saturating_add(1), side()?.saturating_add(1))?;
            (Kakuro::new(grid(source, size, square)?)?.into(), digits(source, size)?)
        }
        "shikaku" => {
            let size = Size::checked(side()?, side()?)?;
            let board = shikaku(source, size)?;
            let patches = patches(source, &board)?;
            (board.into(), patches)
        }
        other => return Err(message!("read-genre", name = excerpt(other)).into()),
    };
    let progress = progress.filter(|entries| *entries != puzzle.start());
    Ok(Record { progress, ..puzzle.into() })
}

/// A line for each row, and in it a word for each cell.
fn grid<T>(source: &mut Source, size: Size, read: impl Fn(Cell, &str) -> Option<T>) -> Result<Grid<T>, Error> {
    let mut values = Vec::with_capacity(size.area());
    for row in (0..size.rows).filter(|_| size.cols > 0) {
        let line = next_line(source)?;
        let found = line.text.split_whitespace().count();
        if found != usize::from(size.cols) {
            let cause = message!("grid-ragged", row = row + 1, found = found, expected = size.cols);
            return Err(Error::from(cause).on_line(line.number));
        }
        for (col, word) in (0..size.cols).zip(line.text.split_whitespace()) {
            let cell = Cell::new(row, col);
            let unknown = || Error::at(cell, message!("pzpr-cell", text = excerpt(word), place = Value::Place(cell)));
            values.push(read(cell, word).ok_or_else(|| unknown().on_line(line.number))?);
        }
    }
    Ok(Grid::from_vec(size, values))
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

fn shikaku(source: &mut Source, size: Size) -> Result<Shikaku, Error> {
    let areas = grid(source, size, |_, word| match word {
        "." => Some(None),
        "-" => Some(Some(None)),
        _ => number(word).map(|area| Some(Some(area))),
    })?;
    let anchors = areas.iter().filter_map(|(cell, area)| area.map(|area| clues::anchor(cell, area, None)));
    Shikaku::new(size, anchors.collect::<Result<_, _>>()?, &[])
}

fn has_answer(source: &mut Source, size: Size) -> bool {
    // With one column, the answer starts with empty lines.
    let next = if size.cols == 1 { source.peek_past_blank() } else { source.line(0) };
    next.is_some_and(|line| line.text.trim_start().starts_with(|c| matches!(c, '.' | '-' | '0'..='9')))
}

fn digits(source: &mut Source, size: Size) -> Result<Option<Entries>, Error> {
    if !has_answer(source, size) {
        return Ok(None);
    }
    // Notes follow a digit in brackets.
    let inner =
        grid(source, Size { rows: size.rows - 1, cols: size.cols - 1 }, |_, word| match word.split('[').next()? {
            "." | "-" | "" => Some(0),
            digit => digit.parse().ok().filter(|&digit: &u8| digit <= 9),
        })?;
    let digit_at = |cell| size.step(cell, -1, -1).map_or(0, |cell| inner[cell]);
    Ok(Some(Entries::Digits(Grid::from_fn(size, digit_at))))
}

fn patches(source: &mut Source, board: &Shikaku) -> Result<Option<Entries>, Error> {
    let size = board.size();
    if !has_answer(source, size) {
        return Ok(None);
    }
    let drawn = |_, word: &str| word.parse::<i8>().ok().map(|mark| mark > 0);
    let right = grid(source, Size { cols: size.cols - 1, ..size }, drawn)?;
    let below = grid(source, Size { rows: size.rows - 1, ..size }, drawn)?;
    Ok(Some(borders::patches(board, &right, &below)))
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, Error> {
    let Size { rows, cols } = puzzle.size();
    let mut body = String::new();
    let mut section = |rows, cols, word: &dyn Fn(Cell) -> String| {
        for row in 0..rows {
            body.push('\n');
            body.extend((0..cols).map(|col| word(Cell::new(row, col)) + " "));
        }
    };
    let border = match &puzzle.0 {
        Board::Kakuro(board) => {
            section(rows, cols, &|cell| match board.squares()[cell] {
                Square::White => ".".to_owned(),
                Square::Black { down, across } if cell.row == 0 || cell.col == 0 => down.max(across).to_string(),
                Square::Black { down, across } => format!("{across},{down}"),
            });
            section(rows - 1, cols - 1, &|_| ".".to_owned());
            1
        }
        Board::Shikaku(board) => {
            clues::require_plain(board, FORMAT)?;
            section(rows, cols, &|cell| match board.spots()[cell] {
                Spot::Anchor(index) => {
                    board.anchors()[usize::from(index)].area.map_or("-".to_owned(), |area| area.to_string())
                }
                _ => ".".to_owned(),
            });
            section(rows, cols - 1, &|_| "0".to_owned());
            section(rows - 1, cols, &|_| "0".to_owned());
            0
        }
        Board::Futoshiki(_) => return Err(clues::wrong_kind(puzzle, FORMAT)),
    };
    Ok(format!("{FORMAT}\n{}\n{}\n{}{body}", puzzle.kind().name(), rows - border, cols - border))
}
