//! The command line.

mod batch;
mod check;
mod combos;
mod convert;
mod files;
mod generate;
mod grade;
mod input;
mod output;
mod picture;
#[cfg(feature = "pdf")]
mod print;
mod reason;
mod scans;
#[cfg(feature = "server")]
mod serve;
mod solve;
mod table;

use std::process::ExitCode;

use clap::{
    CommandFactory, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use output::{Output, Stop};

use crate::{
    basics::{Error, Kind, Value, message},
    formats::{Record, typed},
    text::Language,
};

/// Futoshiki, Kakuro and Shikaku: play, solve, explain, generate and print.
#[derive(Parser)]
#[command(
    name = "quadrille",
    version,
    after_help = "Examples:
  quadrille                                   play in your browser
  quadrille solve puzzle.txt                  solve a typed grid, JSON, a link or a game ID
  quadrille daily kakuro | quadrille explain  today's Kakuro, step by step
  quadrille generate kakuro --size 15x15 --count 100 | quadrille print -o book.pdf

Exit status: 0 done; 1 a puzzle has no solution, several, or was not decided in time;
2 bad input, bad usage, or a request that cannot be met."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the app and print its address (the default)
    #[cfg(feature = "server")]
    Serve(serve::Args),
    /// Solve puzzles, and say whether each solution is the only one
    Solve(solve::Args),
    /// Solve puzzles step by step, as a person would
    #[command(after_help = reason::EXPLAIN_EXAMPLES)]
    Explain(reason::Args),
    /// Point out a mistake, or prove the next move
    #[command(after_help = reason::HINT_EXAMPLES)]
    Hint(reason::Args),
    /// Say how hard puzzles are, and which techniques they take
    #[command(after_help = grade::EXAMPLES)]
    Grade(reason::Args),
    /// Say which moves of a game followed from the board, and how
    #[command(after_help = reason::REVIEW_EXAMPLES)]
    Review(reason::Args),
    /// Mark answers by the rules
    Check(check::Args),
    /// Make new puzzles
    Generate(generate::Args),
    /// Write levels of the app
    Level(generate::LevelArgs),
    /// Write the app's puzzle of a day
    Daily(generate::DailyArgs),
    /// Write puzzles in another format
    Convert(convert::Args),
    /// Make a puzzle book, as PDF
    #[cfg(feature = "pdf")]
    Print(print::Args),
    /// List the sets of digits that make a Kakuro sum
    Combos(combos::Args),
    /// Kakuro Race, the table game
    Table(table::Args),
    #[cfg(feature = "server")]
    #[command(hide = true)]
    DrawPages(scans::DrawPages),
    /// Write a completion script for a shell
    #[command(after_help = "Examples:
  quadrille completions bash > ~/.local/share/bash-completion/completions/quadrille
  quadrille completions fish > ~/.config/fish/completions/quadrille.fish")]
    Completions { shell: clap_complete::Shell },
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    let output = Output::new();
    let ended = match Arguments::parse().command {
        #[cfg(feature = "server")]
        None => return serve::run(serve::Args::default()),
        #[cfg(not(feature = "server"))]
        None => Arguments::command().error(clap::error::ErrorKind::MissingSubcommand, "name a command").exit(),
        #[cfg(feature = "server")]
        Some(Command::Serve(args)) => return serve::run(args),
        #[cfg(feature = "server")]
        Some(Command::DrawPages(args)) => return args.run(),
        Some(Command::Table(args)) => return table::run(args),
        Some(Command::Solve(args)) => solve::run(&args, &output),
        Some(Command::Explain(args)) => reason::explain(&args, &output),
        Some(Command::Hint(args)) => reason::hint(&args, &output),
        Some(Command::Review(args)) => reason::review(&args, &output),
        Some(Command::Grade(args)) => grade::run(&args, &output),
        Some(Command::Check(args)) => check::run(&args, &output),
        Some(Command::Generate(args)) => generate::run(&args, &output),
        Some(Command::Level(args)) => generate::levels(&args, &output),
        Some(Command::Daily(args)) => generate::daily(&args, &output),
        Some(Command::Convert(args)) => convert::run(&args, &output),
        #[cfg(feature = "pdf")]
        Some(Command::Print(args)) => print::run(&args, &output),
        Some(Command::Combos(args)) => combos::run(&args, &output),
        Some(Command::Completions { shell }) => completions(shell, &output),
    };
    output.finish(ended)
}

fn completions(shell: clap_complete::Shell, output: &Output) -> Result<(), Stop> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "quadrille", &mut script);
    output.line(|out| out.push_str(String::from_utf8_lossy(&script).trim_end()))
}

/// How a command that answers with something other than puzzles writes.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Report {
    /// For people
    #[default]
    Text,
    /// One line for each answer
    Json,
}

/// What an answer in text starts with: which puzzle it is, and any cells that were guessed at in a picture.
fn heading(record: &Record, language: Language) -> String {
    let doubts = doubts(record).map(|doubts| format!("\n{}", doubts.sentence(language)));
    typed::heading_text(record) + &doubts.unwrap_or_default()
}

/// For a puzzle with several solutions: a line on how to mark its typed digits as given, if they leave only one.
fn givens_advice(record: &Record, worker: &batch::Worker, language: Language) -> Option<String> {
    worker.spend(|budget| record.is_settled_by_progress(budget)).then(|| language.word("cli-mark-givens") + "\n")
}

fn doubts(record: &Record) -> Option<Error> {
    let cells = Value::all(record.doubts.iter().copied());
    (!record.doubts.is_empty()).then(|| message!("scan-doubts", cells = cells).into())
}

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.map(Kind::name))
        .try_map(|name| Kind::named(&name.to_ascii_lowercase()).ok_or("unknown kind"))
}

fn parse_language(tag: &str) -> Result<Language, String> {
    Language::from_tag(tag).ok_or_else(|| format!("use one of {}", languages()))
}

fn languages() -> String {
    Language::ALL.map(Language::code).join(", ")
}
