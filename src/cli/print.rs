//! `quadrille print`.

use std::{
    fs,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    time::Instant,
};

use super::{
    batch,
    convert::parse_app_url,
    input::{Inputs, TimeLimit},
    output::{Output, Stop},
    parse_language,
};
use crate::{
    basics::{Budget, message},
    print::{self, Item, Options, Paper},
    text::Language,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille generate kakuro --size 15x15 --count 100 | quadrille print -o book.pdf
  quadrille print sunday.txt -o sunday.pdf --large-print --paper letter
  quadrille level shikaku 1-60 | quadrille print -o levels.pdf --per-page 6 --title 'Krpice' --lang bs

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
    /// The size of the pages
    #[arg(long, value_enum, ignore_case = true, default_value = "a4")]
    paper: PaperName,
    /// Larger boards and type, and heavier lines
    #[arg(long)]
    large_print: bool,
    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,
    /// For the cover and the head of each page
    #[arg(long)]
    title: Option<String>,
    /// The language of the book: en, pt, fr, nl or bs
    #[arg(long, default_value = "en", value_parser = parse_language)]
    lang: Language,
    /// The app's address. Each puzzle then gets a QR code that opens it there, for a hint
    #[arg(long, value_name = "URL", value_parser = parse_app_url)]
    app_url: Option<String>,
    #[command(flatten)]
    limit: TimeLimit,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

pub(super) fn run(args: &Args, output: &Output) -> Result<(), Stop> {
    let options = Options {
        title: args.title.clone(),
        per_page: args.per_page,
        paper: if args.paper == PaperName::A4 { Paper::A4 } else { Paper::Letter },
        large_print: args.large_print,
        solutions: !args.no_solutions,
        language: args.lang,
        app_url: args.app_url.clone(),
    }
    .checked()?;
    let name = args.output.to_string_lossy();
    // What follows the system's words is an error number, and the name of a temporary file.
    let unwritable = |error: io::Error| {
        message!(
            "print-unwritable",
            name = &*name,
            cause = error.to_string().split(" (os error").next().unwrap_or_default()
        )
    };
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
        let start = Instant::now();
        let is_over = || start.elapsed() >= args.limit.time_limit;
        Ok(Item::new(&records[n as usize], &options, &mut Budget::unlimited().until(&is_over)))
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
        output
            .say(&format!("quadrille: {}", say(message!("print-warning", number = index + 1, id = id, cause = cause))));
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
