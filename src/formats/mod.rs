//! Reading and writing puzzles: JSON, typed grids, links, pzprv3 files and Simon Tatham's game IDs and saves.

mod borders;
mod clues;
pub(crate) mod code;
mod cutter;
mod encoding;
mod fields;
mod id;
mod input;
pub(crate) mod json;
mod line;
mod link;
mod puzzlink;
mod pzprv3;
mod reader;
mod source;
mod tatham;
mod tatham_save;
#[cfg(test)]
mod tests;
mod traits;
pub(crate) mod typed;

use std::{io::Read, str::FromStr};

pub(crate) use id::Id;
pub(crate) use reader::Reader;

use crate::{
    basics::{Cell, Entries, Error, Grade, Kind, message},
    puzzle::Puzzle,
};

/// A way to write a puzzle down. Reading needs none to be named: the format is recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A grid as one would type it, under a line that names its kind. Holds any puzzle.
    Text,
    /// One line of JSON. Holds any puzzle.
    Json,
    /// A puzz.link link: Kakuro, and Shikaku without shapes or blocks.
    Url,
    /// A game ID for Simon Tatham's Unequal or Rectangles: Futoshiki, and Shikaku with numbers only.
    Tatham,
    /// A pzprv3 file: Kakuro, and Shikaku without shapes or blocks.
    Pzprv3,
}

/// A puzzle with what its input said about it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub id: Option<Id>,
    pub title: Option<String>,
    /// Set by whoever made the puzzle. What an input claims is never read.
    pub grade: Option<Grade>,
    pub puzzle: Puzzle,
    pub progress: Option<Entries>,
    /// The cells that were guessed at, if it was read from a picture.
    pub doubts: Vec<Cell>,
    /// Where it starts in the input; 0 if it came from none.
    pub line: usize,
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Self {
        Self { id: None, title: None, grade: None, puzzle, progress: None, doubts: Vec::new(), line: 0 }
    }
}

impl Record {
    /// Appends the record, without a last newline. Only text and JSON hold more than the puzzle.
    pub fn write(&self, format: Format, out: &mut String) -> Result<(), Error> {
        match format {
            Format::Text => typed::write(self, out),
            Format::Json => json::write(self, out),
            Format::Url => out.push_str(&puzzlink::write(&self.puzzle)?),
            Format::Tatham => out.push_str(&tatham::write(&self.puzzle)?),
            Format::Pzprv3 => out.push_str(&pzprv3::write(&self.puzzle)?),
        }
        Ok(())
    }
}

impl Puzzle {
    /// Reads puzzles in any mix of formats, one at a time and in constant memory.
    ///
    /// A bad puzzle gives an error and reading goes on. So does an input with no puzzle in it.
    ///
    /// ```
    /// # use quadrille::{Kind, Puzzle};
    /// let input = "3:0R,0R,0,0,0,0,0,0,2,\n3x2:2d4\n";
    /// let puzzles: Vec<Puzzle> = Puzzle::read_all(input.as_bytes()).collect::<Result<_, _>>()?;
    /// assert_eq!(puzzles[1].kind(), Kind::Shikaku);
    /// # Ok::<(), quadrille::Error>(())
    /// ```
    pub fn read_all<'a>(input: impl Read + 'a) -> impl Iterator<Item = Result<Self, Error>> + 'a {
        Reader::new(Box::new(input), None).map(|record| Ok(record?.puzzle))
    }

    /// The puzzle in this format, without a last newline; an error if the format cannot hold all of it.
    ///
    /// ```
    /// # use quadrille::{Format, Puzzle};
    /// let puzzle: Puzzle = "2 . .\n. . 4".parse()?;
    /// assert_eq!(puzzle.write(Format::Url)?, "https://puzz.link/p?shikaku/3/2/2j4");
    /// # Ok::<(), quadrille::Error>(())
    /// ```
    pub fn write(&self, format: Format) -> Result<String, Error> {
        let mut out = String::new();
        Record::from(self.clone()).write(format, &mut out)?;
        Ok(out)
    }
}

/// Reads exactly one puzzle, in any format.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut records = Reader::new(Box::new(text.as_bytes()), None);
        let first = records.next().unwrap_or_else(|| Err(message!("read-nothing").into()))?;
        match records.next().transpose()? {
            Some(second) => Err(Error::from(message!("read-several")).on_line(second.line)),
            None => Ok(first.puzzle),
        }
    }
}

/// Whether a command's argument is itself a puzzle, or meant as one, rather than the name of a file.
#[cfg(feature = "cli")]
pub(crate) fn is_literal(argument: &str) -> bool {
    argument.starts_with('{')
        || argument.starts_with("[[")
        || argument.contains('\n')
        || argument.contains("://")
        || !link::read(argument).is_empty()
}

/// The error for a puzzle of another kind than was named.
fn other_kind(found: Kind, expected: Kind) -> Error {
    let name = |kind: Kind| message!(format!("kind-{}", kind.name()));
    message!("read-other-kind", found = name(found), expected = name(expected)).into()
}

/// The start of some input, short enough to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let text = text.trim();
    text.char_indices().nth(LONGEST).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// The value of plain decimal digits. It saturates, so that a huge number fails a limit like any other.
fn number(text: &str) -> Option<u32> {
    let add = |total: u32, byte: u8| {
        byte.is_ascii_digit().then(|| total.saturating_mul(10).saturating_add(u32::from(byte - b'0')))
    };
    text.bytes().try_fold(0, add).filter(|_| !text.is_empty())
}
