//! Pixels to a puzzle.
//!
//! `grid` finds lattices of cells, `view` straightens their cells, `numbers` reads them with the networks of `sight`,
//! `kinds` makes clues of what was read, and `choice` lets the rules choose among the readings.

mod app;
mod choice;
#[cfg(feature = "pictures")]
mod file;
mod grid;
mod kinds;
mod numbers;
mod picture;
mod search;
mod sight;
#[cfg(feature = "cli")]
mod stages;
#[cfg(all(test, feature = "cli", feature = "pdf"))]
mod tests;
mod view;

#[allow(unused_imports, reason = "only the hosts call it")]
pub(crate) use app::read_for_app;
#[cfg(feature = "pictures")]
#[allow(unused_imports, reason = "only the hosts call them")]
pub(crate) use file::{MOST_BYTES, SIGNATURE_BYTES, decode, is_picture};
#[cfg(feature = "cli")]
pub(crate) use stages::stages;

use self::{picture::Picture, search::search};
use crate::{
    basics::{Cell, Entries, Error, message},
    puzzle::Puzzle,
};

const MOST_MEGAPIXELS: u64 = 100;

/// The puzzle in a photo or a screenshot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scan {
    /// The printed clues, upright.
    pub puzzle: Puzzle,
    /// The digits that a player has entered, as far as they could be read with confidence.
    pub progress: Option<Entries>,
    /// The cells that were guessed at or corrected, in reading order. A Futoshiki sign is named by both its cells.
    /// There is at least one unless the puzzle has exactly one solution.
    pub doubts: Vec<Cell>,
}

impl Scan {
    /// Reads the contents of a PNG, JPEG or WebP file. Needs the `pictures` feature.
    ///
    /// ```no_run
    /// let scan = quadrille::Scan::from_bytes(&std::fs::read("photo.jpg")?)?;
    /// println!("a {}, with {} cells to check", scan.puzzle.kind().name(), scan.doubts.len());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "pictures")]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Ok(search(&file::picture_of_file(bytes)?, None)?.scan)
    }

    /// Reads decoded pixels: four bytes for each, row by row.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Result<Self, Error> {
        Ok(search(&picture_of_pixels(width, height, rgba)?, None)?.scan)
    }
}

fn check_extent(width: u32, height: u32) -> Result<(), Error> {
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(message!("scan-too-many-pixels", most = MOST_MEGAPIXELS).into());
    }
    Ok(())
}

fn picture_of_pixels(width: u32, height: u32, rgba: &[u8]) -> Result<Picture, Error> {
    check_extent(width, height)?;
    if rgba.len() != width as usize * height as usize * 4 {
        return Err(message!("scan-pixels", bytes = rgba.len(), width = width, height = height).into());
    }
    Picture::new::<4>(width as usize, height as usize, rgba).ok_or_else(|| message!("scan-nothing").into())
}
