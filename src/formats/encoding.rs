//! Text in the encodings that editors and spreadsheets save.

use std::io::{self, Read};

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// Gives UTF-16 input as UTF-8, and any other as it is.
pub(super) struct Decoder<'a> {
    input: Box<dyn Read + 'a>,
    encoding: Option<Encoding>,
    /// Bytes that have been read but are not yet a whole character.
    held: Vec<u8>,
    chunk: Vec<u8>,
}

impl<'a> Decoder<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        Self { input, encoding: None, held: Vec::new(), chunk: vec![0; 1 << 16] }
    }

    /// Appends what one read of the input brings; false at its end.
    pub fn read_into(&mut self, out: &mut Vec<u8>) -> io::Result<bool> {
        let count = loop {
            match self.input.read(&mut self.chunk) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                other => break other?,
            }
        };
        if let Some(Encoding::Utf8) = self.encoding {
            out.extend_from_slice(&self.chunk[..count]);
            return Ok(count > 0);
        }
        self.held.extend_from_slice(&self.chunk[..count]);
        self.encoding = self.encoding.or(match self.held[..] {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            [_] if count > 0 => None,
            _ => Some(Encoding::Utf8),
        });
        match self.encoding {
            Some(Encoding::Utf8) => out.append(&mut self.held),
            Some(Encoding::Utf16(unit)) => self.decode_utf16(unit, out),
            None => {}
        }
        Ok(count > 0)
    }

    fn decode_utf16(&mut self, unit: fn([u8; 2]) -> u16, out: &mut Vec<u8>) {
        let mut pairs = self.held.as_chunks::<2>().0;
        if let [whole @ .., last] = pairs
            && (0xd800..0xdc00).contains(&unit(*last))
        {
            pairs = whole;
        }
        for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
            let character = decoded.unwrap_or(char::REPLACEMENT_CHARACTER);
            out.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
        }
        let used = pairs.len() * 2;
        self.held.drain(..used);
    }
}

/// UTF-8 if it is valid, and otherwise Windows-1252, which is what Notepad and Excel once saved.
pub(super) fn text(bytes: &[u8]) -> String {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let legacy = |&byte: &u8| match byte {
        0x80..0xa0 => FROM_0X80.chars().nth(usize::from(byte - 0x80)).unwrap_or(char::REPLACEMENT_CHARACTER),
        _ => char::from(byte),
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(legacy).collect(), str::to_owned)
}
