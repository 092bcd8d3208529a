//! `quadrille convert`, and how every command writes a puzzle.

use super::{
    input::Inputs,
    output::{Output, Stop},
};
use crate::formats::{Format, Record, code};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille convert typed.txt --format json
  quadrille convert 'https://puzz.link/p?shikaku/3/2/2j4'
  quadrille convert puzzle.json --format svg > puzzle.svg
  quadrille convert puzzle.txt --format link --app-url https://example.org/quadrille/")]
pub(super) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    writer: Writer,
}

#[derive(Clone, Copy, clap::ValueEnum)]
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
}

impl Writer {
    pub fn write(&self, record: &Record, output: &Output) -> Result<(), Stop> {
        output.try_line(|out| {
            match self.format {
                Target::Text => record.write(Format::Text, out)?,
                Target::Json => record.write(Format::Json, out)?,
                Target::Url => record.write(Format::Url, out)?,
                Target::Tatham => record.write(Format::Tatham, out)?,
                Target::Pzprv3 => record.write(Format::Pzprv3, out)?,
                Target::Svg => out.push_str(record.puzzle.svg(record.progress.as_ref()).trim_end()),
                Target::Link => out.push_str(&code::link(self.app_url.as_deref().unwrap_or_default(), &record.puzzle)),
            }
            // The blank line tells the next command in a pipe that the grid is complete.
            if matches!(self.format, Target::Text) {
                out.push('\n');
            }
            Ok(())
        })
    }
}

pub(super) fn parse_app_url(text: &str) -> Result<String, String> {
    code::check_app_url(text).map(|()| text.to_owned()).map_err(|error| error.to_string())
}

pub(super) fn run(args: &Args, output: &Output) -> Result<(), Stop> {
    args.inputs.each(output, |record| args.writer.write(&record, output))
}
