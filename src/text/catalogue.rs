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
    //! The static site downloads its wording, and only in the language in use.

    use std::cell::Cell;

    use super::{Language, OnceLock};

    static SOURCES: [OnceLock<String>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    thread_local!(static LATEST: Cell<Language> = const { Cell::new(Language::English) });

    impl Language {
        pub(crate) fn supply(self, source: String) {
            SOURCES[self as usize].get_or_init(|| source);
            LATEST.set(self);
        }
    }

    pub(super) fn source(language: Language) -> &'static str {
        SOURCES[language as usize].get().map_or("", String::as_str)
    }

    /// Until a newly chosen language has arrived, the one before it stands in.
    pub(super) fn at_hand(language: Language) -> Language {
        if SOURCES[language as usize].get().is_some() { language } else { LATEST.get() }
    }
}
#[cfg(all(feature = "wasm", target_family = "wasm"))]
use supplied::source;

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    #[cfg(all(feature = "wasm", target_family = "wasm"))]
    let language = supplied::at_hand(language);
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
    let find = |bundle: &'static FluentBundle<_>| Some((bundle, bundle.get_message(id)?.value()?));
    let Some((bundle, pattern)) = [language, Language::English].into_iter().map(bundle).find_map(find) else {
        // The starter has only a part of the wording.
        if cfg!(all(feature = "starter", target_family = "wasm")) {
            std::process::abort();
        }
        debug_assert!(false, "no message {id}");
        return id.to_owned();
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, arguments, &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{id} in {}: {errors:?}", language.code());
    text
}
