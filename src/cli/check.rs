//! `quadrille check`.

use std::{
    collections::BTreeSet,
    ffi::{OsStr, OsString},
};

use serde::Serialize;

use super::{
    Report,
    batch::{Pool, Worker},
    heading,
    input::{self, Inputs},
    output::{Output, Stop},
    reason,
};
use crate::{
    basics::{Cell, Error, Message, Move, Rule, Value, message},
    formats::{self, Id, Record, json},
    puzzle::{CheckStatus, Marks},
    scan::Scan,
    text::{Language, wrapped},
};

#[derive(clap::Args)]
#[group(skip)]
#[command(
    after_help = "Without --answer, each puzzle's own progress is marked. The exit status is 1 unless all are solved.

Examples:
  quadrille check puzzle.txt --answer reply.txt
  quadrille check worksheet.txt --answer pupil.jpg
  quadrille check answered.jsonl --format json"
)]
pub(super) struct Args {
    /// The answer: a filled grid among any words, a JSON list, or a picture; - for standard input
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    answer: Option<OsString>,
    #[command(flatten)]
    common: reason::Args,
}

pub(super) fn run(Args { answer, common: args }: &Args, output: &Output) -> Result<(), Stop> {
    let mark = |record: &Record, pool: &Pool| {
        let marks =
            Worker { limit: &args.limit, pool }.spend(|budget| record.puzzle.check(&record.entries(), budget))?;
        let mut text = String::new();
        match args.format {
            Report::Json => json::push(&mut text, &record.answer(&marks)),
            Report::Text => text = describe(record, &marks, args.lang),
        }
        Ok((text, marks.status == CheckStatus::Solved))
    };
    let failed = |id, error: &str| match args.format {
        Report::Json => {
            output.line(|out| json::push(out, &Unmarked { id, status: "error", error, ..Unmarked::default() }))
        }
        Report::Text => Ok(()),
    };
    let Some(argument) = answer else {
        let write = |(text, is_solved): (String, bool), _: &_| output.answer(&text, is_solved);
        return args.inputs.map(output, |record, pool| mark(&record, pool), write, failed);
    };
    if argument == "-" && args.inputs.inputs.contains(argument) {
        return Err(message!("check-both-piped").into());
    }
    let mut sheet = Sheet::read(argument, &args.inputs)?;
    let write = |record, _: &_| {
        let (text, is_solved) = mark(&sheet.answer(record)?, &Pool::new(None))?;
        output.answer(&text, is_solved)
    };
    args.inputs.map(output, |record, _| Ok(record), write, failed)
}

/// The line for a puzzle or an answer that cannot be read.
#[derive(Default, Serialize)]
struct Unmarked<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Id>,
    status: &'a str,
    right: (),
    wrong: (),
    empty: (),
    broken: [u8; 0],
    error: &'a str,
}

/// The file of answers.
struct Sheet {
    name: String,
    /// None for a picture.
    text: Option<String>,
    /// The puzzles in it, with what is filled in.
    games: Vec<Record>,
    /// Set once a puzzle has taken the text for its answer.
    is_taken: bool,
}

impl Sheet {
    fn read(argument: &OsStr, inputs: &Inputs) -> Result<Self, Error> {
        let (input, origin) = input::open(argument);
        let read = || -> Result<_, Error> {
            let (is_picture, input) = input::recognise(input?);
            if is_picture {
                let sheet = inputs.pictures.scans(input, None).map(|scan| scan.map(answered));
                let (games, errors): (Vec<_>, Vec<_>) = sheet.partition(Result::is_ok);
                return Ok((
                    None,
                    if games.is_empty() { errors } else { games }.into_iter().collect::<Result<_, _>>()?,
                ));
            }
            let text = formats::read_text(input)?;
            let games = Record::read_all(text.as_bytes(), None).flatten().collect();
            Ok((Some(text), games))
        };
        let (text, games) = read().map_err(|error| in_answer(&origin.name, error))?;
        Ok(Self { name: origin.name, text, games, is_taken: false })
    }

    /// The record with its answer as its progress.
    fn answer(&mut self, record: Record) -> Result<Record, Error> {
        let (puzzle, is_first) = (&record.puzzle, !std::mem::replace(&mut self.is_taken, true));
        let own = self.games.iter().rfind(|game| game.puzzle == *puzzle && game.progress.is_some());
        let found = match (&self.text, own) {
            (Some(text), _) if is_first => puzzle.read_answer(text).map(|entries| (entries, Vec::new())),
            (Some(_), Some(game)) => Ok((game.entries(), Vec::new())),
            (Some(_), None) => Err(message!("check-one-answer").into()),
            (None, _) => puzzle.answer_among(&self.games).map(|game| (game.entries(), game.doubts)),
        };
        let (entries, doubts) = found.map_err(|error| in_answer(&self.name, error))?;
        Ok(Record { progress: Some(entries), doubts: [record.doubts, doubts].concat(), ..record })
    }
}

/// An entry that could not be read counts as empty, so its cell is in doubt too.
fn answered(scan: Scan) -> Record {
    let doubts = BTreeSet::from_iter(scan.doubts.iter().chain(&scan.unread).copied());
    Record { doubts: Vec::from_iter(doubts), ..scan.into() }
}

fn in_answer(name: &str, error: Error) -> Error {
    message!("check-in-answer", name = name, cause = error.cause).into()
}

fn describe(record: &Record, marks: &Marks, language: Language) -> String {
    let mut sentences = vec![message!(match marks.status {
        CheckStatus::Solved => "check-solved",
        CheckStatus::Incomplete => "check-incomplete",
        CheckStatus::Wrong => "check-wrong",
        CheckStatus::Undecided => "check-undecided",
    })];
    if let Some(score) = &marks.score {
        sentences.push(message!("check-score", right = score.right, wrong = score.wrong.len(), empty = score.empty));
        if !score.wrong.is_empty() {
            sentences.push(message!("check-mistakes", entries = Value::all(score.wrong.iter().map(name_move))));
        }
    }
    if !marks.broken.is_empty() {
        sentences.push(message!("check-broken", rules = Value::all(marks.broken.iter().map(name_rule))));
    }
    let lines = sentences.iter().map(|sentence| wrapped(&language.say(sentence), textwrap::Options::new(100)) + "\n");
    heading(record, language) + "\n" + &lines.collect::<String>()
}

fn name_move(made: &Move) -> Message {
    match *made {
        Move::Digit(cell, digit) => message!("check-digit", cell = cell, digit = digit),
        Move::Patch(patch) => message!("check-patch", first = patch.first(), last = patch.last()),
    }
}

fn name_rule(rule: &Rule) -> Message {
    let at = |name: &str, cell: Cell| message!("check-rule-at", rule = name, cell = cell);
    match *rule {
        Rule::Row(row) => message!("check-rule-line", rule = "row", number = row + 1),
        Rule::Column(col) => message!("check-rule-line", rule = "column", number = col + 1),
        Rule::Sign(smaller, larger) => message!("check-rule-sign", smaller = smaller, larger = larger),
        Rule::Across(clue) => at("across", clue),
        Rule::Down(clue) => at("down", clue),
        Rule::Cover(cell) => at("cover", cell),
    }
}
