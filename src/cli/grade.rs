//! `quadrille grade`.

use super::{
    Report, batch,
    output::{Output, Stop},
    reason::Args,
};
use crate::{
    basics::{Ending, message},
    formats::{Record, json},
    puzzle::Difficulty,
    text::Language,
};

pub(super) const EXAMPLES: &str = "The rating grows with a player's effort, and compares puzzles of one kind.

Examples:
  quadrille grade sunday.txt
  quadrille level kakuro 1-100 | quadrille grade --format json";

pub(super) fn run(args: &Args, output: &Output) -> Result<(), Stop> {
    batch::answer_each(&args.inputs, &args.limit, output, |record, worker, out| {
        let difficulty = worker.spend(|mut budget| record.puzzle.difficulty_within(&mut budget));
        match args.format {
            Report::Json => json::push(out, &record.answer(&difficulty.report())),
            Report::Text => {
                write_text(&record, &difficulty, args.lang, out);
                if difficulty.ending == Ending::Multiple {
                    out.extend(super::givens_advice(&record, worker, args.lang));
                }
            }
        }
        difficulty.ending == Ending::Solved
    })
}

fn write_text(record: &Record, difficulty: &Difficulty, language: Language, out: &mut String) {
    let verdict = match (difficulty.grade, difficulty.rating) {
        (Some(grade), Some(rating)) => {
            message!("difficulty-graded", grade = message!(format!("grade-{}", grade.name())), rating = rating)
        }
        (None, Some(rating)) => message!("difficulty-rated", rating = rating),
        (_, None) => message!(format!("cli-ending-{}", difficulty.ending.name())),
    };
    let depth = difficulty.depth.map(|depth| message!("difficulty-depth", depth = depth, length = difficulty.length));
    let sentences: Vec<_> = [verdict].into_iter().chain(depth).collect();
    out.extend([&super::heading(record, language), "\n", &language.paragraph(&sentences), "\n"]);
    for (name, count) in &difficulty.techniques {
        out.push_str(&format!("{count:>5} × {} ({name})\n", language.word(&format!("technique-{name}"))));
    }
}
