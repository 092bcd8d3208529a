//! `quadrille table`.

use std::process::ExitCode;

use super::{
    Report,
    output::{Output, Stop},
};
use crate::basics::message;
use crate::race::{
    house,
    simulation::{self, GameLog},
};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Let bots of mixed strength play, and print one line for each game
    #[command(after_help = "Example:\n  quadrille table simulate --players 4 --games 100 --seed 1 --format json")]
    Simulate(Simulate),
}

#[derive(clap::Args)]
struct Simulate {
    /// How many bots play, 1 to 6
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=house::MAX_PLAYERS as i64))]
    players: u8,
    /// How many games to play
    #[arg(long, default_value_t = 1)]
    games: u64,
    /// The same seed gives the same games [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// The result as text, or the whole log as JSON
    #[arg(long, value_enum, default_value = "text")]
    format: Report,
}

pub(super) fn run(Args { command: Command::Simulate(args) }: Args) -> ExitCode {
    let output = Output::new();
    let ended = simulate(&args, &output);
    output.finish(ended)
}

fn simulate(args: &Simulate, output: &Output) -> Result<(), Stop> {
    let seed = args.seed.map_or_else(getrandom::u64, Ok);
    let seed = seed.map_err(|error| message!("cli-no-seed", cause = error.to_string()))?;
    output.show_progress(Some(args.games));
    for game in 0..args.games {
        let log = simulation::play(args.players.into(), seed, game);
        output.line(|out| match args.format {
            Report::Text => out.push_str(&summary(game, &log)),
            Report::Json => out.push_str(&serde_json::to_string(&log).expect("a log is plain data")),
        })?;
        output.advance();
    }
    Ok(())
}

fn summary(game: u64, log: &GameLog) -> String {
    let seats = log.bots.iter().zip(&log.scores).enumerate().map(|(seat, (bot, score))| {
        format!("{} {score}{}", bot.name(), if log.winners.contains(&seat) { " (wins)" } else { "" })
    });
    format!("game {}, {} rounds: {}", game + 1, log.rounds.len(), seats.collect::<Vec<_>>().join(", "))
}
