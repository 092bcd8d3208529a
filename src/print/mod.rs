//! Puzzle books as vector PDF.

mod canvas;
mod chapters;
mod document;
mod font;
mod front;
mod item;
mod layout;
#[cfg(any(feature = "server", feature = "wasm", test))]
mod order;
mod pages;
mod paper;
mod qr;
#[cfg(feature = "cli")]
mod raster;
mod rules;
mod slot;

use std::collections::HashMap;

pub(crate) use item::Item;
#[cfg(any(feature = "server", feature = "wasm"))]
pub(crate) use order::{News, fulfil};
pub(crate) use paper::{Length, Paper};
#[cfg(feature = "cli")]
pub(crate) use raster::png;

use self::layout::{Measures, Section};
use crate::{
    basics::{Error, Message, message},
    formats::code,
    text::Language,
};

pub(crate) struct Options {
    pub title: Option<String>,
    pub author: Option<String>,
    /// 1, 2, 4 or 6. With none, each page takes as many as are comfortable to write in.
    pub per_page: Option<usize>,
    pub paper: Paper,
    pub margin: Option<Length>,
    /// Added to the margin at the spine. It marks a book for a press.
    pub gutter: Option<Length>,
    pub first_number: usize,
    /// Only a book with a title and several pages of puzzles has one.
    pub cover: bool,
    pub chapters: bool,
    pub large_print: bool,
    pub solutions: bool,
    pub language: Language,
    /// With it, each puzzle gets a QR code that opens it in the app.
    pub app_url: Option<String>,
}

const LONGEST_TITLE: usize = 200;
/// The least width and height within the margins, in ems, that hold a heading, a board and the rules.
const SMALLEST_PAGE: (f32, f32) = (16.0, 22.0);

impl Options {
    /// Refuses what cannot be printed, before any work is done. Tidies the spaces of the title and the author.
    pub fn checked(self) -> Result<Self, Error> {
        if let Some(count) = self.per_page.filter(|count| !matches!(count, 1 | 2 | 4 | 6)) {
            return Err(message!("print-per-page", count = count).into());
        }
        if let Some(app_url) = &self.app_url {
            code::check_app_url(app_url)?;
        }
        let Measures { page, em, .. } = Measures::new(&self, Section::Puzzles);
        if page.width < SMALLEST_PAGE.0 * em || page.height < SMALLEST_PAGE.1 * em {
            let [width, height] =
                [SMALLEST_PAGE.0, SMALLEST_PAGE.1].map(|ems| (ems * em / paper::MILLIMETRE) as u32 + 4);
            return Err(message!("print-no-room", width = width, height = height).into());
        }
        let tidied =
            |text: &Option<String>, field| text.as_deref().map_or(Ok(None), |text| printable_line(text, field));
        Ok(Self { title: tidied(&self.title, "title")?, author: tidied(&self.author, "author")?, ..self })
    }

    /// The number that is printed with the puzzle at this place in the book.
    pub fn number_of(&self, index: usize) -> usize {
        self.first_number + index
    }
}

/// A title or an author's name on one line; None if it is empty.
fn printable_line(text: &str, field: &str) -> Result<Option<String>, Message> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if text.chars().count() > LONGEST_TITLE {
        return Err(message!("print-title-long", limit = LONGEST_TITLE, field = field));
    }
    match text.chars().find(|&character| !font::has(character)) {
        Some(lacking) => {
            let code = format!("{:04X}", lacking as u32);
            Err(message!("print-title-character", text = lacking.to_string(), code = code, field = field))
        }
        None => Ok(Some(text).filter(|text| !text.is_empty())),
    }
}

pub(crate) struct Book {
    pub pdf: Vec<u8>,
    pub pages: usize,
    /// What did not come out as asked, by the puzzle's place in the book.
    pub warnings: Vec<(usize, Message)>,
}

/// Sets the puzzles, and then their solutions. The options must have been checked.
pub(crate) fn book(items: &[Item], options: &Options) -> Book {
    let mut book = pages::Typesetter::new(items, options).finish();
    book.warnings.extend(repeats(items, options));
    book.warnings.sort_by_key(|&(index, _)| index);
    book
}

/// The puzzles that an earlier one would give away.
fn repeats(items: &[Item], options: &Options) -> impl Iterator<Item = (usize, Message)> {
    let (mut puzzles, mut answers) = (HashMap::new(), HashMap::new());
    items.iter().enumerate().filter_map(move |(index, item)| {
        let same_puzzle = *puzzles.entry(&item.puzzle).or_insert(index);
        let same_answer = item.solution.as_ref().map_or(index, |answer| *answers.entry(answer).or_insert(index));
        let id = if same_puzzle < index { "print-same-puzzle" } else { "print-same-answer" };
        let earlier = if same_puzzle < index { same_puzzle } else { same_answer };
        (earlier < index).then(|| (index, message!(id, number = options.number_of(earlier).to_string())))
    })
}
