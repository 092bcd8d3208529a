//! `quadrille combos`.

use super::{
    Report,
    output::{Output, Stop},
};
use crate::{
    basics::{Digits, message},
    formats::json,
    kakuro::combos,
    text::Language,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille combos 23 3
  quadrille combos 20 4 --with 1 --without 89")]
pub(super) struct Args {
    /// What the digits add up to
    sum: u32,
    /// How many cells the run has
    #[arg(value_parser = clap::value_parser!(u8).range(1..=9))]
    length: u8,
    /// Digits that must all be there
    #[arg(long, value_name = "DIGITS", value_parser = parse_digits)]
    with: Vec<Digits>,
    /// Digits that must not be there
    #[arg(long, value_name = "DIGITS", value_parser = parse_digits)]
    without: Vec<Digits>,
    /// How to write the sets
    #[arg(long, value_enum, default_value = "text")]
    format: Report,
}

fn parse_digits(text: &str) -> Result<Digits, &'static str> {
    let digits = text.bytes().filter(|byte| !b" ,+".contains(byte));
    digits
        .map(|byte| matches!(byte, b'1'..=b'9').then(|| byte - b'0').ok_or("give digits from 1 to 9, such as 89"))
        .collect()
}

pub(super) fn run(args: &Args, output: &Output) -> Result<(), Stop> {
    let possible = combos::sums(args.length);
    let Some(sum) = u8::try_from(args.sum).ok().filter(|sum| possible.contains(sum)) else {
        let (least, most) = possible.into_inner();
        return Err(message!(
            "cli-combos-impossible",
            sum = args.sum,
            length = args.length,
            least = least,
            most = most
        )
        .into());
    };
    let is_wanted = |set: &&Digits| {
        args.with.iter().all(|&with| set.includes(with))
            && args.without.iter().all(|&without| (**set & without).is_empty())
    };
    let sets: Vec<Vec<u8>> =
        combos::combos(args.length, Some(sum)).iter().filter(is_wanted).map(|set| set.iter().collect()).collect();
    output.line(|out| match args.format {
        Report::Json => json::push(out, &sets),
        Report::Text if sets.is_empty() => out.push_str(&Language::English.word("cli-combos-none")),
        Report::Text => {
            let spell = |set: &Vec<u8>| set.iter().map(u8::to_string).collect::<Vec<_>>().join("+");
            out.push_str(&sets.iter().map(spell).collect::<Vec<_>>().join("\n"));
        }
    })
}
