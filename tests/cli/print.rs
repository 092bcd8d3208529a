//! `print`. What a PDF reader makes of the books is in `tests/peers`.

use std::fs;

use super::{FUTOSHIKI, SHIKAKU, TWO_SOLUTIONS, run, run_args};

fn pages(flags: &str, input: &str) -> usize {
    let ran = run(format!("print -o - {flags}").trim(), input);
    assert!(ran.status == 0 && ran.out.starts_with("%PDF-") && ran.err.is_empty(), "{}", ran.err);
    ran.out.matches("/MediaBox").count()
}

#[test]
fn pages_hold_as_many_puzzles_as_asked() {
    let twelve = FUTOSHIKI.repeat(12);
    for (per_page, expected) in [(1, 12), (2, 6), (4, 3), (6, 2)] {
        assert_eq!(pages(&format!("--per-page {per_page} --no-solutions"), &twelve), expected);
    }
    assert_eq!(pages("--per-page 6 --title Cover", &twelve), 1 + 2 + 1);
    assert_eq!(pages("--title Heading --no-solutions", FUTOSHIKI), 1);
    assert!(run("print -o - --paper letter", SHIKAKU).out.contains("/MediaBox [0 0 612 792]"));
}

#[test]
fn larger_boards_and_large_print_get_more_room() {
    let four = |size| run(&format!("generate shikaku --size {size} --count 4 --seed 1"), "").out;
    assert_eq!([6, 14, 24].map(|size| pages("--no-solutions", &four(size))), [1, 2, 4]);
    assert_eq!(pages("--no-solutions --large-print", &four(10)), 4);
}

#[test]
fn a_failed_run_leaves_the_file_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let book = folder.path().join("book.pdf");
    fs::write(&book, "old").unwrap();
    let print = |flag, input| run_args(&["print", "-o", book.to_str().unwrap(), flag], input);
    print("-", "3x2:2d4\n{\n").refuses("line 2");
    print("-", "").refuses("no puzzle");
    print("--per-page=3", SHIKAKU).refuses("1, 2, 4 or 6");
    print("--title=数独", SHIKAKU).refuses("lacks “数” (U+6570)");
    print("--app-url=example.org", SHIKAKU).refuses("https://");
    assert_eq!(fs::read(&book).unwrap(), b"old");
    assert_eq!(print("-", SHIKAKU).status, 0);
    assert!(fs::read(&book).unwrap().starts_with(b"%PDF-"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    run_args(&["print", "-o", book.join("no/book.pdf").to_str().unwrap()], SHIKAKU).refuses("cannot be written");
}

#[test]
fn what_falls_short_is_printed_with_a_warning() {
    let ran = run("print -o -", &format!("{SHIKAKU}{TWO_SOLUTIONS}title: 数独\n{SHIKAKU}100x1:100zzzu"));
    assert!(ran.status == 1 && ran.out.starts_with("%PDF-"));
    for warning in
        ["puzzle 2: it has several solutions", "puzzle 3: its title is left out", "puzzle 4: its cells are only"]
    {
        assert!(ran.err.contains(warning), "{}", ran.err);
    }
}
