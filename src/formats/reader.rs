//! Reads puzzle after puzzle, each in whatever format it comes.

use std::io::Read;

use super::{
    Id, Record,
    json::{self, Object},
    line::{Line, Role},
    link,
    pieces::Piece,
    pzprv3,
    source::Source,
    tatham_save,
    typed::{self, Heading, SOLVER_STEPS, is_solution_title},
};
use crate::basics::{Budget, Error, Kind, Outcome, message};

/// A puzzle that has been found in the input. If it is JSON it has yet to be parsed, which another thread can do.
pub(crate) enum Pending {
    Read(Box<Result<Record, Error>>),
    Json { text: String, line: usize, kind: Option<Kind> },
}

impl From<Result<Record, Error>> for Pending {
    fn from(read: Result<Record, Error>) -> Self {
        Self::Read(Box::new(read))
    }
}

impl Pending {
    /// The puzzle, and its id, which JSON may give even if the puzzle is refused.
    pub fn finish(self) -> (Result<Record, Error>, Option<Id>) {
        match self {
            Self::Read(read) => {
                let id = (*read).as_ref().ok().and_then(|record| record.id.clone());
                (*read, id)
            }
            Self::Json { text, line, kind } => match Object::new(&text, line) {
                Ok(object) => (checked(json::read(&object, kind), line, kind), object.id()),
                Err(error) => (Err(error), None),
            },
        }
    }
}

/// Gives an error for each bad puzzle and goes on, and one if the input has no puzzle at all.
pub(crate) struct Reader<'a> {
    source: Source<'a>,
    /// What the user says that the puzzles are.
    kind: Option<Kind>,
    found_any: bool,
    in_json_batch: bool,
    /// Whether the last grid was announced as a solution.
    is_solution: bool,
}

impl<'a> Reader<'a> {
    /// The input is UTF-8; see [`decoded`](super::decoded).
    pub fn new(input: Box<dyn Read + 'a>, kind: Option<Kind>) -> Self {
        Self { source: Source::new(input), kind, found_any: false, in_json_batch: false, is_solution: false }
    }

    pub fn pending(mut self) -> impl Iterator<Item = Pending> {
        std::iter::from_fn(move || self.find())
    }

    fn find(&mut self) -> Option<Pending> {
        loop {
            let found = self.read();
            let is_first = !std::mem::replace(&mut self.found_any, true);
            match found {
                Some(Pending::Read(read)) if self.is_solution && !is_first && !is_unsolved(&read) => {}
                found => return found,
            }
        }
    }

    fn read(&mut self) -> Option<Pending> {
        self.is_solution = false;
        let mut heading = Heading::new(self.kind);
        // Words that are a title if a puzzle other than JSON follows, and otherwise a mistake.
        let mut stray = None;
        while let Some(line) = self.source.line(0) {
            let number = line.number;
            let file: Option<fn(&mut Source) -> _> = match () {
                () if pzprv3::starts_at(line) => Some(pzprv3::read),
                () if tatham_save::starts_at(line) => Some(tatham_save::read),
                () => None,
            };
            if let Some(read) = file {
                self.source.skip(1);
                let record = read(&mut self.source).and_then(|record| heading.label(record));
                return Some(checked(record, number, self.kind).into());
            }
            let count = heading.take(&mut self.source, 0);
            if count == 0 {
                self.in_json_batch = false;
                self.is_solution = heading.is_solution;
                let record = typed::read(&mut self.source, heading);
                return Some(checked(record, number, self.kind).into());
            }
            let words = self.source.line_if(|_| true).filter(|line| line.role == Role::Words && !line.is_remark());
            self.source.skip(count - 1);
            if let Some(words) = words {
                let error = link::stray(&words.text).on_line(number);
                if (self.in_json_batch || link::is_like_one(&words.text)) && !self.is_a_title(&words) {
                    return Some(Err(error).into());
                }
                stray.get_or_insert(error);
            }
        }
        let unused = match self.source.peek(0) {
            Some(Piece::List(..)) => None,
            Some(Piece::Json(..)) => heading.unused().or(stray),
            Some(Piece::Link(..)) if heading.names_a_size() => None,
            None if !self.found_any => heading.unused().or(stray).or_else(|| Some(message!("read-nothing").into())),
            _ => heading.unused(),
        };
        if let Some(error) = unused {
            return Some(Err(error).into());
        }
        let (record, line) = match self.source.next()? {
            Piece::Json(text, line) => {
                self.in_json_batch = true;
                return Some(Pending::Json { text, line, kind: self.kind });
            }
            Piece::List(text, line) => {
                let (name, list) = text.split_at(text.find('[').unwrap_or(0));
                self.is_solution = heading.is_solution || is_solution_title(name);
                (typed::read_list(list, line, &heading).and_then(|read| heading.label(read.record)), line)
            }
            Piece::Link(record, line) => ((*record).and_then(|record| heading.label(record)), line),
            Piece::Failed(error) => return Some(Err(error).into()),
            Piece::Line(line) => (Err(link::stray(&line.text)), line.number),
        };
        Some(checked(record, line, self.kind).into())
    }

    /// Whether words stand above something typed, rather than for a puzzle of a batch.
    fn is_a_title(&mut self, words: &Line) -> bool {
        self.source.peek_past_blank().is_some_and(|next| match next.role {
            Role::Words => Heading::starts_at(words) || !self.in_json_batch && !link::is_like_one(&next.text),
            _ => true,
        })
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.find()?.finish().0)
    }
}

/// The record that starts on this line, if it is of the kind that was `asked` for.
fn checked(record: Result<Record, Error>, line: usize, asked: Option<Kind>) -> Result<Record, Error> {
    let record = record.map_err(|error| error.on_line(line))?;
    match asked.filter(|&asked| asked != record.puzzle.kind()) {
        Some(asked) => Err(Error::other_kind(record.puzzle.kind(), asked).on_line(line)),
        None => Ok(Record { line, ..record }),
    }
}

/// Whether a grid under a word such as "Solution" is a puzzle all the same, and not the answer to the one above it.
fn is_unsolved(record: &Result<Record, Error>) -> bool {
    record.as_ref().is_ok_and(|record| {
        matches!(record.puzzle.solve(Budget::steps(SOLVER_STEPS)), Outcome::Unique(only) if only != record.entries())
    })
}
