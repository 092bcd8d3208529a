//! `cargo xtask site`: the app as static files that work offline.

mod comments;
mod page;
mod wasm;

use std::{
    collections::BTreeMap,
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
/// The Fluent files of the starter. A message from another ends it, as `needs_whole_core` does.
const STARTER_FILES: &[&str] = &["app.ftl", "common.ftl", "play.ftl"];
const STARTER_WORDING: &str = "host/wording/starter/";
/// Parts of the paths of what a first level does not need. Such scripts must be loaded by `import()`.
const IN_THE_BACKGROUND: &[&str] = &["core.wasm", "sw.js", ".png", ".txt", "photo", "reader"];
const SERVICE_WORKER_BLANK: &str = r#"{ folder: "", files: [] }"#;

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
    let site = assemble(files, &options.rooms)?;
    write(&site, &options.out).with_context(|| format!("cannot write the site to {}", options.out.display()))?;

    let size = |wanted| site.iter().filter(move |file| Stage::of(file.0) == wanted).map(|file| gzip(file.1).len());
    let first = size(Stage::First).chain(size(Stage::FirstInOneLanguage).max()).sum::<usize>();
    let later = size(Stage::Background).sum::<usize>();
    println!(
        "The site is in {}. Compressed, a first visit takes {} KB, {} KB follow in the background, and the picture reader takes {} KB.",
        options.out.display(),
        first.div_ceil(1000),
        later.div_ceil(1000),
        size(Stage::OnDemand).sum::<usize>().div_ceil(1000),
    );
    ensure!(
        options.quick || first < FIRST_VISIT_LIMIT,
        "a first visit must stay under {} KB",
        FIRST_VISIT_LIMIT / 1000
    );
    Ok(())
}

/// Each language's Fluent files without their comments, as one file for the whole core and one for the starter.
fn wording() -> Result<Files> {
    let mut wording = Files::new();
    for (path, source) in read_folder("locales")? {
        let (language, file) = path.split_once('/').with_context(|| format!("locales/{path} is in no language"))?;
        let source = String::from_utf8(source)?;
        for folder in [page::WORDING].into_iter().chain(STARTER_FILES.contains(&file).then_some(STARTER_WORDING)) {
            let all = wording.entry(format!("{folder}{language}.txt")).or_default();
            source.lines().filter(|line| !line.starts_with('#')).try_for_each(|line| writeln!(all, "{line}"))?;
        }
    }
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

/// When a browser fetches a file.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    First,
    FirstInOneLanguage,
    Background,
    OnDemand,
}

impl Stage {
    fn of(path: &str) -> Self {
        match path {
            _ if path.contains(STARTER_WORDING) => Self::FirstInOneLanguage,
            _ if path.ends_with("reader.wasm") => Self::OnDemand,
            _ if IN_THE_BACKGROUND.iter().any(|part| path.contains(part)) => Self::Background,
            _ => Self::First,
        }
    }
}

/// Moves the code into a folder named after the contents, and tells the page and the service worker.
fn assemble(mut files: Files, rooms: &page::Rooms) -> Result<Files> {
    let mut hasher = DefaultHasher::new();
    (&files, rooms, page::POLICY).hash(&mut hasher);
    let folder = format!("v/{:012x}/", hasher.finish() >> 16);

    let mut take = |path| anyhow::Ok(String::from_utf8(files.remove(path).context(format!("web/{path} is missing"))?)?);
    let (page, service_worker) = (take("index.html")?, take("sw.js")?);
    let page = page::adapt(&page, &files, &folder, rooms)?;
    let place = |path: String| if keeps_its_address(&path) { path } else { format!("{folder}{path}") };
    let mut site: Files = files.into_iter().map(|(path, bytes)| (place(path), bytes)).collect();

    let kept = site.keys().map(String::as_str).filter(|path| !path.contains("/starter"));
    let kept: Vec<_> = ["./"].into_iter().chain(kept).collect();
    ensure!(service_worker.contains(SERVICE_WORKER_BLANK), "web/sw.js has no `{SERVICE_WORKER_BLANK}` to fill in");
    let listing = format!("{{ folder: {folder:?}, files: {kept:?} }}");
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
