//! Every message that the source names is in the English catalogue. `src/text/tests.rs` holds the others to that.

use std::{
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

/// The strings that an expression can come to. In one made by `format!`, `{…}` stands for any text.
fn values(expression: &[TokenTree], found: &mut Vec<String>) {
    for (at, token) in expression.iter().enumerate() {
        let follows = |text| at > 0 && is(&expression[at - 1], text);
        match token {
            TokenTree::Literal(literal) if at == 0 || follows(">") => {
                let text = literal.to_string();
                found.extend(text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).map(str::to_owned));
            }
            TokenTree::Group(group) if follows("!") => {
                values(&Vec::from_iter(group.stream().into_iter().take(1)), found)
            }
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                values(&Vec::from_iter(group.stream()), found)
            }
            _ => {}
        }
    }
}

/// The ids given to `message!`, `say!` and `word`, and those in a `let id`.
fn ids(code: TokenStream, found: &mut Vec<String>) {
    let tokens = Vec::from_iter(code);
    for at in 0..tokens.len() {
        let follows = |texts: [&str; 2]| at >= 2 && is(&tokens[at - 2], texts[0]) && is(&tokens[at - 1], texts[1]);
        if follows(["let", "id"]) && is(&tokens[at], "=") {
            let mut named = Vec::new();
            values(tokens[at + 1..].split(|token| is(token, ";")).next().unwrap(), &mut named);
            // The ids of elements and rooms are made by `format!`.
            found.extend(named.into_iter().filter(|id| id.contains('-') && !id.contains('{')));
        }
        let TokenTree::Group(group) = &tokens[at] else { continue };
        let callers = [(["message", "!"], 0), (["say", "!"], 1), ([".", "word"], 0)];
        if let Some((_, place)) = callers.into_iter().find(|&(caller, _)| follows(caller)) {
            let arguments = Vec::from_iter(group.stream());
            values(arguments.split(|token| is(token, ",")).nth(place).unwrap_or_default(), found);
        }
        ids(group.stream(), found);
    }
}

fn fits(pattern: &str, id: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('{') else { return pattern == id };
    let rest = rest.split_once('}').unwrap().1;
    id.strip_prefix(start).is_some_and(|id| (0..=id.len()).any(|skipped| fits(rest, &id[skipped..])))
}

#[test]
fn ids_are_found_however_they_are_chosen() {
    let code = r#"say!(cx, if x == "no" { "a" } else { "b" }, n = "no"); f(message!(format!("c-{}", "no")));
        let id = match x { "no" => "d-1", _ => "d-2" }; language.word("e")"#;
    let mut found = Vec::new();
    ids(code.parse().unwrap(), &mut found);
    assert_eq!(found, ["a", "b", "c-{}", "d-1", "d-2", "e"]);
    assert!(fits("race-{}-about", "race-swap-about") && !fits("race-{}-about", "race-swap"));
}

#[test]
fn every_message_in_the_source_exists() {
    let english: String = files("locales/en".as_ref()).iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let known: Vec<_> =
        english.lines().filter_map(|line| Some(line.split_once(" =")?.0)).filter(|id| id.is_ascii()).collect();
    let mut missing = Vec::new();
    for file in files("src".as_ref()).iter().filter(|file| file.extension().is_some_and(|end| end == "rs")) {
        let mut named = Vec::new();
        ids(fs::read_to_string(file).unwrap().parse().unwrap(), &mut named);
        named.retain(|pattern| !known.iter().any(|id| fits(pattern, id)));
        missing.extend(named.iter().map(|id| format!("{}: {id}", file.display())));
    }
    assert!(missing.is_empty(), "{missing:#?}");
}
