//! `quadrille serve`.

use std::process::ExitCode;

#[derive(clap::Args, Default)]
pub(super) struct Args {}

pub(super) fn run(_: Args) -> ExitCode {
    ExitCode::from(2)
}
