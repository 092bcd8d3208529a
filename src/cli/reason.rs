//! `quadrille explain`, `hint` and `review`.

use super::{
    Report, batch, givens_advice, heading,
    input::{Inputs, TimeLimit},
    languages,
    output::{Output, Stop},
    parse_language, picture,
};
use crate::{
    basics::{Cell, Ending, Entries, Hint, Message, Move, MoveVerdict, Reviewed, Step, Technique, Value, message},
    formats::{Record, json},
    text::{Language, wrapped},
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

pub(super) const REVIEW_EXAMPLES: &str =
    "List the moves in the order played, with the \"moves\" field in JSON, or with a line above a typed grid:
  moves: r2c3=1 r2c4=9

Examples:
  quadrille review game.txt
  quadrille review game.json --format json --lang pt";

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    pub inputs: Inputs,
    #[arg(long, default_value = "en", value_parser = parse_language, help = format!("The language of the text: {}", languages()))]
    pub lang: Language,
    #[command(flatten)]
    pub limit: TimeLimit,
    /// How to write the answers
    #[arg(long, value_enum, default_value = "text")]
    pub format: Report,
}

pub(super) fn explain(args: &Args, output: &Output) -> Result<(), Stop> {
    batch::answer_each(&args.inputs, &args.limit, output, |record, worker, out| {
        let explanation = worker.spend(|mut budget| record.puzzle.explain_within(&mut budget));
        let (steps, is_solved) = (&explanation.steps, explanation.ending == Ending::Solved);
        match args.format {
            Report::Json => json::push(out, &record.answer(&explanation.report(args.lang))),
            Report::Text => {
                let mut page = Page::new(&record, &record.puzzle.start(), args.lang, out);
                page.steps(steps, "");
                page.say(&ending(explanation.ending));
                if explanation.ending == Ending::Multiple {
                    out.extend(givens_advice(&record, worker, args.lang));
                }
                if is_solved && !steps.is_empty() {
                    let solved = record.puzzle.entries_after(steps.iter().flat_map(Step::placements).copied());
                    out.extend(["\n", &picture::draw(&record.puzzle, &solved, true)]);
                }
            }
        }
        is_solved
    })
}

pub(super) fn hint(args: &Args, output: &Output) -> Result<(), Stop> {
    batch::try_answer_each(&args.inputs, &args.limit, output, |record, worker, out| {
        let position = record.entries();
        let advice = worker.spend(|mut budget| record.puzzle.advice_within(&position, &mut budget))?;
        match args.format {
            Report::Json => json::push(out, &record.answer(&advice.report(args.lang))),
            Report::Text => {
                let mut page = Page::new(&record, &position, args.lang, out);
                page.say(&match &advice.hint {
                    Hint::Steps(steps) => message!("cli-idea", technique = idea(steps)),
                    Hint::Mistake(Move::Digit(cell, digit)) => {
                        message!("cli-wrong-digit", digit = *digit, cell = *cell)
                    }
                    Hint::Mistake(Move::Patch(patch)) => {
                        message!("cli-wrong-patch", first = patch.first(), last = patch.last())
                    }
                    Hint::Nothing(why) => ending(*why),
                });
                page.steps(advice.steps(), "");
                match (&advice.hint, advice.why_wrong.as_deref()) {
                    (Hint::Nothing(Ending::Multiple), _) => out.extend(givens_advice(&record, worker, args.lang)),
                    (_, Some([])) => page.say(&message!("cli-guess")),
                    (Hint::Mistake(_), None) => page.say(&ending(Ending::Undecided)),
                    _ => {}
                }
            }
        }
        Ok(match advice.hint {
            Hint::Steps(_) => true,
            Hint::Mistake(_) => advice.why_wrong.is_some(),
            Hint::Nothing(why) => why == Ending::Solved,
        })
    })
}

pub(super) fn review(args: &Args, output: &Output) -> Result<(), Stop> {
    batch::try_answer_each(&args.inputs, &args.limit, output, |record, worker, out| {
        let review = worker.spend(|mut budget| record.puzzle.review_within(&record.moves, &mut budget))?;
        let count = |verdict| review.iter().filter(|it| it.verdict == verdict).count();
        match args.format {
            Report::Json => json::push(out, &record.answer(&Reviewed::report(&review, args.lang))),
            Report::Text if review.is_empty() => return Err(message!("cli-review-no-moves").into()),
            Report::Text => {
                let mut page = Page::new(&record, &record.puzzle.start(), args.lang, out);
                review.iter().for_each(|reviewed| page.verdict(reviewed));
                let [proved, leaps, wrong] = [MoveVerdict::Proved, MoveVerdict::Leap, MoveVerdict::Wrong].map(count);
                page.say(&message!("cli-review-summary", proved = proved, leaps = leaps, wrong = wrong));
                if count(MoveVerdict::Undecided) > 0 {
                    page.say(&ending(Ending::Undecided));
                }
            }
        }
        Ok(count(MoveVerdict::Undecided) == 0)
    })
}

fn ending(ending: Ending) -> Message {
    message!(format!("cli-ending-{}", ending.name()))
}

/// The name of the hardest technique.
fn idea(steps: &[Step]) -> Value {
    Value::all(Technique::hardest_in(steps).map(|hardest| message!(format!("technique-{}", hardest.name()))))
}

/// An answer as text.
struct Page<'a> {
    language: Language,
    out: &'a mut String,
}

impl<'a> Page<'a> {
    /// Starts with the board, and how its cells are named.
    fn new(record: &Record, position: &Entries, language: Language, out: &'a mut String) -> Self {
        out.extend([&heading(record, language), "\n\n", &picture::draw(&record.puzzle, position, true)]);
        let (mut page, example) = (Self { language, out }, Cell::new(2, 3));
        page.say(&message!("cli-legend", cell = example, place = Value::Place(example)));
        page
    }

    fn say(&mut self, sentence: &Message) {
        self.out.extend(["\n", &self.language.say(sentence), "\n"]);
    }

    /// Numbered, and each hanging from its number. With an indent, they follow the line above without a gap.
    fn steps(&mut self, steps: &[Step], indent: &str) {
        self.out.push_str(if indent.is_empty() && !steps.is_empty() { "\n" } else { "" });
        let digits = steps.len().to_string().len();
        for (number, step) in (1..).zip(steps) {
            let label = format!("{indent}{number:>digits$}. ");
            let hanging = " ".repeat(label.len());
            let options = textwrap::Options::new(LINE_WIDTH).initial_indent(&label).subsequent_indent(&hanging);
            self.out.extend([&wrapped(&step.text(self.language), options), "\n"]);
        }
    }

    fn verdict(&mut self, Reviewed { played, verdict, steps }: &Reviewed) {
        let played = match *played {
            Move::Digit(cell, digit) => message!("cli-review-digit", digit = digit, cell = cell).into(),
            Move::Patch(patch) => Value::Patch(patch),
        };
        let id = match verdict {
            MoveVerdict::Proved => "cli-review-proved",
            MoveVerdict::Leap => "cli-review-leap",
            MoveVerdict::Wrong => "cli-review-wrong",
            MoveVerdict::Undecided => "cli-review-undecided",
        };
        self.say(&message!(id, played = played, technique = idea(steps)));
        self.steps(steps, "  ");
        if *verdict == MoveVerdict::Wrong && steps.is_empty() {
            self.out.extend(["  ", &self.language.word("cli-guess"), "\n"]);
        }
    }
}
