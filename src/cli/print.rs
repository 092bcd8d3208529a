//! `quadrille print`.

use std::{
    fs::{self, File},
    io::{self, IsTerminal, Read},
    path::{self, Path, PathBuf},
};

use super::{
    batch,
    convert::parse_app_url,
    files::{Destination, Force},
    input::{Inputs, TimeLimit},
    languages,
    output::{Output, Stop},
    parse_language,
};
use crate::{
    basics::{Budget, Error, Reach, message},
    formats,
    print::{self, Book, Font, Fonts, Item, Length, Options, Paper, Prose},
    text::Language,
};

/// The largest collections of Chinese, Japanese and Korean fonts are well under this.
const MOST_FONT_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille generate kakuro --size 15x15 --count 100 | quadrille print -o book.pdf
  quadrille print sunday.txt -o sunday.pdf --large-print --paper letter
  quadrille level shikaku 1-30 | quadrille print -o levels.pdf --per-page 6 --title 'Krpice' --lang bs
  quadrille print all.txt -o press.pdf --paper 6x9in --gutter 10mm --chapters --sort --nudges \\
      --title 'Sums for the train' --author 'Class 4' --front copyright.md --cover cover.pdf

No type is under 7 points: a board gets more room, or is refused with a paper that would hold it.
If an input cannot be read, nothing is written. A puzzle without exactly one solution is printed
with a note that says so, and the exit status is 1.")]
pub(super) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// The PDF to write; - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
    /// 1, 2, 4 or 6 puzzles to a page, if they can be read so [default: as many as are comfortable to write in]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// a4, a5, letter, a4-landscape, or any trim size, such as 6x9in or 170x240mm
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    paper: Paper,
    /// On every side, such as 10mm or 0.5in [default: 0.5in, or less on small paper without a gutter]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,
    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(..1_000_000))]
    first_number: u32,
    /// Start a chapter wherever the kind, the size or the grade changes, and list them in the contents
    #[arg(long)]
    chapters: bool,
    /// Within each chapter, go from the lowest rating to the highest
    #[arg(long)]
    sort: bool,
    /// Leave out the title page
    #[arg(long)]
    no_cover: bool,
    /// Larger boards and type, and heavier lines
    #[arg(long)]
    large_print: bool,
    /// Before the solutions, say of each puzzle where to start and the hardest idea that it needs
    #[arg(long)]
    nudges: bool,
    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,
    /// For the title page and the head of each page
    #[arg(long)]
    title: Option<String>,
    /// For the title page and the head of each page
    #[arg(long)]
    author: Option<String>,
    /// A TrueType or OpenType font for the title, and for any letters but Latin, Greek and Cyrillic; may be repeated
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    #[arg(long, default_value = "en", value_parser = parse_language, help = format!("The language of the book: {}", languages()))]
    lang: Language,
    /// The app's address. Each puzzle then gets a QR code that opens it there, for a hint
    #[arg(long, value_name = "URL", value_parser = parse_app_url)]
    app_url: Option<String>,
    #[command(flatten)]
    limit: TimeLimit,
    /// Added to the margin at the spine. The book then meets what print-on-demand services ask, and has "How to play"
    #[arg(long, value_name = "LENGTH", help_heading = "For a press")]
    gutter: Option<Length>,
    /// Your own pages after the title page, in Markdown. Text before the first heading is the copyright page
    #[arg(long, value_name = "FILE", help_heading = "For a press")]
    front: Option<PathBuf>,
    /// Your own pages at the end, in Markdown
    #[arg(long, value_name = "FILE", help_heading = "For a press")]
    back: Option<PathBuf>,
    /// Also write the wraparound cover, with back, spine and front on one page
    #[arg(long, value_name = "FILE", help_heading = "For a press")]
    cover: Option<PathBuf>,
    /// The printer's figure for the spine: its width, or what a page adds [default: 0.002252in a page]
    #[arg(long, value_name = "LENGTH", requires = "cover", help_heading = "For a press")]
    spine: Option<Length>,
}

impl Args {
    fn options(&self) -> Result<Options, Stop> {
        let fonts = Fonts(self.font.iter().map(|path| from_file(path, font)).collect::<Result<Vec<_>, _>>()?.leak());
        let options = Options {
            title: self.title.clone(),
            author: self.author.clone(),
            per_page: self.per_page,
            paper: self.paper,
            margin: self.margin,
            gutter: self.gutter,
            spine: self.spine,
            first_number: self.first_number as usize,
            title_page: !self.no_cover,
            chapters: self.chapters,
            sort: self.sort,
            large_print: self.large_print,
            nudges: self.nudges,
            solutions: !self.no_solutions,
            front: prose(self.front.as_deref(), "front", fonts)?,
            back: prose(self.back.as_deref(), "back", fonts)?,
            language: self.lang,
            fonts,
            app_url: self.app_url.clone(),
        };
        Ok(options.checked()?)
    }

    /// Where the book or its cover goes. Only an earlier book is replaced without `--force`.
    fn destination(&self, path: &Path) -> Result<Destination, Error> {
        if path == Path::new("-") && io::stdout().is_terminal() {
            return Err(message!("print-terminal").into());
        }
        if [&self.front, &self.back].into_iter().flatten().chain(&self.font).any(|read| is_same_file(read, path)) {
            return Err(message!("file-is-input", name = &*path.to_string_lossy()).into());
        }
        self.force.destination(path, Some(&self.inputs), print::is_our_pdf)
    }
}

fn is_same_file(first: &Path, second: &Path) -> bool {
    let whole = |path| fs::canonicalize(path).or_else(|_| path::absolute(path)).ok();
    whole(first) == whole(second)
}

/// Reads a file, and names it in any error.
fn from_file<T>(path: &Path, read: impl FnOnce(File) -> Result<T, Error>) -> Result<T, Error> {
    let file = File::open(path).map_err(|error| message!("cli-unopened", cause = error.to_string()).into());
    let named = |error: Error| message!("print-in-file", name = &*path.to_string_lossy(), cause = error.to_string());
    Ok(file.and_then(read).map_err(named)?)
}

/// It stays in memory until the command ends.
fn font(file: File) -> Result<Font, Error> {
    let mut bytes = Vec::new();
    let read = file.take(MOST_FONT_BYTES).read_to_end(&mut bytes);
    read.map_err(|error| message!("read-failed", cause = error.to_string()))?;
    Font::new(bytes.leak())
}

fn prose(path: Option<&Path>, field: &str, fonts: Fonts) -> Result<Prose, Error> {
    path.map_or(Ok(Prose::default()), |path| {
        from_file(path, |file| Prose::new(&formats::read_text(file)?, field, fonts))
    })
}

pub(super) fn run(args: &Args, output: &Output) -> Result<(), Stop> {
    let (options, name) = (args.options()?, args.output.to_string_lossy());
    if args.cover.as_ref().is_some_and(|cover| is_same_file(cover, &args.output)) {
        return Err(message!("print-cover-is-book").into());
    }
    let destination = args.destination(&args.output)?;
    let cover = args.cover.as_deref().map(|path| args.destination(path)).transpose()?;

    let mut unsolved = Vec::new();
    args.inputs.each(output, |record| {
        let mut item = Item::new(record.puzzle, record.title.as_deref(), record.grade, &options);
        item.id = record.id.map(|id| id.to_string().trim_matches('"').to_owned());
        unsolved.push(item);
        Ok(())
    })?;
    if output.has_refused() {
        return Err(message!("print-not-written", name = &*name).into());
    }
    Book::new(&unsolved, &options)?;

    output.show_progress(Some(unsolved.len() as u64));
    let solve = |n: u64, _: &mut Budget| {
        Ok(args.limit.spend(|| false, |mut budget| unsolved[n as usize].clone().solved(&options, &mut budget)))
    };
    let mut items = Vec::with_capacity(unsolved.len());
    batch::in_order(unsolved.len() as u64, None, output, &solve, |item| {
        items.push(item);
        Ok(())
    })?;
    print::sort(&mut items, &options);
    let book = Book::new(&items, &options)?;
    destination.write(&book.pdf()?)?;
    cover.map_or(Ok(()), |cover| cover.write(&book.cover()?))?;

    for (index, cause) in book.warnings.iter().cloned() {
        let warning = index.map_or(cause.clone(), |index| {
            let id = items[index].id.as_ref().map_or_else(String::new, |id| format!(" ({id})"));
            message!("print-warning", number = options.number_of(index), id = id, cause = cause)
        });
        output.warn(warning);
    }
    if let Some(url) = args.app_url.as_deref().filter(|url| Reach::of(url) == Reach::ThisDevice) {
        output.warn(message!("print-qr-local", url = url));
    }
    if !items.iter().all(Item::has_one_solution) {
        output.fall_short();
    }
    let done = message!("print-done", name = &*name, puzzles = items.len(), pages = book.page_count());
    output.mention(|| Language::English.say(&done));
    Ok(())
}
