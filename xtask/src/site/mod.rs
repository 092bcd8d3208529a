//! `cargo xtask site`: the app as static files that work offline.

mod comments;
mod first_visit;
mod page;
mod wasm;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use flate2::{Compression, write::GzEncoder};

use crate::shell;

/// Contents by path.
type Files = BTreeMap<String, Vec<u8>>;

const FIRST_VISIT_LIMIT: usize = 400_000;
/// The Fluent files that the starter has. It treats a message from any other as it does code that it lacks.
const FIRST_WORDING: &[&str] = &["aids", "app", "common", "learn", "play", "together-menu"];
const STARTER_WORDING: &str = "host/wording/starter/";
const WHOLE_WORDING: &str = "host/wording/core/";
const WHOLE_CORE: &str = "host/wasm/core.wasm";
const SERVICE_WORKER_BLANK: &str = r#"{ folder: "", files: [], onDemand: [] }"#;

pub struct Options {
    rooms: page::Rooms,
    out: PathBuf,
    quick: bool,
}

impl Options {
    pub fn parse(mut args: &[&str]) -> Result<Self> {
        let mut options = Self { rooms: page::Rooms::default(), out: shell::target().join("site"), quick: false };
        loop {
            match args {
                [] => return Ok(options),
                ["--quick", rest @ ..] => (options.quick, args) = (true, rest),
                ["--rooms", url, rest @ ..] => (options.rooms, args) = (url.parse()?, rest),
                ["--out", folder, rest @ ..] => (options.out, args) = (folder.into(), rest),
                [other, ..] => bail!("`{other}` is no option of `site`, or lacks its value; see `cargo xtask help`"),
            }
        }
    }
}

pub fn build(options: &Options) -> Result<()> {
    let mut files = read_folder("web")?;
    files.extend(wording()?);
    files.extend(wasm::build(options.quick)?);
    for (_, code) in files.iter_mut().filter(|(path, _)| path.ends_with(".js") || path.ends_with(".css")) {
        *code = comments::strip(str::from_utf8(code)?).into();
    }
    first_visit::join_styles(&mut files)?;
    let first = first_visit::files(&files)?;
    let compressed = |path: &String| gzip(&files[path]).len();
    let largest = |folder| files.keys().filter(|path| path.starts_with(folder)).map(compressed).max().unwrap_or(0);
    let first_size = first.iter().map(compressed).sum::<usize>() + largest(STARTER_WORDING);
    let later = files.keys().filter(|path| !first.contains(*path) && is_kept_offline(path));
    let later_size = later.map(compressed).sum::<usize>() + largest(WHOLE_WORDING);
    let readers = files.keys().filter(|path| is_on_demand(path) && path.ends_with(".wasm"));
    let readers: Vec<_> = readers.map(|path| format!("{path} {} KB", compressed(path).div_ceil(1000))).collect();

    let site = assemble(files, &first, &options.rooms)?;
    write(&site, &options.out).with_context(|| format!("cannot write the site to {}", options.out.display()))?;
    println!(
        "The site is in {}. Compressed, a first visit takes {} KB, and {} KB follow in the background. On demand: {}.",
        options.out.display(),
        first_size.div_ceil(1000),
        later_size.div_ceil(1000),
        readers.join(", "),
    );
    ensure!(first_size < FIRST_VISIT_LIMIT, "a first visit must stay under {} KB", FIRST_VISIT_LIMIT / 1000);
    Ok(())
}

/// Each language's Fluent files without their comments, as one file for the whole core and one for the starter. And the
/// script that describes all languages, which `build.rs` makes for the server.
fn wording() -> Result<Files> {
    let (mut wording, mut descriptions) = (Files::new(), BTreeMap::new());
    for (path, source) in read_folder("locales")? {
        let (language, file) = path.split_once('/').with_context(|| format!("locales/{path} is in no language"))?;
        let lines = str::from_utf8(&source)?.lines().filter(|line| !line.starts_with('#'));
        let text: String = lines.flat_map(|line| [line, "\n"]).collect();
        if let Some(name) = file.strip_suffix(".ftl") {
            for folder in [WHOLE_WORDING].into_iter().chain(FIRST_WORDING.contains(&name).then_some(STARTER_WORDING)) {
                wording.entry(format!("{folder}{language}.txt")).or_default().extend(text.bytes());
            }
        } else if file == "language.txt" {
            descriptions.insert(language.to_owned(), text);
        }
    }
    wording.insert("shell/languages.js".into(), format!("export default {descriptions:?};\n").into());
    Ok(wording)
}

/// The files in a folder and below it, but for hidden ones and type declarations.
pub fn read_folder(folder: &str) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let path = format!("{folder}/{name}");
        if name.starts_with('.') || name.ends_with(".d.ts") {
            continue;
        }
        if Path::new(&path).is_dir() {
            files.extend(read_folder(&path)?.into_iter().map(|(below, bytes)| (format!("{name}/{below}"), bytes)));
        } else {
            files.insert(name, fs::read(&path)?);
        }
    }
    Ok(files)
}

/// Files that a browser knows by their address, from one version to the next.
fn keeps_its_address(path: &str) -> bool {
    matches!(path, "index.html" | "sw.js" | "manifest.webmanifest") || path.starts_with("icons/")
}

/// The languages and the readers of pictures, which a browser fetches only if they are used.
fn is_on_demand(path: &str) -> bool {
    path.starts_with(WHOLE_WORDING) || path.ends_with(".wasm") && path != WHOLE_CORE && !path.contains("/starter")
}

/// What the service worker stores for every visitor.
fn is_kept_offline(path: &str) -> bool {
    !is_on_demand(path) && !path.contains("/starter")
}

/// Moves the code into a folder named after the contents, and tells the page and the service worker.
fn assemble(mut files: Files, first: &BTreeSet<String>, rooms: &page::Rooms) -> Result<Files> {
    let mut hasher = DefaultHasher::new();
    (&files, rooms, page::POLICY).hash(&mut hasher);
    let folder = format!("v/{:012x}/", hasher.finish() >> 16);

    let mut take = |path| anyhow::Ok(String::from_utf8(files.remove(path).context(format!("web/{path} is missing"))?)?);
    let (page, service_worker) = (take("index.html")?, take("sw.js")?);
    let page = page::adapt(&page, &files, first, &folder, rooms)?;
    let place = |path: &String| if keeps_its_address(path) { path.clone() } else { format!("{folder}{path}") };
    let kept = files.keys().filter(|path| is_kept_offline(path)).map(place);
    let kept: Vec<_> = ["./".to_owned()].into_iter().chain(kept).collect();
    let on_demand: Vec<_> = files.keys().filter(|path| is_on_demand(path)).collect();
    ensure!(service_worker.contains(SERVICE_WORKER_BLANK), "web/sw.js has no `{SERVICE_WORKER_BLANK}` to fill in");
    let listing = format!("{{ folder: {folder:?}, files: {kept:?}, onDemand: {on_demand:?} }}");

    let mut site: Files = files.into_iter().map(|(path, bytes)| (place(&path), bytes)).collect();
    site.insert("sw.js".into(), service_worker.replace(SERVICE_WORKER_BLANK, &listing).into());
    site.insert("index.html".into(), page.into());
    Ok(site)
}

/// Replaces an earlier site's files, and leaves whatever else is in the folder.
fn write(site: &Files, out: &Path) -> Result<()> {
    if let Ok(page) = fs::read_to_string(out.join("index.html")) {
        ensure!(page.contains(page::ROOMS_TAG), "it holds another site");
        if out.join("v").exists() {
            fs::remove_dir_all(out.join("v"))?;
        }
    }
    for (path, bytes) in site {
        let file = out.join(path);
        fs::create_dir_all(file.parent().unwrap_or(out))?;
        fs::write(&file, bytes)?;
        // For servers that can send a file compressed in advance.
        if path.ends_with(".wasm") {
            fs::write(file.with_extension("wasm.gz"), gzip(bytes))?;
        }
    }
    Ok(())
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}
