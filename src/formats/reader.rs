//! Reads puzzle after puzzle, each in whatever format it comes.

use std::io::Read;

use super::{
    Record, excerpt, json, pzprv3,
    source::{Piece, Source},
    typed::{self, Heading, Line},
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
        let mut heading = Heading::default();
        // Words that are a title if a typed grid or a link follows, and otherwise a mistake.
        let mut stray = None;
        loop {
            if stray.is_some() && matches!(self.source.peek(0), Some(Piece::Json(..))) {
                return stray.map(Err);
            }
            let Some(piece) = self.source.next() else {
                let nothing = || stray.unwrap_or_else(|| message!("read-nothing").into());
                return heading.unused().or_else(|| (!self.found_any).then(nothing)).map(Err);
            };
            let (record, line) = match piece {
                Piece::Blank => {
                    heading.pass_blank();
                    continue;
                }
                Piece::Failed(error) => return Some(Err(error)),
                Piece::Json(text, line) => {
                    self.in_json_batch = true;
                    (json::read(&text, line, self.kind), line)
                }
                Piece::Link(puzzle, line) => (puzzle.and_then(|puzzle| heading.crown(puzzle)), line),
                Piece::Line(line) if pzprv3::starts_at(&line) => (pzprv3::read(&mut self.source), line.number),
                Piece::Line(line) if heading.take(&line, &mut self.source) => {
                    if line.is_remark() {
                        continue;
                    }
                    if (self.in_json_batch || line.is_like_a_link()) && !self.typed_puzzle_follows(&line) {
                        return Some(Err(not_a_puzzle(&line)));
                    }
                    stray.get_or_insert_with(|| not_a_puzzle(&line));
                    continue;
                }
                Piece::Line(line) => {
                    let number = line.number;
                    self.in_json_batch = false;
                    self.source.put_back(line);
                    (typed::read(&mut self.source, heading, self.kind), number)
                }
            };
            return Some(record.and_then(|record| self.of_the_kind(record, line)).map_err(|error| error.on_line(line)));
        }
    }

    fn typed_puzzle_follows(&mut self, line: &Line) -> bool {
        self.source.peek_past_blank().is_some_and(|next| next.is_row() || line.is_heading() || !self.in_json_batch)
    }

    fn of_the_kind(&self, record: Record, line: usize) -> Result<Record, Error> {
        let name = |kind: Kind| message!(format!("kind-{}", kind.name()));
        match self.kind {
            Some(kind) if kind != record.puzzle.kind() => {
                Err(message!("read-other-kind", found = name(record.puzzle.kind()), expected = name(kind)).into())
            }
            _ => Ok(Record { line, ..record }),
        }
    }
}

fn not_a_puzzle(line: &Line) -> Error {
    Error::from(message!("read-stray", text = excerpt(&line.text))).on_line(line.number)
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.read();
        self.found_any = true;
        next
    }
}
