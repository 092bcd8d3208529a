//! Imports point down only, as `docs/architecture.md` says.

use std::{fs, path::Path};

const FROM_THE_BOTTOM: [&[&str]; 10] = [
    &["basics"],
    &["reasoning"],
    &["futoshiki", "kakuro", "shikaku", "race"],
    &["puzzle"],
    &["formats"],
    &["scan"],
    &["draw", "text"],
    &["app", "print"],
    &["server", "wasm"],
    &["cli"],
];

fn layer_of(module: &str) -> Option<usize> {
    FROM_THE_BOTTOM.iter().position(|layer| layer.contains(&module))
}

/// The first names of the paths after `crate::`, also within `crate::{…}`.
fn imports(code: &str) -> Vec<&str> {
    let name =
        |path: &'_ str| path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap().len();
    let mut starts = Vec::new();
    for after in code.split("crate::").skip(1) {
        starts.push(after);
        let mut depth = 0;
        for (at, sign) in after.char_indices().take_while(|_| after.starts_with('{')) {
            depth += i32::from(sign == '{') - i32::from(sign == '}');
            match (depth, sign) {
                (0, _) => break,
                (1, '{' | ',') => starts.push(&after[at + 1..]),
                _ => {}
            }
        }
    }
    starts.into_iter().map(|path| &path.trim_start()[..name(path)]).filter(|name| !name.is_empty()).collect()
}

fn check(path: &Path, module: &str) {
    if path.file_stem().is_some_and(|name| name.to_string_lossy().ends_with("tests")) {
        return;
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|entry| check(&entry.unwrap().path(), module));
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return;
    }
    let code = fs::read_to_string(path).unwrap();
    let ours = layer_of(module).unwrap_or_else(|| panic!("{module} is in no layer"));
    for import in imports(code.split("#[cfg(test)]\nmod tests {").next().unwrap()) {
        let is_below = layer_of(import).is_some_and(|theirs| theirs < ours);
        assert!(import == module || is_below, "{} imports crate::{import}", path.display());
    }
}

#[test]
fn imports_point_down() {
    assert_eq!(imports("use crate::{a::{B, C}, d::E}; crate::f::g()"), ["a", "d", "f"]);
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if !["lib", "main"].contains(&module) {
            check(&path, module);
        }
    }
}
