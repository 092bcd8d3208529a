//! Books as they are set. What a PDF reader makes of them is in `tests/peers`.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::{
    canvas::{Canvas, Element, Shape},
    font::{Posture, Weight},
    *,
};
use crate::{
    basics::{Budget, Grade, Kind, testing},
    puzzle::Puzzle,
    text::Language,
};

fn plain() -> Options {
    Options {
        title: None,
        author: None,
        per_page: None,
        paper: Paper::default(),
        margin: None,
        gutter: None,
        spine: None,
        first_number: 1,
        title_page: true,
        chapters: false,
        sort: false,
        large_print: false,
        nudges: false,
        solutions: true,
        front: Prose::default(),
        back: Prose::default(),
        language: Language::English,
        fonts: Fonts::default(),
        app_url: None,
    }
}

fn for_press() -> Options {
    let (paper, gutter) = ("6x9in".parse().unwrap(), "10mm".parse().ok());
    Options { title: Some("Sums".into()), paper, gutter, chapters: true, nudges: true, ..plain() }
}

fn item(puzzle: Puzzle, options: &Options) -> Item {
    Item::new(puzzle, None, None, options).solved(options, &mut Budget::default())
}

fn levels(kind: Kind, levels: impl IntoIterator<Item = u32>, options: &Options) -> Vec<Item> {
    levels.into_iter().map(|level| item(Puzzle::level(kind, level).unwrap(), options)).collect()
}

fn mixed(options: &Options) -> Vec<Item> {
    static SOLVED: LazyLock<Vec<Item>> =
        LazyLock::new(|| Kind::ALL.into_iter().flat_map(|kind| levels(kind, 1..=5, &for_press())).collect());
    SOLVED.iter().map(|it| Item { qr: Item::new(it.puzzle.clone(), None, None, options).qr, ..it.clone() }).collect()
}

/// A Shikaku of one patch for each row.
fn stripes(cols: usize, rows: usize) -> Puzzle {
    format!("Shikaku {cols}x{rows}\n{}", format!("{cols}{}\n", " .".repeat(cols - 1)).repeat(rows)).parse().unwrap()
}

pub(super) fn texts(page: &Canvas) -> Vec<&str> {
    let elements = page.elements.iter();
    elements.filter_map(|(.., it)| if let Element::Text(text, _) = it { Some(text.as_str()) } else { None }).collect()
}

fn page_with(book: &Book, text: &str) -> usize {
    book.pages.iter().rposition(|page| texts(page).first() == Some(&text)).unwrap_or_else(|| panic!("no {text}"))
}

/// The left, top, right and bottom of each text, board and code, with the size of its smallest type.
fn extents(page: &Canvas) -> Vec<([f32; 4], f32, String)> {
    let extent = |&(x, y, ref element): &(f32, f32, Element)| match element {
        Element::Text(text, style) if style.posture != Posture::Turned => {
            Some(([x, y - style.size * 0.75, x + style.width(text), y + style.size * 0.2], style.size, text.clone()))
        }
        Element::Board(figure, cell) => {
            let size_of = |mark| if let crate::draw::Mark::Text { size, .. } = mark { Some(size) } else { None };
            let smallest = figure.drawing().marks.into_iter().filter_map(size_of).min().unwrap_or(100);
            let shape = Shape::of(&figure.puzzle).with_type(smallest);
            let (left, top) = (x + shape.rim * cell, y + shape.rim * cell);
            Some((
                [left, top, left + shape.cols * cell, top + shape.rows * cell],
                shape.type_share * cell,
                "board".into(),
            ))
        }
        Element::Qr(_, side) => Some(([x, y, x + side, y + side], f32::INFINITY, "code".into())),
        _ => None,
    };
    page.elements.iter().filter_map(extent).collect()
}

fn assert_tidy(page: &Canvas, [left, top, right, bottom]: [f32; 4]) {
    let extents = extents(page);
    for (index, (a, size, name)) in extents.iter().enumerate() {
        assert!(*size >= 7.0, "{name} has type of {size} points");
        assert!(a[0] >= left && a[1] >= top && a[2] <= right && a[3] <= bottom, "{name} is in the margin: {a:?}");
        for (b, _, other) in &extents[..index] {
            let overlap = (a[2].min(b[2]) - a[0].max(b[0])).min(a[3].min(b[3]) - a[1].max(b[1]));
            assert!(overlap < 0.01, "{name} runs into {other}");
        }
    }
}

prop_compose! {
    fn any_options()(
        paper in prop::sample::select(vec!["a4", "a5", "6x9in", "5x8in", "letter-landscape", "110x150mm"]),
        per_page in prop::sample::select(vec![None, Some(1), Some(2), Some(4), Some(6)]),
        language in prop::sample::select(Language::ALL.to_vec()),
        title in prop::option::of("[A-Za-zW ]{1,200}"),
        author in prop::option::of("[A-Za-z ]{1,60}"),
        first_number in prop::sample::select(vec![1, 99_999]),
        [is_bound, chapters, large_print, nudges, has_codes] in any::<[bool; 5]>(),
    ) -> Options {
        let (paper, gutter) = (paper.parse().unwrap(), is_bound.then_some(Length(20.0)));
        let app_url = has_codes.then(|| "https://example.org/quadrille/".to_owned());
        Options { paper, per_page, language, title, author, first_number, gutter, chapters, large_print, nudges, app_url, ..plain() }
    }
}

proptest! {
    #![proptest_config(testing::config(40))]

    #[test]
    fn nothing_is_too_small_leaves_the_margins_or_runs_into_anything(options in any_options()) {
        let options = options.checked();
        prop_assume!(options.is_ok());
        let options = options.unwrap();
        let items = mixed(&options);
        let book = Book::new(&items, &options);
        prop_assume!(book.is_ok());
        let (book, Paper { width, height }) = (book.unwrap(), options.paper);
        let (margin, gutter) = options.gutter.map_or((24.0, 0.0), |gutter| (36.0, gutter.0));
        for (index, page) in book.pages.iter().enumerate() {
            let (left, right) = if index % 2 == 0 { (gutter, 0.0) } else { (0.0, gutter) };
            assert_tidy(page, [margin + left, margin, width - margin - right, height - margin]);
        }
        prop_assert!(book.pages.iter().flat_map(|page| page.puzzles.clone()).eq(0..items.len()));
        prop_assert!(options.gutter.is_none() || book.page_count() % 2 == 0);
        let (cover, sheet) = cover::of(&items, 300, &options);
        assert_tidy(&cover, [27.0, 27.0, sheet.width - 27.0, sheet.height - 27.0]);
    }
}

#[test]
fn a_bought_books_parts_are_in_order_and_its_references_hold() {
    let front = Prose::new("© 2027\n\n# Preface\n\nHello.", "front", Fonts::default()).unwrap();
    let options = Options { front, back: Prose::new("# Thanks", "back", Fonts::default()).unwrap(), ..for_press() };
    let items = mixed(&options);
    let book = Book::new(&items, &options).unwrap();
    let starts = ["© 2027", "Preface", "Contents", "How to play Futoshiki", "Kakuro combinations", "Chapter 1"];
    let starts = [&starts[..], &["Chapter 2", "Nudges", "Solutions", "Thanks"]].concat();
    let pages: Vec<_> = starts.iter().map(|start| page_with(&book, start)).collect();
    assert!(book.pages.iter().all(|page| !texts(page).is_empty()) && page_with(&book, "Notes") > pages[5]);
    assert_eq!(page_with(&book, "How to play Shikaku"), pages[4] + 2, "the combinations take two pages");
    assert!(pages[0] == 1 && pages.is_sorted(), "{pages:?}");
    assert!(pages[5..].iter().chain(&pages[1..4]).all(|page| page % 2 == 0), "{pages:?}");

    let contents = texts(&book.pages[pages[2]]).join("|");
    for (start, page) in starts.iter().zip(&pages).filter(|(start, _)| !start.starts_with(['©', 'C'])) {
        assert!(contents.contains(&format!("|{start}|{}|", page + 1)), "{start} in {contents}");
    }
    assert!(contents.contains(&format!("|{}|2|", pages[5] + 1)), "{contents}");
    for (index, item) in items.iter().enumerate() {
        let has_key = |page: &Canvas| {
            page.elements
                .iter()
                .any(|it| matches!(&it.2, Element::Board(key, _) if key.is_key && key.puzzle == item.puzzle))
        };
        let reference = format!("Solution: page {}", book.pages.iter().position(has_key).unwrap() + 1);
        let page = book.pages.iter().find(|page| page.puzzles.contains(&index)).unwrap();
        assert!(texts(page).iter().any(|text| text.ends_with(&reference)), "{index}: {reference}");
    }
}

#[test]
fn a_chapter_has_cells_of_one_size_and_can_be_sorted() {
    let options = Options { sort: true, app_url: Some("https://example.org/".into()), ..for_press() };
    let recipe = crate::basics::Recipe::new(Kind::Shikaku);
    let mut items: Vec<_> = (0..7).map(|seed| item(Puzzle::generate(&recipe, seed).unwrap(), &options)).collect();
    assert!(!items.is_sorted_by_key(|item| item.puzzle.difficulty().rating));
    sort(&mut items, &options);
    assert!(items.is_sorted_by_key(|item| item.puzzle.difficulty().rating));
    let book = Book::new(&items, &options).unwrap();
    let elements = book.pages.iter().filter(|page| !page.puzzles.is_empty()).flat_map(|page| &page.elements);
    let cells: Vec<_> =
        elements.filter_map(|it| if let Element::Board(_, cell) = it.2 { Some(cell) } else { None }).collect();
    assert_eq!(cells, [cells[0]; 7]);
}

#[test]
fn smaller_boards_do_not_get_smaller_cells() {
    let options = for_press();
    let items = [9, 13].map(|side| vec![Item::new(stripes(side, side), None, None, &options); 4]).concat();
    let chapters = Typesetter::new(&items, &options).ok().unwrap().sheets;
    let [small, large] = [0, 1].map(|chapter| chapters[chapter][0].slots[0].2.room_to_write());
    assert!(small >= large, "{small} < {large}");
}

#[test]
fn a_worksheet_is_one_plain_page() {
    let options = Options { title: Some("Class 4".into()), solutions: false, ..plain() };
    let items = levels(Kind::Kakuro, 1..=4, &options);
    let book = Book::new(&items, &options).unwrap();
    let [page] = &book.pages[..] else { panic!("{} pages", book.page_count()) };
    let text = texts(page).join(" ");
    assert!(text.contains("Class 4") && text.contains("Kakuro: fill each run") && !text.contains("page"), "{text}");
}

#[test]
fn a_nudge_names_the_first_move_and_the_hardest_idea() {
    let options = for_press();
    let items = [item("Shikaku 4x4\n. 4 . .\n. . . 3\n4 . 2 .\n3 . . .".parse().unwrap(), &options)];
    let book = Book::new(&items, &options).unwrap();
    let text = texts(&book.pages[page_with(&book, "Nudges")]).join("|");
    assert!(text.contains("|1|Start at row 3, column 1. Hardest idea: Only shape.|"), "{text}");
    assert!(text.contains("|Only shape. |") && !text.contains("Only owner"), "{text}");

    let options = Options { large_print: true, ..options };
    let book = Book::new(&items, &options).unwrap();
    let text = texts(&book.pages[page_with(&book, "Nudges")]).join("|");
    assert!(text.contains("|1|Start at row 3, column 1.|Hardest idea: Only shape.|"), "{text}");
}

#[test]
fn the_cover_and_the_title_page_say_how_hard_the_book_is() {
    let options = Options { large_print: true, ..for_press() };
    let second_line = |grades: &[Option<Grade>]| {
        let items: Vec<_> = grades.iter().map(|&grade| Item::new(stripes(3, 2), None, grade, &options)).collect();
        let line = texts(&Book::new(&items, &options).unwrap().pages[0])[2].to_owned();
        assert!(texts(&cover::of(&items, 24, &options).0).contains(&line.as_str()), "{line}");
        line
    };
    let [easy, medium, hard] = [Grade::Easy, Grade::Medium, Grade::Hard].map(Some);
    assert_eq!(second_line(&[hard, easy, medium]), "Easy – Hard · Large print");
    assert_eq!(second_line(&[medium, medium]), "Medium · Large print");
    assert_eq!(second_line(&[easy, None]), "Large print");
}

#[test]
fn every_kinds_example_is_solved_by_its_steps() {
    for kind in Kind::ALL {
        let (solved, _) = kinds::facts(kind).example();
        assert!(solved.puzzle.kind() == kind && solved.puzzle.is_solved_by(&solved.entries.unwrap()));
    }
}

#[test]
fn no_step_of_an_example_ends_in_a_line_that_looks_like_its_number() {
    let options = for_press();
    let items = mixed(&options);
    let book = Book::new(&items, &options).unwrap();
    let mut numbers = texts(&book.pages[page_with(&book, "How to play Futoshiki")]);
    numbers.retain(|text| text.len() == 2 && text.ends_with('.'));
    assert_eq!(numbers, ["1.", "2.", "3.", "4.", "5.", "6.", "7."]);
}

#[test]
fn a_refusal_names_a_paper_or_a_gutter_that_works() {
    let refusal = |items: &[Item], options: &Options| Book::new(items, options).err().map(|error| error.to_string());
    let wide = [Item::new(stripes(40, 5), None, None, &plain())];
    assert!(refusal(&wide, &plain()).unwrap().contains("“a4-landscape” would hold"));
    assert_eq!(refusal(&wide, &Options { paper: "a4-landscape".parse().unwrap(), ..plain() }), None);

    let many = vec![Item::new(stripes(3, 3), None, None, &plain()); 320];
    let thick = |gutter: &str| Options { per_page: Some(1), gutter: gutter.parse().ok(), ..for_press() };
    assert!(refusal(&many, &thick("3mm")).unwrap().ends_with("a gutter of 4mm would do"));
    assert_eq!(refusal(&many, &thick("4mm")), None);
}

#[test]
fn a_board_gets_more_room_than_was_asked_rather_than_small_type() {
    let options = Options { per_page: Some(6), solutions: false, ..plain() };
    let items = vec![Item::new(stripes(18, 18), None, None, &options); 4];
    let book = Book::new(&items, &options).unwrap();
    assert_eq!((book.page_count(), &*book.warnings[0].1.id), (2, "print-fewer"));
}

#[test]
fn markdown_is_set_and_what_cannot_be_is_refused_by_its_line() {
    let markdown =
        "A *b* **c** [d](https://e.org)\n\n1. f\n   - g\n2. h\n\n---\n\n## I<!-- k -->\n\n<!-- l\n\nm -->\n\n<b>j</b>";
    let parts =
        Prose::new(markdown, "front", Fonts::default()).unwrap().parts(&measures::Measures::new(&plain()), 700.0);
    let pages: Vec<_> = parts.iter().map(|part| texts(&part.pages[0]).join("|")).collect();
    assert_eq!(pages, ["A |b| |c| d (https://e.org)|1.|f|•|g|2.|h", "I|<b>j</b>"]);
    let style =
        |at: usize| if let Element::Text(_, style) = parts[0].pages[0].elements[at].2 { style } else { panic!() };
    assert_eq!((style(1).posture, style(3).weight), (Posture::Italic, Weight::Bold));
    for (markdown, refusal) in [("a\n\nb 鶴", "line 3: the book’s font has no “鶴”"), ("![a](b.png)", "no pictures")]
    {
        assert!(Prose::new(markdown, "back", Fonts::default()).err().unwrap().to_string().contains(refusal));
    }
}

#[test]
fn a_spine_has_text_only_where_it_is_wide_enough() {
    let items = levels(Kind::Kakuro, [1], &plain());
    let spine = |pages, given: &str| {
        let (cover, sheet) = cover::of(&items, pages, &Options { spine: given.parse().ok(), ..for_press() });
        let is_turned =
            |it: &(f32, f32, Element)| matches!(it.2, Element::Text(_, style) if style.posture == Posture::Turned);
        ((sheet.width - 882.0).round(), cover.elements.iter().any(is_turned))
    };
    assert_eq!([spine(80, ""), spine(200, "")], [(13.0, false), (32.0, true)]);
    assert_eq!([spine(200, "0.0025in"), spine(24, "1in")], [(36.0, true), (72.0, true)]);
}

#[cfg(feature = "app")]
mod orders {
    use super::*;

    fn chapter(kind: &str, side: u32, count: u32) -> String {
        let recipe = format!(r#""kind":"{kind}","cols":{side},"rows":{side},"shapes":false,"numberless":0,"blocks":0"#);
        format!(r#"{{"count":{count},"recipe":{{{recipe}}}}}"#)
    }

    fn news(order: &str) -> Result<Vec<String>, String> {
        let lines = std::cell::RefCell::new(Vec::new());
        let made = fulfil(order, &|| false, &|news| lines.borrow_mut().push(news.to_string()));
        made.map(|_| lines.into_inner()).map_err(|error| error.to_string())
    }

    #[test]
    fn chapters_share_no_answer_and_progress_is_told() {
        let tiny =
            |second| format!(r#"{{"chapters":[{},{}]}}"#, chapter("futoshiki", 3, 6), chapter("futoshiki", 3, second));
        let progress = (1..=12).map(|done| format!("progress {done} 12"));
        assert_eq!(news(&tiny(6)), Ok(progress.chain(["pages 6".into()]).collect()));
        assert!(news(&tiny(7)).unwrap_err().contains("12"));
    }

    #[test]
    fn warnings_of_one_sort_are_summed_up() {
        let code = crate::formats::code::encode(&stripes(3, 2));
        let lines = news(&format!(r#"{{"puzzles":["{code}","{code}","{code}"]}}"#)).unwrap();
        assert_eq!(lines[3..], ["warning Puzzle 2 (and 1 more): it is the same as puzzle 1.", "pages 2"]);
    }

    #[test]
    fn a_preview_has_the_books_count_of_pages_and_keeps_text_as_text() {
        let chapters = [chapter("kakuro", 8, 9), chapter("shikaku", 9, 5)].join(",");
        for more in ["", r#","gutter":"12mm","paper":"6x9in""#] {
            let order = format!(r#"{{"title":"<b>","chapters":[{chapters}]{more}}}"#);
            let (pages, spread, _) = preview(&order, &|| false).unwrap();
            assert_eq!(news(&order).unwrap().last(), Some(&format!("pages {pages}")));
            assert!(spread.len() == 2 && spread.concat().contains("&lt;b&gt;") && !spread.concat().contains("<b>"));
        }
    }

    #[test]
    fn an_order_is_bounded_and_refused_before_any_puzzle_is_solved() {
        let order = |count, more| format!(r#"{{"chapters":[{}]{more}}}"#, chapter("shikaku", 24, count));
        let refusals = [
            ("{}".to_owned(), "1 to 200"),
            (order(201, ""), "1 to 200"),
            (order(200, ""), "50000"),
            (order(1, r#","perPage":0"#), "1, 2, 4 or 6"),
            (order(9, r#","paper":"a5""#), "would hold"),
            (r#"{"puzzles":["1x"]}"#.to_owned(), "damaged"),
        ];
        for (order, cause) in refusals {
            let refusal = fulfil(&order, &|| false, &|news| panic!("{news}")).unwrap_err().to_string();
            assert!(refusal.contains(cause), "{refusal}");
        }
        assert!(fulfil(&order(1, ""), &|| true, &drop).unwrap_err().to_string().contains("cancelled"));
    }
}
