//! The game IDs of Simon Tatham's puzzles: `PARAMETERS:BODY`.

use super::{clues, excerpt, kinds::Notation, number};
use crate::{
    basics::{Error, Kind, Size, message},
    puzzle::{Puzzle, with_board, with_kind},
};

pub(super) const FORMAT: &str = "tatham";

pub(super) struct GameId<'a> {
    pub width: u32,
    pub height: Option<u32>,
    pub options: &'a str,
    pub body: &'a str,
}

/// None if the text does not look like an ID. `page` is the name of the game's page, if it came in a link.
pub(super) fn read(id: &str, page: Option<&str>) -> Option<Result<Puzzle, Error>> {
    let (parameters, body) = id.split_once([':', '#'])?;
    let (width, options) = split_number(parameters);
    let (height, options) = options.strip_prefix('x').map_or((None, options), split_number);
    let width = width.filter(|_| options.chars().all(|c| c.is_ascii_alphanumeric() || c == '.'))?;
    let is_unequal = height.is_none() && body.contains(',');
    // Rules out a title such as "12:30" or "5: Monday".
    let is_list = is_unequal && body.starts_with(|c: char| c.is_ascii_digit());
    let is_time = height.is_none() && !body.contains(|c: char| c.is_ascii_lowercase());
    let is_seed = id[parameters.len()..].starts_with('#') && body.starts_with(char::is_alphanumeric);
    let is_title = !is_list && (body.is_empty() || body.contains(' ') || is_time && !is_seed);
    // A Kakuro's row may start with a sum such as `0:12`.
    let is_row = width == 0 || body.contains(':');
    if page.is_none() && (is_title || is_row) {
        return None;
    }
    let page = page.unwrap_or(if is_unequal { "unequal" } else { "rect" });
    let read = Kind::ALL.into_iter().find_map(|kind| {
        with_kind!(kind, B => B::TATHAM.filter(|game| game.page == page).map(|game| {
            if is_seed {
                return Err(message!("tatham-seed", id = excerpt(id)).into());
            }
            (game.read)(&GameId { width, height, options, body }).map(Puzzle::from)
        }))
    });
    Some(read.unwrap_or_else(|| Err(message!("read-genre", name = excerpt(page)).into())))
}

pub(super) fn split_number(text: &str) -> (Option<u32>, &str) {
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    (number(digits), rest)
}

/// The numbers after the letter of a move in a saved game.
pub(super) fn move_numbers<const COUNT: usize>(word: &str) -> Option<[u8; COUNT]> {
    word.get(1..)?.split(',').map(|text| text.parse().ok()).collect::<Option<Vec<u8>>>()?.try_into().ok()
}

pub(super) fn require_cells(found: usize, size: Size) -> Result<(), Error> {
    if found == size.area() {
        return Ok(());
    }
    Err(message!("tatham-length", found = found, expected = size.area(), cols = size.cols, rows = size.rows).into())
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, Error> {
    fn write_board<B: Notation>(board: &B, kind: Kind) -> Result<String, Error> {
        (B::TATHAM.ok_or_else(|| clues::wrong_kind(kind, FORMAT))?.write)(board)
    }
    with_board!(puzzle, board => write_board(board, puzzle.kind()))
}
