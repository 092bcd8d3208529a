//! `quadrille convert`, and how every command writes a puzzle.

use std::{
    fs,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering},
};

use super::{
    input::Inputs,
    output::{Output, Stop},
};
use crate::{
    basics::{Budget, Entries, Error, Message, Outcome, message},
    formats::{Format, Record, code},
};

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
    /// Write a file for each puzzle into this folder: 001-kakuro.png, 002-kakuro.png and so on
    #[arg(long, value_name = "DIR")]
    output_dir: Option<PathBuf>,
    /// With SVG or PNG files, draw each solution too: 001-kakuro-solution.png
    #[arg(long, requires = "output_dir")]
    solutions: bool,
    #[arg(skip)]
    written: AtomicUsize,
}

impl Writer {
    pub fn write(&self, record: &Record, output: &Output) -> Result<(), Stop> {
        self.write_sparing(record, output, &|_| false)
    }

    fn write_sparing(&self, record: &Record, output: &Output, is_input: &dyn Fn(&Path) -> bool) -> Result<(), Stop> {
        let number = self.written.fetch_add(1, Ordering::Relaxed) + 1;
        if let Some(folder) = &self.output_dir {
            let stem = folder.join(format!("{number:03}-{}", record.puzzle.kind().name()));
            return self.write_files(record, &stem, output, is_input);
        }
        if self.extension() == "png" {
            if number > 1 || io::stdout().is_terminal() {
                return Err(give_up(message!("convert-png-needs-folder"), output));
            }
            let png = self.contents(record)?;
            let written = io::stdout().write_all(&png).and_then(|()| io::stdout().flush());
            return written.map_err(|error| give_up(unwritable("standard output", &error), output));
        }
        if self.format == Target::Svg && number == 2 {
            output.say(&format!("quadrille: {}", Error::from(message!("convert-several-svgs"))));
        }
        output.try_line(|out| self.append(record, out))
    }

    fn write_files(
        &self,
        record: &Record,
        stem: &Path,
        output: &Output,
        is_input: &dyn Fn(&Path) -> bool,
    ) -> Result<(), Stop> {
        if self.solutions && !matches!(self.extension(), "svg" | "png") {
            return Err(give_up(message!("convert-solutions-need-pictures"), output));
        }
        let save = |suffix: &str, record: &Record| {
            let mut path = stem.as_os_str().to_owned();
            path.push(format!("{suffix}.{}", self.extension()));
            let (path, contents) = (Path::new(&path), self.contents(record)?);
            if is_input(path) {
                return Err(give_up(message!("print-over-input", name = &*path.to_string_lossy()), output));
            }
            let saved = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, contents));
            saved.map_err(|error| give_up(unwritable(&path.to_string_lossy(), &error), output))
        };
        save("", record)?;
        if !self.solutions {
            return Ok(());
        }
        let flaw = match record.puzzle.solve(Budget::default()) {
            Outcome::Unique(only) => return save("-solution", &with_entries(record, only)),
            Outcome::Multiple(..) => "multiple",
            Outcome::None => "none",
            Outcome::Undecided => "undecided",
        };
        output.fall_short();
        let warning = message!("convert-no-solution", name = &*stem.to_string_lossy(), flaw = flaw);
        output.say(&format!("quadrille: {}", Error::from(warning)));
        Ok(())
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
            Target::Png => return Err(message!("convert-png-needs-folder").into()),
            Target::Link => out.push_str(&code::link(self.app_url.as_deref().unwrap_or_default(), &record.puzzle)),
        }
        Ok(())
    }
}

fn with_entries(record: &Record, entries: Entries) -> Record {
    Record { progress: Some(entries), ..record.puzzle.clone().into() }
}

/// Ends the command, for a cause that every later puzzle would meet too.
fn give_up(cause: Message, output: &Output) -> Stop {
    output.refuse(&Error::from(cause).to_string());
    Stop::Closed
}

pub(super) fn unwritable(name: &str, error: &io::Error) -> Message {
    // What follows the system's words is an error number, and the name of a temporary file.
    message!("print-unwritable", name = name, cause = error.to_string().split(" (os error").next().unwrap_or_default())
}

pub(super) fn parse_app_url(text: &str) -> Result<String, String> {
    code::check_app_url(text).map(|()| text.to_owned()).map_err(|error| error.to_string())
}

pub(super) fn run(args: &Args, output: &Output) -> Result<(), Stop> {
    args.inputs.each(output, |record| args.writer.write_sparing(&record, output, &|path| args.inputs.reads(path)))
}
