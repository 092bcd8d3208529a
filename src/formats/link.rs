//! Recognises the formats that take one line: links and game IDs.

use percent_encoding::percent_decode_str;

use super::{Record, code, excerpt, puzzlink, tatham};
use crate::basics::{Error, message};

/// What a sentence may put right after a link. A full stop can also be the link's last character.
const PUNCTUATION: [char; 8] = ['.', ',', ';', ':', '!', '?', '…', '*'];

pub(super) enum Link {
    Puzzle(Box<Result<Record, Error>>),
    /// A pzprv3 file with `/` between its lines, which is how puzz.link shares progress.
    File(String),
}

impl Link {
    fn of(read: Result<Record, Error>) -> Self {
        Self::Puzzle(Box::new(read))
    }

    pub fn is_read(&self) -> bool {
        !matches!(self, Self::Puzzle(read) if read.is_err())
    }
}

/// The links and game IDs among the words of a line.
pub(super) fn read(line: &str) -> Vec<Link> {
    let line = line.trim();
    let is_comment = line.starts_with("//") || line.starts_with('#') && !line.starts_with(code::ROUTE);
    if is_comment || !line.bytes().any(|byte| matches!(byte, b':' | b'/' | b'#' | b'%')) {
        return Vec::new();
    }
    // An ID on a line of its own may have spaces after its commas.
    let whole = read_id(&percent_decode_str(line.trim_matches(is_wrapping)).decode_utf8_lossy()).map(Link::of);
    if whole.as_ref().is_some_and(Link::is_read) {
        return Vec::from_iter(whole);
    }
    let parted = line.replace(",http", " http").replace(";http", " http");
    let words = || parted.split(is_wrapping).filter(|word| word.contains(char::is_alphanumeric));
    // Words such as `5x5:easy` look like IDs, so one that cannot be read counts only beside one that can.
    let has_ids = words().any(|word| !word.contains('/') && read_word(word).is_some_and(|link| link.is_read()));
    let is_a_list = words().all(|word| word.contains("://")) && words().any(|word| read_word(word).is_some());
    let read = |word: &str| match read_word(word) {
        Some(link) => (has_ids || word.contains('/')).then_some(link),
        None => is_a_list.then(|| Link::of(Err(stray(word)))),
    };
    let links: Vec<Link> = words().filter_map(read).collect();
    if links.is_empty() { Vec::from_iter(whole) } else { links }
}

/// Whether the line may be a link or an ID that was not recognised.
pub(super) fn is_like_one(line: &str) -> bool {
    let word = line.trim();
    !word.contains(' ') && (is_address(word) || word.starts_with(|c: char| c.is_ascii_digit()) && word.len() > 16)
}

/// The error for words that stand where a puzzle should.
pub(super) fn stray(words: &str) -> Error {
    match words.split(is_wrapping).find(|word| is_address(word)) {
        Some(address) => message!("read-site", text = excerpt(address)).into(),
        None => message!("read-stray", text = excerpt(words)).into(),
    }
}

fn is_address(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.")
}

/// Spaces, and the quotes or brackets that mail, chat and spreadsheets put around a link.
fn is_wrapping(character: char) -> bool {
    character.is_whitespace() || "\"'<>()[]`“”«»|".contains(character)
}

fn is_trailing(character: char) -> bool {
    PUNCTUATION.contains(&character) || is_wrapping(character)
}

/// A link's size fixes its length, so it can be read with only one amount of the punctuation after it.
fn read_word(word: &str) -> Option<Link> {
    // A `+` stays as it is, since it is data in puzz.link's links.
    let word = percent_decode_str(word).decode_utf8_lossy();
    let file = word.split_once('?').and_then(|(_, query)| query.split('&').find(|part| part.starts_with("pzprv3")));
    if let Some(file) = file.filter(|file| file.contains('/')) {
        let ended = file.rsplit_once('/').filter(|(_, last)| last.trim_matches(is_trailing).is_empty());
        return Some(Link::File(ended.map_or(file, |(lines, _)| lines).to_owned()));
    }
    let shortened = std::iter::successors(Some(&*word), |word| word.strip_suffix(is_trailing)).take(5);
    let mut readings: Vec<_> = shortened.filter_map(|word| read_id(word).or_else(|| read_link(word))).collect();
    let sound = readings.iter().position(Result::is_ok);
    sound.map(|at| readings.swap_remove(at)).or_else(|| readings.pop()).map(Link::of)
}

fn read_id(id: &str) -> Option<Result<Record, Error>> {
    Some(tatham::read(id, None)?.map(Record::from))
}

fn read_link(link: &str) -> Option<Result<Record, Error>> {
    if let Some((_, rest)) = link.split_once(code::ROUTE) {
        return Some(code::decode_game(rest));
    }
    let (address, fragment) = link.split_once('#').unwrap_or((link, ""));
    let page = address.rsplit('/').next().and_then(|page| page.strip_suffix(".html"));
    let puzzle = page.and_then(|page| tatham::read(fragment, Some(page))).or_else(|| puzzlink::read(address))?;
    Some(puzzle.map(Record::from))
}
