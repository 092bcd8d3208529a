use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;

use super::{Language, Speller, catalogue};
use crate::basics::{Cell, Digits, Value, message};

/// Each message of a language, with the variables that it mentions.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut found = BTreeMap::new();
    let mut current = "";
    for line in catalogue::source(language).lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            current = line.split(' ').next().unwrap();
            assert!(found.insert(current, BTreeSet::new()).is_none(), "{current} is there twice in {language:?}");
        }
        for after in line.split('$').skip(1) {
            let name = after.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap();
            found.get_mut(current).unwrap().insert(name);
        }
    }
    found
}

#[test]
fn every_file_parses() {
    for language in Language::ALL {
        let source = catalogue::source(language);
        if let Err((_, errors)) = FluentResource::try_new(source.to_owned()) {
            panic!("{language:?}: {:?} in {:?}", errors[0].kind, errors[0].slice.clone().map(|range| &source[range]));
        }
    }
}

#[test]
fn every_language_has_every_message_and_invents_no_variable() {
    let mut english = messages(Language::English);
    // English has no use for these.
    for (id, variable) in
        [("list-and", "initial"), ("list-or", "initial"), ("step-cells-only", "count"), ("step-cells-not", "count")]
    {
        english.get_mut(id).unwrap().insert(variable);
    }
    for language in Language::ALL {
        let other = messages(language);
        let missing: Vec<_> = english.keys().filter(|id| !other.contains_key(*id)).collect();
        assert!(missing.is_empty(), "{language:?} lacks {missing:?}");
        for (id, variables) in other {
            let known = english.get(id).unwrap_or_else(|| panic!("{id} is only in {language:?}"));
            assert!(variables.is_subset(known), "{id} in {language:?} uses {variables:?}, not {known:?}");
        }
    }
}

#[test]
fn values_are_spelled_in_the_language() {
    let spell = |language, value: &Value| Speller::new(language).spell(value);
    let cells = Value::all([Cell::new(0, 1), Cell::new(2, 3), Cell::new(4, 5)]);
    assert_eq!(spell(Language::English, &cells), "r1c2, r3c4 and r5c6");
    assert_eq!(spell(Language::French, &cells), "L1C2, L3C4 et L5C6");
    let sums = Value::any([[1, 4], [2, 3]].map(|set| Value::Sum(Digits::from_iter(set))));
    assert_eq!(spell(Language::Dutch, &sums), "1+4 of 2+3");
    assert_eq!([7_u8, 8].map(|last| spell(Language::Spanish, &Value::any([1, last]))), ["1 o 7", "1 u 8"]);
}

#[test]
fn japanese_has_its_own_punctuation_and_no_spaces() {
    let so =
        message!("step-so", what = message!("step-cells-not", cells = Cell::new(0, 1), digits = Value::any(1..=3_u8)));
    assert_eq!(Language::Japanese.paragraph(&[so.clone(), so]), "よって、r1c2に1、2、3は入りません。".repeat(2));
}

#[cfg(feature = "cli")]
#[test]
fn a_terminals_lines_keep_coordinates_whole_and_start_with_no_stop() {
    assert_eq!(super::wrapped("よってr1c2です。", textwrap::Options::new(8)), "よって\nr1c2で\nす。");
    assert_eq!(super::wrapped("So r1c2–r3c4", textwrap::Options::new(10)), "So\nr1c2–r3c4");
}

#[test]
fn quoted_input_cannot_steer_a_terminal() {
    let text = Language::English.say(&message!("error-date", text = "\u{1b}[2J{$x}"));
    assert!(text.contains("\u{fffd}[2J{$x}"), "{text}");
}

#[test]
fn readers_of_a_neighbouring_language_get_bosnian() {
    for tag in ["hr", "hr-HR", "sr-Latn-RS", "sr_RS@latin", "sr-ME", "cnr", "bs-Latn-BA"] {
        assert_eq!(Language::from_tag(tag), Some(Language::Bosnian), "{tag}");
    }
    assert_eq!(["sr", "sr-Cyrl-ME", "sl"].map(Language::from_tag), [None; 3]);
}
