//! Files that may be text, a picture or a PDF.

use super::{Pages, Scan, is_picture};
use crate::{
    basics::{Budget, Error, Kind},
    formats::{Record, read_text},
    puzzle::Puzzle,
};

impl Record {
    /// All the puzzles in a file, as [`Record::read_all`] or [`Scan::read_all`] reads it. In a picture, those of another
    /// kind than `kind` are passed over. Needs the `pictures` feature.
    ///
    /// # Errors
    /// At the first puzzle that cannot be read, or if there is none.
    pub fn read_file(bytes: Vec<u8>, kind: Option<Kind>, pages: &Pages, budget: Budget) -> Result<Vec<Self>, Error> {
        if !is_picture(&bytes) {
            return Self::read_all(&bytes[..], kind).collect();
        }
        let found = Scan::read_all(bytes, pages, budget).map(|scan| scan.map(Self::from));
        let is_wanted = |record: &Self| kind.is_none_or(|kind| kind == record.puzzle.kind());
        let (wanted, others): (Vec<_>, Vec<_>) = found.collect::<Result<Vec<_>, _>>()?.into_iter().partition(is_wanted);
        match kind.zip(others.first()) {
            Some((kind, other)) if wanted.is_empty() => Err(Error::other_kind(other.puzzle.kind(), kind)),
            _ => Ok(wanted),
        }
    }
}

impl Puzzle {
    /// This puzzle with a file's answer as its progress, by [`Self::read_answer`] or [`Self::answer_among`]. Needs the
    /// `pictures` feature.
    ///
    /// # Errors
    /// If the file holds no answer to it.
    pub fn answer_in_file(&self, bytes: Vec<u8>, budget: Budget) -> Result<Record, Error> {
        if is_picture(&bytes) {
            return self.answer_among(&Record::read_file(bytes, None, &Pages::default(), budget)?);
        }
        Ok(Record { progress: Some(self.read_answer(&read_text(&bytes[..])?)?), ..self.clone().into() })
    }
}
