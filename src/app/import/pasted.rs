//! What a pasted text holds, and how it is kept.

use serde::{Deserialize, Serialize};

use super::draft::Entry;
use crate::{
    basics::{Error, Kind},
    formats::{Reader, Record, code},
    text::printable,
};

/// As many as a book takes.
pub(in crate::app) const MOST_PUZZLES: usize = 200;
const MOST_ERRORS: usize = 5;
const LONGEST_QUOTE: usize = 120;

pub(in crate::app) const PASTED: &str = "draft/paste";

#[derive(Default, Serialize, Deserialize)]
pub(in crate::app) struct Pasted {
    /// None if it is too long to keep; what it holds is kept all the same.
    pub text: Option<String>,
    /// Counts the times that the text was replaced, by a file or by nothing.
    pub edition: u8,
    pub kind: Option<Kind>,
    #[serde(rename = "reading")]
    pub contents: Contents,
    /// The puzzle on show.
    #[serde(default)]
    pub chosen: usize,
    /// The codes of those that have gone into play, whose paused games now hold their progress.
    #[serde(default)]
    pub played: Vec<String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(in crate::app) struct Contents {
    pub(in crate::app) puzzles: Vec<Found>,
    /// Whether the text goes on after the last of them.
    pub(in crate::app) is_cut: bool,
    /// Whether the text leaves the kind of a puzzle open, so that the player's choice counts.
    #[serde(default)]
    pub(super) needs_kind: bool,
    /// The first few errors, each with its line.
    pub(in crate::app) errors: Vec<(Error, String)>,
    pub(in crate::app) more_errors: usize,
}

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::app) struct Found {
    pub code: String,
    /// Its title or its id, if it has one.
    pub name: String,
    pub progress: Vec<Entry>,
}

impl Contents {
    /// The chosen `kind` settles a doubt, and never refuses a text that leaves none.
    pub(super) fn of(text: &str, kind: Option<Kind>) -> Self {
        let unaided = Self::as_kind(text, None);
        if unaided.needs_kind && kind.is_some() {
            Self { needs_kind: true, ..Self::as_kind(text, kind) }
        } else {
            unaided
        }
    }

    fn as_kind(text: &str, kind: Option<Kind>) -> Self {
        let mut contents = Self::default();
        for record in Reader::new(Box::new(text.as_bytes()), kind) {
            contents.needs_kind |= record.as_ref().is_err_and(Error::needs_kind);
            match record {
                _ if contents.puzzles.len() == MOST_PUZZLES => return Self { is_cut: true, ..contents },
                Ok(record) => contents.puzzles.push(record.into()),
                Err(_) if contents.errors.len() == MOST_ERRORS => contents.more_errors += 1,
                Err(error) => {
                    let line = error.line.and_then(|line| text.lines().nth(line.checked_sub(1)?));
                    contents.errors.push((error, quote(line.unwrap_or_default())));
                }
            }
        }
        contents
    }

    pub(in crate::app) fn is_sound(&self) -> bool {
        self.puzzles.iter().all(|found| code::decode(&found.code).is_ok())
    }
}

impl From<Record> for Found {
    fn from(record: Record) -> Self {
        let progress = record.progress.as_ref().map_or_else(Vec::new, |entries| Entry::all(entries, &record.puzzle));
        let name = record.title.as_deref().or_else(|| record.id.as_ref()?.as_str());
        Self { code: code::encode(&record.puzzle), name: quote(name.unwrap_or_default()), progress }
    }
}

fn quote(text: &str) -> String {
    let text = text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
    let (start, more) = text.char_indices().nth(LONGEST_QUOTE).map_or((text, ""), |(end, _)| (&text[..end], "…"));
    printable(&start.replace('\t', " ")) + more
}
