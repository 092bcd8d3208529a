//! Solving beside Gecode, search against search and process against process:
//! `cargo bench --bench solve [-- PATH…]`.
//!
//! A path is a JSON Lines file of one kind of puzzle, or a folder of such `.jsonl` files. Without one,
//! it generates its puzzles, which are easier than published ones.

#[allow(dead_code, reason = "each benchmark uses a part")]
mod common;
mod peers;

use std::{env, fs, hint::black_box, path::PathBuf, time::Instant};

use peers::Gecode;
use quadrille::{Budget, Puzzle};

/// What to generate when no path is given.
const SIZES: [(&str, &str); 3] = [("futoshiki", "7"), ("kakuro", "13"), ("shikaku", "15")];

/// Enough to outweigh the hundredth of a second in which times are counted.
const SMALL_BATCH_BYTES: usize = 10_000_000;

/// Our search is timed by its quickest pass over the puzzles, as the peer's is.
const PASSES: usize = 5;

fn main() {
    let mut batches = batches_from_paths();
    if batches.is_empty() {
        batches = SIZES.map(|(kind, size)| (format!("{kind} {size}"), common::generate(kind, size, 200).output)).into();
    }
    let folder = tempfile::tempdir().expect("a temporary folder");
    let gecode = Gecode::compile(folder.path()).inspect_err(|why| eprintln!("Gecode is missing: {why}")).ok();
    let mut searches = "| search | ours, µs | Gecode's best model | its search, µs | times faster \
        | with building its model |\n|---|--:|---|--:|--:|--:|\n"
        .to_owned();
    let mut processes = "| process | ours, µs | Gecode's, µs | times faster | ten times the batch: time \
        | memory, MB | `check` of the solution, µs |\n|---|--:|--:|--:|--:|--:|--:|\n"
        .to_owned();
    for (name, lines) in batches {
        let puzzles: Vec<serde_json::Value> = lines.lines().filter_map(clues_only).collect();
        let Some(kind) = puzzles.first().and_then(|first| first["kind"].as_str()) else {
            common::fail(&format!("{name} holds no puzzles as JSON lines"));
        };
        let copies = SMALL_BATCH_BYTES.div_ceil(puzzles.iter().map(|puzzle| puzzle.to_string().len()).sum());
        let [small, large] = [copies, 10 * copies].map(|copies| run("solve", &puzzles, copies));
        let checked = run("check", &answered(&puzzles, &small.output), 10 * copies);
        let micros = |seconds: f64, copies: usize| 1e6 * seconds / (copies * puzzles.len()) as f64;
        let (search, process) = (micros(search_seconds(&puzzles), 1), micros(large.seconds, 10 * copies));
        let [their_search, their_process] = match gecode.as_ref().map(|gecode| (gecode, gecode.best(kind, &puzzles))) {
            None => ["not installed | | |".to_owned(), "|".to_owned()],
            Some((_, None)) => ["none finishes | | |".to_owned(), "|".to_owned()],
            Some((gecode, Some(pass))) => {
                let ours: Vec<_> = small.output.lines().take(puzzles.len()).map(solution_count).collect();
                assert_eq!(ours, pass.counts, "Gecode counts other solutions in {name}");
                let [searching, building] = [pass.searching_seconds, pass.building_seconds].map(|all| micros(all, 1));
                let whole = micros(gecode.process_seconds(kind, pass.model, &puzzles, copies), copies);
                let (bare, built) = (searching / search, (searching + building) / search);
                [
                    format!("{} | {searching:.0} | {bare:.1} | {built:.1}", pass.model),
                    format!("{whole:.0} | {:.1}", whole / process),
                ]
            }
        };
        searches += &format!("| {name} | {search:.1} | {their_search} |\n");
        processes += &format!(
            "| {name} | {process:.1} | {their_process} | ×{:.1} | {:.1} → {:.1} | {:.1} |\n",
            large.seconds / small.seconds,
            small.peak_kilobytes as f64 / 1024.0,
            large.peak_kilobytes as f64 / 1024.0,
            micros(checked.seconds, 10 * copies),
        );
    }
    print!("{searches}\n{processes}");
}

/// One pass of `Puzzle::solve`, which includes listing the candidates and building the answer.
fn search_seconds(puzzles: &[serde_json::Value]) -> f64 {
    let puzzles: Vec<Puzzle> = puzzles.iter().map(|puzzle| puzzle.to_string().parse().expect("a puzzle")).collect();
    let pass = |_| {
        let start = Instant::now();
        puzzles.iter().for_each(|puzzle| drop(black_box(puzzle.solve(Budget::default()))));
        start.elapsed().as_secs_f64()
    };
    (0..PASSES).map(pass).fold(f64::INFINITY, f64::min)
}

/// Up to two, in a line of our JSON.
fn solution_count(line: &str) -> usize {
    let answer: serde_json::Value = serde_json::from_str(line).expect("JSON");
    ["solution", "second"].into_iter().filter(|&field| !answer[field].is_null()).count()
}

/// Each file's name and text.
fn batches_from_paths() -> Vec<(String, String)> {
    let mut files = Vec::new();
    // Cargo adds `--bench`.
    for path in env::args().skip(1).filter(|arg| !arg.starts_with("--")).map(PathBuf::from) {
        let Ok(folder) = fs::read_dir(&path) else {
            files.push(path);
            continue;
        };
        let before = files.len();
        files.extend(
            folder.flatten().map(|entry| entry.path()).filter(|file| file.extension() == Some("jsonl".as_ref())),
        );
        if files.len() == before {
            common::fail(&format!("{} has no .jsonl files", path.display()));
        }
    }
    files.sort();
    let read = |file: PathBuf| {
        let text =
            fs::read_to_string(&file).unwrap_or_else(|error| common::fail(&format!("{}: {error}", file.display())));
        (file.file_name().unwrap_or_default().to_string_lossy().into_owned(), text)
    };
    files.into_iter().map(read).collect()
}

/// A collection may store its answers too; skipping over them is not what is being timed.
fn clues_only(line: &str) -> Option<serde_json::Value> {
    let mut puzzle: serde_json::Value = serde_json::from_str(line).ok()?;
    puzzle.as_object_mut()?.remove("solution");
    Some(puzzle)
}

/// Each puzzle with the solution from its line of `solve`'s output as its progress.
fn answered(puzzles: &[serde_json::Value], solved: &str) -> Vec<serde_json::Value> {
    let mut games = puzzles.to_vec();
    for (game, line) in games.iter_mut().zip(solved.lines()) {
        game["progress"] = serde_json::from_str::<serde_json::Value>(line).expect("JSON")["solution"].take();
    }
    games
}

fn run(command: &str, puzzles: &[serde_json::Value], copies: usize) -> common::Run {
    let batch = tempfile::NamedTempFile::new().expect("a temporary file");
    let once: String = puzzles.iter().map(|puzzle| puzzle.to_string() + "\n").collect();
    fs::write(&batch, once.repeat(copies)).expect("room for the batch");
    let run = common::measure(common::QUADRILLE, &[command, &batch.path().to_string_lossy(), "--format", "json"]);
    assert_eq!(run.output.lines().count(), puzzles.len() * copies);
    run
}
