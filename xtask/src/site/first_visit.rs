//! Which files a browser fetches before a first level can be played, but for the wording.

use std::collections::BTreeSet;

use anyhow::{Context, Result};

use super::Files;

/// The page, and what our scripts ask for by address. The rest is found from these.
const ROOTS: &[&str] = &["index.html", "host/core-worker.js", "host/wasm/starter.wasm", "fonts/figtree-bosnian.woff2"];
const JOINED_STYLES: &str = "style/first.css";

/// Joins the style sheets that the page loads at once. One file compresses better than many.
pub fn join_styles(files: &mut Files) -> Result<()> {
    const LINK: &str = r#"<link rel="stylesheet" href=""#;
    let (mut page, mut styles) = (String::new(), Vec::new());
    for line in String::from_utf8(files.remove("index.html").context("web/index.html is missing")?)?.lines() {
        let Some(path) = line.trim().strip_prefix(LINK).and_then(|rest| rest.split('"').next()) else {
            page.extend([line, "\n"]);
            continue;
        };
        if styles.is_empty() {
            page.extend([LINK, JOINED_STYLES, "\">\n"]);
        }
        styles.extend(files.remove(path).with_context(|| format!("web/{path} is missing"))?);
    }
    files.insert("index.html".into(), page.into());
    files.insert(JOINED_STYLES.into(), styles);
    Ok(())
}

pub fn files(files: &Files) -> Result<BTreeSet<String>> {
    let mut found = BTreeSet::new();
    let mut unvisited: Vec<String> = ROOTS.iter().map(|&root| root.into()).collect();
    while let Some(path) = unvisited.pop() {
        let contents = files.get(&path).with_context(|| format!("a first visit needs {path}, which is missing"))?;
        if found.insert(path.clone()) {
            let lines = str::from_utf8(contents).unwrap_or_default().lines();
            unvisited.extend(lines.filter_map(loaded_by).map(|address| resolve(&path, address)));
        }
    }
    Ok(found)
}

/// The address that a line of HTML, CSS or JavaScript loads at once. A call of `import()` does not.
fn loaded_by(line: &str) -> Option<&str> {
    let line = line.trim();
    let before = match line.split([' ', '(']).next()? {
        "<link" if !line.contains("data-later") && !line.contains("apple-touch-icon") => "href=\"",
        "<script" => "src=\"",
        "@import" => "\"",
        "import" if line.starts_with("import \"") => "\"",
        "import" | "export" | "}" => " from \"",
        _ => return None,
    };
    line.split_once(before)?.1.split('"').next()
}

fn resolve(from: &str, address: &str) -> String {
    let mut parts: Vec<_> = from.split('/').collect();
    parts.pop();
    for part in address.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

#[test]
fn only_what_is_loaded_at_once_counts() {
    let page = "<link href=\"a/a.css\">\n<link data-later href=\"later.css\">\n<script src=\"a/a.js\"></script>";
    let script = "import {\n  b,\n} from \"../b.js\";\nimport \"./c.js\";\nimport(\"./later.js\").then(f);";
    let written = [("index.html", page), ("a/a.js", script), ("a/a.css", "@import url(\"b.css\");")];
    let empty = ROOTS.iter().chain(&["a/b.css", "b.js", "a/c.js", "later.css", "a/later.js"]).map(|&path| (path, ""));
    let all: Files = empty.chain(written).map(|(path, text)| (path.into(), text.into())).collect();
    let found = files(&all).unwrap();
    assert_eq!(all.keys().filter(|path| !found.contains(*path)).collect::<Vec<_>>(), ["a/later.js", "later.css"]);
}

#[test]
fn the_first_styles_are_joined_in_order() {
    let page =
        ["href=\"b\"", "href=\"a\"", "data-later href=\"c\""].map(|rest| format!("<link rel=\"stylesheet\" {rest}>\n"));
    let written = [("index.html", page.concat()), ("a", "A".into()), ("b", "B".into()), ("c", "C".into())];
    let mut all: Files = written.map(|(path, text)| (path.into(), text.into())).into();
    join_styles(&mut all).unwrap();
    assert_eq!(all.keys().collect::<Vec<_>>(), ["c", "index.html", JOINED_STYLES]);
    assert_eq!(all[JOINED_STYLES], b"BA");
    assert_eq!(all["index.html"], (page[1].replace("\"a\"", "\"style/first.css\"") + &page[2]).into_bytes());
}
