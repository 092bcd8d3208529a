//! Books of 1,000 puzzles: the whole process, with reading, solving and grading.

#[allow(dead_code, reason = "each benchmark uses a part of it")]
mod common;

use std::fs;

const PUZZLES: u32 = 1000;

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let [input, book] = ["puzzles.jsonl", "book.pdf"].map(|name| folder.path().join(name).display().to_string());
    println!("{:<32}{:>14}{:>12}{:>10}", "1,000 puzzles", "processor s", "memory MB", "PDF MB");
    for (kind, size) in [("futoshiki", "7"), ("shikaku", "15"), ("kakuro", "15")] {
        let puzzles = common::generate(kind, size, PUZZLES).output;
        fs::write(&input, puzzles).expect("a temporary file");
        let press = ["--paper", "6x9in", "--gutter", "10mm", "--chapters", "--title", "A thousand"];
        let books = [
            ("", &[][..]),
            (", QR codes", &["--app-url", "https://example.org/quadrille/"]),
            (", for a press", &press),
            // These two options explain every puzzle, which takes as long as `quadrille grade` does.
            (", sorted, nudges", &["--sort", "--nudges"]),
        ];
        for (extra, flags) in books {
            let run = common::measure(common::QUADRILLE, &[&["print", &input, "-o", &book], flags].concat());
            let megabytes = fs::metadata(&book).expect("the book").len() as f64 / 1e6;
            let name = format!("{kind} {size}×{size}{extra}");
            println!("{name:<32}{:>14.2}{:>12}{megabytes:>10.1}", run.seconds, run.peak_kilobytes / 1000);
        }
    }
}
