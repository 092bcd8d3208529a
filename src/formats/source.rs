//! Cuts a stream into lines and JSON objects, reading no further ahead than it must.

use std::{collections::VecDeque, io::Read};

use super::{
    encoding::{self, Decoder},
    json::Frame,
    link,
    typed::{self, Line},
};
use crate::{
    basics::{Error, Message, message},
    puzzle::Puzzle,
};

/// The most input that one puzzle may take.
pub(super) const MAX_BYTES: usize = 4 << 20;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) enum Piece {
    /// One or more empty lines.
    Blank,
    Line(Line),
    /// An object, perhaps broken off, and the line on which it starts.
    Json(String, usize),
    /// A link or a game ID, and its line.
    Link(Result<Puzzle, Error>, usize),
    Failed(Error),
}

pub(super) struct Source<'a> {
    decoder: Decoder<'a>,
    buffer: Vec<u8>,
    /// Where the unread part of the buffer starts, and the number of that line.
    start: usize,
    line: usize,
    ended: bool,
    failure: Option<Error>,
    ahead: VecDeque<Piece>,
    after_blank: bool,
    /// What is left of something that was refused for its length, to be skipped if reading goes on.
    oversized: Option<Oversized>,
    /// The line of the `[` of a JSON array that is still open.
    array: Option<usize>,
}

enum Oversized {
    Line,
    Object(Frame),
    Grid,
}

impl<'a> Source<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        Self {
            decoder: Decoder::new(input),
            buffer: Vec::new(),
            start: 0,
            line: 1,
            ended: false,
            failure: None,
            ahead: VecDeque::new(),
            after_blank: false,
            oversized: None,
            array: None,
        }
    }

    pub fn next(&mut self) -> Option<Piece> {
        self.ahead.pop_front().or_else(|| self.cut())
    }

    /// The piece after so many others, which all stay to be taken.
    pub fn peek(&mut self, skipped: usize) -> Option<&Piece> {
        while self.ahead.len() <= skipped {
            let piece = self.cut()?;
            self.ahead.push_back(piece);
        }
        self.ahead.get(skipped)
    }

    pub fn peek_line(&mut self, skipped: usize) -> Option<&Line> {
        match self.peek(skipped)? {
            Piece::Line(line) => Some(line),
            _ => None,
        }
    }

    /// The next line that is not blank, unless JSON or the end comes first.
    pub fn peek_past_blank(&mut self) -> Option<&Line> {
        let blanks = usize::from(matches!(self.peek(0)?, Piece::Blank));
        self.peek_line(blanks)
    }

    /// The next piece, if it is a line that is wanted.
    pub fn line_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        self.peek_line(0).filter(|line| wanted(line))?;
        match self.next()? {
            Piece::Line(line) => Some(line),
            _ => None,
        }
    }

    /// The same, even if blank lines come before it.
    pub fn line_past_blank_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        self.peek_past_blank().filter(|line| wanted(line))?;
        if self.peek_line(0).is_none() {
            self.next();
        }
        self.line_if(|_| true)
    }

    pub fn put_back(&mut self, line: Line) {
        self.ahead.push_front(Piece::Line(line));
    }

    /// Drops the rest of a grid that was refused for its size.
    pub fn skip_rows(&mut self) {
        while self.ahead.pop_front_if(|piece| matches!(piece, Piece::Line(line) if line.is_row())).is_some() {}
        if self.ahead.is_empty() {
            self.oversized.get_or_insert(Oversized::Grid);
        }
    }

    fn cut(&mut self) -> Option<Piece> {
        self.skip_oversized();
        loop {
            let Some(piece) = self.cut_any() else {
                let unclosed = |line| Error::from(message!("json-open-array")).on_line(line);
                return self.failure.take().or_else(|| self.array.take().map(unclosed)).map(Piece::Failed);
            };
            let is_blank = matches!(piece, Piece::Blank);
            if !(std::mem::replace(&mut self.after_blank, is_blank) && is_blank) {
                return Some(piece);
            }
        }
    }

    fn cut_any(&mut self) -> Option<Piece> {
        loop {
            if self.byte(0)? == BYTE_ORDER_MARK[0] && self.starts_with(BYTE_ORDER_MARK) {
                self.start += BYTE_ORDER_MARK.len();
            }
            let indent = self.skip_while(0, |byte| matches!(byte, b' ' | b'\t'));
            match self.byte(indent) {
                Some(b'{') if self.opens_object(indent) => {
                    self.start += indent;
                    return Some(self.cut_object());
                }
                Some(b'[') if self.opens_array(indent) => self.array = Some(self.line),
                Some(b']') if self.array.is_some() => self.array = None,
                Some(b',') if self.array.is_some() => {}
                // What pzpr adds below a board: authors and the history of moves.
                Some(b'i' | b'h') if self.starts_with(b"info:{") || self.starts_with(b"history:{") => {
                    let label = self.skip_while(0, |byte| byte != b'{');
                    self.start += label;
                    self.cut_object();
                    self.skip_oversized();
                    continue;
                }
                _ => return Some(self.cut_line()),
            }
            self.start += indent + 1;
        }
    }

    /// Whether this is JSON rather than a title in braces.
    fn opens_object(&mut self, at: usize) -> bool {
        let next = self.skip_while(at + 1, |byte| byte == b' ');
        !self.byte(next).is_some_and(|byte| byte.is_ascii_uppercase())
    }

    fn opens_array(&mut self, at: usize) -> bool {
        let next = self.skip_while(at + 1, |byte| matches!(byte, b' ' | b'\t'));
        matches!(self.byte(next), Some(b'{' | b'\r' | b'\n')) || next == at + 1 && self.byte(next) == Some(b']')
    }

    fn cut_line(&mut self) -> Piece {
        let (length, number) = (self.line_length(), self.line);
        if length > MAX_BYTES {
            self.oversized = Some(Oversized::Line);
            return self.fail(message!("read-too-long"));
        }
        let bytes = &self.buffer[self.start..][..length];
        if bytes.contains(&0) {
            (self.start, self.ended) = (self.buffer.len(), true);
            return self.fail(message!("read-binary"));
        }
        let text = encoding::text(bytes);
        self.start += length;
        self.end_line();
        match link::read(&text).filter(|_| typed::labelled(&text).is_none()) {
            Some(puzzle) => Piece::Link(puzzle, number),
            None => Line::new(text, number).map_or(Piece::Blank, Piece::Line),
        }
    }

    fn cut_object(&mut self) -> Piece {
        let (mut frame, mut length) = (Frame::default(), 0);
        while !frame.is_done() && length <= MAX_BYTES && self.byte(length).is_some() {
            length += self.scan(&mut frame, length);
        }
        let piece = if length > MAX_BYTES {
            self.fail(message!("read-too-long"))
        } else {
            Piece::Json(encoding::text(&self.buffer[self.start..][..length]), self.line)
        };
        self.start += length;
        self.line += frame.take_lines();
        if !frame.is_done() && length > MAX_BYTES {
            self.oversized = Some(Oversized::Object(frame));
        }
        piece
    }

    /// Takes the frame over the buffered bytes from `at` on; returns how many belong to the object.
    fn scan(&mut self, frame: &mut Frame, at: usize) -> usize {
        if frame.is_between_lines() {
            let first = self.skip_while(at, |byte| matches!(byte, b' ' | b'\t'));
            if self.byte(first) == Some(b'{') {
                let end = self.skip_while(first, |byte| byte != b'\n');
                frame.meet_line(&self.buffer[self.start..][first..end]);
            }
        }
        frame.scan(&self.buffer[self.start + at..])
    }

    fn skip_oversized(&mut self) {
        match self.oversized.take() {
            Some(Oversized::Line) => {
                while let length @ 1.. = self.line_length() {
                    self.start += length;
                }
                self.end_line();
            }
            Some(Oversized::Object(mut frame)) => {
                while !frame.is_done() && self.byte(0).is_some() {
                    let length = self.scan(&mut frame, 0);
                    self.start += length;
                }
                self.line += frame.take_lines();
            }
            Some(Oversized::Grid) => {
                // A glance at each line, since there may be millions.
                while let length @ 1..=MAX_BYTES = self.line_length() {
                    let text = self.buffer[self.start..][..length].trim_ascii();
                    if text.is_empty() || text.windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic)) {
                        break;
                    }
                    self.start += length;
                    self.end_line();
                }
            }
            None => {}
        }
    }

    fn fail(&self, cause: Message) -> Piece {
        Piece::Failed(Error::from(cause).on_line(self.line))
    }

    fn line_length(&mut self) -> usize {
        self.skip_while(0, |byte| !matches!(byte, b'\n' | b'\r'))
    }

    /// Steps over LF, CRLF or CR.
    fn end_line(&mut self) {
        for ending in *b"\r\n" {
            if self.byte(0) == Some(ending) {
                self.start += 1;
            }
        }
        self.line += 1;
    }

    /// The offset of the first other byte from `at` on, looking no further than just past the limit.
    fn skip_while(&mut self, mut at: usize, skipped: fn(u8) -> bool) -> usize {
        while at <= MAX_BYTES && self.byte(at).is_some_and(skipped) {
            at += 1;
        }
        at
    }

    fn starts_with(&mut self, prefix: &[u8]) -> bool {
        prefix.iter().enumerate().all(|(at, &byte)| self.byte(at) == Some(byte))
    }

    #[inline]
    fn byte(&mut self, at: usize) -> Option<u8> {
        self.buffer.get(self.start + at).copied().or_else(|| self.fill(at))
    }

    #[cold]
    fn fill(&mut self, at: usize) -> Option<u8> {
        while !self.ended && self.start + at >= self.buffer.len() {
            self.buffer.drain(..std::mem::take(&mut self.start));
            let more = self.decoder.read_into(&mut self.buffer).unwrap_or_else(|error| {
                self.failure = Some(message!("read-failed", cause = error.to_string()).into());
                false
            });
            self.ended = !more;
        }
        self.buffer.get(self.start + at).copied()
    }
}
