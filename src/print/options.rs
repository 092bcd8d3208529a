//! What a book is to be like.

use super::{Fonts, Length, Paper, Prose, measures::Measures, paper::MILLIMETRE};
use crate::{
    basics::{Error, Message, message},
    formats::code,
    text::Language,
};

#[derive(Clone, Debug)]
pub(crate) struct Options {
    pub title: Option<String>,
    pub author: Option<String>,
    /// 1, 2, 4 or 6. With none, each page takes as many as are comfortable to write in.
    pub per_page: Option<usize>,
    pub paper: Paper,
    pub margin: Option<Length>,
    /// Added to the margin at the spine. It marks a book for a press.
    pub gutter: Option<Length>,
    /// The printer's figure for the cover: the spine's whole width, or what one page adds.
    pub spine: Option<Length>,
    pub first_number: usize,
    /// Whether it may have one. A worksheet never does.
    pub title_page: bool,
    pub chapters: bool,
    /// Whether puzzles of one kind, size and grade go from the lowest rating to the highest.
    pub sort: bool,
    pub large_print: bool,
    pub nudges: bool,
    pub solutions: bool,
    /// The author's own pages.
    pub front: Prose,
    pub back: Prose,
    pub language: Language,
    pub fonts: Fonts,
    /// With it, each puzzle gets a QR code that opens it in the app.
    pub app_url: Option<String>,
}

const LONGEST_TITLE: usize = 200;
/// The least width and height within the margins, in ems, that hold a heading, a board and the rules.
const SMALLEST_PAGE: (f32, f32) = (16.0, 22.0);

impl Options {
    /// Refuses what cannot be printed whatever the puzzles are. Tidies the title and the author.
    pub fn checked(self) -> Result<Self, Error> {
        if let Some(count) = self.per_page.filter(|count| !matches!(count, 1 | 2 | 4 | 6)) {
            return Err(message!("print-per-page", count = count).into());
        }
        if let Some(app_url) = &self.app_url {
            code::check_app_url(app_url)?;
        }
        let Measures { width, height, em, .. } = Measures::new(&self);
        if width < SMALLEST_PAGE.0 * em || height < SMALLEST_PAGE.1 * em {
            let [width, height] = [SMALLEST_PAGE.0, SMALLEST_PAGE.1].map(|ems| (ems * em / MILLIMETRE) as u32 + 2);
            return Err(message!("print-no-room", width = width, height = height).into());
        }
        let tidied = |text: &Option<String>, field| {
            text.as_deref().map_or(Ok(None), |text| printable_line(text, field, self.fonts))
        };
        Ok(Self { title: tidied(&self.title, "title")?, author: tidied(&self.author, "author")?, ..self })
    }

    pub(super) fn is_for_press(&self) -> bool {
        self.gutter.is_some()
    }

    /// The number that is printed with the puzzle at this place in the book. As text, it gets no separators.
    pub fn number_of(&self, index: usize) -> String {
        (self.first_number + index).to_string()
    }

    pub(super) fn say(&self, message: &Message) -> String {
        self.language.say(message)
    }
}

/// A title or an author's name on one line; None if it is empty.
pub(super) fn printable_line(text: &str, field: &str, fonts: Fonts) -> Result<Option<String>, Message> {
    let text = printable(text, field, fonts)?.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if text.chars().count() > LONGEST_TITLE {
        return Err(message!("print-title-long", limit = LONGEST_TITLE, field = field));
    }
    Ok(Some(text).filter(|text| !text.trim().is_empty()))
}

/// `field` is `title`, `author`, `front` or `back`.
pub(super) fn printable(text: &str, field: &str, fonts: Fonts) -> Result<String, Message> {
    fonts.printable(text).map_err(|lacking| message!("print-character", text = lacking.to_string(), field = field))
}
