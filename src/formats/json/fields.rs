//! The fields of a JSON puzzle, typed but not yet checked. Strings are borrowed and grids are flat.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor},
};
use serde_json::Value;

use crate::basics::Kind;

/// A string that is copied only if it has escapes.
#[derive(Deserialize)]
pub(super) struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

#[derive(Deserialize)]
pub(super) struct RawAnchor<'a> {
    pub row: u32,
    pub col: u32,
    pub area: Option<u32>,
    #[serde(borrow)]
    pub shape: Option<Text<'a>>,
}

/// A list of lists: all the items, and where each inner list ends.
pub(super) struct Rows<T> {
    pub items: Vec<T>,
    ends: Vec<usize>,
}

impl<T> Rows<T> {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[T]> {
        self.ends.iter().scan(0, |start, &end| Some(&self.items[std::mem::replace(start, end)..end]))
    }
}

#[derive(Default)]
pub(super) struct Fields<'a> {
    /// Decides which fields are read: the rest are unknown, whatever they hold.
    pub kind: Option<Kind>,
    pub kind_name: Option<Text<'a>>,
    /// The kind that the fields met before `kind` suggest. They are read in a second pass.
    pub implied: Option<Kind>,
    pub skipped: bool,
    /// The field being read, to name in an error.
    pub current: Cow<'a, str>,
    pub id: Option<Value>,
    pub title: Option<Value>,
    pub size: Option<u32>,
    pub rows: Option<u32>,
    pub cols: Option<u32>,
    pub givens: Option<Rows<u32>>,
    pub less: Option<Rows<u32>>,
    pub blocks: Option<Rows<u32>>,
    pub progress: Option<Rows<u32>>,
    pub cells: Option<Rows<Token>>,
    pub anchors: Option<Vec<RawAnchor<'a>>>,
}

impl<'a> Fields<'a> {
    pub fn fill(&mut self, text: &'a str) -> serde_json::Result<()> {
        serde_json::Deserializer::from_str(text).deserialize_map(self)
    }
}

impl<'a> Visitor<'a> for &mut Fields<'a> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<(), Map::Error> {
        while let Some(Text(key)) = map.next_key()? {
            self.current = key;
            match (&*self.current, self.kind) {
                ("kind", _) => {
                    let name: Text = map.next_value()?;
                    self.kind = Kind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(&name.0));
                    self.kind_name = Some(name);
                }
                ("id", _) => self.id = map.next_value()?,
                ("title", _) => self.title = map.next_value()?,
                ("progress", _) => self.progress = map.next_value()?,
                ("size", Some(Kind::Futoshiki)) => self.size = map.next_value()?,
                ("givens", Some(Kind::Futoshiki)) => self.givens = map.next_value()?,
                ("less", Some(Kind::Futoshiki)) => self.less = map.next_value()?,
                ("cells", Some(Kind::Kakuro)) => self.cells = map.next_value()?,
                ("rows", Some(Kind::Shikaku)) => self.rows = map.next_value()?,
                ("cols", Some(Kind::Shikaku)) => self.cols = map.next_value()?,
                ("blocks", Some(Kind::Shikaku)) => self.blocks = map.next_value()?,
                ("anchors", Some(Kind::Shikaku)) => self.anchors = map.next_value()?,
                (name, kind) => {
                    self.implied = match name {
                        "givens" | "less" => Some(Kind::Futoshiki),
                        "cells" => Some(Kind::Kakuro),
                        "anchors" => Some(Kind::Shikaku),
                        _ => self.implied,
                    };
                    self.skipped |= kind.is_none()
                        && matches!(
                            name,
                            "size" | "givens" | "less" | "cells" | "rows" | "cols" | "blocks" | "anchors"
                        );
                    map.next_value::<IgnoredAny>()?;
                }
            }
        }
        Ok(())
    }
}

/// A Kakuro cell, parsed on the spot because its backslash would otherwise cost an allocation.
pub(super) enum Token {
    White,
    Sums(u32, u32),
    Other(Box<str>),
}

impl<'a> Deserialize<'a> for Token {
    fn deserialize<Input: Deserializer<'a>>(input: Input) -> Result<Self, Input::Error> {
        struct Spelling;

        impl Visitor<'_> for Spelling {
            type Value = Token;

            fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str("a string")
            }

            fn visit_str<Failure: de::Error>(self, text: &str) -> Result<Token, Failure> {
                Ok(match text {
                    "." => Token::White,
                    "#" => Token::Sums(0, 0),
                    _ => crate::formats::clues::sums(text)
                        .map_or_else(|| Token::Other(text.into()), |(down, across)| Token::Sums(down, across)),
                })
            }
        }

        input.deserialize_str(Spelling)
    }
}

impl<'a, T: Deserialize<'a>> Deserialize<'a> for Rows<T> {
    fn deserialize<Input: Deserializer<'a>>(input: Input) -> Result<Self, Input::Error> {
        input.deserialize_seq(Self { items: Vec::with_capacity(256), ends: Vec::with_capacity(32) })
    }
}

impl<'a, T: Deserialize<'a>> Visitor<'a> for Rows<T> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a list of lists")
    }

    fn visit_seq<List: SeqAccess<'a>>(mut self, mut list: List) -> Result<Self, List::Error> {
        while list.next_element_seed(Row(&mut self.items))?.is_some() {
            self.ends.push(self.items.len());
        }
        Ok(self)
    }
}

/// Appends one inner list to the items.
struct Row<'items, T>(&'items mut Vec<T>);

impl<'a, T: Deserialize<'a>> DeserializeSeed<'a> for Row<'_, T> {
    type Value = ();

    fn deserialize<Input: Deserializer<'a>>(self, input: Input) -> Result<(), Input::Error> {
        input.deserialize_seq(self)
    }
}

impl<'a, T: Deserialize<'a>> Visitor<'a> for Row<'_, T> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a list")
    }

    fn visit_seq<List: SeqAccess<'a>>(self, mut list: List) -> Result<(), List::Error> {
        while let Some(item) = list.next_element()? {
            self.0.push(item);
        }
        Ok(())
    }
}
