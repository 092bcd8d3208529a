//! The languages that we speak.

use serde::{Deserialize, Serialize};

/// A language of the hints, the books and the app.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    #[serde(rename = "en")]
    English,
    /// `pt`
    #[serde(rename = "pt")]
    Portuguese,
    /// `fr`
    #[serde(rename = "fr")]
    French,
    /// `nl`
    #[serde(rename = "nl")]
    Dutch,
    /// `bs`
    #[serde(rename = "bs")]
    Bosnian,
}

impl Language {
    pub(crate) const ALL: [Self; 5] = [Self::English, Self::Portuguese, Self::French, Self::Dutch, Self::Bosnian];

    /// Its two-letter code.
    pub const fn code(self) -> &'static str {
        ["en", "pt", "fr", "nl", "bs"][self as usize]
    }

    /// The language of a tag such as `fr`, `pt-BR` or `nl_BE.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}
