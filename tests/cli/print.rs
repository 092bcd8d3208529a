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
    let print = |flag, input| run_args(&["print", "-o", book.to_str().unwrap(), flag], input);
    assert_eq!(print("-", FUTOSHIKI).status, 0);
    let old = fs::read(&book).unwrap();
    print("-", "3x2:2d4\n{\n").refuses("line 2");
    print("-", "").refuses("no puzzle");
    print("--per-page=3", SHIKAKU).refuses("1, 2, 4 or 6");
    print("--title=数独", SHIKAKU).refuses("has no “独”; take it out of the title");
    print("-", "100x1:100zzzu").refuses("“a0” would hold the book");
    print("--app-url=example.org", SHIKAKU).refuses("https://");
    assert_eq!(fs::read(&book).unwrap(), old);
    assert_eq!(print("-", SHIKAKU).status, 0);
    assert_ne!(fs::read(&book).unwrap(), old);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    run_args(&["print", "-o", book.join("no/book.pdf").to_str().unwrap()], SHIKAKU).refuses("cannot be written");
}

#[test]
fn what_falls_short_is_printed_with_a_warning() {
    let ran = run("print -o -", &format!("{SHIKAKU}{TWO_SOLUTIONS}title: 数独\n{SHIKAKU}"));
    assert!(ran.status == 1 && ran.out.starts_with("%PDF-"));
    for warning in ["puzzle 2: it has several solutions", "puzzle 3: its title is left out"] {
        assert!(ran.err.contains(warning), "{}", ran.err);
    }
}

#[test]
fn a_book_replaces_other_files_only_by_force_and_never_one_that_it_reads() {
    let folder = tempfile::tempdir().unwrap();
    let [mine, detour, book] =
        ["mine.txt", "./mine.txt", "book.pdf"].map(|name| folder.path().join(name).display().to_string());
    let print = |args: &[&str]| run_args(&[&["print"], args].concat(), SHIKAKU);
    assert_eq!(print(&["-o", &book]).status, 0);
    let annotated = [fs::read(&book).unwrap(), b"\n1 0 obj null endobj\n%%EOF".to_vec()].concat();
    for contents in [&annotated[..], b"%PDF-1.7 by someone else\n%%EOF", SHIKAKU.as_bytes()] {
        fs::write(&mine, contents).unwrap();
        print(&["-o", &mine]).refuses("--force");
        print(&["-o", &book, "--cover", &mine]).refuses("--force");
        assert_eq!(fs::read(&mine).unwrap(), contents);
    }
    print(&[&mine, "-o", &detour, "--force"]).refuses("is one of the inputs");
    print(&["--front", &mine, "-o", &detour, "--force"]).refuses("is one of the inputs");
    let new = folder.path().join("new.pdf").display().to_string();
    print(&["-o", &new, "--cover", &new.replace("new.pdf", "./new.pdf")]).refuses("a file each");
    assert_eq!(fs::read_to_string(&mine).unwrap(), SHIKAKU);
    assert_eq!(print(&["-o", &mine, "--force"]).status, 0);
    assert!(fs::read(&mine).unwrap().starts_with(b"%PDF-"));
}

#[test]
fn own_pages_are_read_however_they_were_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (front, markdown) = (folder.path().join("front.md"), "# Préface\n\nÀ *Liège*.\n");
    let book = |saved: &[u8]| {
        fs::write(&front, saved).unwrap();
        run_args(&["print", "-o", "-", "--front", front.to_str().unwrap()], SHIKAKU)
    };
    let windows = format!("\u{feff}{}", markdown.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = book(markdown.as_bytes()).out;
    assert!(
        clean.matches("/MediaBox").count() == 3 && book(windows.as_bytes()).out == clean && book(&utf16).out == clean
    );
    book(b"Pr\xe9face").refuses("UTF-8");
    book("a\n\n🎂".as_bytes()).refuses("front.md: line 3");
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
fn a_press_gets_its_trim_size_and_no_links() {
    let levels = run("level kakuro 1-4", "").out;
    let flags = "--paper 6x9in --per-page 1 --no-solutions --title T --app-url https://a.test/";
    assert_eq!(["", "--no-cover"].map(|more| pages(&format!("{flags} {more}"), &levels)), [5, 4]);
    let bound = run(&format!("print -o - {flags} --gutter 12mm"), &levels);
    assert!(bound.out.contains("/TrimBox [0 0 432 648]") && !bound.out.contains("/Annots"));
    assert!(bound.err.contains("only 24 to 828"), "{}", bound.err);
    run("print -o - --paper a5 --margin 6cm", &levels).refuses("must leave at least");
}

#[test]
fn a_font_is_embedded_for_what_the_books_own_lacks() {
    let font = concat!(env!("CARGO_MANIFEST_DIR"), "/fonts/samples/japanese.otf");
    let print = |title, font| run_args(&["print", "-o", "-", "--title", title, "--font", font], SHIKAKU);
    assert!(print("毎日のパズル 1", font).out.contains("+NotoSansCJKjp-Regular"));
    print("数独", font).refuses("has no “独”");
    print("Sums", concat!(env!("CARGO_MANIFEST_DIR"), "/README.md")).refuses("README.md: this is not a TrueType");
}

#[test]
fn a_png_says_how_large_it_prints() {
    let folder = tempfile::tempdir().unwrap();
    run_args(&["convert", "--format", "png", "--output-dir", folder.path().to_str().unwrap()], SHIKAKU);
    let file = fs::read(fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path()).unwrap();
    let per_metre = 11_811_u32.to_be_bytes();
    assert!(file.windows(13).any(|chunk| chunk == [&b"pHYs"[..], &per_metre, &per_metre, &[1]].concat()));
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
}
