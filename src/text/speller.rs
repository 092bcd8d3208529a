//! Fills a message in. What it points at on the board is given by coordinates, or left for the app to letter.

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, catalogue, printable};
use crate::basics::{Cell, Message, Rule, Value, message};

/// Stands on each side of the index of a value that is not spelled. [`printable`] keeps it out of users' text.
const GAP: char = '\u{1}';

pub(super) struct Speller {
    pub language: Language,
    /// Whether it is for the ear: "row 3, column 4", and each run with its place.
    pub is_spoken: bool,
    /// The values that were left unspelled, each with the number of its list; none if all are to be spelled.
    pub pointed: Option<Vec<(Value, usize)>>,
}

/// A part of a sentence without coordinates.
#[cfg(feature = "app")]
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Piece {
    Words(String),
    /// A cell, a line, a patch or a sum. The members of one list have the same number.
    Pointer(Value, usize),
}

#[cfg(feature = "app")]
impl Piece {
    /// A letter or a sum is one word, together with any mark that follows it. Five kana or kanji take the room of two.
    pub fn count_words(pieces: &[Self]) -> usize {
        let text: String =
            pieces.iter().map(|piece| if let Self::Words(words) = piece { words.as_str() } else { "A" }).collect();
        text.split_ascii_whitespace().count() + text.matches(super::is_unspaced).count() * 2 / 5
    }
}

#[cfg(feature = "app")]
impl Language {
    pub(crate) fn spoken(self, sentences: &[Message]) -> String {
        let mut speller = Speller { is_spoken: true, ..Speller::new(self) };
        self.join(sentences.iter().map(|sentence| super::capitalised(&speller.say(sentence))))
    }

    pub(crate) fn pieces(self, sentence: &Message) -> Vec<Piece> {
        let mut speller = Speller { pointed: Some(Vec::new()), ..Speller::new(self) };
        let (text, pointed) = (speller.say(sentence), speller.pointed.unwrap_or_default());
        let piece = |(nth, part): (usize, &str)| match part.parse().ok().filter(|_| nth % 2 == 1) {
            Some(index) => pointed.get::<usize>(index).map(|(value, list)| Piece::Pointer(value.clone(), *list)),
            None => (!part.is_empty()).then(|| Piece::Words(part.to_owned())),
        };
        text.split(GAP).enumerate().filter_map(piece).collect()
    }
}

impl Speller {
    pub fn new(language: Language) -> Self {
        Self { language, is_spoken: false, pointed: None }
    }

    pub fn say(&mut self, message: &Message) -> String {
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
        if (self.is_spoken || self.pointed.is_some()) && arguments.get("at").is_some() {
            arguments.set("apart", if self.is_spoken { "yes" } else { "letter" });
        }
        catalogue::format(self.language, &message.id, Some(&arguments))
    }

    pub fn spell(&mut self, value: &Value) -> String {
        if let Value::Lines(lines) = value
            && lines.len() > 1
        {
            return self.spell(&Value::all(lines.iter().map(|&line| Value::Lines(vec![line]))));
        }
        if let (Some(pointed), Value::Cell(_) | Value::Lines(_) | Value::Patch(_) | Value::Sum(_)) =
            (&mut self.pointed, value)
        {
            pointed.push((value.clone(), pointed.len()));
            return format!("{GAP}{}{GAP}", pointed.len() - 1);
        }
        let place =
            |id: &'static str, cell: &Cell| message!(id, row = u32::from(cell.row) + 1, col = u32::from(cell.col) + 1);
        match value {
            Value::Number(number) => number.to_string(),
            Value::Text(text) => printable(text),
            Value::Cell(cell) if !self.is_spoken => self.say(&place("cell-short", cell)),
            Value::Cell(cell) | Value::Place(cell) => self.say(&place("cell-long", cell)),
            Value::Lines(rules) => self.spell(&Value::all(rules.iter().map(|&rule| match rule {
                Rule::Row(line) | Rule::Column(line) => Value::from(line + 1),
                Rule::Across(cell) | Rule::Down(cell) | Rule::Sign(cell, _) | Rule::Cover(cell) => cell.into(),
            }))),
            Value::Patch(rect) if rect.area() == 1 => self.spell(&rect.first().into()),
            Value::Patch(rect) if self.is_spoken => {
                self.say(&message!("rectangle", first = rect.first(), last = rect.last()))
            }
            Value::Patch(rect) => self.say(&message!("step-span", first = rect.first(), last = rect.last())),
            Value::Sum(digits) => digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+"),
            Value::Filling(digits) => digits.iter().map(|(_, digit)| digit.to_string()).collect::<Vec<_>>().join("+"),
            Value::All(items) => self.list("list-and", items),
            Value::Any(items) => self.list("list-or", items),
            Value::Message(message) => self.say(message),
        }
    }

    fn list(&mut self, id: &'static str, items: &[Value]) -> String {
        let first = self.pointed.as_ref().map_or(0, Vec::len);
        let mut words: Vec<String> = items.iter().map(|item| self.spell(item)).collect();
        self.pointed.iter_mut().flatten().skip(first).for_each(|(_, list)| *list = first);
        let Some(last) = words.pop() else { return String::new() };
        if words.is_empty() {
            return last;
        }
        let others = words.join(&self.language.word("list-comma"));
        let initial = String::from_iter(last.chars().take(1));
        let mut arguments = FluentArgs::from_iter([("others", others), ("last", last)]);
        arguments.set("initial", FluentValue::try_number(&initial));
        catalogue::format(self.language, id, Some(&arguments))
    }
}
