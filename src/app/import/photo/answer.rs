//! What the picture reader says of one puzzle, as `scan::read_for_app` writes it.

use serde::Deserialize;

use crate::{
    app::import::draft::Entry,
    basics::{Cell, Entries, Error, Rect},
    puzzle::Puzzle,
};

#[derive(Deserialize)]
pub(super) struct Failure {
    pub error: Error,
}

#[derive(Deserialize)]
pub(super) struct Found {
    pub puzzle: Puzzle,
    /// Rows of digits, or patches.
    progress: Option<Vec<Vec<u8>>>,
    pub doubts: Vec<Cell>,
    #[serde(default)]
    pub unread: Vec<Cell>,
}

impl Found {
    pub fn progress(&self) -> Vec<Entry> {
        let rows = self.progress.as_deref().unwrap_or_default();
        let write = |cell: Cell| {
            let digit = *rows.get(usize::from(cell.row))?.get(usize::from(cell.col))?;
            (digit > 0 && self.puzzle.takes_digit(cell)).then_some(Entry::Write(cell, digit))
        };
        let lay = |numbers: &Vec<u8>| Some(Entry::Lay(Rect::from(<[u8; 4]>::try_from(numbers.as_slice()).ok()?)));
        match self.puzzle.start() {
            Entries::Digits(_) => self.puzzle.size().cells().filter_map(write).collect(),
            Entries::Patches(_) => rows.iter().filter_map(lay).collect(),
        }
    }
}
