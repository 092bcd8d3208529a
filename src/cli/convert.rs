//! `quadrille convert`, and how every command writes a puzzle.

use std::{
    collections::HashSet,
    fs,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering},
    },
};

use super::{
    files::{Force, unwritable},
    input::Inputs,
    output::{Output, Stop},
};
use crate::{
    basics::{Budget, Date, Error, Outcome, message},
    formats::{Format, Id, Record, code},
};

/// So many puzzles have numbers of three digits.
const SHORT_BATCH: usize = 999;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille convert typed.txt --format json
  quadrille convert 'https://puzz.link/p?shikaku/3/2/2j4'
  quadrille convert puzzle.json --format svg > puzzle.svg
  quadrille convert week.txt --format png --solutions --output-dir pictures
  quadrille convert puzzle.txt --format link --app-url https://example.org/quadrille/")]
pub(super) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    writer: Writer,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Target {
    /// A grid under a line that names its kind
    Text,
    /// One line for each puzzle
    Json,
    /// A puzz.link link (Kakuro, Shikaku)
    Url,
    /// A game ID for Simon Tatham's puzzles (Futoshiki, Shikaku)
    Tatham,
    /// A pzpr file (Kakuro, Shikaku)
    Pzprv3,
    /// A drawing
    Svg,
    /// A picture, with 120 pixels to a cell
    #[cfg(feature = "pdf")]
    Png,
    /// A link that opens the puzzle in the app
    Link,
}

#[derive(clap::Args)]
pub(super) struct Writer {
    /// How to write the puzzles
    #[arg(long, value_enum, default_value = "text")]
    format: Target,
    /// The app's address, for --format link
    #[arg(long, value_name = "URL", required_if_eq("format", "link"), value_parser = parse_app_url)]
    app_url: Option<String>,
    /// Write a file for each puzzle into this folder: 001-kakuro.png, or for a daily 2028-03-01-kakuro.png
    #[arg(long, value_name = "DIR")]
    output_dir: Option<PathBuf>,
    /// With SVG or PNG files, draw each solution too: 001-kakuro-solution.png
    #[arg(long, requires = "output_dir")]
    solutions: bool,
    #[command(flatten)]
    force: Force,
    #[arg(skip)]
    written: AtomicUsize,
    /// The dailies and levels that have had a file.
    #[arg(skip)]
    named: Mutex<HashSet<String>>,
}

impl Writer {
    pub fn write(&self, record: &Record, output: &Output) -> Result<(), Stop> {
        self.write_of(record, output.count(), None, output)
    }

    /// Writes one of `count` puzzles, if that is known.
    fn write_of(
        &self,
        record: &Record,
        count: Option<u64>,
        inputs: Option<&Inputs>,
        output: &Output,
    ) -> Result<(), Stop> {
        let number = self.written.fetch_add(1, Ordering::Relaxed) + 1;
        match (&self.output_dir, self.extension()) {
            (Some(folder), _) => {
                fs::create_dir_all(folder)
                    .map_err(|error| output.give_up(unwritable(&folder.to_string_lossy(), &error)))?;
                self.write_files(record, &folder.join(self.file_stem(record, number, count)), inputs, output)
            }
            (None, "png") if io::stdout().is_terminal() => Err(output.give_up(message!("file-png-on-terminal"))),
            (None, "png" | "svg") => output.picture(self.contents(record)?, message!("file-several-pictures")),
            (None, _) => output.try_line(|out| self.append(record, out)),
        }
    }

    fn write_files(&self, record: &Record, stem: &Path, inputs: Option<&Inputs>, output: &Output) -> Result<(), Stop> {
        let is_picture = matches!(self.extension(), "svg" | "png");
        if self.solutions && !is_picture {
            return Err(output.give_up(message!("file-solutions-need-pictures")));
        }
        let path = |suffix: &str| {
            let mut path = stem.as_os_str().to_owned();
            path.push(format!("{suffix}.{}", self.extension()));
            PathBuf::from(path)
        };
        let destination = |path: &Path, contents: &[u8]| {
            self.force.destination(path, inputs, |old| old == contents).map_err(|error| output.give_up(error))
        };
        let save = |path: &Path, contents: &[u8]| match destination(path, contents)?.write(contents) {
            Err(Stop::Refused(error)) => Err(output.give_up(error)),
            written => written,
        };
        let (puzzle, solution, contents) = (path(""), path("-solution"), self.contents(record)?);
        // The solution of an earlier puzzle must not stay beside this one.
        if is_picture && solution.exists() && fs::read(&puzzle).ok().as_ref() != Some(&contents) {
            destination(&puzzle, &contents)?;
            destination(&solution, &[])?;
            fs::remove_file(&solution)
                .map_err(|error| output.give_up(unwritable(&solution.to_string_lossy(), &error)))?;
        }
        save(&puzzle, &contents)?;
        if !self.solutions {
            return Ok(());
        }
        match record.puzzle.solve(Budget::default()) {
            Outcome::Unique(only) => {
                save(&solution, &self.contents(&Record { progress: Some(only), ..record.clone() })?)
            }
            flawed => {
                output.fall_short();
                output.warn(message!("file-no-solution", name = &*stem.to_string_lossy(), flaw = flawed.status()));
                Ok(())
            }
        }
    }

    /// A name that sorts: a daily's date, a level's number, or else the puzzle's place among `count`.
    fn file_stem(&self, record: &Record, number: usize, count: Option<u64>) -> String {
        let kind = record.puzzle.kind().name();
        let own = match record.id.as_ref().and_then(Id::as_str).and_then(|id| id.split_once('-')) {
            Some(("daily", date)) => date.parse().ok().map(|date: Date| format!("{date}-{kind}")),
            Some(("level", level)) => level.parse().ok().map(|level: u8| format!("level-{level:03}-{kind}")),
            _ => None,
        };
        // Several pupils' games of one level have one id.
        let is_new = |name: &String| self.named.lock().is_ok_and(|mut named| named.insert(name.clone()));
        let width = count.map_or(8, |count| count.to_string().len().max(3));
        own.filter(is_new).unwrap_or_else(|| format!("{number:0width$}-{kind}"))
    }

    fn extension(&self) -> &'static str {
        match self.format {
            Target::Json => "json",
            Target::Svg => "svg",
            #[cfg(feature = "pdf")]
            Target::Png => "png",
            Target::Text | Target::Url | Target::Tatham | Target::Pzprv3 | Target::Link => "txt",
        }
    }

    /// Of a file of its own.
    fn contents(&self, record: &Record) -> Result<Vec<u8>, Error> {
        #[cfg(feature = "pdf")]
        if self.format == Target::Png {
            return Ok(crate::print::png(&record.puzzle, record.progress.as_ref()));
        }
        let mut text = String::new();
        self.append(record, &mut text)?;
        Ok(format!("{}\n", text.trim_end()).into())
    }

    fn append(&self, record: &Record, out: &mut String) -> Result<(), Error> {
        match self.format {
            // The blank line tells the next command in a pipe that the grid is complete.
            Target::Text => record.write(Format::Text, out).map(|()| out.push('\n'))?,
            Target::Json => record.write(Format::Json, out)?,
            Target::Url => record.write(Format::Url, out)?,
            Target::Tatham => record.write(Format::Tatham, out)?,
            Target::Pzprv3 => record.write(Format::Pzprv3, out)?,
            Target::Svg => out.push_str(record.puzzle.svg(record.progress.as_ref()).trim_end()),
            #[cfg(feature = "pdf")]
            Target::Png => return Err(message!("file-png-on-terminal").into()),
            Target::Link => {
                let app_url = self.app_url.as_deref().unwrap_or_default();
                out.push_str(&code::game_link(app_url, record)?);
            }
        }
        Ok(())
    }
}

pub(super) fn parse_app_url(text: &str) -> Result<String, String> {
    code::check_app_url(text).map(|()| text.to_owned()).map_err(|error| error.to_string())
}

pub(super) fn run(args: &Args, output: &Output) -> Result<(), Stop> {
    let write = |record: &Record, count| args.writer.write_of(record, count, Some(&args.inputs), output);
    if args.writer.output_dir.is_none() {
        return args.inputs.each(output, |record| write(&record, None));
    }
    // How many digits the files' numbers need is known at the end of a short batch, so that much is held back.
    let (mut held, mut count) = (Vec::new(), 0);
    args.inputs.each(output, |record| {
        if args.writer.extension() == "txt" {
            // Refuses what the format cannot hold while its input is known.
            args.writer.contents(&record)?;
        }
        held.push(record);
        count += 1;
        if count > SHORT_BATCH { held.drain(..).try_for_each(|record| write(&record, None)) } else { Ok(()) }
    })?;
    held.iter().try_for_each(|record| write(record, Some(count as u64)))
}
