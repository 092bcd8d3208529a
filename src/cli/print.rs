//! `quadrille print`.

use std::{
    fs,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use super::{
    batch,
    convert::{parse_app_url, unwritable},
    input::{Inputs, TimeLimit},
    output::{Output, Stop},
    parse_language,
};
use crate::{
    basics::{Budget, Error, Reach, message},
    print::{self, Item, Length, Options, Paper},
    text::Language,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille generate kakuro --size 15x15 --count 100 | quadrille print -o book.pdf
  quadrille print sunday.txt -o sunday.pdf --large-print --paper letter
  quadrille level shikaku 1-60 | quadrille print -o levels.pdf --per-page 6 --title 'Krpice' --lang bs
  quadrille print all.txt -o press.pdf --paper 6x9in --margin 10mm --gutter 12mm --chapters --title Kakuro --author 'Class 4'

If an input cannot be read, nothing is written. A puzzle without exactly one solution is printed
with a note that says so, and the exit status is 1.")]
pub(super) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// The PDF to write; - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// 1, 2, 4 or 6 puzzles to a page [default: as many as are comfortable to write in]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// a4, a5, letter, or any trim size, such as 6x9in or 170x240mm
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    paper: Paper,
    /// On every side, such as 10mm or 0.5in [default: by the paper]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,
    /// Added at the spine, for binding. Such a book has no links to click
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(..1_000_000))]
    first_number: u32,
    /// Start a chapter wherever the kind, the size or the grade changes, and list them in the contents
    #[arg(long)]
    chapters: bool,
    /// Leave out the cover
    #[arg(long)]
    no_cover: bool,
    /// Larger boards and type, and heavier lines
    #[arg(long)]
    large_print: bool,
    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,
    /// For the cover and the head of each page
    #[arg(long)]
    title: Option<String>,
    /// For the cover and the head of each page
    #[arg(long)]
    author: Option<String>,
    /// The language of the book: en, pt, fr, nl or bs
    #[arg(long, default_value = "en", value_parser = parse_language)]
    lang: Language,
    /// The app's address. Each puzzle then gets a QR code that opens it there, for a hint
    #[arg(long, value_name = "URL", value_parser = parse_app_url)]
    app_url: Option<String>,
    #[command(flatten)]
    limit: TimeLimit,
}

pub(super) fn run(args: &Args, output: &Output) -> Result<(), Stop> {
    let options = Options {
        title: args.title.clone(),
        per_page: args.per_page,
        author: args.author.clone(),
        paper: args.paper,
        margin: args.margin,
        gutter: args.gutter,
        first_number: args.first_number as usize,
        cover: !args.no_cover,
        chapters: args.chapters,
        large_print: args.large_print,
        solutions: !args.no_solutions,
        language: args.lang,
        app_url: args.app_url.clone(),
    }
    .checked()?;
    let name = args.output.to_string_lossy();
    let unwritable = |error: io::Error| unwritable(&name, &error);
    if name != "-" && args.inputs.reads(&args.output) {
        return Err(message!("print-over-input", name = &*name).into());
    }
    if name == "-" && io::stdout().is_terminal() {
        return Err(message!("print-terminal").into());
    }
    let destination = Destination::of(&args.output).map_err(unwritable)?;

    let mut records = Vec::new();
    args.inputs.each(output, |record| {
        records.push(record);
        Ok(())
    })?;
    if output.has_refused() {
        return Err(message!("print-not-written", name = &*name).into());
    }

    output.show_progress(Some(records.len() as u64));
    let prepare = |n: u64, _: &mut Budget| {
        Ok(args.limit.spend(|| false, |mut budget| Item::new(&records[n as usize], &options, &mut budget)))
    };
    let mut items = Vec::with_capacity(records.len());
    batch::in_order(records.len() as u64, None, output, &prepare, |item| {
        items.push(item);
        Ok(())
    })?;
    let book = print::book(&items, &options);
    match destination.write(&book.pdf) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Err(Stop::Closed),
        written => written.map_err(unwritable)?,
    }

    let say = |message| Language::English.say(&message);
    for (index, cause) in book.warnings {
        let id = records[index]
            .id
            .as_ref()
            .map_or_else(String::new, |id| format!(" ({})", id.to_string().trim_matches('"')));
        output.say(&format!(
            "quadrille: {}",
            say(message!("print-warning", number = options.number_of(index).to_string(), id = id, cause = cause))
        ));
    }
    if let Some(url) = args.app_url.as_deref().filter(|url| Reach::of(url) == Reach::ThisDevice) {
        output.say(&format!("quadrille: {}", Error::from(message!("print-qr-local", url = url))));
    }
    if !items.iter().all(Item::has_one_solution) {
        output.fall_short();
    }
    output.mention(|| say(message!("print-done", name = &*name, puzzles = items.len(), pages = book.pages)));
    Ok(())
}

enum Destination {
    StandardOutput,
    /// A pipe or a device, which cannot be replaced.
    Special(PathBuf),
    File(PathBuf),
}

impl Destination {
    /// Finds out early whether the book could be written there.
    fn of(path: &Path) -> io::Result<Self> {
        match fs::metadata(path) {
            _ if path == Path::new("-") => Ok(Self::StandardOutput),
            Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => Ok(Self::Special(path.to_owned())),
            found => {
                // Through a symbolic link, it is the file that is replaced and not the link.
                let path = if found.is_ok() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
                draft_beside(&path)?;
                Ok(Self::File(path))
            }
        }
    }

    /// A file is replaced whole or not at all.
    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::StandardOutput => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Self::Special(path) => fs::write(path, bytes),
            Self::File(path) => {
                let mut draft = draft_beside(path)?;
                if let Ok(old) = fs::metadata(path) {
                    draft.as_file().set_permissions(old.permissions())?;
                }
                draft.write_all(bytes)?;
                draft.as_file().sync_all()?;
                draft.persist(path).map(drop).map_err(|failed| failed.error)
            }
        }
    }
}

/// A temporary file with the permissions of any new file, which vanishes unless it is persisted.
fn draft_beside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    tempfile::Builder::new().prefix(".quadrille-").make_in(folder, |draft| fs::File::create_new(draft))
}
