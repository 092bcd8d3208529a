//! `quadrille level` and `daily`.

use std::ops::RangeInclusive;

use jiff::{Timestamp, tz::TimeZone};

use crate::{
    basics::{Budget, Date, Error, Kind, LEVELS, message},
    cli::{
        batch,
        convert::Writer,
        kind_parser,
        output::{Output, Stop},
    },
    formats::Record,
    text::Language,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille level futoshiki 57
  quadrille level kakuro 1-100 | quadrille print -o levels.pdf")]
pub(in crate::cli) struct LevelArgs {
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

pub(in crate::cli) fn levels(args: &LevelArgs, output: &Output) -> Result<(), Stop> {
    let levels: Vec<u32> = args.levels.iter().cloned().flatten().collect();
    output.show_progress(Some(levels.len() as u64));
    let make = |n: u64, _: &mut Budget| Record::level(args.kind, levels[n as usize]);
    batch::in_order(levels.len() as u64, None, output, &make, |record| args.writer.write(&record, output))
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille daily shikaku
  quadrille daily kakuro --date 2028-02-29 --format url
  quadrille daily futoshiki --date 2028-03-01..2028-03-31 | quadrille print -o march.pdf")]
pub(in crate::cli) struct DailyArgs {
    /// Which puzzle
    #[arg(ignore_case = true, value_parser = kind_parser())]
    kind: Kind,
    /// The day, or the first and last of a range: 2028-03-01..2028-03-31 [default: today, by this computer's time zone]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_dates)]
    date: Option<RangeInclusive<Date>>,
    #[command(flatten)]
    writer: Writer,
}

fn parse_dates(text: &str) -> Result<RangeInclusive<Date>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let [first, last] = [first, last].map(|date| date.parse::<Date>().map_err(|error| error.to_string()));
    Some(first?..=last?).filter(|range| !range.is_empty()).ok_or_else(|| "the range ends before it starts".to_owned())
}

pub(in crate::cli) fn daily(args: &DailyArgs, output: &Output) -> Result<(), Stop> {
    let range = args.date.clone().map_or_else(|| today(output).map(|today| today..=today), Ok)?;
    let days = std::iter::successors(Some(*range.start()), |day| day.tomorrow());
    let days: Vec<Date> = days.take_while(|day| range.contains(day)).collect();
    output.show_progress(Some(days.len() as u64));
    let make = |n: u64, _: &mut Budget| Ok(Record::daily(args.kind, days[n as usize]));
    batch::in_order(days.len() as u64, None, output, &make, |record| args.writer.write(&record, output))
}

fn today(output: &Output) -> Result<Date, Error> {
    let zone = TimeZone::try_system().unwrap_or_else(|_| {
        output.say(&format!("quadrille: {}", Language::English.say(&message!("generate-no-time-zone"))));
        TimeZone::UTC
    });
    zone.to_datetime(Timestamp::now()).date().to_string().parse()
}
