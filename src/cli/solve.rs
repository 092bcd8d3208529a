//! `quadrille solve`.

use super::{
    batch,
    input::{Inputs, TimeLimit},
    output::{Output, Stop},
    picture,
};
use crate::{
    basics::{Cell, Entries, Message, Outcome, Value, message},
    formats::{Record, json, typed},
    reasoning::Diagnosis,
    text::Language,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille solve sunday.txt
  quadrille solve '3:0R,0R,0,0,0,0,0,0,2,'
  quadrille solve batch.jsonl --format json --time-limit 1")]
pub(super) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    limit: TimeLimit,
    /// How to write the answers
    #[arg(long, value_enum, default_value = "text")]
    format: Target,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// The verdict, and solutions as grids
    Text,
    /// One line for each puzzle
    Json,
    /// A drawing of the first solution
    Svg,
}

pub(super) fn run(args: &Args, output: &Output) -> Result<(), Stop> {
    batch::answer_each(&args.inputs, &args.limit, output, |record, worker, out| {
        let outcome = worker.spend(|budget| record.puzzle.solve(budget));
        let (status, solutions) = match &outcome {
            Outcome::Unique(only) => ("unique", [Some(only), None]),
            Outcome::Multiple(first, second) => ("multiple", [Some(first), Some(second)]),
            Outcome::None => ("none", [None; 2]),
            Outcome::Undecided => ("undecided", [None; 2]),
        };
        match args.format {
            Target::Json => write_json(&record, status, solutions, out),
            Target::Svg => out.push_str(record.puzzle.svg(solutions[0]).trim_end()),
            Target::Text => {
                let mut sentences = vec![verdict(&outcome, &args.limit)];
                if outcome == Outcome::None
                    && let Diagnosis::Clash(clash) = worker.spend(|mut budget| record.puzzle.diagnose(&mut budget))
                {
                    sentences.extend(clash.why);
                }
                write_text(&record, &sentences, solutions, out);
            }
        }
        matches!(outcome, Outcome::Unique(_))
    })
}

fn write_json(record: &Record, status: &str, solutions: [Option<&Entries>; 2], out: &mut String) {
    json::start_object(record, out);
    out.extend(["\"status\":\"", status, "\""]);
    for (field, solution) in [",\"solution\":", ",\"second\":"].into_iter().zip(solutions.into_iter().flatten()) {
        out.push_str(field);
        json::push_entries(out, solution);
    }
    out.push('}');
}

fn write_text(record: &Record, sentences: &[Message], solutions: [Option<&Entries>; 2], out: &mut String) {
    out.extend([&typed::heading_text(record), "\n"]);
    out.extend(sentences.iter().map(|sentence| Language::English.say(sentence) + "\n"));
    if sentences.len() > 1 {
        out.extend(["\n", &picture::draw(&record.puzzle, &record.puzzle.start(), true)]);
    }
    for solution in solutions.into_iter().flatten() {
        out.extend(["\n", &picture::draw(&record.puzzle, solution, solutions[1].is_some())]);
    }
}

fn verdict(outcome: &Outcome, limit: &TimeLimit) -> Message {
    match outcome {
        Outcome::Unique(_) => message!("cli-unique"),
        Outcome::Multiple(first, second) => {
            message!("cli-multiple", place = Value::Place(first_difference(first, second).unwrap_or_default()))
        }
        Outcome::None => message!("cli-none"),
        Outcome::Undecided => message!("cli-undecided", seconds = limit.seconds()),
    }
}

fn first_difference(first: &Entries, second: &Entries) -> Option<Cell> {
    match (first, second) {
        (Entries::Digits(a), Entries::Digits(b)) => a.size().cells().find(|&cell| a[cell] != b[cell]),
        (Entries::Patches(a), Entries::Patches(b)) => a.iter().zip(b).find(|(a, b)| a != b).map(|(a, _)| a.first()),
        _ => None,
    }
}
