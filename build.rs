//! Lists the files of `web/` for the server to embed, so that a new file needs no registration.

use std::{
    env,
    fmt::Write,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_SERVER").is_none() {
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
    let _ = writeln!(code, "];\npub(super) const VERSION: &str = \"{:016x}\";", hasher.finish());
    fs::write(PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join("web.rs"), code)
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
