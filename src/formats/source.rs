//! The pieces of the input, with as much look-ahead as a reader asks for.

use std::{collections::VecDeque, io::Read, ops::RangeBounds};

use super::{
    input::MAX_BYTES,
    line::{Line, Role},
    pieces::{Piece, Pieces},
};

pub(super) struct Source<'a> {
    pieces: Pieces<'a>,
    ahead: VecDeque<Piece>,
    /// The length of the lines ahead.
    bytes: usize,
}

impl<'a> Source<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        Self { pieces: Pieces::new(input), ahead: VecDeque::new(), bytes: 0 }
    }

    pub fn next(&mut self) -> Option<Piece> {
        self.peek(0)?;
        let piece = self.ahead.pop_front()?;
        self.bytes -= length(&piece);
        Some(piece)
    }

    pub fn skip(&mut self, count: usize) {
        (0..count).for_each(|_| _ = self.next());
    }

    /// The piece after so many others, which all stay to be taken. None also if they are longer than two puzzles may be.
    pub fn peek(&mut self, at: usize) -> Option<&Piece> {
        while self.ahead.len() <= at && self.bytes <= 2 * MAX_BYTES {
            let piece = self.pieces.next()?;
            self.bytes += length(&piece);
            self.ahead.push_back(piece);
        }
        self.ahead.get(at)
    }

    /// The same, if it is a line.
    pub fn line(&mut self, at: usize) -> Option<&Line> {
        self.peek(at)?;
        self.seen(at)
    }

    /// A line that has been looked at before.
    pub fn seen(&self, at: usize) -> Option<&Line> {
        self.ahead.get(at).and_then(as_line)
    }

    pub fn seen_lines(&self, range: impl RangeBounds<usize>) -> Vec<&Line> {
        self.ahead.range(range).filter_map(as_line).collect()
    }

    /// For changing what a line is taken for. Its `text` must stay.
    pub fn line_mut(&mut self, at: usize) -> Option<&mut Line> {
        match self.ahead.get_mut(at)? {
            Piece::Line(line) => Some(line),
            _ => None,
        }
    }

    /// The next line, or the one after it if that is blank.
    pub fn peek_past_blank(&mut self) -> Option<&Line> {
        let blanks = usize::from(self.line(0)?.role == Role::Blank);
        self.line(blanks)
    }

    /// The next piece, if it is a line that is wanted.
    pub fn line_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        self.line(0).filter(|line| wanted(line))?;
        match self.next()? {
            Piece::Line(line) => Some(line),
            _ => None,
        }
    }

    /// The same, past any blank lines.
    pub fn line_past_blank_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        while self.line_if(|line| line.role == Role::Blank).is_some() {}
        self.line_if(wanted)
    }

    /// Drops the rest of a grid that was refused for its size.
    pub fn skip_rows(&mut self) {
        self.skip(1);
        while self.seen(0).is_some_and(|line| !matches!(line.role, Role::Blank | Role::Words)) {
            self.skip(1);
        }
        if self.ahead.is_empty() {
            self.pieces.skip_rows();
        }
    }
}

fn as_line(piece: &Piece) -> Option<&Line> {
    match piece {
        Piece::Line(line) => Some(line),
        _ => None,
    }
}

fn length(piece: &Piece) -> usize {
    as_line(piece).map_or(0, |line| line.text.len())
}
