//! Splits a stream into pieces: lines, links, lists and JSON objects, reading no further ahead than it must.

use std::{collections::VecDeque, io::Read};

use super::{
    Record,
    input::{Input, MAX_BYTES},
    json::Extent,
    line::{Line, labelled},
    link::{self, Link},
};
use crate::basics::{Error, Message, message};

/// More than the largest board and its answer take in a pzprv3 file.
const MOST_FILE_LINES: usize = 400;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) enum Piece {
    /// Blank lines in a row come as one, unless they have spaces enough to be a row of empty cells.
    Line(Line),
    /// An object, perhaps broken off, and its first line.
    Json(String, usize),
    /// A list of lists, perhaps broken off, after any `grid =`, and its first line.
    List(String, usize),
    /// A link or a game ID, and its line.
    Link(Box<Result<Record, Error>>, usize),
    Failed(Error),
}

pub(super) struct Pieces<'a> {
    input: Input<'a>,
    /// What is left of a line with several links.
    pending: VecDeque<Piece>,
    after_blank: bool,
    /// What is left of something that was refused, to be skipped if reading goes on.
    remains: Option<Remains>,
    /// The line of the `[` of a JSON array that is still open.
    array: Option<usize>,
}

enum Remains {
    Line,
    Object(Extent),
    Grid,
    /// All up to the next line of JSON.
    Text,
}

impl<'a> Pieces<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        Self { input: Input::new(input), pending: VecDeque::new(), after_blank: true, remains: None, array: None }
    }

    /// Leaves out the lines that look like more rows.
    pub fn skip_rows(&mut self) {
        self.remains.get_or_insert(Remains::Grid);
    }

    pub fn next(&mut self) -> Option<Piece> {
        self.skip_remains();
        loop {
            let Some(piece) = self.pending.pop_front().or_else(|| self.take_any()) else {
                let unclosed = |line| Error::from(message!("json-open-array")).on_line(line);
                return self.input.failure.take().or_else(|| self.array.take().map(unclosed)).map(Piece::Failed);
            };
            let is_blank =
                matches!(&piece, Piece::Line(line) if line.text.len() < 5 && line.plain.trim_matches(' ').is_empty());
            // The line break after an object is no blank line.
            let is_passed = is_blank && self.after_blank;
            self.after_blank = is_blank || matches!(piece, Piece::Json(..));
            if !is_passed {
                return Some(piece);
            }
        }
    }

    fn take_any(&mut self) -> Option<Piece> {
        loop {
            if self.input.byte(0)? == BYTE_ORDER_MARK[0] && self.input.starts_with(BYTE_ORDER_MARK) {
                self.input.advance(BYTE_ORDER_MARK.len());
            }
            let indent = self.input.skip_while(0, |byte| matches!(byte, b' ' | b'\t'));
            match self.input.byte(indent) {
                Some(b'{') if self.opens_object(indent) => {
                    self.input.advance(indent);
                    return Some(self.take_object(indent));
                }
                _ if let Some(at) = self.opens_list(indent) => return Some(self.take_list(at)),
                Some(b'[') if self.opens_array(indent) => self.array = Some(self.input.line),
                Some(b']') if self.array.is_some() => self.array = None,
                Some(b',') if self.array.is_some() => {}
                // What pzpr adds below a board: authors and the history of moves.
                Some(b'i' | b'h') if self.input.starts_with(b"info:{") || self.input.starts_with(b"history:{") => {
                    let label = self.input.skip_while(0, |byte| byte != b'{');
                    self.input.advance(label);
                    self.take_object(0);
                    self.skip_remains();
                    continue;
                }
                _ => return Some(self.take_line()),
            }
            self.input.advance(indent + 1);
        }
    }

    /// Whether this is JSON, rather than a title in braces or UTF-16 without its mark.
    fn opens_object(&mut self, at: usize) -> bool {
        let next = self.input.skip_while(at + 1, |byte| byte == b' ');
        !self.input.byte(next).is_some_and(|byte| byte.is_ascii_uppercase() || byte == 0)
    }

    fn opens_array(&mut self, at: usize) -> bool {
        let next = self.input.skip_while(at + 1, |byte| matches!(byte, b' ' | b'\t'));
        matches!(self.input.byte(next), Some(b'{' | b'\r' | b'\n'))
            || next == at + 1 && self.input.byte(next) == Some(b']') && !self.is_box_row(next + 1)
    }

    /// Whether more boxes follow on this line, as in `[] < []`.
    fn is_box_row(&mut self, at: usize) -> bool {
        let next = self.input.skip_while(at, |byte| b" <>".contains(&byte));
        self.input.byte(next) == Some(b'[')
    }

    /// Where a list of lists starts on this line, if it is alone there or after `grid =`.
    fn opens_list(&mut self, indent: usize) -> Option<usize> {
        let at = self.input.skip_while(indent, |byte| byte.is_ascii_alphanumeric() || b" _.=(".contains(&byte));
        let before = self.input.unread().get(indent..at)?.trim_ascii();
        let may_open = matches!(before.last(), None | Some(b'=' | b'(')) && self.input.byte(at) == Some(b'[');
        let next = may_open.then(|| self.input.skip_while(at + 1, |byte| byte.is_ascii_whitespace()))?;
        (self.input.byte(next) == Some(b'[')).then_some(at)
    }

    /// Takes the list up to its last bracket. If that is missing, an empty line or an object ends it.
    fn take_list(&mut self, at: usize) -> Piece {
        let (mut length, mut depth, mut is_line_empty) = (at, 0, false);
        while length <= MAX_BYTES && (depth > 0 || length == at) {
            match self.input.byte(length) {
                None | Some(b'{') => break,
                Some(b'\n') if is_line_empty && depth > 1 => break,
                Some(b'\r') => {}
                Some(byte) => {
                    depth += i32::from(byte == b'[') - i32::from(byte == b']');
                    is_line_empty = byte == b'\n';
                }
            }
            length += 1;
        }
        let bytes = &self.input.unread()[..length];
        let (text, line) = (text(bytes), self.input.line);
        self.input.line += bytes.iter().filter(|&&byte| byte == b'\n').count();
        self.input.advance(length);
        if length > MAX_BYTES {
            self.remains = Some(Remains::Line);
            return Piece::Failed(Error::from(message!("read-too-long")).on_line(line));
        }
        let closing = self.input.skip_while(0, |byte| matches!(byte, b')' | b';' | b','));
        self.input.advance(closing);
        text.map_or_else(|error| Piece::Failed(error.on_line(line)), |text| Piece::List(text, line))
    }

    fn take_line(&mut self) -> Piece {
        let (length, number) = (self.input.line_length(), self.input.line);
        if length > MAX_BYTES {
            self.remains = Some(Remains::Line);
            return self.fail(message!("read-too-long"));
        }
        let bytes = &self.input.unread()[..length];
        if bytes.contains(&0) {
            self.input.close();
            return self.fail(message!("read-binary"));
        }
        let text = text(bytes);
        self.input.advance(length);
        self.input.end_line();
        let text = match text {
            Ok(text) => text,
            Err(error) => {
                self.remains = Some(Remains::Text);
                return Piece::Failed(error.on_line(number));
            }
        };
        for link in if labelled(&text).is_none() { link::read(&text) } else { Vec::new() } {
            match link {
                Link::Puzzle(puzzle) => self.pending.push_back(Piece::Link(puzzle, number)),
                Link::File(file) => {
                    let lines = file.split('/').take(MOST_FILE_LINES).chain([""]);
                    self.pending.extend(lines.map(|line| Piece::Line(Line::new(line.to_owned(), number))));
                }
            }
        }
        self.pending.pop_front().unwrap_or_else(|| Piece::Line(Line::new(text, number)))
    }

    fn take_object(&mut self, indent: usize) -> Piece {
        let (mut extent, mut length) = (Extent::new(indent), 0);
        while !extent.is_done() && length <= MAX_BYTES && self.input.byte(length).is_some() {
            length += self.scan(&mut extent, length);
        }
        let piece = if length > MAX_BYTES {
            self.fail(message!("read-too-long"))
        } else {
            let line = self.input.line;
            text(&self.input.unread()[..length])
                .map_or_else(|error| Piece::Failed(error.on_line(line)), |text| Piece::Json(text, line))
        };
        self.input.advance(length);
        self.input.line += extent.take_lines();
        if !extent.is_done() && length > MAX_BYTES {
            self.remains = Some(Remains::Object(extent));
        }
        piece
    }

    /// Takes the extent over the buffered bytes from `at` on; returns how many belong to the object.
    fn scan(&mut self, extent: &mut Extent, at: usize) -> usize {
        if extent.is_between_lines() {
            let end = self.input.skip_while(at, |byte| byte != b'\n');
            extent.meet_line(&self.input.unread()[at..end]);
        }
        extent.scan(&self.input.unread()[at..])
    }

    fn skip_remains(&mut self) {
        match self.remains.take() {
            Some(Remains::Line) => {
                while let length @ 1.. = self.input.line_length() {
                    self.input.advance(length);
                }
                self.input.end_line();
            }
            Some(Remains::Object(mut extent)) => {
                while !extent.is_done() && self.input.byte(0).is_some() {
                    let length = self.scan(&mut extent, 0);
                    self.input.advance(length);
                }
                self.input.line += extent.take_lines();
            }
            Some(Remains::Grid) => {
                // A glance at each line, since there may be millions.
                while let length @ 1..=MAX_BYTES = self.input.line_length() {
                    let text = self.input.unread()[..length].trim_ascii();
                    if text.is_empty() || text.windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic)) {
                        break;
                    }
                    self.input.advance(length);
                    self.input.end_line();
                }
            }
            Some(Remains::Text) => {
                while self.input.byte(0).is_some_and(|first| first != b'{') {
                    let length = self.input.line_length();
                    self.input.advance(length);
                    self.input.end_line();
                }
            }
            None => {}
        }
    }

    fn fail(&self, cause: Message) -> Piece {
        Piece::Failed(Error::from(cause).on_line(self.input.line))
    }
}

/// A browser's decoder has put U+FFFD for each byte that is not UTF-8, so that character is refused like such a byte.
pub(super) fn text(bytes: &[u8]) -> Result<String, Error> {
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains(char::REPLACEMENT_CHARACTER));
    text.map(str::to_owned).ok_or_else(|| message!("read-encoding").into())
}
