//! `quadrille generate`, `level` and `daily`.

mod layout;
mod levels;

use std::{
    num::NonZero,
    path::{Path, PathBuf},
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
pub(super) use levels::{DailyArgs, LevelArgs, daily, levels};

use super::{
    batch,
    convert::Writer,
    kind_parser,
    output::{Output, Stop},
};
use crate::{
    basics::{Budget, Error, Grade, Kind, Recipe, message},
    formats::Record,
    puzzle::{Distinct, Puzzle},
    text::{Language, printable},
};

/// A distinct batch that has come this far is written as it goes.
const MOST_HELD: u64 = 20_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille generate kakuro --size 10x12 --grade hard
  quadrille generate futoshiki --size 7 --signs 28 --givens 10 --count 20 --seed 1
  quadrille generate shikaku --shapes --numberless 3 --blocks 4 --format json
  quadrille generate futoshiki --size 7 --needs fish
  quadrille generate shikaku --size 20 --symmetric --large-patches --count 50 --distinct
  quadrille generate kakuro --layout heart.txt

Each puzzle's id holds its seed and its place in the batch: seed-1-20 is the twentieth of seed 1.
A seed keeps its boards from release to release, except with --needs.")]
pub(super) struct Args {
    /// Which puzzle
    #[arg(ignore_case = true, value_parser = kind_parser())]
    kind: Kind,
    /// A side, or columns x rows: 7, 10x12. A Kakuro's counts the clue border [default: 6 for Futoshiki, else 10]
    #[arg(long, value_parser = parse_size)]
    size: Option<(u32, u32)>,
    /// For Kakuro and Shikaku [default: medium]
    #[arg(long, ignore_case = true, value_parser = grade_parser())]
    grade: Option<Grade>,
    /// A technique that the puzzle cannot do without, as `explain --format json` names it. It sets the grade
    #[arg(long, value_name = "TECHNIQUE")]
    needs: Option<String>,
    /// No two puzzles with the same answer
    #[arg(long)]
    distinct: bool,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value = "1")]
    count: NonZero<u64>,
    /// The same seed gives the same puzzles everywhere [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// How many cores to use; the puzzles do not depend on it [default: all]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    writer: Writer,
    /// Exactly this many signs [default: as few as can be]
    #[arg(long, value_name = "N", help_heading = "Futoshiki")]
    signs: Option<u32>,
    /// Exactly this many givens [default: as few as can be]
    #[arg(long, value_name = "N", help_heading = "Futoshiki")]
    givens: Option<u32>,
    /// Fill this pattern of # and . (clue border included), at any grade unless one is asked for
    #[arg(long, value_name = "FILE", conflicts_with = "size", help_heading = "Kakuro")]
    layout: Option<PathBuf>,
    /// Place the anchors symmetrically, as most published puzzles do
    #[arg(long, help_heading = "Shikaku")]
    symmetric: bool,
    /// Fewer and larger patches
    #[arg(long, help_heading = "Shikaku")]
    large_patches: bool,
    /// Mark anchors as square, tall or wide
    #[arg(long, help_heading = "Shikaku")]
    shapes: bool,
    /// Exactly this many "?" anchors
    #[arg(long, value_name = "N", default_value = "0", help_heading = "Shikaku")]
    numberless: u32,
    /// Exactly this many blocks
    #[arg(long, value_name = "N", default_value = "0", help_heading = "Shikaku")]
    blocks: u32,
}

fn grade_parser() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(Grade::ALL.map(Grade::name))
        .try_map(|name| Grade::named(&name.to_ascii_lowercase()).ok_or("unknown grade"))
}

fn parse_size(text: &str) -> Result<(u32, u32), &'static str> {
    let (cols, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    cols.parse().ok().zip(rows.parse().ok()).ok_or("give a side such as 7, or columns x rows such as 10x12")
}

impl Args {
    fn recipe(&self) -> Result<Recipe, Error> {
        let usual = match &self.layout {
            Some(path) => Recipe { kind: self.kind, ..Recipe::for_layout(layout::read(path)?) },
            None => Recipe::new(self.kind),
        };
        let (cols, rows) = self.size.unwrap_or((usual.cols, usual.rows));
        let &Self { grade, signs, givens, shapes, numberless, blocks, symmetric, large_patches, .. } = self;
        let needs = self.needs.as_deref().map(str::to_ascii_lowercase);
        Ok(Recipe {
            cols,
            rows,
            grade,
            signs,
            givens,
            shapes,
            numberless,
            blocks,
            needs,
            symmetric,
            large_patches,
            ..usual
        })
    }
}

pub(super) fn run(args: &Args, output: &Output) -> Result<(), Stop> {
    match (generate(args, output), &args.layout) {
        (Err(Stop::Refused(error)), Some(path)) => {
            let name = if path == Path::new("-") { "standard input".into() } else { path.to_string_lossy() };
            output.refuse(&format!("{}: {error}", printable(&name)));
            Ok(())
        }
        (ended, _) => ended,
    }
}

fn generate(args: &Args, output: &Output) -> Result<(), Stop> {
    let recipe = args.recipe()?;
    let seed = match args.seed {
        Some(seed) => seed,
        None => getrandom::u32().map_err(|error| message!("cli-no-seed", cause = error.to_string()))?.into(),
    };
    let (count, threads, promised) = (args.count.get(), args.threads.map(usize::from), recipe.promised_grade());
    let record = |puzzle: Puzzle, n: u64| {
        let grade = promised.or_else(|| puzzle.grade());
        named(puzzle, format!("seed-{seed}-{}", n + 1), grade)
    };
    output.show_progress(Some(count));
    if args.distinct {
        distinct(args, &recipe, seed, output, |puzzle, n| args.writer.write(&record(puzzle, n), output))?;
    } else {
        let make = |n: u64, budget: &mut Budget| Ok(record(Puzzle::generate_nth(&recipe, seed, n, budget)?, n));
        batch::in_order(count, threads, output, &make, |record| args.writer.write(&record, output))?;
    }
    if args.seed.is_none() {
        output.flush();
        output.mention(|| Language::English.say(&message!("cli-seed", seed = seed.to_string())));
    }
    Ok(())
}

/// Hands over boards with different answers, each with its place in the batch.
fn distinct(
    args: &Args,
    recipe: &Recipe,
    seed: u64,
    output: &Output,
    write: impl Fn(Puzzle, u64) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let (count, mut distinct) = (args.count.get(), Distinct::new(seed));
    distinct.check(recipe, count)?;
    // Small boards may run out of answers. They are held back, so that a refusal does not follow half a book.
    let may_run_out = u64::from(recipe.cols) * u64::from(recipe.rows) <= 36;
    let (mut held, mut places, mut found) = (Vec::new(), 0.., 0);
    let draw = |n: u64, budget: &mut Budget| Distinct::draw(recipe, seed, n, budget);
    batch::while_wanted(u64::MAX, args.threads.map(usize::from), output, &draw, |drawn| {
        if let Some(puzzle) = distinct.admit(drawn)? {
            output.advance();
            held.push(puzzle);
            found += 1;
        }
        if !may_run_out || found == count || found > MOST_HELD {
            held.drain(..).zip(&mut places).try_for_each(|(puzzle, n)| write(puzzle, n))?;
        }
        Ok(found < count)
    })
}

fn named(puzzle: Puzzle, id: String, grade: Option<Grade>) -> Record {
    Record { id: Some(id.into()), grade, ..puzzle.into() }
}
