//! Imports point down only, as `docs/architecture.md` says: between the crate's layers, and between the app's floors.

use std::{
    fs,
    path::{Path, PathBuf},
};

type Levels = &'static [&'static [&'static str]];

const LAYERS: Levels = &[
    &["basics"],
    &["reasoning"],
    &["genre"],
    &["futoshiki", "kakuro", "shikaku", "race"],
    &["puzzle"],
    &["position"],
    &["formats"],
    &["scan", "rooms"],
    &["draw", "text"],
    &["print"],
    &["app"],
    &["server", "wasm"],
    &["cli"],
];

const FLOORS: Levels = &[
    &["command", "job", "kinds", "places", "save"],
    &["notices", "protocol"],
    &["context"],
    &["game", "screen"],
    &["backup", "ui"],
    &["board", "opening", "overlay", "room", "verdicts"],
    &["play"],
    &["free_play", "import", "learn"],
    &["pages", "printing", "progress", "race", "review", "together", "walkthrough"],
    &["dispatch"],
];

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

/// Each file's path within `src` and its code, without tests and comments.
fn sources() -> Vec<(PathBuf, String)> {
    let (mut found, mut left) = (Vec::new(), vec![PathBuf::from(SOURCES)]);
    while let Some(path) = left.pop() {
        if path.file_stem().is_some_and(|name| name.to_string_lossy().ends_with("tests")) {
            continue;
        } else if path.is_dir() {
            left.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            found.push((path.strip_prefix(SOURCES).unwrap().to_owned(), code.join("\n")));
        }
    }
    found
}

/// The module that a file is, such as `["app", "play"]`.
fn module_of(path: &Path) -> Vec<&str> {
    path.iter().map(|part| part.to_str().unwrap().trim_end_matches(".rs")).filter(|&part| part != "mod").collect()
}

/// Takes a path from the front of the text, and adds all that it names: `a::{b, c::D}` names `a::b` and `a::c::D`.
fn expand<'a>(text: &mut &'a str, mut path: Vec<&'a str>, all: &mut Vec<Vec<&'a str>>) {
    *text = text.trim_start();
    if text.starts_with('{') {
        while text.starts_with(['{', ',']) {
            *text = &text[1..];
            expand(text, path.clone(), all);
            *text = &text[text.find([',', '}']).unwrap()..];
        }
        return *text = &text[1..];
    }
    let name;
    (name, *text) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
    match name {
        "" => return,
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        _ => path.push(name),
    }
    match text.strip_prefix("::") {
        Some(rest) => {
            *text = rest;
            expand(text, path, all);
        }
        None => all.push(path),
    }
}

/// The whole paths of all that this module's code reaches by `crate::` or `super::`.
fn imports<'a>(module: &[&'a str], code: &'a str) -> Vec<Vec<&'a str>> {
    let mut all = Vec::new();
    for (at, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if !code[..at].ends_with([':', '$']) {
            expand(&mut &code[at..], module.to_vec(), &mut all);
        }
    }
    all
}

/// Each module within `parent` may import from itself, from lower levels, and from outside `parent`.
fn check(parent: &[&str], levels: Levels) {
    let level_of = |name: &str| levels.iter().position(|level| level.contains(&name));
    for (path, code) in sources() {
        let module = module_of(&path);
        let Some(&[ours, ..]) = module.strip_prefix(parent).filter(|name| !matches!(name, ["lib" | "main"])) else {
            continue;
        };
        let level = level_of(ours).unwrap_or_else(|| panic!("{ours} has no level"));
        for import in imports(&module, &code) {
            if let Some(&[theirs, ..]) = import.strip_prefix(parent) {
                let is_below = level_of(theirs).is_some_and(|other| other < level);
                assert!(theirs == ours || is_below, "{} imports {}", path.display(), import.join("::"));
            }
        }
    }
}

#[test]
fn paths_are_read_through_braces_and_super() {
    let found = imports(&["a", "b"], "use crate::{c::{D, e::F as G}, h,\n}; super::super::i::j(); use super::k;");
    let found: Vec<_> = found.iter().map(|path| path.join("::")).collect();
    assert_eq!(found, ["c::D", "c::e::F", "h", "i::j", "a::k"]);
}

#[test]
fn the_layers_import_downward() {
    check(&[], LAYERS);
}

#[test]
fn the_floors_of_the_app_import_downward() {
    check(&["app"], FLOORS);
}

#[test]
fn the_starter_ends_only_where_routes_jobs_and_records_are_dispatched() {
    for (path, _) in sources().iter().filter(|(_, code)| code.contains("needs_whole_core()")) {
        let is_dispatch = matches!(module_of(path)[..], ["app", "dispatch" | "job", ..] | ["basics", "starter"]);
        assert!(is_dispatch, "{}", path.display());
    }
}
