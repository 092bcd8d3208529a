//! The values in a JSON puzzle. Strings are borrowed and grids are flat, to spare allocations.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeSeed, SeqAccess, Visitor},
};

use crate::{
    basics::Cell,
    formats::{clues, number},
    kakuro::Square,
};

/// A string that is copied only if it has escapes.
#[derive(Deserialize)]
pub(super) struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// A whole number, also as spreadsheets and data frames export one: `4.0` or `"4"`.
#[derive(Clone, Copy)]
pub(super) struct Whole(pub u32);

impl<'a> Deserialize<'a> for Whole {
    #[inline]
    fn deserialize<Input: Deserializer<'a>>(input: Input) -> Result<Self, Input::Error> {
        input.deserialize_any(Self(0))
    }
}

impl Visitor<'_> for Whole {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a whole number")
    }

    /// Saturates, so that a huge number fails a limit like any other.
    fn visit_u64<Failure: de::Error>(self, value: u64) -> Result<Self, Failure> {
        Ok(Self(value.try_into().unwrap_or(u32::MAX)))
    }

    fn visit_f64<Failure: de::Error>(self, value: f64) -> Result<Self, Failure> {
        if value >= 0.0 && value.fract() == 0.0 { Ok(Self(value as u32)) } else { Err(Failure::custom("not whole")) }
    }

    fn visit_str<Failure: de::Error>(self, text: &str) -> Result<Self, Failure> {
        number(text.trim()).map(Self).ok_or_else(|| Failure::custom("not a number"))
    }
}

/// A list of lists: all the items, and where each inner list ends.
pub(super) struct Rows<T> {
    pub items: Vec<T>,
    ends: Vec<usize>,
}

impl<T> Rows<T> {
    pub fn new() -> Self {
        Self { items: Vec::with_capacity(256), ends: Vec::with_capacity(64) }
    }

    pub fn end_row(&mut self) {
        self.ends.push(self.items.len());
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[T]> {
        self.ends.iter().scan(0, |start, &end| Some(&self.items[std::mem::replace(start, end)..end]))
    }
}

/// A Kakuro cell, parsed on the spot because its backslash would otherwise cost an allocation.
pub(super) enum Token {
    Square(Square),
    /// Its error needs its place.
    Wrong(Box<str>),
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
                Ok(clues::square(Cell::default(), text).map_or_else(|_| Token::Wrong(text.into()), Token::Square))
            }
        }

        input.deserialize_str(Spelling)
    }
}

impl<'a, T: Deserialize<'a>> Deserialize<'a> for Rows<T> {
    fn deserialize<Input: Deserializer<'a>>(input: Input) -> Result<Self, Input::Error> {
        input.deserialize_seq(Self::new())
    }
}

impl<'a, T: Deserialize<'a>> Visitor<'a> for Rows<T> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a list of lists")
    }

    fn visit_seq<List: SeqAccess<'a>>(mut self, mut list: List) -> Result<Self, List::Error> {
        while list.next_element_seed(InnerList(&mut self.items))?.is_some() {
            self.end_row();
        }
        Ok(self)
    }
}

/// Appends one inner list to the items.
struct InnerList<'items, T>(&'items mut Vec<T>);

impl<'a, T: Deserialize<'a>> DeserializeSeed<'a> for InnerList<'_, T> {
    type Value = ();

    fn deserialize<Input: Deserializer<'a>>(self, input: Input) -> Result<(), Input::Error> {
        input.deserialize_seq(self)
    }
}

impl<'a, T: Deserialize<'a>> Visitor<'a> for InnerList<'_, T> {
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
