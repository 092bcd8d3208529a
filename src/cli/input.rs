//! The puzzles that a command is given, and the time that it has for each.

use std::{
    ffi::{OsStr, OsString},
    fs::File,
    io::{self, IsTerminal, Read},
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    batch::{Feed, Pool},
    doubts, kind_parser,
    output::{Output, Stop},
    scans::Pictures,
};
use crate::{
    basics::{Budget, Error, Kind, message},
    formats::{self, Id, Pending, Reader, Record},
    scan,
    text::{Language, printable},
};

#[derive(clap::Args)]
pub(super) struct Inputs {
    /// A file, a picture, a link or a game ID; - or nothing for standard input. The format is recognised
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath, default_value = "-", hide_default_value = true)]
    pub inputs: Vec<OsString>,
    /// What the puzzles are, for a typed grid that could be of two kinds
    #[arg(long, ignore_case = true, value_parser = kind_parser())]
    kind: Option<Kind>,
    #[command(flatten)]
    pub pictures: Pictures,
}

/// What a complaint calls an input.
pub(super) struct Origin {
    pub name: String,
    has_lines: bool,
}

impl Origin {
    /// `line` is where the puzzle starts, or 0.
    fn locate(&self, error: Error, line: usize) -> String {
        let line = error.line().or(Some(line)).filter(|&line| self.has_lines && line > 0);
        format!("{}: {}", self.name, Error { line, ..error })
    }
}

impl Inputs {
    /// Hands over every puzzle, in order. What cannot be read or is refused is reported, and the rest goes on.
    pub fn each(&self, output: &Output, mut take: impl FnMut(Record) -> Result<(), Stop>) -> Result<(), Stop> {
        let take = |record: Record, origin: &Origin| {
            if let Some(doubts) = doubts(&record) {
                output.flush();
                output.say(&format!("quadrille: {}", origin.locate(doubts, 0)));
            }
            take(record)
        };
        self.map(output, |record, _| Ok(record), take, |_, _| Ok(()))
    }

    /// The same, with `work` done on all cores first. `failed` hears of each complaint, and of the puzzle's id.
    pub fn map<T: Send>(
        &self,
        output: &Output,
        work: impl Fn(Record, &Pool) -> Result<T, Error> + Sync,
        mut take: impl FnMut(T, &Origin) -> Result<(), Stop>,
        mut failed: impl FnMut(Option<Id>, &str) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if self.inputs.iter().any(|input| input == "-") && io::stdin().is_terminal() {
            output.say(&Language::English.word(if cfg!(windows) { "cli-type-windows" } else { "cli-type" }));
        } else {
            output.show_progress(None);
        }
        let pool = Pool::new(None);
        let work = |(pending, origin): (Pending, Arc<Origin>)| {
            let (read, id) = pending.finish();
            let line = read.as_ref().map_or(0, |record| record.line);
            (read.and_then(|record| work(record, &pool)), id, origin, line)
        };
        pool.fed(
            |feed| self.read(feed),
            output,
            work,
            |(done, id, origin, line)| {
                match done.map_err(Stop::from).and_then(|done| take(done, &origin)) {
                    Err(Stop::Refused(error)) => {
                        let complaint = origin.locate(error, line);
                        output.refuse(&complaint);
                        failed(id, &complaint)?;
                    }
                    other => other?,
                }
                output.advance();
                Ok(true)
            },
        )
    }

    fn read(&self, feed: &Feed<(Pending, Arc<Origin>)>) {
        for argument in self.inputs.iter().take_while(|_| !feed.pool.is_over()) {
            // Opening a named pipe may wait.
            feed.flush();
            let (input, origin) = open(argument);
            let origin = Arc::new(origin);
            let push = |pending| {
                feed.push((pending, origin.clone()));
                !feed.pool.is_over()
            };
            match input.map(|input| recognise(Prompt { input, feed })) {
                Ok((true, picture)) => self.pictures.scans(picture, self.kind).all(|scan| {
                    let goes_on = push(scan.map(Record::from).into());
                    feed.flush();
                    goes_on
                }),
                Ok((false, text)) => Reader::new(formats::decoded(text), self.kind).pending().all(push),
                Err(error) => push(Err(error).into()),
            };
        }
    }
}

/// Whether the input is a picture, and all of it.
pub(super) fn recognise(mut input: impl Read) -> (bool, impl Read) {
    let start = first_bytes(&mut input);
    (scan::is_picture(&start), io::Cursor::new(start).chain(input))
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

pub(super) fn open(argument: &OsStr) -> (Result<Box<dyn Read + '_>, Error>, Origin) {
    let text = argument.to_string_lossy();
    let origin = |name: &str, has_lines| Origin { name: printable(name), has_lines };
    if argument == "-" {
        return (Ok(Box::new(io::stdin().lock())), origin("standard input", true));
    }
    match File::open(argument) {
        Ok(file) => (Ok(Box::new(file)), origin(&text, true)),
        Err(_) if formats::is_literal(&text) => {
            let start = formats::excerpt(text.trim().lines().next().unwrap_or_default());
            (Ok(Box::new(argument.as_encoded_bytes())), origin(&start, text.contains('\n')))
        }
        Err(error) => (Err(message!("cli-unopened", cause = error.to_string()).into()), origin(&text, false)),
    }
}

/// Has the puzzles so far answered before it waits for more input.
struct Prompt<'a, Job> {
    input: Box<dyn Read + 'a>,
    feed: &'a Feed<'a, Job>,
}

impl<Job> Read for Prompt<'_, Job> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.feed.flush();
        if self.feed.pool.is_over() { Ok(0) } else { self.input.read(bytes) }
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
