//! Joins each language's files in `locales/`, so that a new file needs no registration.

use std::{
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
    for language in entries("locales".as_ref())?.iter().filter(|path| path.is_dir()) {
        let mut source = String::new();
        for file in entries(language)?.iter().filter(|path| path.extension().is_some_and(|end| end == "ftl")) {
            // A Windows checkout may have CRLF.
            source.extend(fs::read_to_string(file)?.lines().flat_map(|line| [line, "\n"]));
        }
        fs::write(out.join(language.file_name().unwrap_or_default()).with_extension("ftl"), source)?;
    }
    Ok(())
}

/// In order, without hidden ones.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.file_name().is_some_and(|name| !name.to_string_lossy().starts_with('.')));
    paths.sort();
    Ok(paths)
}
