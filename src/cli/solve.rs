//! `quadrille solve`.

use super::{
    batch::{Pool, Worker},
    givens_advice, heading,
    input::{Inputs, TimeLimit},
    output::{Output, Stop},
    picture,
};
use crate::{
    basics::{Cell, Entries, Message, Outcome, Value, message},
    formats::{Record, json},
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
    let work = |record: Record, pool: &Pool| {
        let worker = Worker { limit: &args.limit, pool };
        let (outcome, mut text) = (worker.spend(|budget| record.puzzle.solve(budget)), String::new());
        match args.format {
            Target::Json => json::push(&mut text, &record.answer(&outcome)),
            Target::Svg => text = record.puzzle.svg(solutions(&outcome).first().copied()).trim_end().to_owned() + "\n",
            Target::Text => write_text(&record, &outcome, &worker, &mut text),
        }
        Ok((text, (!matches!(outcome, Outcome::Unique(_))).then(|| verdict(&outcome, &args.limit))))
    };
    let take = |(text, flaw): (String, Option<Message>), _: &_| match args.format {
        Target::Svg => {
            if let Some(flaw) = flaw {
                output.fall_short();
                output.warn(flaw);
            }
            output.picture(text.into(), message!("cli-several-solutions-drawn"))
        }
        Target::Json | Target::Text => output.answer(&text, flaw.is_none()),
    };
    args.inputs.map(output, work, take, |_, _| Ok(()))
}

fn solutions(outcome: &Outcome) -> Vec<&Entries> {
    match outcome {
        Outcome::Unique(only) => vec![only],
        Outcome::Multiple(first, second) => vec![first, second],
        Outcome::None | Outcome::Undecided => Vec::new(),
    }
}

fn write_text(record: &Record, outcome: &Outcome, worker: &Worker, out: &mut String) {
    let say = |sentence: &Message| Language::English.say(sentence) + "\n";
    out.extend([heading(record, Language::English) + "\n", say(&verdict(outcome, worker.limit))]);
    let solutions = solutions(outcome);
    if solutions.len() > 1 {
        out.extend(givens_advice(record, worker, Language::English));
    }
    if *outcome == Outcome::None
        && let Diagnosis::Clash(clash) = worker.spend(|mut budget| record.puzzle.diagnose(&mut budget))
    {
        out.extend(clash.why.iter().map(say));
        out.extend(["\n", &picture::draw(&record.puzzle, &record.puzzle.start(), true)]);
    }
    for solution in &solutions {
        out.extend(["\n", &picture::draw(&record.puzzle, solution, solutions.len() > 1)]);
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
