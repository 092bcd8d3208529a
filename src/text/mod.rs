//! Wording: messages become sentences in one of five languages.

mod catalogue;
mod language;
#[cfg(test)]
mod tests;

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
pub use language::Language;

use crate::{
    basics::{Cell, Error, Message, Step, Value, message},
    reasoning::Clash,
};

impl Language {
    /// A message that takes no values.
    pub(crate) fn word(self, id: &str) -> String {
        catalogue::format(self, id, None)
    }

    pub(crate) fn say(self, message: &Message) -> String {
        let mut arguments = FluentArgs::with_capacity(message.values.len());
        // A run is named by its sum alone, unless the message says that it has a namesake.
        if message.values.iter().any(|(name, _)| name == "label") {
            arguments.set("apart", "no");
        }
        for (name, value) in &message.values {
            let value = match value {
                Value::Number(number) => FluentValue::from(*number),
                other => FluentValue::from(self.spell(other)),
            };
            arguments.set(name.as_ref(), value);
        }
        catalogue::format(self, &message.id, Some(&arguments))
    }

    pub(crate) fn paragraph(self, sentences: &[Message]) -> String {
        sentences.iter().map(|sentence| self.say(sentence)).collect::<Vec<_>>().join(" ")
    }

    fn spell(self, value: &Value) -> String {
        let place = |id: &'static str, cell: &Cell| {
            self.say(&message!(id, row = u32::from(cell.row) + 1, col = u32::from(cell.col) + 1))
        };
        match value {
            Value::Number(number) => number.to_string(),
            Value::Text(text) => printable(text),
            Value::Cell(cell) => place("cell-short", cell),
            Value::Place(cell) => place("cell-long", cell),
            Value::Sum(digits) => digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+"),
            Value::All(items) => self.list("list-and", items),
            Value::Any(items) => self.list("list-or", items),
            Value::Message(message) => self.say(message),
        }
    }

    fn list(self, id: &'static str, items: &[Value]) -> String {
        let mut words: Vec<String> = items.iter().map(|item| self.spell(item)).collect();
        match words.pop() {
            Some(last) if !words.is_empty() => self.say(&message!(id, others = words.join(", "), last = last)),
            only => only.unwrap_or_default(),
        }
    }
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
        capitalised(&self.text(language)) + "."
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text(Language::English))
    }
}

impl std::error::Error for Error {}
