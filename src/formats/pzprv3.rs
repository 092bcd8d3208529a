//! The files of pzpr, the editor behind puzz.link: a genre, rows, columns, the clues, and the answer so far.

use super::{
    Record, clues, excerpt,
    kinds::Notation,
    line::{Line, Role},
    number,
    puzzlink::{genre_named, whole_size},
    source::Source,
};
use crate::{
    basics::{Cell, Error, Grid, Size, message},
    puzzle::{with_board, with_kind},
};

pub(super) const FORMAT: &str = "pzprv3";

pub(super) fn starts_at(line: &Line) -> bool {
    line.text
        .trim()
        .strip_prefix(FORMAT)
        .is_some_and(|version| version.bytes().all(|byte| b".0123456789".contains(&byte)))
}

/// Reads what follows the first line. After an error, the rest of the file is skipped.
pub(super) fn read(source: &mut Source) -> Result<Record, Error> {
    let record = read_genre(source);
    while record.is_err() && source.line_if(|line| line.role != Role::Blank && !starts_at(line)).is_some() {}
    record
}

fn next_line(source: &mut Source) -> Result<Line, Error> {
    source.line_past_blank_if(|line| !starts_at(line)).ok_or_else(|| message!("pzpr-short").into())
}

fn read_genre(source: &mut Source) -> Result<Record, Error> {
    let name = next_line(source)?.text;
    let unknown = || Error::from(message!("read-genre", name = excerpt(&name)));
    with_kind!(genre_named(name.trim()).ok_or_else(unknown)?, B => {
        let genre = B::PZPR.ok_or_else(unknown)?;
        let size = whole_size(side(source)?, side(source)?, genre.border)?;
        (genre.read_file)(source, size).map(|(board, progress)| Record::started(board.into(), progress))
    })
}

fn side(source: &mut Source) -> Result<u32, Error> {
    let line = next_line(source)?;
    number(line.text.trim())
        .ok_or_else(|| Error::from(message!("pzpr-size", text = excerpt(&line.text))).on_line(line.number))
}

/// A line for each row, and in it a word for each cell.
pub(super) fn grid<T>(
    source: &mut Source,
    size: Size,
    read: impl Fn(Cell, &str) -> Option<T>,
) -> Result<Grid<T>, Error> {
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
            let unknown = || clues::misread(cell, message!("pzpr-cell", text = excerpt(word)));
            values.push(read(cell, word).ok_or_else(|| unknown().on_line(line.number))?);
        }
    }
    Ok(Grid::from_vec(size, values))
}

pub(super) fn has_answer(source: &mut Source, size: Size) -> bool {
    // With one column, the answer starts with empty lines.
    let next = if size.cols == 1 { source.peek_past_blank() } else { source.line(0) };
    next.is_some_and(|line| line.text.trim_start().starts_with(|c| matches!(c, '.' | '-' | '0'..='9')))
}

/// What [`grid`] reads, with a line break before each row.
pub(super) fn section(rows: u8, cols: u8, word: impl Fn(Cell) -> String) -> String {
    let words = |row| (0..cols).map(|col| word(Cell::new(row, col)) + " ").collect::<String>();
    (0..rows).map(|row| "\n".to_owned() + &words(row)).collect()
}

pub(super) fn write(record: &Record) -> Result<String, Error> {
    fn write_board<B: Notation>(board: &B, record: &Record) -> Result<String, Error> {
        let (kind, Size { rows, cols }) = (record.puzzle.kind(), record.puzzle.size());
        let genre = B::PZPR.ok_or_else(|| clues::wrong_kind(kind, FORMAT))?;
        let body = (genre.write_file)(board, &record.entries())?;
        Ok(format!("{FORMAT}\n{}\n{}\n{}{body}", kind.name(), rows - genre.border, cols - genre.border))
    }
    with_board!(record.puzzle, board => write_board(board, record))
}
