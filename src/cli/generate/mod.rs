//! `quadrille generate`, `level` and `daily`.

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
    input, kind_parser,
    output::{Output, Stop},
};
use crate::{
    basics::{Budget, Error, Grade, Kind, Recipe, message},
    formats::{self, Record},
    puzzle::{Batch, Generated},
    text::{Language, printable},
};

/// A batch that has come this far is written as it goes.
const MOST_HELD: u64 = 20_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille generate kakuro --size 10x12 --grade hard
  quadrille generate futoshiki --size 7 --signs 28 --givens 10 --count 20 --seed 1
  quadrille generate shikaku --shapes --numberless 3 --blocks 4 --format json
  quadrille generate futoshiki --size 7 --needs fish
  quadrille generate shikaku --size 20 --symmetric --large-patches --count 50 --distinct
  quadrille generate kakuro --layout heart.txt

A batch has no puzzle twice, and no answer twice while there are new ones.
Each id holds the seed, the place in the batch and a tag for the options: seed-1-20-9f3a1c.
A seed keeps its boards from release to release, except with --needs or --grade expert.")]
pub(super) struct Args {
    /// Which puzzle
    #[arg(ignore_case = true, value_parser = kind_parser())]
    kind: Kind,
    /// A side, or columns x rows: 7, 10x12. A Kakuro's counts the clue border [default: 6 for Futoshiki, else 10]
    #[arg(long)]
    size: Option<String>,
    /// For Kakuro and Shikaku [default: medium]
    #[arg(long, ignore_case = true, value_parser = grade_parser())]
    grade: Option<Grade>,
    /// A technique that the puzzle cannot do without, as `explain --format json` names it. It sets the grade
    #[arg(long, value_name = "TECHNIQUE")]
    needs: Option<String>,
    /// Refuse a batch that would have to repeat an answer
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
    PossibleValuesParser::new(Grade::ALL.map(Grade::name)).try_map(|name| name.parse())
}

impl Args {
    fn recipe(&self) -> Result<Recipe, Error> {
        let mut usual = self.layout.as_deref().map_or(Ok(Recipe::new(self.kind)), read_pattern)?;
        self.size.iter().try_for_each(|size| usual.set_size(size))?;
        let &Self { kind, grade, signs, givens, shapes, numberless, blocks, symmetric, large_patches, .. } = self;
        let needs = self.needs.as_deref().map(str::to_ascii_lowercase);
        Ok(Recipe { kind, grade, signs, givens, shapes, numberless, blocks, needs, symmetric, large_patches, ..usual })
    }
}

fn read_pattern(path: &Path) -> Result<Recipe, Error> {
    let text = input::open(path.as_os_str()).0.and_then(formats::read_text);
    Recipe::for_pattern(&text.map_err(|error| message!("generate-layout-unread", cause = error.cause))?)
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
    // The smallest boards may run out. They are held back, so that a refusal does not follow half a book.
    let may_run_out = recipe.answer_bits() <= MOST_HELD.ilog2() && recipe.cols.saturating_mul(recipe.rows) <= 36;
    let (count, source) = (args.count.get(), Batch::new(recipe, seed));
    let mut boards = if args.distinct { source.clone().distinct() } else { source.clone() };
    boards.check(count)?;
    output.show_progress(Some(count));
    let (mut held, mut found) = (Vec::new(), 0);
    let draw = |n: u64, budget: &mut Budget| source.draw(n, budget);
    let threads = args.threads.map(usize::from).or((count == 1).then_some(1));
    batch::while_wanted(u64::MAX, threads, output, &draw, |drawn| {
        if let Some(Generated { puzzle, id, grade }) = boards.admit(drawn)? {
            output.advance();
            held.push(Record { id: Some(id.into()), grade, ..puzzle.into() });
            found += 1;
        }
        if !may_run_out || found == count || found > MOST_HELD {
            held.drain(..).try_for_each(|record| args.writer.write(&record, output))?;
        }
        Ok(found < count)
    })?;
    if args.seed.is_none() {
        output.flush();
        output.mention(|| Language::English.say(&message!("cli-seed", seed = seed.to_string())));
    }
    Ok(())
}
