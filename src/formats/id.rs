//! A puzzle's id, which may be any JSON value.

use std::fmt;

use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Id {
    Text(String),
    /// Any other value as it was written, but for spaces, so that a long number keeps every digit.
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

    /// The `id` field of a JSON object.
    pub(super) fn of_object(json: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Object<'a> {
            #[serde(borrow)]
            id: &'a RawValue,
        }
        Self::from_json(serde_json::from_str::<Object>(json).ok()?.id.get())
    }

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
