//! The short code by which a link carries a board. Printed QR codes hold it, so a code never changes its meaning.
//!
//! A code is a version digit, the kind's tag, the board as bits in URL-safe base 64, and a check character. The version
//! is the lowest that holds the board, so that as many releases as possible can open it.

use super::{Record, kinds::Notation};
use crate::{
    basics::{Entries, Error, ErrorKind, Grid, Kind, Size, message},
    position::{Position, progress},
    puzzle::{Puzzle, with_board, with_kind},
};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// What comes between the app's address and the code.
pub(super) const ROUTE: &str = "#/p/";

/// The link that opens the puzzle in the app at this address.
pub(crate) fn link(app_url: &str, puzzle: &Puzzle) -> String {
    let address = app_url.split('#').next().unwrap_or_default();
    format!("{address}{ROUTE}{}", encode(puzzle))
}

/// The same, with the record's progress after the code.
pub(crate) fn game_link(app_url: &str, Record { puzzle, progress, .. }: &Record) -> Result<String, Error> {
    let Some(entries) = progress.clone().filter(|entries| *entries != puzzle.start()) else {
        return Ok(link(app_url, puzzle));
    };
    let played = progress::encode(puzzle, &Position::showing(entries));
    match progress::decode(puzzle, &played) {
        Some(_) => Ok(format!("{}/{played}", link(app_url, puzzle))),
        None => Err(Error::new(ErrorKind::Unwritable, message!("write-progress"))),
    }
}

/// Reads what follows the [`ROUTE`] of a link.
pub(super) fn decode_game(text: &str) -> Result<Record, Error> {
    let mut parts =
        text.split(|c: char| !c.is_ascii_alphanumeric() && !"-_/".contains(c)).take(1).flat_map(|path| path.split('/'));
    let puzzle = decode(parts.next().unwrap_or_default())?;
    let replay =
        |played| -> Option<Entries> { Some(Position::after(&puzzle, &progress::decode(&puzzle, played)?)?.entries()) };
    let progress = parts.next().filter(|played| !played.is_empty()).map(|played| replay(played).ok_or_else(damaged));
    Ok(Record::started(puzzle.clone(), progress.transpose()?))
}

/// Refuses what a phone would not open as a web address.
pub(crate) fn check_app_url(app_url: &str) -> Result<(), Error> {
    const LONGEST: usize = 300;
    let rest = app_url.strip_prefix("https://").or_else(|| app_url.strip_prefix("http://"));
    let is_one_word = |rest: &str| !rest.is_empty() && !rest.contains(|c: char| c.is_whitespace() || c.is_control());
    if rest.is_some_and(is_one_word) && app_url.len() <= LONGEST {
        Ok(())
    } else {
        Err(Error::new(ErrorKind::Unwritable, message!("write-app-url", limit = LONGEST)))
    }
}

pub(crate) fn encode(puzzle: &Puzzle) -> String {
    let mut bits = BitWriter { version: 1, letters: String::new(), held: 0, count: 0 };
    bits.put(puzzle.size().rows.into(), 7);
    bits.put(puzzle.size().cols.into(), 7);
    with_board!(puzzle, board => board.to_code(&mut bits));
    bits.put(0, (6 - bits.count) % 6);
    let code = format!("{}{}{}", bits.version, char::from(tag(puzzle.kind())), bits.letters);
    format!("{code}{}", char::from(check(code.as_bytes())))
}

pub(crate) fn decode(code: &str) -> Result<Puzzle, Error> {
    let (version, letter, rest) = match *code.as_bytes() {
        [b'3'..=b'9', ..] => return Err(message!("code-newer").into()),
        [version @ (b'1' | b'2'), letter, ref rest @ .., last] if last == check(&code.as_bytes()[..code.len() - 1]) => {
            (version - b'0', letter, rest)
        }
        _ => return Err(damaged()),
    };
    let kind = Kind::ALL.into_iter().find(|&kind| tag(kind) == letter).ok_or_else(|| message!("code-newer"))?;
    let mut bits = BitReader { version, rest, held: 0, count: 0 };
    let size = Size::checked(bits.take(7)? as usize, bits.take(7)? as usize)?;
    let puzzle = with_kind!(kind, B => B::from_code(&mut bits, size)?.into());
    if bits.rest.is_empty() { Ok(puzzle) } else { Err(damaged()) }
}

pub(super) fn tag(kind: Kind) -> u8 {
    with_kind!(kind, B => B::TAG)
}

fn damaged() -> Error {
    message!("code-damaged").into()
}

/// Never `-` or `_`, which chat apps leave off the end of a link.
fn check(code: &[u8]) -> u8 {
    ALPHABET[code.iter().fold(0, |sum, &byte| (sum * 2 + usize::from(byte)) % 61)]
}

pub(super) struct BitWriter {
    pub version: u8,
    letters: String,
    held: u32,
    count: u32,
}

impl BitWriter {
    pub fn put(&mut self, value: u32, width: u32) {
        self.held = self.held << width | value;
        self.count += width;
        while self.count >= 6 {
            self.count -= 6;
            self.letters.push(ALPHABET[(self.held >> self.count & 63) as usize].into());
        }
    }

    /// Writes one bit, and hands it back.
    pub fn flag(&mut self, flag: bool) -> bool {
        self.put(flag.into(), 1);
        flag
    }

    /// A grid that is mostly 0.
    pub fn digits(&mut self, digits: &Grid<u8>) {
        for &digit in digits.values() {
            if self.flag(digit > 0) {
                self.put(digit.into(), 4);
            }
        }
    }
}

pub(super) struct BitReader<'a> {
    pub version: u8,
    rest: &'a [u8],
    held: u32,
    count: u32,
}

impl BitReader<'_> {
    pub fn take(&mut self, width: u32) -> Result<u32, Error> {
        while self.count < width {
            let letter = self.rest.split_off_first().ok_or_else(damaged)?;
            let value = ALPHABET.iter().position(|known| known == letter).ok_or_else(damaged)?;
            self.held = self.held << 6 | value as u32;
            self.count += 6;
        }
        self.count -= width;
        Ok(self.held >> self.count & ((1 << width) - 1))
    }

    pub fn flag(&mut self) -> Result<bool, Error> {
        Ok(self.take(1)? == 1)
    }

    pub fn digits(&mut self, size: Size) -> Result<Grid<u8>, Error> {
        let digits = size.cells().map(|_| Ok(if self.flag()? { self.take(4)? as u8 } else { 0 }));
        Ok(Grid::from_vec(size, digits.collect::<Result<_, Error>>()?))
    }
}
