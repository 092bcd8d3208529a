//! Pixels to a puzzle.
//!
//! `grid` finds lattices of cells, `view` straightens their cells, `numbers` reads them with the networks of `sight`,
//! `kinds` makes clues of what was read, and `choice` lets the rules choose among the readings. `search` does so for
//! every grid of a picture, and `booklet` for every page of a file.
//!
//! To see the stages, name a folder: `QUADRILLE_SCAN_STAGES=stages quadrille convert photo.jpg`. It gets `quads.png`,
//! and for each of the first three lattices a picture of its mesh and one of its cells with the numbers boxed.
//! `cells.txt` has what the networks said. The tests draw their own pictures.

#[cfg(feature = "pictures")]
mod any_file;
mod app;
#[cfg(feature = "pictures")]
mod booklet;
mod choice;
#[cfg(feature = "pictures")]
mod file;
mod grid;
mod kinds;
mod numbers;
#[cfg(feature = "pictures")]
mod pages;
#[cfg(feature = "pdf-reader")]
mod pdf;
mod picture;
mod search;
mod sight;
#[cfg(feature = "cli")]
mod stages;
#[cfg(all(test, feature = "cli", feature = "pdf"))]
mod tests;
mod view;

pub(crate) use app::read_for_app;
#[cfg(feature = "pictures")]
pub(crate) use file::{SIGNATURE_BYTES, decode, is_picture};
#[cfg(feature = "pictures")]
pub use pages::Pages;
#[cfg(any(feature = "server", all(feature = "wasm", feature = "pdf-reader")))]
pub(crate) use pdf::draw_for_app;
#[cfg(feature = "cli")]
pub(crate) use stages::stages;

use self::{
    kinds::{Candidate, Refusal},
    picture::Picture,
    search::search,
};
use crate::{
    basics::{Budget, Cell, Entries, Error, message},
    formats::Record,
    puzzle::Puzzle,
};

/// The size of the largest file that is decoded.
pub(crate) const MOST_BYTES: usize = 50_000_000;
const MOST_MEGAPIXELS: u64 = 100;

/// A puzzle in a photo, a screenshot or a PDF.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scan {
    /// The printed clues, upright.
    pub puzzle: Puzzle,
    /// The digits or patches that a player has entered, as far as they could be read with confidence.
    pub progress: Option<Entries>,
    /// The cells that were guessed at, corrected or covered, in reading order. A Futoshiki sign is named by both its cells.
    /// There is at least one unless the puzzle has exactly one solution.
    pub doubts: Vec<Cell>,
    /// The cells in which a player has written something that could not be read.
    pub unread: Vec<Cell>,
    /// The page of the PDF, counted from 1.
    pub page: Option<usize>,
}

impl Scan {
    /// Reads the largest puzzle in a PNG, JPEG or WebP file, or the first in a PDF. Needs the `pictures` feature.
    ///
    /// ```no_run
    /// let scan = quadrille::Scan::from_bytes(&std::fs::read("photo.jpg")?)?;
    /// println!("a {}, with {} cells to check", scan.puzzle.kind().name(), scan.doubts.len());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "pictures")]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        match file::is_pdf(bytes) {
            true => {
                Self::read_all(bytes.to_vec(), &Pages::default(), Budget::unlimited()).next().ok_or(Refusal::Unknown)?
            }
            false => largest(&file::picture_of_file(bytes)?),
        }
    }

    /// Reads every whole puzzle in a picture or a PDF, in reading order and a page at a time. Boards that are printed
    /// with their answers are passed over, unless there are no others. A page whose puzzle is refused gives an
    /// error and reading goes on; a file with no puzzle gives one too. The budget can call off a PDF between two pages. Needs the `pictures` feature.
    ///
    /// ```no_run
    /// use quadrille::{Budget, Scan};
    /// for scan in Scan::read_all(std::fs::read("booklet.pdf")?, &"2-5".parse()?, Budget::unlimited()) {
    ///     println!("{}", scan?.puzzle.kind().name());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "pictures")]
    pub fn read_all<'a>(
        bytes: Vec<u8>,
        pages: &Pages,
        budget: Budget<'a>,
    ) -> impl Iterator<Item = Result<Self, Error>> + use<'a> {
        booklet::Booklet::new(bytes, pages, budget)
    }

    /// Reads the largest puzzle in decoded pixels: four bytes for each, row by row.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Result<Self, Error> {
        largest(&picture_of_pixels(width, height, rgba, false)?)
    }
}

impl From<Scan> for Record {
    fn from(scan: Scan) -> Self {
        Self { progress: scan.progress, doubts: scan.doubts, ..scan.puzzle.into() }
    }
}

fn largest(picture: &Picture) -> Result<Scan, Error> {
    let found = Candidate::without_solutions(search(picture, None)?).into_iter();
    Ok(found.max_by(|a, b| a.outline().area().total_cmp(&b.outline().area())).ok_or(Refusal::Unknown)?.scan)
}

fn check_extent(width: u32, height: u32) -> Result<(), Error> {
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(message!("scan-too-many-pixels", most = MOST_MEGAPIXELS).into());
    }
    Ok(())
}

fn picture_of_pixels(width: u32, height: u32, rgba: &[u8], is_document: bool) -> Result<Picture, Error> {
    check_extent(width, height)?;
    if rgba.len() != width as usize * height as usize * 4 {
        return Err(message!("scan-pixels", bytes = rgba.len(), width = width, height = height).into());
    }
    let picture = Picture::new::<4>(width as usize, height as usize, rgba).ok_or(Refusal::Unknown)?;
    Ok(Picture { is_document, ..picture })
}
