//! Pictures as input.

use std::{fs, io::Write, path::Path};

use super::{run, run_args, start};

/// Draws the puzzle, and gives the picture's path.
fn drawn(puzzle: &str, kind: &str, folder: &Path) -> String {
    let ran = run_args(&["convert", "--format", "png", "--output-dir", folder.to_str().unwrap()], puzzle);
    assert_eq!(ran.status, 0, "{}", ran.err);
    folder.join(format!("001-{kind}.png")).to_str().unwrap().to_owned()
}

#[test]
fn a_picture_gives_a_hint_from_a_file_or_from_standard_input() {
    // A link has no id, as a picture has none.
    let (folder, puzzle) = (tempfile::tempdir().unwrap(), run("generate kakuro --seed 3 --format url", "").out);
    let (path, hint) = (drawn(&puzzle, "kakuro", folder.path()), run("hint", &puzzle).out);
    let ran = run_args(&["hint", &path], "");
    assert_eq!((ran.status, &ran.out, &*ran.err), (0, &hint, ""));
    let mut child = start(&["hint"]);
    child.stdin.take().unwrap().write_all(&fs::read(&path).unwrap()).unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, hint.as_bytes());
    run_args(&["hint", &path, "--kind", "shikaku"], "").refuses("Kakuro");
}

#[test]
fn doubts_are_in_the_json_and_on_standard_error() {
    let folder = tempfile::tempdir().unwrap();
    let path = drawn("shikaku\n2 . 2 .\n. 2 . 2\n4 . . .\n. . . 4\n", "shikaku", folder.path());
    let ran = run_args(&["convert", &path, "--format", "json"], "");
    let [row, col] = [0, 1].map(|axis| ran.json()[0]["doubts"][0][axis].as_u64().unwrap() + 1);
    assert!(ran.status == 0 && ran.err.contains(&format!("against the picture: r{row}c{col}")), "{}", ran.err);
}

#[test]
fn a_book_gives_its_puzzles_and_not_their_solutions() {
    let folder = tempfile::tempdir().unwrap();
    let book = folder.path().join("book.pdf").to_str().unwrap().to_owned();
    let puzzles =
        ["kakuro", "shikaku"].map(|kind| run(&format!("generate {kind} --size 6 --seed 1 --format url"), "").out);
    assert_eq!(run_args(&["print", "-o", &book, "--per-page", "1", "--no-cover"], &puzzles.concat()).status, 0);
    let read = |flags: &[&str]| run_args(&[&["convert", &book, "--format", "url"], flags].concat(), "");
    assert_eq!(read(&[]).out, puzzles.concat());
    assert_eq!(read(&["--pages", "2"]).out, puzzles[1]);
    assert_eq!(read(&["--kind", "shikaku"]).out, puzzles[1]);
    read(&["--pages", "9"]).refuses("no page 9");

    let mut bytes = std::fs::read(&book).unwrap();
    let width = bytes.windows(14).position(|part| part == b"MediaBox [0 0 ").unwrap() + 14;
    bytes[width] = b'3';
    std::fs::write(&book, bytes).unwrap();
    let ran = read(&[]);
    assert_eq!((ran.status, &ran.out), (2, &puzzles[1]));
    assert!(ran.err.contains("page 1: the grid in this picture is cut off"), "{}", ran.err);
}

#[test]
fn what_cannot_be_read_is_named() {
    run("solve", "%PDF-1.7\n").refuses("PDF is damaged");
    run("solve", "\0\0\0\x18ftypheic\0\0\0\0").refuses("HEIC");
    run("solve", "RIFF\x20\0\0\0WEBPVP8 ").refuses("damaged");
}
