//! The puzzles that a command is given, and the time that it has for each.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs::{self, File},
    io::{self, IsTerminal, Read},
    iter,
    path::PathBuf,
    time::{Duration, Instant},
};

use super::{batch::Console, kind_parser, output::Stop};
use crate::{
    basics::{Budget, Error, Kind, Value, message},
    formats::{self, Reader, Record},
    scan::{self, Scan},
    text::{Language, printable},
};

#[derive(clap::Args)]
pub(super) struct Inputs {
    /// A file, a picture, a link or a game ID; - or nothing for standard input. The format is recognised
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    pub inputs: Vec<OsString>,
    /// What the puzzles are, for a typed grid that could be of two kinds
    #[arg(long, ignore_case = true, value_parser = kind_parser())]
    kind: Option<Kind>,
}

impl Inputs {
    /// Hands over every puzzle, in order. What cannot be read or is refused is reported, and the rest goes on.
    pub fn each(&self, output: &dyn Console, mut answer: impl FnMut(Record) -> Result<(), Stop>) -> Result<(), Stop> {
        let standard_input = [OsString::from("-")];
        let inputs = if self.inputs.is_empty() { &standard_input } else { &self.inputs[..] };
        if inputs.contains(&standard_input[0]) && io::stdin().is_terminal() {
            output.say(&Language::English.word(if cfg!(windows) { "cli-type-windows" } else { "cli-type" }));
        } else {
            output.show_progress(None);
        }
        for argument in inputs {
            let Opened { input, name, has_lines } = match open(argument) {
                Ok(opened) => opened,
                Err(error) => {
                    output.refuse(&error.to_string());
                    continue;
                }
            };
            for record in records(Prompt { input, output }, &name, self.kind) {
                if output.is_closed() {
                    return Err(Stop::Closed);
                }
                let line = record.as_ref().map_or(0, |record| record.line);
                match record.map_err(Stop::from).and_then(&mut answer) {
                    Err(Stop::Refused(error)) => {
                        let line = error.line().or(Some(line)).filter(|&line| has_lines && line > 0);
                        output.refuse(&format!("{name}: {}", Error { line, ..error }));
                    }
                    other => other?,
                }
                output.advance();
            }
        }
        Ok(())
    }
}

/// The puzzles of a text, or the one of a picture.
fn records<'a>(
    mut input: Prompt<'a>,
    name: &str,
    kind: Option<Kind>,
) -> Box<dyn Iterator<Item = Result<Record, Error>> + 'a> {
    let (start, output) = (first_bytes(&mut input), input.output);
    let is_picture = scan::is_picture(&start);
    let input = io::Cursor::new(start).chain(input);
    if !is_picture {
        return Box::new(Reader::new(Box::new(input), kind));
    }
    let record = read_picture(input, name, kind).inspect(|record| {
        if !record.doubts.is_empty() {
            let doubts = message!("scan-doubts", cells = Value::all(record.doubts.iter().copied()));
            output.say(&format!("quadrille: {name}: {}", Error::from(doubts)));
        }
    });
    Box::new(iter::once(record))
}

/// Enough to recognise a picture. A short line is not kept waiting, and an error is left for the next read to meet.
fn first_bytes(input: &mut impl Read) -> Vec<u8> {
    let (mut start, mut length) = (vec![0; scan::SIGNATURE_BYTES], 0);
    while length < start.len() && !start[..length].contains(&b'\n') {
        let Ok(count @ 1..) = input.read(&mut start[length..]) else { break };
        length += count;
    }
    start.truncate(length);
    start
}

fn read_picture(input: impl Read, name: &str, kind: Option<Kind>) -> Result<Record, Error> {
    let unreadable =
        |error: io::Error| Error::from(message!("cli-open-failed", name = name, cause = error.to_string()));
    let mut bytes = Vec::new();
    input.take(scan::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if let Some(folder) = env::var_os("QUADRILLE_SCAN_STAGES").map(PathBuf::from) {
        let (images, text) = scan::stages(&bytes)?;
        let written = fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join("cells.txt"), text));
        let save = |(stage, image): &(String, image::RgbImage)| {
            image.save(folder.join(format!("{stage}.png"))).map_err(io::Error::other)
        };
        written.and_then(|()| images.iter().try_for_each(save)).map_err(|error| {
            Error::from(message!("cli-open-failed", name = folder.display().to_string(), cause = error.to_string()))
        })?;
    }
    let Scan { puzzle, progress, doubts } = Scan::from_bytes(&bytes)?;
    let title = |kind: Kind| message!(format!("kind-{}", kind.name()));
    match kind.filter(|&kind| kind != puzzle.kind()) {
        Some(kind) => Err(message!("read-other-kind", found = title(puzzle.kind()), expected = title(kind)).into()),
        None => Ok(Record { progress, doubts, ..puzzle.into() }),
    }
}

struct Opened<'a> {
    input: Box<dyn Read + 'a>,
    name: String,
    has_lines: bool,
}

fn open(argument: &OsStr) -> Result<Opened<'_>, Error> {
    let text = argument.to_string_lossy();
    if argument == "-" {
        return Ok(Opened { input: Box::new(io::stdin().lock()), name: "standard input".to_owned(), has_lines: true });
    }
    match File::open(argument) {
        Ok(file) => Ok(Opened { input: Box::new(file), name: printable(&text), has_lines: true }),
        Err(_) if formats::is_literal(&text) => Ok(Opened {
            input: Box::new(argument.as_encoded_bytes()),
            name: printable(&formats::excerpt(text.trim().lines().next().unwrap_or_default())),
            has_lines: text.contains('\n'),
        }),
        Err(error) => Err(message!("cli-open-failed", name = &*text, cause = error.to_string()).into()),
    }
}

/// Sends the answers so far before it waits for more input.
struct Prompt<'a> {
    input: Box<dyn Read + 'a>,
    output: &'a dyn Console,
}

impl Read for Prompt<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.output.flush();
        if self.output.is_closed() { Ok(0) } else { self.input.read(bytes) }
    }
}

#[derive(clap::Args)]
pub(super) struct TimeLimit {
    /// How long to search for each puzzle
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    time_limit: Duration,
}

impl TimeLimit {
    /// Runs one search, until the time limit or until it is called off.
    pub fn spend<T>(&self, is_called_off: impl Fn() -> bool, search: impl FnOnce(Budget) -> T) -> T {
        let start = Instant::now();
        search(Budget::unlimited().until(&|| start.elapsed() >= self.time_limit || is_called_off()))
    }

    pub fn seconds(&self) -> String {
        self.time_limit.as_secs_f64().to_string()
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)).ok_or("give a number above 0")
}
