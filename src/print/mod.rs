//! Puzzle books as vector PDF.

mod canvas;
mod document;
mod font;
mod item;
mod layout;
#[cfg(any(feature = "server", feature = "wasm", test))]
mod order;
mod pages;
mod qr;
mod slot;

pub(crate) use item::Item;
#[cfg(any(feature = "server", feature = "wasm"))]
pub(crate) use order::fulfil;

use crate::{
    basics::{Error, Message, message},
    formats::code,
    text::Language,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

pub(crate) struct Options {
    pub title: Option<String>,
    /// 1, 2, 4 or 6. With none, each page takes as many as are comfortable to write in.
    pub per_page: Option<usize>,
    pub paper: Paper,
    pub large_print: bool,
    pub solutions: bool,
    pub language: Language,
    /// With it, each puzzle gets a QR code that opens it in the app.
    pub app_url: Option<String>,
}

const LONGEST_TITLE: usize = 200;

impl Options {
    /// Refuses what cannot be printed, before any work is done. Tidies the title's spaces.
    pub fn checked(self) -> Result<Self, Error> {
        if let Some(count) = self.per_page.filter(|count| !matches!(count, 1 | 2 | 4 | 6)) {
            return Err(message!("print-per-page", count = count).into());
        }
        if let Some(app_url) = &self.app_url {
            code::check_app_url(app_url)?;
        }
        Ok(Self { title: self.title.as_deref().map(printable_title).transpose()?.flatten(), ..self })
    }
}

/// The title on one line; None if it is empty.
fn printable_title(title: &str) -> Result<Option<String>, Message> {
    let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
    if title.chars().count() > LONGEST_TITLE {
        return Err(message!("print-title-long", limit = LONGEST_TITLE));
    }
    match title.chars().find(|&character| !font::has(character)) {
        Some(lacking) => {
            Err(message!("print-title-character", text = lacking.to_string(), code = format!("{:04X}", lacking as u32)))
        }
        None => Ok(Some(title).filter(|title| !title.is_empty())),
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
    pages::Typesetter::new(items, options).finish()
}
