//! The short code by which a link carries a board. Printed QR codes hold it, so version 1 never changes.
//!
//! A code is `1`, the kind's initial, the board as bits in URL-safe base 64, and a check character.

use crate::{
    basics::{Cell, Error, Grid, Size, message},
    futoshiki::{Futoshiki, Sign},
    kakuro::{Kakuro, Square, Way},
    puzzle::{Board, Puzzle},
    shikaku::{Anchor, Shape, Shikaku, Spot},
};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// What comes between the app's address and the code.
pub(super) const ROUTE: &str = "#/p/";

/// The link that opens the puzzle in the app at this address.
pub(crate) fn link(app_url: &str, puzzle: &Puzzle) -> String {
    let address = app_url.split('#').next().unwrap_or_default();
    format!("{address}{ROUTE}{}", encode(puzzle))
}

/// Refuses what a phone would not open as a web address.
pub(crate) fn check_app_url(app_url: &str) -> Result<(), Error> {
    const LONGEST: usize = 300;
    let rest = app_url.strip_prefix("https://").or_else(|| app_url.strip_prefix("http://"));
    let is_one_word = |rest: &str| !rest.is_empty() && !rest.contains(|c: char| c.is_whitespace() || c.is_control());
    if rest.is_some_and(is_one_word) && app_url.len() <= LONGEST {
        Ok(())
    } else {
        Err(message!("write-app-url", limit = LONGEST).into())
    }
}

pub(crate) fn encode(puzzle: &Puzzle) -> String {
    let mut bits = Writer { code: format!("1{}", &puzzle.kind().name()[..1]), held: 0, count: 0 };
    bits.put(puzzle.size().rows.into(), 7);
    bits.put(puzzle.size().cols.into(), 7);
    match &puzzle.0 {
        Board::Futoshiki(board) => put_futoshiki(&mut bits, board),
        Board::Kakuro(board) => put_kakuro(&mut bits, board),
        Board::Shikaku(board) => put_shikaku(&mut bits, board),
    }
    bits.put(0, (6 - bits.count) % 6);
    bits.code.push(check(bits.code.as_bytes()).into());
    bits.code
}

pub(crate) fn decode(code: &str) -> Result<Puzzle, Error> {
    let (kind, body) = match code.as_bytes() {
        [b'2'..=b'9', ..] => return Err(message!("code-newer").into()),
        all @ [b'1', kind, body @ .., last] if *last == check(&all[..all.len() - 1]) => (kind, body),
        _ => return Err(damaged()),
    };
    let mut bits = Reader { rest: body, held: 0, count: 0 };
    let size = Size::checked(bits.take(7)? as usize, bits.take(7)? as usize)?;
    let puzzle = match kind {
        b'f' => take_futoshiki(&mut bits, size)?.into(),
        b'k' => take_kakuro(&mut bits, size)?.into(),
        b's' => take_shikaku(&mut bits, size)?.into(),
        _ => return Err(damaged()),
    };
    if bits.rest.is_empty() { Ok(puzzle) } else { Err(damaged()) }
}

fn damaged() -> Error {
    message!("code-damaged").into()
}

/// Never `-` or `_`, which chat apps leave off the end of a link.
fn check(code: &[u8]) -> u8 {
    ALPHABET[code.iter().fold(0, |sum, &byte| (sum * 2 + usize::from(byte)) % 61)]
}

/// Each pair of neighbours, the upper or left one first.
fn gaps(size: Size) -> impl Iterator<Item = (Cell, Cell)> {
    size.cells().flat_map(move |cell| {
        [size.step(cell, 0, 1), size.step(cell, 1, 0)].into_iter().flatten().map(move |next| (cell, next))
    })
}

fn put_futoshiki(bits: &mut Writer, board: &Futoshiki) {
    for &given in board.givens().values() {
        if bits.flag(given > 0) {
            bits.put(given.into(), 4);
        }
    }
    for (first, second) in gaps(board.givens().size()) {
        let has = |smaller, larger| board.signs().contains(&Sign { smaller, larger });
        if bits.flag(has(first, second) || has(second, first)) {
            bits.flag(has(first, second));
        }
    }
}

fn take_futoshiki(bits: &mut Reader, size: Size) -> Result<Futoshiki, Error> {
    let (mut givens, mut signs) = (Grid::filled(size, 0), Vec::new());
    for cell in size.cells() {
        if bits.flag()? {
            givens[cell] = bits.take(4)? as u8;
        }
    }
    for (first, second) in gaps(size) {
        if bits.flag()? {
            let (smaller, larger) = if bits.flag()? { (first, second) } else { (second, first) };
            signs.push(Sign { smaller, larger });
        }
    }
    Futoshiki::new(givens, signs)
}

fn interior(size: Size) -> impl Iterator<Item = Cell> {
    size.cells().filter(|cell| cell.row > 0 && cell.col > 0)
}

fn put_kakuro(bits: &mut Writer, board: &Kakuro) {
    for cell in interior(board.size()) {
        bits.flag(board.is_white(cell));
    }
    for run in board.runs() {
        bits.put(run.sum.unwrap_or(0).into(), 6);
    }
}

fn take_kakuro(bits: &mut Reader, size: Size) -> Result<Kakuro, Error> {
    let mut squares = Grid::filled(size, Square::BLANK);
    for cell in interior(size) {
        if bits.flag()? {
            squares[cell] = Square::White;
        }
    }
    for cell in size.cells() {
        if squares[cell] != Square::White {
            let mut sum = |way: Way| match squares.get(way.from(cell, 1)) {
                Some(Square::White) => bits.take(6),
                _ => Ok(0),
            };
            squares[cell] = Square::Black { across: sum(Way::Across)? as u8, down: sum(Way::Down)? as u8 };
        }
    }
    Kakuro::new(squares)
}

fn put_shikaku(bits: &mut Writer, board: &Shikaku) {
    let has_blocks = bits.flag(board.blocks().next().is_some());
    let has_shapes = bits.flag(board.anchors().iter().any(|anchor| anchor.shape.is_some()));
    for &spot in board.spots().values() {
        if bits.flag(spot != Spot::Free) && has_blocks {
            bits.flag(spot == Spot::Block);
        }
        if let Spot::Anchor(index) = spot {
            let Anchor { area, shape, .. } = board.anchors()[usize::from(index)];
            let area = area.unwrap_or(0);
            let width = if bits.flag(area >= 16) { 16 } else { 4 };
            bits.put(area.into(), width);
            if has_shapes {
                bits.put(shape.map_or(3, |shape| shape as u32), 2);
            }
        }
    }
}

fn take_shikaku(bits: &mut Reader, size: Size) -> Result<Shikaku, Error> {
    let (has_blocks, has_shapes) = (bits.flag()?, bits.flag()?);
    let (mut anchors, mut blocks) = (Vec::new(), Vec::new());
    for cell in size.cells() {
        if !bits.flag()? {
            continue;
        }
        if has_blocks && bits.flag()? {
            blocks.push(cell);
            continue;
        }
        let width = if bits.flag()? { 16 } else { 4 };
        let area = Some(bits.take(width)? as u16).filter(|&area| area > 0);
        let shape = if has_shapes { Shape::ALL.get(bits.take(2)? as usize).copied() } else { None };
        anchors.push(Anchor { cell, area, shape });
    }
    Shikaku::new(size, anchors, &blocks)
}

struct Writer {
    code: String,
    held: u32,
    count: u32,
}

impl Writer {
    fn put(&mut self, value: u32, width: u32) {
        self.held = self.held << width | value;
        self.count += width;
        while self.count >= 6 {
            self.count -= 6;
            self.code.push(ALPHABET[(self.held >> self.count & 63) as usize].into());
        }
    }

    /// Writes one bit, and hands it back.
    fn flag(&mut self, flag: bool) -> bool {
        self.put(flag.into(), 1);
        flag
    }
}

struct Reader<'a> {
    rest: &'a [u8],
    held: u32,
    count: u32,
}

impl Reader<'_> {
    fn take(&mut self, width: u32) -> Result<u32, Error> {
        while self.count < width {
            let letter = self.rest.split_off_first().ok_or_else(damaged)?;
            let value = ALPHABET.iter().position(|known| known == letter).ok_or_else(damaged)?;
            self.held = self.held << 6 | value as u32;
            self.count += 6;
        }
        self.count -= width;
        Ok(self.held >> self.count & ((1 << width) - 1))
    }

    fn flag(&mut self) -> Result<bool, Error> {
        Ok(self.take(1)? == 1)
    }
}
