//! `cargo xtask`: everything that takes more than Cargo.

mod install;
mod python;
mod release;
mod shell;
mod site;
mod steps;
mod tools;

use std::{env, process::ExitCode};

use anyhow::{Context, Result, bail};

const USAGE: &str = "Usage:
  cargo xtask site [--rooms URL] [--out DIR] [--quick]
      Builds the static site in target/site. --rooms names a room server, such as https://rooms.example.org.
      --quick builds faster, and larger.
  cargo xtask test [--quick] [STEP…] [-- ARGUMENTS FOR PLAYWRIGHT]
      Installs the tools that are missing, then runs these steps, or all of them.
      --quick takes a few minutes: it builds no WebAssembly, lints one set of features, and only plays in Chromium.
  cargo xtask bench
      Measures the app in a browser, on both hosts.
  cargo xtask release
      Makes the crate, this system's binary, the wheel and the static site, in target/quadrille-VERSION.

Steps:";

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    match run(&args.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &[&str]) -> Result<()> {
    env::set_current_dir(shell::root()).context("cannot enter the project's folder")?;
    match args {
        [] | ["help"] | [.., "--help" | "-h"] => {
            println!("{USAGE}\n{}", steps::list());
            Ok(())
        }
        ["site", options @ ..] => site::build(&site::Options::parse(options)?),
        ["test", rest @ ..] => {
            let mut parts = rest.splitn(2, |arg| *arg == "--");
            steps::run(parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
        }
        ["bench", playwright @ ..] => steps::bench(playwright),
        ["release"] => release::build(),
        [other, ..] => bail!("there is no task `{other}`; `cargo xtask help` lists them"),
    }
}
