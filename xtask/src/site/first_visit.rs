//! Which files a browser fetches before a first level can be played, but for the wording.

use std::collections::BTreeSet;

use anyhow::{Context, Result};

use super::Files;

/// The page, and what our scripts ask for by address. The rest is found from these.
const ROOTS: &[&str] =
    &["index.html", "host/core-worker.js", "host/wasm/starter.wasm", "fonts/figtree-latin-ext.woff2"];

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
