//! The Fluent files in `locales/`, parsed when a language is first used.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::Language;

#[cfg(not(all(feature = "wasm", target_family = "wasm")))]
pub(super) fn source(language: Language) -> &'static str {
    language.source()
}

#[cfg(feature = "wasm")]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "a native build has every language in it"))]
mod supplied {
    //! The static site downloads its wording, since a first visit needs only a part of one language.

    use super::{Language, OnceLock};

    static SOURCES: [OnceLock<String>; Language::ALL.len()] = [const { OnceLock::new() }; _];

    impl Language {
        pub(crate) fn supply(self, source: String) {
            SOURCES[self as usize].get_or_init(|| source);
        }
    }

    pub(super) fn source(language: Language) -> &'static str {
        SOURCES[language as usize].get().map_or("", String::as_str)
    }

    /// At this the site fetches all of it, and tries again.
    pub(super) fn stop_if_partial() {
        if SOURCES.iter().any(|source| source.get().is_none()) {
            std::process::abort();
        }
    }
}
#[cfg(all(feature = "wasm", target_family = "wasm"))]
use supplied::source;

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // All our languages run left to right, and the isolation marks would show in terminals.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source(language).to_owned()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
        bundle
    })
}

/// A missing message or value is a bug that fails the tests; a release falls back on English.
pub(super) fn format(language: Language, id: &str, arguments: Option<&FluentArgs>) -> String {
    let bundle = bundle(language);
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        #[cfg(all(feature = "wasm", target_family = "wasm"))]
        supplied::stop_if_partial();
        debug_assert!(language != Language::English, "no message {id}");
        return if language == Language::English { id.to_owned() } else { format(Language::English, id, arguments) };
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, arguments, &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{id} in {}: {errors:?}", language.code());
    text
}
