//! Reading and writing puzzles: JSON, typed grids, links, pzprv3 files and Simon Tatham's game IDs and saves.

mod answer;
mod clues;
pub(crate) mod code;
mod fields;
mod id;
mod input;
pub(crate) mod json;
mod kinds;
mod line;
mod link;
mod pieces;
mod puzzlink;
mod pzprv3;
mod reader;
mod record;
mod source;
mod tatham;
mod tatham_save;
#[cfg(test)]
mod tests;
pub(crate) mod typed;

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;
pub use id::Id;
pub(crate) use reader::{Pending, Reader};
pub use record::Record;

use crate::basics::{Error, message};

/// A way to write a puzzle down. Reading needs none to be named: the format is recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A grid as one would type it, under a line that names its kind. Holds any puzzle.
    Text,
    /// One line of JSON. Holds any puzzle.
    Json,
    /// A puzz.link link: Kakuro without givens, and Shikaku without shapes or blocks.
    Url,
    /// A game ID for Simon Tatham's Unequal or Rectangles: Futoshiki, and Shikaku with numbers only.
    Tatham,
    /// A pzprv3 file. Holds the same puzzles as a puzz.link link, and their progress.
    Pzprv3,
}

/// The input as UTF-8. A byte-order mark may say that it is UTF-16; the reader refuses any other encoding.
pub(crate) fn decoded<'a>(input: impl Read + 'a) -> Box<dyn Read + 'a> {
    Box::new(DecodeReaderBytesBuilder::new().build(input))
}

/// All of a small file as text, decoded as puzzles are.
#[cfg(feature = "pictures")]
pub(crate) fn read_text(input: impl Read) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let read = decoded(input).take(input::MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    match read.map_err(|error| message!("read-failed", cause = error.to_string()))? {
        length if length > input::MAX_BYTES => Err(message!("read-file-too-long").into()),
        _ if bytes.contains(&0) => Err(message!("read-binary").into()),
        _ => pieces::text(&bytes),
    }
}

/// Whether a command's argument is itself a puzzle, or meant as one, rather than the name of a file.
#[cfg(feature = "cli")]
pub(crate) fn is_literal(argument: &str) -> bool {
    argument.starts_with('{')
        || argument.starts_with("[[")
        || argument.contains('\n')
        || argument.contains("://")
        || !link::read(argument).is_empty()
}

/// The start of some input, short enough to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let text = text.trim();
    text.char_indices().nth(LONGEST).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// The value of plain decimal digits. It saturates, so that a huge number fails a limit like any other.
fn number(text: &str) -> Option<u32> {
    let add = |total: u32, byte: u8| {
        byte.is_ascii_digit().then(|| total.saturating_mul(10).saturating_add(u32::from(byte - b'0')))
    };
    text.bytes().try_fold(0, add).filter(|_| !text.is_empty())
}
