//! Wording: messages become sentences in the reader's language.

mod catalogue;
mod language;
mod reports;
mod speller;
#[cfg(test)]
mod tests;

use std::fmt;

pub use language::Language;
#[cfg(feature = "app")]
pub(crate) use speller::Piece;
use speller::Speller;

use crate::{
    basics::{Error, Message, Step, message},
    reasoning::Clash,
};

impl Language {
    /// A message that takes no values.
    pub(crate) fn word(self, id: &str) -> String {
        catalogue::format(self, id, None)
    }

    pub(crate) fn say(self, message: &Message) -> String {
        Speller::new(self).say(message)
    }

    pub(crate) fn paragraph(self, sentences: &[Message]) -> String {
        self.join(sentences.iter().map(|sentence| self.say(sentence)))
    }

    /// Sentences that are worded already, as a paragraph.
    pub(crate) fn join(self, sentences: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(sentences).join(&self.word("sentence-gap"))
    }

    /// What ends one sentence and leads to the next.
    #[cfg(any(feature = "app", feature = "pdf"))]
    pub(crate) fn stop_and_gap(self) -> String {
        self.word("full-stop") + &self.word("sentence-gap")
    }
}

/// Kana, kanji and their punctuation, which are written without spaces.
#[cfg(any(feature = "app", feature = "cli"))]
fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

/// The text in lines for a terminal. They break only at spaces, if its script has them, so that `r1c2–r3c4` stays whole.
#[cfg(feature = "cli")]
pub(crate) fn wrapped(text: &str, options: textwrap::Options) -> String {
    use textwrap::{WordSeparator, core::Word};
    // textwrap's own way to do this brings in ICU.
    fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
        let mut start = 0;
        let ends = unicode_linebreak::linebreaks(line).map(|(end, _)| end);
        Box::new(ends.map(move |end| Word::from(&line[std::mem::replace(&mut start, end)..end])))
    }
    let separator = if text.contains(is_unspaced) { WordSeparator::Custom(words) } else { WordSeparator::AsciiSpace };
    textwrap::fill(text, options.word_separator(separator))
}

/// The text without the characters that would steer a terminal or reorder a line.
pub(crate) fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

impl Step {
    /// The argument in plain words.
    pub fn text(&self, language: Language) -> String {
        language.paragraph(&self.argument)
    }
}

impl Clash {
    /// Why the puzzle has no solution, and what would mend it, in plain words.
    pub fn text(&self, language: Language) -> String {
        language.paragraph(&self.why)
    }
}

impl Error {
    /// The place and the cause, in this language.
    pub fn text(&self, language: Language) -> String {
        match self.line {
            Some(line) => language.say(&message!("error-on-line", line = line, cause = self.cause.clone())),
            None => language.say(&self.cause),
        }
    }

    /// The same as a sentence of its own.
    pub(crate) fn sentence(&self, language: Language) -> String {
        capitalised(&self.text(language)) + &language.word("full-stop")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text(Language::English))
    }
}

impl std::error::Error for Error {}
