//! Gathers the files of `locales/` and `web/` to be embedded, so that a new file needs no registration.

use std::{
    collections::BTreeMap,
    env,
    fmt::Write,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    join_wording(&out)?;
    if env::var_os("CARGO_FEATURE_SERVER").is_some() {
        embed_web(&out)?;
    }
    Ok(())
}

fn join_wording(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut paths = Vec::new();
    list("locales", &mut paths)?;
    paths.sort();
    let mut languages = BTreeMap::<_, String>::new();
    for path in paths.iter().filter(|path| path.ends_with(".ftl")) {
        let code = path.split('/').nth(1).unwrap_or_default();
        // A Windows checkout may have CRLF.
        languages.entry(code).or_default().extend(fs::read_to_string(path)?.lines().flat_map(|line| [line, "\n"]));
    }
    languages.iter().try_for_each(|(code, source)| fs::write(out.join(format!("{code}.ftl")), source))
}

fn embed_web(out: &Path) -> io::Result<()> {
    // A debug build reads the files from disk, so that an edit needs only a reload.
    if env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_some() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=web");
    let mut paths = Vec::new();
    list("web", &mut paths)?;
    paths.sort();

    let mut hasher = DefaultHasher::new();
    let mut code = String::from("const FILES: &[(&str, &[u8])] = &[\n");
    for path in &paths {
        (path, fs::read(path)?).hash(&mut hasher);
        let address = path.trim_start_matches("web");
        let _ = writeln!(code, r#"({address:?}, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))),"#);
    }
    let _ = writeln!(code, "];\nconst VERSION: &str = \"{:016x}\";", hasher.finish());
    fs::write(out.join("web.rs"), code)
}

fn list(folder: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let path = format!("{folder}/{name}");
        if name.starts_with('.') || name.ends_with(".d.ts") || path == "web/sw.js" {
            continue;
        }
        if Path::new(&path).is_dir() {
            list(&path, paths)?;
        } else {
            paths.push(path);
        }
    }
    Ok(())
}
