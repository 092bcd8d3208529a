//! The binary, run as a user would.

#![cfg(feature = "cli")]

mod check;
mod files;
mod generate;
#[cfg(feature = "pdf")]
mod pictures;
#[cfg(feature = "pdf")]
mod print;
mod solve;
mod streams;

use std::{
    io::Write,
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::Value;

const FUTOSHIKI: &str = "3:0R,0R,0,0,0,0,0,0,2,\n";
const SHIKAKU: &str = "3x2:2d4\n";
const NO_SOLUTION: &str = "2x2:2b3\n";
const TWO_SOLUTIONS: &str = "2x2:2b2\n";

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn refuses(&self, naming: &str) {
        assert!(self.status == 2 && self.err.contains(naming), "status {}: {}", self.status, self.err);
    }
}

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run_args(args: &[&str], input: &str) -> Ran {
    let mut child = start(args);
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // A command that refuses its arguments never reads.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ran { status: output.status.code().unwrap(), out: text(&output.stdout), err: text(&output.stderr) }
}

fn run(command: &str, input: &str) -> Ran {
    run_args(&command.split(' ').collect::<Vec<_>>(), input)
}

#[test]
fn help_version_and_completions() {
    for command in ["solve", "explain", "hint", "check", "generate", "level", "daily", "convert", "combos"] {
        assert!(run(&format!("{command} --help"), "").out.contains("Examples:"), "{command}");
    }
    assert_eq!(run("--version", "").out, concat!("quadrille ", env!("CARGO_PKG_VERSION"), "\n"));
    assert!(run("completions bash", "").out.contains("--time-limit"));
    run("solv", "").refuses("solve");
}

#[test]
fn combos() {
    assert_eq!(run("combos 23 3 --format json", "").out, "[[6,8,9]]\n");
    assert_eq!(run("combos 23 3 --with 1", "").out, "No combination is left.\n");
    assert_eq!(run("combos 12 3 --with 1 --without 9", "").out, "1+3+8\n1+4+7\n1+5+6\n");
    run("combos 25 3", "").refuses("6 to 24");
    run("combos 9 2 --with 0", "").refuses("1 to 9");
}
