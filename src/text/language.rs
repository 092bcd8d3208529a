//! The languages that we speak.

use serde::{Deserialize, Serialize};

/// Each language has its code, its own name, and the codes of other languages whose readers it serves better than English.
macro_rules! languages {
    ($($(#[$attribute:meta])* $language:ident: $code:literal, $name:literal, $neighbours:expr;)+) => {
        /// A language of the hints, the books and the app.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Language {
            $(#[doc = concat!("`", $code, "`")] #[serde(rename = $code)] $(#[$attribute])* $language,)+
        }

        const FACTS: &[(&str, &str, &[&str])] = &[$(($code, $name, &$neighbours)),+];

        impl Language {
            pub(crate) const ALL: [Self; FACTS.len()] = [$(Self::$language),+];

            /// All its Fluent files, which `build.rs` has joined.
            #[cfg(not(all(feature = "wasm", target_family = "wasm")))]
            pub(crate) fn source(self) -> &'static str {
                [$(include_str!(concat!(env!("OUT_DIR"), "/", $code, ".ftl"))),+][self as usize]
            }
        }
    };
}

// `build.rs` calls the macro with each folder of `locales/`.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
    /// Its two-letter code.
    pub const fn code(self) -> &'static str {
        FACTS[self as usize].0
    }

    pub(crate) const fn own_name(self) -> &'static str {
        FACTS[self as usize].1
    }

    /// The language of a tag such as `fr`, `pt-BR` or `nl_BE.UTF-8`. Croatian, Montenegrin and Serbian in Latin script
    /// get Bosnian.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<_> = tag.split(['-', '_', '.', '@']).collect();
        let has = |part| parts.contains(&part);
        // Serbian is written in Cyrillic unless its tag says otherwise, or it is Montenegro's.
        let is_cyrillic = has("cyrl") || parts[0] == "sr" && !(has("latn") || has("latin") || has("me"));
        Self::ALL.into_iter().find(|&language| {
            let (code, _, neighbours) = FACTS[language as usize];
            code == parts[0] || neighbours.contains(&parts[0]) && !is_cyrillic
        })
    }
}
