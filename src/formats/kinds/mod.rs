//! What each kind of puzzle looks like in each format. The rest of `formats` knows the kinds only by [`Notation`].

mod futoshiki;
mod guess;
mod kakuro;
mod shikaku;

use std::str::Chars;

pub(crate) use futoshiki::lines as futoshiki_lines;
pub(super) use guess::read_unnamed;
pub(crate) use kakuro::cells as kakuro_cells;
use serde::Serialize;
pub(crate) use shikaku::cells as shikaku_cells;

use super::{
    code::{BitReader, BitWriter},
    json::Object,
    line::Line,
    source::Source,
    tatham::GameId,
    typed::{Heading, TypedGrid},
};
use crate::{
    basics::{Entries, Error, Size},
    puzzle::Puzzle,
};

pub(super) trait Notation: Sized + Into<Puzzle> {
    /// Stands for the kind in a board code. It is printed in books, so it never changes.
    const TAG: u8;
    /// The fields by which JSON without a `kind` is taken for this one.
    const JSON_FIELDS: &[&str];
    /// Whether digits that are typed into its grid are progress, which could have been meant as givens.
    const TYPES_PROGRESS: bool = false;
    const PZPR: Option<Pzpr<Self>> = None;
    const TATHAM: Option<Tatham<Self>> = None;

    fn from_json(object: &Object) -> Result<Self, Error>;

    /// The fields that hold the clues.
    fn to_json(&self) -> impl Serialize;

    fn from_code(bits: &mut BitReader, size: Size) -> Result<Self, Error>;

    fn to_code(&self, bits: &mut BitWriter);

    /// Reads all of the lines as one puzzle, or refuses them. It never skips a line.
    fn from_lines(lines: &[&Line], heading: &Heading) -> Result<TypedGrid, Error>;

    /// The grid of our own text.
    fn to_lines(&self) -> Vec<String>;

    /// The answer in a text that draws it with lines, as `solve` does.
    fn drawn_answer(&self, _text: &str) -> Option<Entries> {
        None
    }

    /// If a grid with unwritten empty cells starts here, whose lines would not pass for rows, writes dots in them.
    fn mark_empty_cells(_source: &mut Source, _at: usize) {}
}

/// A puzzle and the answer so far.
type Game<Board> = (Board, Option<Entries>);

/// A genre of pzpr, the editor behind puzz.link. It has the kind's name there.
pub(super) struct Pzpr<Board> {
    /// How many rows and columns its sizes leave out.
    pub border: u8,
    pub read_link: fn(Size, Chars) -> Result<Board, Error>,
    pub write_link: fn(&Board) -> Result<String, Error>,
    pub read_file: fn(&mut Source, Size) -> Result<Game<Board>, Error>,
    pub write_file: fn(&Board, &Entries) -> Result<String, Error>,
}

/// One of Simon Tatham's games.
pub(super) struct Tatham<Board> {
    /// Its name in a saved game.
    pub name: &'static str,
    /// The name of its web page.
    pub page: &'static str,
    pub read: fn(&GameId) -> Result<Board, Error>,
    pub write: fn(&Board) -> Result<String, Error>,
    /// What a saved game's moves leave on the board; none if one is impossible.
    pub replay: fn(&Board, &[String]) -> Option<Entries>,
}

/// Whether the word is a cell of a table of numbers, such as `12`, `6t`, `?` or `.`.
pub(super) fn is_table_cell(word: &str) -> bool {
    shikaku::token(word).is_some()
}

/// Whether the word is a black cell, such as `#` or `17\4`.
pub(super) fn is_black_cell(word: &str) -> bool {
    kakuro::sums(word).is_some()
}
