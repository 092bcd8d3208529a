//! Recognises the formats that take one line: links and game IDs.

use super::{code, puzzlink, tatham};
use crate::{basics::Error, puzzle::Puzzle};

/// The puzzle of a line that is a game ID, or has a link to a puzzle among its words.
pub(super) fn read(line: &str) -> Option<Result<Puzzle, Error>> {
    if !line.bytes().any(|byte| matches!(byte, b':' | b'/' | b'#' | b'%')) {
        return None;
    }
    let line = unwrapped(line.trim());
    tatham::read(&percent_decoded(line), None).or_else(|| {
        let is_comment = line.starts_with("//") || line.starts_with('#') && !line.starts_with(code::ROUTE);
        line.split_whitespace().filter(|_| !is_comment).find_map(|word| read_link(&percent_decoded(unwrapped(word))))
    })
}

/// Without the quotes or brackets that mail, chat and spreadsheets put around a link.
fn unwrapped(word: &str) -> &str {
    word.trim_matches(['"', '\'', '<', '>', '(', ')', '`', '“', '”'])
}

fn read_link(link: &str) -> Option<Result<Puzzle, Error>> {
    if let Some((_, rest)) = link.split_once(code::ROUTE) {
        let is_code = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
        return Some(code::decode(rest.split(|c| !is_code(c)).next().unwrap_or_default()));
    }
    let (address, fragment) = link.split_once('#').unwrap_or((link, ""));
    let page = address.rsplit('/').next().and_then(|page| page.strip_suffix(".html"));
    page.and_then(|game| tatham::read(fragment, Some(game))).or_else(|| puzzlink::read(address))
}

/// Undoes `%3A` and its like. A `+` stays, as it is data in puzz.link's links.
fn percent_decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut decoded = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()).filter(u8::is_ascii) {
            Some(byte) => {
                decoded.push(byte.into());
                decoded.push_str(&part[2..]);
            }
            None => decoded.extend(["%", part]),
        }
    }
    decoded
}
