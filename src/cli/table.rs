//! `quadrille table`.

use std::{
    io::{self, BufWriter, ErrorKind, Write},
    process::ExitCode,
};

use crate::table::{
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
    /// How many bots sit at the table, 1 to 6
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=house::MAX_PLAYERS as i64))]
    players: u8,
    /// How many games to play
    #[arg(long, default_value_t = 1)]
    games: u64,
    /// The same seed gives the same games [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// What to print of a game
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The result
    Text,
    /// The whole log
    Json,
}

pub(super) fn run(Args { command: Command::Simulate(args) }: Args) -> ExitCode {
    match simulate(&args) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}

fn simulate(args: &Simulate) -> io::Result<()> {
    let seed = args.seed.map_or_else(getrandom::u64, Ok).map_err(|error| io::Error::other(error.to_string()))?;
    let mut out = BufWriter::new(io::stdout().lock());
    for game in 0..args.games {
        let log = simulation::play(args.players.into(), seed, game);
        match args.format {
            Format::Text => writeln!(out, "{}", summary(game, &log))?,
            Format::Json => writeln!(out, "{}", serde_json::to_string(&log)?)?,
        }
    }
    out.flush()
}

fn summary(game: u64, log: &GameLog) -> String {
    let seats = log.bots.iter().zip(&log.scores).enumerate().map(|(seat, (bot, score))| {
        format!("{} {score}{}", bot.name(), if log.winners.contains(&seat) { " (wins)" } else { "" })
    });
    format!("game {}, {} rounds: {}", game + 1, log.rounds.len(), seats.collect::<Vec<_>>().join(", "))
}
