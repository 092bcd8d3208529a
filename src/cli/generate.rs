//! `quadrille generate`, `level` and `daily`.

use std::{num::NonZero, ops::RangeInclusive};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{
    batch,
    convert::Writer,
    kind_parser,
    output::{Output, Stop},
};
use crate::{
    basics::{Budget, Date, Grade, Kind, LEVELS, Recipe, message},
    formats::Record,
    puzzle::Puzzle,
    text::Language,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille generate kakuro --size 10x12 --grade hard
  quadrille generate futoshiki --size 7 --signs 28 --givens 10 --count 20 --seed 1
  quadrille generate shikaku --shapes --numberless 3 --blocks 4 --format json

Each puzzle's id holds its seed and its place in the batch: seed-1-20 is the last one above.")]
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

pub(super) fn run(args: &Args, output: &Output) -> Result<(), Stop> {
    let usual = Recipe::new(args.kind);
    let (cols, rows) = args.size.unwrap_or((usual.cols, usual.rows));
    let &Args { kind, signs, givens, shapes, numberless, blocks, .. } = args;
    let grade = args.grade.or((kind != Kind::Futoshiki).then_some(Grade::Medium));
    let recipe = Recipe { kind, cols, rows, grade, signs, givens, shapes, numberless, blocks };
    let seed = match args.seed {
        Some(seed) => seed,
        None => getrandom::u32().map_err(|error| message!("cli-no-seed", cause = error.to_string()))?.into(),
    };
    output.show_progress(Some(args.count.get()));
    let make = |n: u64, budget: &mut Budget| {
        let puzzle = Puzzle::generate_nth(&recipe, seed, n, budget)?;
        Ok(named(puzzle, format!("seed-{seed}-{}", n + 1), &recipe))
    };
    batch::in_order(args.count.get(), args.threads.map(usize::from), output, &make, |record| {
        args.writer.write(&record, output)
    })?;
    if args.seed.is_none() {
        output.flush();
        output.mention(|| Language::English.say(&message!("cli-seed", seed = seed.to_string())));
    }
    Ok(())
}

fn named(puzzle: Puzzle, id: String, recipe: &Recipe) -> Record {
    Record { id: Some(id.into()), grade: recipe.grade, ..puzzle.into() }
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille level futoshiki 57
  quadrille level kakuro 1-100 | quadrille print -o levels.pdf")]
pub(super) struct LevelArgs {
    /// Which puzzle
    #[arg(ignore_case = true, value_parser = kind_parser())]
    kind: Kind,
    /// Levels from 1 to 100, or ranges such as 11-20
    #[arg(value_name = "N", required = true, value_parser = parse_levels)]
    levels: Vec<RangeInclusive<u32>>,
    #[command(flatten)]
    writer: Writer,
}

fn parse_levels(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first @ 1..), Ok(last @ ..=LEVELS)) if first <= last => Ok(first..=last),
        _ => Err(format!("levels go from 1 to {LEVELS}")),
    }
}

pub(super) fn levels(args: &LevelArgs, output: &Output) -> Result<(), Stop> {
    let levels: Vec<u32> = args.levels.iter().cloned().flatten().collect();
    output.show_progress(Some(levels.len() as u64));
    let make = |n: u64, _: &mut Budget| {
        let level = levels[n as usize];
        Ok(named(Puzzle::level(args.kind, level)?, format!("level-{level}"), &Recipe::of_level(args.kind, level)))
    };
    batch::in_order(levels.len() as u64, None, output, &make, |record| args.writer.write(&record, output))
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille daily shikaku
  quadrille daily kakuro --date 2028-02-29 --format url")]
pub(super) struct DailyArgs {
    /// Which puzzle
    #[arg(ignore_case = true, value_parser = kind_parser())]
    kind: Kind,
    /// The day [default: today, by this computer's time zone]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
    #[command(flatten)]
    writer: Writer,
}

pub(super) fn daily(args: &DailyArgs, output: &Output) -> Result<(), Stop> {
    let date = args.date.map_or_else(|| jiff::ZonedDateTime::now().date().to_string().parse(), Ok)?;
    let record = named(Puzzle::daily(args.kind, date), format!("daily-{date}"), &Recipe::of_daily(args.kind, date));
    args.writer.write(&record, output)
}
