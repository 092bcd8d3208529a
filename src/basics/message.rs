//! Something to say, as data. The `text` module words it in a language.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Cell, Digits, Rect, Rule};

/// A message of the catalogue in `locales/`, with the values that fill it in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Message {
    pub id: Cow<'static, str>,
    pub values: Vec<(Cow<'static, str>, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Value {
    /// Selects plural forms.
    Number(i64),
    /// Shown as it is, but for control characters. Also selects a variant by name.
    Text(String),
    /// "r3c4".
    Cell(Cell),
    /// "row 3, column 4".
    Place(Cell),
    /// Rows or columns by their numbers, or runs by their clues' cells: "2 and 5".
    Lines(Vec<Rule>),
    /// "r2c3–r3c5".
    Patch(Rect),
    /// "1+2+4".
    Sum(Digits),
    /// "9+8+4": a digit for each of these cells.
    Filling(Vec<(Cell, u8)>),
    /// "a, b and c".
    All(Vec<Value>),
    /// "a, b or c".
    Any(Vec<Value>),
    Message(Message),
}

/// `message!("error-given", given = 7, place = Value::Place(cell))`
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::basics::Message {
            id: $id.into(),
            values: vec![$((stringify!($name).into(), $crate::basics::Value::from($value))),*],
        }
    };
}
pub(crate) use message;

impl Value {
    pub fn all<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::All(items.into_iter().map(Into::into).collect())
    }

    pub fn any<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::Any(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}
from_numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
