//! Links in the form of puzz.link and its mirrors: `…?GENRE/COLS/ROWS/BODY`.

use std::str::Chars;

use super::{clues, excerpt, kinds::Notation, number};
use crate::{
    basics::{Error, Kind, Size, message},
    puzzle::{Puzzle, with_board, with_kind},
};

pub(super) const FORMAT: &str = "url";

/// None if this is not such a link.
pub(super) fn read(address: &str) -> Option<Result<Puzzle, Error>> {
    let query = address.split_once('?').map(|(_, query)| query);
    query.unwrap_or(address).split('&').find_map(|parameter| {
        let (name, rest) = parameter.split_once('/')?;
        let genre = name.trim_end_matches("_edit").trim_end_matches("_play");
        let kind = genre_named(genre);
        // Options such as `v:` come before the size. None of them changes the clues.
        let rest = rest.split_once('/').filter(|(options, _)| options.contains(':')).map_or(rest, |(_, rest)| rest);
        let mut parts = rest.splitn(3, '/');
        let size = parts.next().and_then(number).zip(parts.next().and_then(number));
        let body = parts.next().unwrap_or_default().trim_end_matches('/');
        let is_name = genre.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        Some(match (kind, size) {
            (Some(kind), Some((cols, rows))) => with_kind!(kind, B => read_body::<B>(rows, cols, body)?),
            _ if query.is_none() || !is_name => return None,
            (Some(_), None) => Err(message!("link-size").into()),
            (None, _) if !rest.contains(|c: char| c.is_ascii_digit()) => return None,
            (None, _) => Err(message!("read-genre", name = excerpt(genre)).into()),
        })
    })
}

/// The kind that has this name, if pzpr has it too.
pub(super) fn genre_named(name: &str) -> Option<Kind> {
    Kind::named(name).filter(|&kind| with_kind!(kind, B => B::PZPR.is_some()))
}

/// The size of a board whose `border` pzpr does not count.
pub(super) fn whole_size(rows: u32, cols: u32, border: u8) -> Result<Size, Error> {
    let [rows, cols] = [rows, cols].map(|side| side.saturating_add(border.into()) as usize);
    Size::checked(rows, cols)
}

fn read_body<B: Notation>(rows: u32, cols: u32, body: &str) -> Option<Result<Puzzle, Error>> {
    let genre = B::PZPR?;
    Some(whole_size(rows, cols, genre.border).and_then(|size| (genre.read_link)(size, body.chars())).map(B::into))
}

pub(super) fn next(body: &mut Chars) -> Result<char, Error> {
    body.next().ok_or_else(|| message!("link-short").into())
}

pub(super) fn unexpected(character: char) -> Error {
    message!("link-character", text = character.to_string()).into()
}

pub(super) fn require_end(mut body: Chars, cells_over: usize) -> Result<(), Error> {
    if cells_over == 0 && body.next().is_none() { Ok(()) } else { Err(message!("link-long").into()) }
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, Error> {
    fn write_board<B: Notation>(board: &B, kind: Kind, Size { rows, cols }: Size) -> Result<String, Error> {
        let genre = B::PZPR.ok_or_else(|| clues::wrong_kind(kind, FORMAT))?;
        let (rows, cols, body) = (rows - genre.border, cols - genre.border, (genre.write_link)(board)?);
        Ok(format!("https://puzz.link/p?{}/{cols}/{rows}/{body}", kind.name()))
    }
    with_board!(puzzle, board => write_board(board, puzzle.kind(), puzzle.size()))
}
