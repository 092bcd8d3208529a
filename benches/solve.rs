//! Solving batches, reading and writing included: `cargo bench --bench solve [-- PATH…]`.
//!
//! A path is a JSON Lines file of one kind of puzzle, or a folder of such `.jsonl` files. Without one,
//! it generates its puzzles, which are easier than published ones.

mod common;

use std::{env, fs, path::PathBuf};

/// The bare search time of the fastest complete solvers on published puzzles, in microseconds, on a
/// machine where the yardstick takes 2,000; and the size to generate.
const PEERS: [(&str, &str, f64, &str); 3] =
    [("futoshiki", "Gecode", 34.0, "7"), ("kakuro", "Gecode", 88.0, "13"), ("shikaku", "dancing links", 338.0, "15")];

/// Enough to outweigh the hundredth of a second in which times are counted.
const SMALL_BATCH_BYTES: usize = 20_000_000;

fn main() {
    let mut batches = batches_from_paths();
    if batches.is_empty() {
        batches
            .extend(PEERS.map(|(kind, .., size)| {
                (format!("generated {size}×{size}"), common::generate(kind, size, 200).output)
            }));
    }
    let yardstick = common::yardstick();
    println!("| puzzles | kind | µs each | peer | peer's µs | times faster | ten times the batch: time | memory, MB |");
    println!("|---|---|--:|---|--:|--:|--:|--:|");
    for (name, lines) in batches {
        let puzzles: Vec<serde_json::Value> = lines.lines().filter_map(clues_only).collect();
        let Some((kind, peer, bare_search, _)) =
            PEERS.into_iter().find(|(kind, ..)| puzzles.first().is_some_and(|first| first["kind"] == *kind))
        else {
            common::fail(&format!("{name} holds no puzzles as JSON lines"));
        };
        let copies = SMALL_BATCH_BYTES.div_ceil(puzzles.iter().map(|puzzle| puzzle.to_string().len()).sum());
        let [small, large] = [copies, 10 * copies].map(|copies| solve(&puzzles, copies));
        let (each, theirs) = (large.seconds / (10 * copies * puzzles.len()) as f64, yardstick * bare_search / 2000.0);
        println!(
            "| {name} | {kind} | {:.1} | {peer}, scaled | {:.0} | {:.1} | ×{:.1} | {:.1} → {:.1} |",
            each * 1e6,
            theirs * 1e6,
            theirs / each,
            large.seconds / small.seconds,
            small.peak_kilobytes as f64 / 1024.0,
            large.peak_kilobytes as f64 / 1024.0,
        );
    }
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

fn solve(puzzles: &[serde_json::Value], copies: usize) -> common::Run {
    let batch = tempfile::NamedTempFile::new().expect("a temporary file");
    let once: String = puzzles.iter().map(|puzzle| puzzle.to_string() + "\n").collect();
    fs::write(&batch, once.repeat(copies)).expect("room for the batch");
    let run = common::measure(common::QUADRILLE, &["solve", &batch.path().to_string_lossy(), "--format", "json"]);
    assert_eq!(run.output.lines().count(), puzzles.len() * copies);
    run
}
