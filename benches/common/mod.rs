//! Timing whole processes, ours and Simon Tatham's. Needs Debian's `time`, or its like.

use std::{
    fs,
    path::Path,
    process::{self, Command, Stdio},
};

pub const QUADRILLE: &str = env!("CARGO_BIN_EXE_quadrille");

/// Each figure is the best of so many runs.
const RUNS: usize = 3;

pub struct Run {
    /// Processor time, which other work on the machine disturbs less than the clock.
    pub seconds: f64,
    pub peak_kilobytes: u64,
    pub output: String,
}

pub fn measure(program: &str, args: &[&str]) -> Run {
    let runs = (0..RUNS).map(|_| measure_once(program, args));
    runs.min_by(|a, b| a.seconds.total_cmp(&b.seconds)).expect("there is a run")
}

fn measure_once(program: &str, args: &[&str]) -> Run {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let (figures, output) = (folder.path().join("figures"), folder.path().join("output"));
    let status = Command::new("time")
        .args(["--quiet", "--format=%U %S %M", "--output"])
        .arg(&figures)
        .arg(program)
        .args(args)
        .stdin(Stdio::null())
        .stdout(fs::File::create(&output).expect("a temporary file"))
        .status()
        .unwrap_or_else(|error| fail(&format!("cannot run GNU time ({error}); install the package `time`")));
    // Status 1 only says that some puzzle has no one solution.
    if !matches!(status.code(), Some(0 | 1)) {
        fail(&format!("`{program} {}` failed: {status}", args.join(" ")));
    }
    let read = |path| fs::read_to_string(path).expect("a file just written");
    let figures: Vec<f64> = read(&figures).split_whitespace().filter_map(|figure| figure.parse().ok()).collect();
    let [user, system, peak] = figures[..] else { fail("`time` is not GNU time") };
    // It counts in hundredths of a second.
    Run { seconds: (user + system).max(0.01), peak_kilobytes: peak as u64, output: read(&output) }
}

/// So many boards from one of Tatham's generators; none if it is not installed.
pub fn peer(game: &str, params: &str, count: u32) -> Option<Run> {
    let in_games = format!("/usr/games/{game}");
    let program = if Path::new(&in_games).exists() { &in_games } else { game };
    Command::new(program).arg("--version").output().ok()?;
    Some(measure(program, &["--generate", &count.to_string(), &format!("{params}#1")]))
}

/// So many of our boards as JSON lines, on one thread. Options may follow the size, with spaces between.
pub fn generate(kind: &str, size: &str, count: u32) -> Run {
    let request = format!("generate {kind} --size {size} --count {count} --seed 1 --threads 1 --format json");
    measure(QUADRILLE, &request.split(' ').collect::<Vec<_>>())
}

pub fn fail(why: &str) -> ! {
    eprintln!("{why}");
    process::exit(2)
}
