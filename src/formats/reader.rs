//! Reads puzzle after puzzle, each in whatever format it comes.

use std::io::Read;

use super::{
    Record,
    cutter::{Object, Piece},
    json,
    line::{Line, Role},
    link, other_kind, pzprv3,
    source::Source,
    tatham_save,
    typed::{self, Heading},
};
use crate::basics::{Error, Kind, message};

/// Gives an error for each bad puzzle and goes on, and one if the input has no puzzle at all.
pub(crate) struct Reader<'a> {
    source: Source<'a>,
    /// What the user says that the puzzles are.
    kind: Option<Kind>,
    found_any: bool,
    in_json_batch: bool,
}

impl<'a> Reader<'a> {
    pub fn new(input: Box<dyn Read + 'a>, kind: Option<Kind>) -> Self {
        Self { source: Source::new(input), kind, found_any: false, in_json_batch: false }
    }

    fn read(&mut self) -> Option<Result<Record, Error>> {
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
                return Some(self.checked(record, number));
            }
            let count = heading.take(&mut self.source, 0);
            if count == 0 {
                self.in_json_batch = false;
                let record = typed::read(&mut self.source, heading);
                return Some(self.checked(record, number));
            }
            let words = self.source.line_if(|_| true).filter(|line| line.role == Role::Words && !line.is_remark());
            self.source.skip(count - 1);
            if let Some(words) = words {
                let error = link::stray(&words.text).on_line(number);
                if (self.in_json_batch || link::is_like_one(&words.text)) && !self.is_a_title(&words) {
                    return Some(Err(error));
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
            return Some(Err(error));
        }
        let (record, line) = match self.source.next()? {
            Piece::Json(object, line) => {
                self.in_json_batch = true;
                (self.read_object(object, line), line)
            }
            Piece::List(text, line) => (typed::read_list(&text, line, heading), line),
            Piece::Link(puzzle, line) => (puzzle.and_then(|puzzle| heading.label(puzzle.into())), line),
            Piece::Failed(error) => return Some(Err(error)),
            Piece::Line(line) => (Err(link::stray(&line.text)), line.number),
        };
        Some(self.checked(record, line))
    }

    fn read_object(&self, object: Object, line: usize) -> Result<Record, Error> {
        match object {
            Object::Read(record) => Ok(record),
            Object::Text(text) => json::read(&text, line, self.kind)
                .or_else(|error| typed::read_object(&text, line, self.kind).unwrap_or(Err(error))),
        }
    }

    /// Whether words stand above something typed, rather than for a puzzle of a batch.
    fn is_a_title(&mut self, words: &Line) -> bool {
        self.source.peek_past_blank().is_some_and(|next| match next.role {
            Role::Words => Heading::starts_at(words) || !self.in_json_batch && !link::is_like_one(&next.text),
            _ => true,
        })
    }

    /// The record that starts on this line, if it is of the kind that was asked for.
    fn checked(&self, record: Result<Record, Error>, line: usize) -> Result<Record, Error> {
        let record = record.map_err(|error| error.on_line(line))?;
        match self.kind {
            Some(kind) if kind != record.puzzle.kind() => Err(other_kind(record.puzzle.kind(), kind).on_line(line)),
            _ => Ok(Record { line, ..record }),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.read();
        self.found_any = true;
        next
    }
}
