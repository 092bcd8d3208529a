//! A puzzle with what its input said about it, and the public ways to read and write one.

use std::{fmt, io::Read, str::FromStr};

use super::{Format, Id, Reader, decoded, json, kinds::Notation, puzzlink, pzprv3, tatham, typed};
use crate::{
    basics::{Budget, Cell, Date, Entries, Error, Grade, Kind, Move, Outcome, Recipe, message},
    puzzle::{Puzzle, with_kind},
};

/// A puzzle with what its input said about it. With serde it is the JSON of the command line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Record {
    /// Echoed in every answer.
    pub id: Option<Id>,
    /// For people.
    pub title: Option<String>,
    /// Set by whoever made the puzzle. What an input claims is never read.
    pub grade: Option<Grade>,
    /// The clues.
    pub puzzle: Puzzle,
    /// What the player has on the board.
    pub progress: Option<Entries>,
    /// A game's moves, in the order played.
    pub moves: Vec<Move>,
    /// The cells that were guessed at, if it was read from a picture.
    pub doubts: Vec<Cell>,
    /// Where it starts in the input, counted from 1; 0 if it came from none.
    pub line: usize,
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            id: None,
            title: None,
            grade: None,
            puzzle,
            progress: None,
            moves: Vec::new(),
            doubts: Vec::new(),
            line: 0,
        }
    }
}

impl Record {
    /// Entries that add nothing to the puzzle are no progress.
    pub(crate) fn started(puzzle: Puzzle, entries: Option<Entries>) -> Self {
        Self { progress: entries.filter(|entries| *entries != puzzle.start()), ..puzzle.into() }
    }

    /// [`Puzzle::level`], with its id and its grade.
    ///
    /// # Errors
    /// If there is no such level.
    pub fn level(kind: Kind, level: u32) -> Result<Self, Error> {
        let puzzle = Puzzle::level(kind, level)?;
        Ok(Self {
            id: Some(format!("level-{level}").into()),
            grade: Recipe::of_level(kind, level).grade,
            ..puzzle.into()
        })
    }

    /// [`Puzzle::daily`], with its id and its grade.
    pub fn daily(kind: Kind, date: Date) -> Self {
        Self {
            id: Some(format!("daily-{date}").into()),
            grade: Recipe::of_daily(kind, date).grade,
            ..Puzzle::daily(kind, date).into()
        }
    }

    /// Reads as [`Puzzle::read_all`] does. A `kind` settles a grid that could be of two, and refuses the other kinds.
    pub fn read_all<'a>(input: impl Read + 'a, kind: Option<Kind>) -> impl Iterator<Item = Result<Self, Error>> + 'a {
        Reader::new(decoded(input), kind)
    }

    /// What is on the board: the progress, or else the givens.
    pub fn entries(&self) -> Entries {
        self.progress.clone().unwrap_or_else(|| self.puzzle.start())
    }

    /// For a puzzle with several solutions: whether digits that may have been meant as givens leave only one.
    pub(crate) fn is_settled_by_progress(&self, mut budget: Budget) -> bool {
        let Some(progress) = self.progress.as_ref().filter(|_| with_kind!(self.puzzle.kind(), B => B::TYPES_PROGRESS))
        else {
            return false;
        };
        let mut typed = self.puzzle.added_by(progress);
        typed.retain(|made| matches!(*made, Move::Digit(cell, _) if self.puzzle.takes_digit(cell)));
        matches!(self.puzzle.solve_assuming(&typed, &mut budget), Outcome::Unique(_))
    }

    /// Appends the record, without a last newline. Only text and JSON hold all of it.
    ///
    /// # Errors
    /// If the format cannot hold the puzzle's clues.
    pub fn write(&self, format: Format, out: &mut String) -> Result<(), Error> {
        match format {
            Format::Text => typed::write(self, out),
            Format::Json => json::push(out, self),
            Format::Url => out.push_str(&puzzlink::write(&self.puzzle)?),
            Format::Tatham => out.push_str(&tatham::write(&self.puzzle)?),
            Format::Pzprv3 => out.push_str(&pzprv3::write(self)?),
        }
        Ok(())
    }
}

impl Puzzle {
    /// Reads puzzles in any mix of formats, one at a time and in constant memory.
    ///
    /// The input is UTF-8, or UTF-16 with a byte-order mark. A bad puzzle gives an error and reading goes on.
    /// So does an input with no puzzle in it.
    ///
    /// ```
    /// # use quadrille::{Kind, Puzzle};
    /// let input = "3:0R,0R,0,0,0,0,0,0,2,\n3x2:2d4\n";
    /// let puzzles: Vec<Puzzle> = Puzzle::read_all(input.as_bytes()).collect::<Result<_, _>>()?;
    /// assert_eq!(puzzles[1].kind(), Kind::Shikaku);
    /// # Ok::<(), quadrille::Error>(())
    /// ```
    pub fn read_all<'a>(input: impl Read + 'a) -> impl Iterator<Item = Result<Self, Error>> + 'a {
        Record::read_all(input, None).map(|record| Ok(record?.puzzle))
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
impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut records = Reader::new(Box::new(text.as_bytes()), None);
        let first = records.next().unwrap_or_else(|| Err(message!("read-nothing").into()))?;
        match records.next().transpose()? {
            Some(second) => Err(Error::from(message!("read-several")).on_line(second.line)),
            None => Ok(first),
        }
    }
}

/// Reads exactly one puzzle, in any format.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(|record: Record| record.puzzle)
    }
}

/// The record as [`Format::Text`], which [`str::parse`] reads back.
impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        typed::write(self, &mut text);
        out.write_str(&text)
    }
}

/// The puzzle as [`Format::Text`], which [`str::parse`] reads back.
impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Record::from(self.clone()).fmt(out)
    }
}
