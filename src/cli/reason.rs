//! `quadrille explain` and `hint`.

use super::{
    Report, batch,
    input::{Inputs, TimeLimit},
    output::{Output, Stop},
    parse_language, picture,
};
use crate::{
    basics::{Budget, Cell, Ending, Entries, Hint, Message, Move, Rule, Step, Value, message},
    formats::{Record, json, typed},
    text::Language,
};

const LINE_WIDTH: usize = 100;

pub(super) const EXPLAIN_EXAMPLES: &str = "Examples:
  quadrille explain sunday.txt
  quadrille level kakuro 1 | quadrille explain --lang fr";

pub(super) const HINT_EXAMPLES: &str =
    "Say how far you are with the \"progress\" field in JSON, or with a line above a typed grid:
  progress: r2c3=1 r2c4=9          digits
  progress: r1c1-r2c3 r3c1-r3c2    Shikaku patches, corner to corner

Examples:
  quadrille hint stuck.txt
  quadrille hint position.json --format json --lang nl";

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    pub inputs: Inputs,
    /// The language of the text: en, pt, fr, nl or bs
    #[arg(long, default_value = "en", value_parser = parse_language)]
    pub lang: Language,
    #[command(flatten)]
    pub limit: TimeLimit,
    /// How to write the answers
    #[arg(long, value_enum, default_value = "text")]
    pub format: Report,
}

struct Answer {
    status: &'static str,
    steps: Vec<Step>,
    mistake: Option<Move>,
    /// What the text says after the steps.
    closing: Option<Message>,
}

impl Answer {
    fn ending(ending: Ending, steps: Vec<Step>) -> Self {
        let status = ending.name();
        Self { status, steps, mistake: None, closing: Some(message!(format!("cli-ending-{status}"))) }
    }
}

pub(super) fn explain(args: &Args, output: &Output) -> Result<(), Stop> {
    batch::answer_each(&args.inputs, &args.limit, output, |record, worker, out| {
        let explanation = worker.spend(|mut budget| record.puzzle.explain_within(&mut budget));
        write(args, &record, &record.puzzle.start(), &Answer::ending(explanation.ending, explanation.steps), out);
        explanation.ending == Ending::Solved
    })
}

pub(super) fn hint(args: &Args, output: &Output) -> Result<(), Stop> {
    args.inputs.each(output, |mut record| {
        let position = record.progress.take().unwrap_or_else(|| record.puzzle.start());
        let search = |mut budget: Budget| record.puzzle.hint_within(&position, &mut budget);
        let answer = match args.limit.spend(|| output.is_closed_after_flush(), search)? {
            Hint::Steps(steps) => Answer { status: "hint", steps, mistake: None, closing: None },
            Hint::Nothing(ending) => {
                if ending != Ending::Solved {
                    output.fall_short();
                }
                Answer::ending(ending, Vec::new())
            }
            Hint::Mistake(wrong) => {
                let closing = Some(match wrong {
                    Move::Digit(cell, digit) => message!("cli-wrong-digit", digit = digit, cell = cell),
                    Move::Patch(patch) => message!("cli-wrong-patch", first = patch.first(), last = patch.last()),
                });
                Answer { status: "mistake", steps: Vec::new(), mistake: Some(wrong), closing }
            }
        };
        output.line(|out| write(args, &record, &position, &answer, out))
    })
}

fn write(args: &Args, record: &Record, position: &Entries, answer: &Answer, out: &mut String) {
    match args.format {
        Report::Json => write_json(record, answer, args.lang, out),
        Report::Text => write_text(record, position, answer, args.lang, out),
    }
}

fn write_text(record: &Record, position: &Entries, answer: &Answer, language: Language, out: &mut String) {
    let example = Cell::new(2, 3);
    let legend = language.say(&message!("cli-legend", cell = example, place = Value::Place(example)));
    out.extend([
        &typed::heading_text(record),
        "\n\n",
        &picture::draw(&record.puzzle, position, true),
        "\n",
        &legend,
        "\n",
    ]);
    let digits = answer.steps.len().to_string().len();
    for (index, step) in answer.steps.iter().enumerate() {
        out.push_str(if index == 0 { "\n" } else { "" });
        push_wrapped(out, &format!("{:>digits$}.", index + 1), &step.text(language));
    }
    if let Some(closing) = &answer.closing {
        out.extend(["\n", &language.say(closing), "\n"]);
    }
    if answer.status == "solved" && !answer.steps.is_empty() {
        let solved = record.puzzle.entries_after(answer.steps.iter().flat_map(Step::placements).copied());
        out.extend(["\n", &picture::draw(&record.puzzle, &solved, true)]);
    }
}

/// A paragraph that hangs from its label.
fn push_wrapped(out: &mut String, label: &str, text: &str) {
    out.push_str(label);
    let mut width = label.len();
    for word in text.split(' ') {
        let length = 1 + word.chars().count();
        if width + length > LINE_WIDTH && width > label.len() {
            out.extend(["\n", &" ".repeat(label.len())]);
            width = label.len();
        }
        out.extend([" ", word]);
        width += length;
    }
    out.push('\n');
}

fn write_json(record: &Record, answer: &Answer, language: Language, out: &mut String) {
    json::start_object(record, out);
    out.extend(["\"status\":\"", answer.status, "\""]);
    if let Some(wrong) = &answer.mistake {
        out.push_str(",\"mistake\":");
        push_move(out, wrong);
    }
    out.push_str(",\"steps\":");
    json::push_list(out, &answer.steps, |out, step| {
        out.push_str("{\"technique\":");
        json::push_string(out, step.technique());
        out.push_str(",\"text\":");
        json::push_string(out, &step.text(language));
        out.push_str(",\"uses\":");
        json::push_list(out, step.uses(), push_rule);
        if !step.sees().is_empty() {
            out.push_str(",\"sees\":");
            json::push_list(out, step.sees(), |out, cell| json::push_numbers(out, &[cell.row, cell.col]));
        }
        out.push_str(",\"place\":");
        json::push_list(out, step.placements(), push_move);
        out.push_str(",\"remove\":");
        json::push_list(out, step.removals(), push_move);
        out.push('}');
    });
    out.push('}');
}

fn push_move(out: &mut String, made: &Move) {
    match *made {
        Move::Digit(cell, digit) => json::push_numbers(out, &[cell.row, cell.col, digit]),
        Move::Patch(patch) => json::push_numbers(out, &<[u8; 4]>::from(patch)),
    }
}

fn push_rule(out: &mut String, rule: &Rule) {
    let (name, numbers): (_, &[u8]) = match *rule {
        Rule::Row(row) => ("row", &[row]),
        Rule::Column(col) => ("column", &[col]),
        Rule::Sign(smaller, larger) => ("sign", &[smaller.row, smaller.col, larger.row, larger.col]),
        Rule::Across(clue) => ("across", &[clue.row, clue.col]),
        Rule::Down(clue) => ("down", &[clue.row, clue.col]),
        Rule::Cover(cell) => ("cell", &[cell.row, cell.col]),
    };
    out.extend(["[\"", name, "\""]);
    out.extend(numbers.iter().map(|number| format!(",{number}")));
    out.push(']');
}
