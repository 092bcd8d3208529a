//! A puzzle's id, which may be any JSON value.

use std::fmt;

use serde::{Serialize, Serializer, ser};
use serde_json::value::RawValue;

/// What an input calls a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Id {
    /// A string.
    Text(String),
    /// Any other JSON value as it was written, but for spaces, so that a long number keeps every digit.
    Json(String),
}

impl Id {
    /// None unless this is a JSON value other than `null`.
    pub(super) fn from_json(json: &str) -> Option<Self> {
        if json.starts_with('"') {
            return serde_json::from_str(json).ok().map(Self::Text);
        }
        let value = serde_json::from_str::<Option<&RawValue>>(json).ok()??;
        let (mut in_string, mut is_escaped) = (false, false);
        let is_kept = |&character: &char| {
            in_string ^= character == '"' && !is_escaped;
            is_escaped = character == '\\' && !is_escaped;
            in_string || !character.is_ascii_whitespace()
        };
        Some(Self::Json(value.get().chars().filter(is_kept).collect()))
    }

    /// The id, if it is a string.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Json(_) => None,
        }
    }
}

impl From<String> for Id {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// A string without its quotes, and any other value as JSON.
impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Text(text) | Self::Json(text)) = self;
        out.write_str(text)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => out.serialize_str(text),
            Self::Json(json) if let Ok(number) = json.parse() => out.serialize_u64(number),
            Self::Json(json) => RawValue::from_string(json.clone()).map_err(ser::Error::custom)?.serialize(out),
        }
    }
}
