//! Reads `locales/`, so that neither a new file nor a new language needs registering.

use std::{
    collections::BTreeMap,
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    // rust-embed notices a changed file by itself, but not a new one. A debug build reads them from disk.
    if env::var_os("CARGO_FEATURE_SERVER").is_some() && env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=web");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let mut descriptions = BTreeMap::new();
    for language in entries("locales".as_ref())?.iter().filter(|path| path.is_dir()) {
        let code = language.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let files = entries(language)?.into_iter().filter(|path| path.extension().is_some_and(|end| end == "ftl"));
        fs::write(out.join(format!("{code}.ftl")), files.map(read).collect::<String>())?;
        descriptions.insert(code, read(language.join("language.txt")));
    }
    let mut variants: Vec<_> = descriptions.iter().map(|(code, description)| variant(code, description)).collect();
    variants.sort();
    let variants: String = variants.into_iter().map(|(_, line)| line).collect();
    fs::write(out.join("languages.rs"), format!("languages! {{\n#[default]\n{variants}}}\n"))?;
    fs::write(out.join("languages.js"), format!("export default {descriptions:?};\n"))
}

/// The language's number, and its line for the macro in `src/text/language.rs`.
fn variant(code: &str, description: &str) -> (u32, String) {
    let field = |key: &str| {
        let value = description.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" ="));
        value.unwrap_or_else(|| panic!("locales/{code}/language.txt has no `{key}`")).trim()
    };
    let number = field("number").parse().unwrap_or_else(|_| panic!("locales/{code}/language.txt has a bad `number`"));
    let neighbours: Vec<_> = field("alsoFor").split_whitespace().collect();
    (number, format!("{}: {code:?}, {:?}, {neighbours:?};\n", field("variant"), field("name")))
}

/// Without comments, and without the CRLF of a Windows checkout.
fn read(file: PathBuf) -> String {
    let text = fs::read_to_string(&file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    text.lines().filter(|line| !line.starts_with('#')).flat_map(|line| [line, "\n"]).collect()
}

/// In order, without hidden ones.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.file_name().is_some_and(|name| !name.to_string_lossy().starts_with('.')));
    paths.sort();
    Ok(paths)
}
