//! The puzzles that a command is given, and the time that it has for each.

use std::{
    ffi::{OsStr, OsString},
    fs::File,
    io::{self, IsTerminal, Read},
    time::{Duration, Instant},
};

use super::{
    batch::Console,
    kind_parser,
    output::{Output, Stop},
};
use crate::{
    basics::{Budget, Error, Kind, message},
    formats::{self, Reader, Record},
    text::{Language, printable},
};

#[derive(clap::Args)]
pub(super) struct Inputs {
    /// A file, a link or a game ID; - or nothing for standard input. The format is recognised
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
            for record in Reader::new(Box::new(Prompt { input, output }), self.kind) {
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
    pub time_limit: Duration,
}

impl TimeLimit {
    /// Runs one puzzle's search. Earlier answers do not wait for a long one.
    pub fn spend<T>(&self, output: &Output, search: impl FnOnce(Budget) -> T) -> T {
        let start = Instant::now();
        let is_over = || {
            let now = Instant::now();
            output.flush_if_due(now);
            now - start >= self.time_limit || output.is_closed()
        };
        search(Budget::unlimited().until(&is_over))
    }

    pub fn seconds(&self) -> String {
        self.time_limit.as_secs_f64().to_string()
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)).ok_or("give a number above 0")
}
