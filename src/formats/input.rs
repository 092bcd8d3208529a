//! The bytes of the input, read when they are asked for. Offsets count from the first unread byte.

use std::io::{ErrorKind, Read};

use crate::basics::{Error, message};

/// The most input that one puzzle may take.
pub(super) const MAX_BYTES: usize = 4 << 20;
const READ_BYTES: usize = 1 << 16;

pub(super) struct Input<'a> {
    reader: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// Where the unread part of the buffer starts.
    start: usize,
    ended: bool,
    /// The number of the line that the unread part starts on.
    pub line: usize,
    /// Why the input ended early.
    pub failure: Option<Error>,
}

impl<'a> Input<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        Self { reader: input, buffer: Vec::new(), start: 0, ended: false, line: 1, failure: None }
    }

    /// As far as it has been looked at, or further.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    pub fn advance(&mut self, count: usize) {
        self.start += count;
    }

    /// Drops all the rest.
    pub fn close(&mut self) {
        (self.start, self.ended) = (self.buffer.len(), true);
    }

    pub fn line_length(&mut self) -> usize {
        self.skip_while(0, |byte| !matches!(byte, b'\n' | b'\r'))
    }

    /// Steps over LF, CRLF or CR.
    pub fn end_line(&mut self) {
        for ending in *b"\r\n" {
            if self.byte(0) == Some(ending) {
                self.start += 1;
            }
        }
        self.line += 1;
    }

    /// The offset of the first other byte from `at` on, looking no further than just past the limit.
    pub fn skip_while(&mut self, mut at: usize, skipped: impl Fn(u8) -> bool) -> usize {
        while at <= MAX_BYTES && self.byte(at).is_some() {
            let known = &self.unread()[at..self.unread().len().min(MAX_BYTES + 1)];
            match known.iter().position(|&byte| !skipped(byte)) {
                Some(count) => return at + count,
                None => at += known.len(),
            }
        }
        at
    }

    pub fn starts_with(&mut self, prefix: &[u8]) -> bool {
        prefix.iter().enumerate().all(|(at, &byte)| self.byte(at) == Some(byte))
    }

    #[inline]
    pub fn byte(&mut self, at: usize) -> Option<u8> {
        self.buffer.get(self.start + at).copied().or_else(|| self.fill(at))
    }

    #[cold]
    fn fill(&mut self, at: usize) -> Option<u8> {
        while !self.ended && self.start + at >= self.buffer.len() {
            self.buffer.drain(..std::mem::take(&mut self.start));
            let known = self.buffer.len();
            self.buffer.resize(known + READ_BYTES, 0);
            let read = self.reader.read(&mut self.buffer[known..]);
            self.buffer.truncate(known + read.as_ref().map_or(0, |&count| count));
            match read {
                Ok(count) => self.ended = count == 0,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    self.failure = Some(message!("read-failed", cause = error.to_string()).into());
                    self.ended = true;
                }
            }
        }
        self.buffer.get(self.start + at).copied()
    }
}
