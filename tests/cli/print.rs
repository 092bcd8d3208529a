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
    let twelve = run("generate futoshiki --size 4 --count 12 --seed 1 --distinct", "").out;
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

#[test]
fn a_book_never_replaces_its_input_by_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let [input, detour] = ["mine.txt", "./mine.txt"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&input, SHIKAKU).unwrap();
    run_args(&["print", &input, "-o", &detour], "").refuses("is one of the inputs");
    assert_eq!(fs::read_to_string(&input).unwrap(), SHIKAKU);
}

#[test]
fn repeats_and_codes_that_no_phone_can_open_are_named() {
    let ran = run("print -o - --first-number 101 --app-url http://127.0.0.1:7823/", "3x2:2d4\n3x2:2d4\n3x2:b4_2b\n");
    assert_eq!(ran.status, 0);
    for warning in
        ["puzzle 102: it is the same as puzzle 101", "103: it has the same answer as puzzle 101", "only this computer"]
    {
        assert!(ran.err.contains(warning), "{}", ran.err);
    }
}

#[test]
fn a_press_gets_its_trim_size_a_blank_behind_the_cover_and_no_links() {
    let levels = run("level kakuro 1-4", "").out;
    let flags = "--paper 6x9in --per-page 1 --no-solutions --title T --app-url https://a.test/";
    assert_eq!(["", "--gutter 12mm", "--no-cover"].map(|more| pages(&format!("{flags} {more}"), &levels)), [5, 6, 4]);
    let bound = run(&format!("print -o - {flags} --gutter 12mm"), &levels).out;
    assert!(bound.contains("/MediaBox [0 0 432 648]") && !bound.contains("/Annots"));
    run("print -o - --paper a5 --margin 6cm", &levels).refuses("must leave at least");
}

#[test]
fn each_puzzle_and_its_solution_get_a_file() {
    let folder = tempfile::tempdir().unwrap();
    for (format, start) in [("png", &b"\x89PNG"[..]), ("svg", b"<svg")] {
        let out = folder.path().join(format);
        let args = ["convert", "--format", format, "--solutions", "--output-dir", out.to_str().unwrap()];
        let ran = run_args(&args, &format!("{FUTOSHIKI}{TWO_SOLUTIONS}"));
        assert!(ran.status == 1 && ran.err.contains("it has several"), "{}", ran.err);
        let [puzzle, solution] =
            ["", "-solution"].map(|end| fs::read(out.join(format!("001-futoshiki{end}.{format}"))).unwrap());
        assert!(puzzle.starts_with(start) && solution.starts_with(start) && puzzle != solution);
        assert_eq!(fs::read_dir(out).unwrap().count(), 3);
    }
    assert!(run("convert --format svg", &SHIKAKU.repeat(2)).err.contains("--output-dir"));
}
