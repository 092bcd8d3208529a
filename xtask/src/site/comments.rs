//! Spares visitors the comments of our JavaScript and CSS, which carry all the types.

/// Blanks the comments that have lines to themselves, so that every other line keeps its number.
pub fn strip(code: &str) -> String {
    let mut in_block = false;
    let mut stripped = String::new();
    for line in code.lines().map(str::trim) {
        let kept = if in_block || line.starts_with("/*") {
            let after = line.split_once("*/");
            in_block = after.is_none();
            after.map_or("", |(_, rest)| rest)
        } else if line.starts_with("//") {
            ""
        } else {
            line
        };
        // In a string that runs over several lines, what looks like a comment is not one.
        if kept.matches('`').count() % 2 == 1 || kept.ends_with('\\') {
            return code.to_owned();
        }
        stripped.extend([kept, "\n"]);
    }
    stripped
}

#[test]
fn only_comments_go() {
    let code =
        "// A `b.\n/**\n * C.\n */\nfunction f() {\n  /** @type {D} */ (g).h = 2\n    * 3;\n  i(\"http://j\");\n}\n";
    assert_eq!(strip(code), "\n\n\n\nfunction f() {\n (g).h = 2\n* 3;\ni(\"http://j\");\n}\n");
    let template = "// A.\nconst b = `\n  // c\n`;\n";
    assert_eq!(strip(template), template);
}
