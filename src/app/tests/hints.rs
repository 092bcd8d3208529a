//! Hints, and the step-by-step solution.

use serde_json::json;

use super::{Tab, lesson_board};
use crate::{
    Cell, Hint, Kind, Language, Move, Puzzle, Recipe, Step,
    basics::{Digits, Technique},
    formats::code,
    position::{Position, progress},
};

fn tab_on(puzzle: &Puzzle, made: &[Move]) -> Tab {
    let position = Position::showing(puzzle.entries_after(made.iter().copied()));
    let progress = if made.is_empty() { String::new() } else { format!("/{}", progress::encode(puzzle, &position)) };
    Tab::at(&format!("p/{}{progress}", code::encode(puzzle)))
}

/// The first position on the way through one of these boards whose hint is as wanted.
fn hint_where(puzzles: impl Iterator<Item = Puzzle>, is_wanted: impl Fn(&[Step]) -> bool) -> (Tab, Vec<Step>) {
    for puzzle in puzzles {
        let mut made = Vec::new();
        while let Ok(Hint::Steps(steps)) = puzzle.hint(&puzzle.entries_after(made.clone())) {
            if is_wanted(&steps) {
                return (tab_on(&puzzle, &made), steps);
            }
            made.extend(steps.last().unwrap().placements());
        }
    }
    panic!("no such hint")
}

fn levels(kind: Kind) -> impl Iterator<Item = Puzzle> {
    (73..=100).map(move |level| Puzzle::level(kind, level).unwrap())
}

fn with_contradictions(kind: Kind) -> impl Iterator<Item = Puzzle> {
    let side = if kind.has_grades() { 7 } else { 5 };
    let recipe = Recipe { rows: side, cols: side, needs: Some("contradiction".into()), ..Recipe::new(kind) };
    (0..4).map(move |seed| Puzzle::generate(&recipe, seed).unwrap())
}

/// A hint of one elimination and then a placement.
fn two_steps() -> (Tab, Cell, u8) {
    let is_wanted =
        |steps: &[Step]| matches!(steps, [first, _] if first.scenes.len() == 1 && first.technique.is_routine());
    let (tab, steps) = hint_where((1..).map(|level| Puzzle::level(Kind::Kakuro, 30 + level).unwrap()), is_wanted);
    let Move::Digit(cell, digit) = steps[1].placements()[0] else { panic!() };
    (tab, cell, digit)
}

fn has_next(tab: &Tab) -> bool {
    tab.has("arrow-hint-next") && !tab.element("arrow-hint-next").contains("aria-disabled")
}

/// Opens a hint, and calls back on each page of its main line.
fn read(tab: &mut Tab, mut on_page: impl FnMut(&mut Tab)) {
    tab.act("hint");
    on_page(tab);
    while has_next(tab) {
        tab.act("hint-next");
        on_page(tab);
    }
}

fn press(tab: &mut Tab, id: &str) {
    let act = tab.element(id).split("data-act=\"").nth(1).unwrap().split('"').next().unwrap().to_owned();
    tab.act(&act);
}

fn letters(markup: &str) -> Vec<&str> {
    markup.split("data-mark=\"").skip(1).map(|rest| &rest[..1]).collect()
}

fn hints_counted(tab: &Tab) -> u64 {
    tab.saved()["score"]["hints"].as_u64().unwrap()
}

/// Writes the right digit in some empty cell but this one.
fn write_elsewhere(tab: &mut Tab, not: Cell) {
    let (puzzle, answer) = (tab.puzzle(), tab.saved()["board"]["answer"].as_str().unwrap().to_owned());
    let is_free =
        |&cell: &Cell| cell != not && puzzle.takes_digit(cell) && tab.cell(cell.row, cell.col).starts_with("empty");
    let cell = puzzle.size().cells().filter(is_free).last().unwrap();
    tab.act(&format!("cell {} {}, digit {}", cell.row, cell.col, &answer[puzzle.size().index(cell)..][..1]));
}

#[test]
fn every_page_is_short_and_points_with_letters_that_are_on_the_board() {
    for kind in Kind::ALL {
        let length = if kind == Kind::Kakuro { 6 } else { 1 };
        let long = hint_where(levels(kind), |steps| steps.len() > length);
        let supposing = hint_where(with_contradictions(kind), |steps| steps.iter().any(|step| !step.links.is_empty()));
        for (mut tab, _) in [long, supposing] {
            for language in Language::ALL {
                tab.language = language.code();
                tab.start(&tab.route(), "");
                read(&mut tab, |tab| {
                    let text: String = tab.element("sentence").split(['<', '>']).step_by(2).collect();
                    let is_coordinate = |word: &str| {
                        word.starts_with(char::is_alphabetic)
                            && word.chars().nth(1).is_some_and(|it| it.is_ascii_digit())
                    };
                    assert!(text.split_ascii_whitespace().count() <= 30, "{text}");
                    assert!(!text.split(' ').any(is_coordinate), "{text}");
                    let on_board = letters(tab.element("pointers"));
                    assert!(letters(tab.element("hint")).iter().all(|letter| on_board.contains(letter)), "{text}");
                });
            }
        }
    }
}

#[test]
fn a_hint_opens_on_its_goal_and_its_hardest_idea_and_writes_nothing() {
    let is_hard =
        |steps: &[Step]| steps[0].technique.is_routine() && Technique::hardest_in(steps) >= Some(Technique::HighLow);
    let (mut tab, steps) = hint_where(levels(Kind::Kakuro), is_hard);
    let Move::Digit(cell, _) = steps.last().unwrap().placements()[0] else { panic!() };
    let history = tab.saved()["history"].clone();
    tab.act("hint");
    let idea = Technique::hardest_in(&steps).unwrap().name();
    assert!(tab.element("hint-title").contains(&format!("href=\"#/kakuro/technique/{idea}\"")));
    assert!(tab.announced().starts_with(&format!("You can work out row {}, column {}.", cell.row + 1, cell.col + 1)));
    assert!(tab.text_of("sentence").starts_with("You can work out A") && !tab.html.contains("class=\"candidates"));
    assert!(tab.element(&format!("cell-{}-{}", cell.row, cell.col)).contains("aria-selected"));
    tab.act(&["hint"; 20].join(", "));
    assert!(tab.html.contains("class=\"found\""));
    assert_eq!((&tab.saved()["history"], hints_counted(&tab)), (&history, 1));
}

#[test]
fn routine_steps_are_one_page_that_opens_on_request_and_is_passed_over_once_pencilled_in() {
    let routine =
        |steps: &[Step]| steps.iter().take_while(|it| it.technique.is_routine()).flat_map(|it| &it.scenes).count();
    let (mut tab, _) = hint_where(levels(Kind::Kakuro), |steps| routine(steps) > 2 && steps.len() > 2);
    tab.act("hint, hint");
    assert_eq!(tab.text_of("hint-title"), "Pencil these in");
    press(&mut tab, "hint-why");
    assert_eq!(tab.text_of("hint-title"), "Combinations");
    tab.act("hint-back, hint-pencil, hint-next");
    let idea = tab.text_of("spoken");
    tab.act("hint-close, hint, hint");
    assert_eq!(tab.text_of("spoken"), idea);
    press(&mut tab, "hint-known");
    assert_eq!(tab.text_of("hint-title"), "Combinations");
}

#[test]
fn a_long_proof_comes_in_stages_and_each_pencils_in_exactly_what_is_drawn() {
    let (mut tab, _) = hint_where(levels(Kind::Kakuro), |steps| steps.len() > 6);
    let (size, mut ends) = (tab.puzzle().size(), 0);
    let digits = |text: &str| -> Digits { text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect() };
    read(&mut tab, |tab| {
        if !tab.element("hint").contains("stage-end") {
            return;
        }
        ends += 1;
        assert!(tab.text_of("stage").starts_with(&format!("Stage {ends} of")));
        let id = |cell: Cell| format!("candidates-{}-{}", cell.row, cell.col);
        let left = |cell| {
            tab.element(&id(cell))
                .split("<text")
                .skip(1)
                .filter(|it| !it.contains("struck"))
                .filter_map(|it| it.split(['>', '<']).nth(1))
                .collect::<String>()
        };
        let drawn: Vec<_> =
            size.cells().filter(|&cell| tab.has(&id(cell))).map(|cell| (cell, digits(&left(cell)))).collect();
        tab.act("hint-pencil");
        assert!(!drawn.is_empty() && !tab.has("hint-pencil"));
        for (cell, left) in drawn {
            assert_eq!(
                digits(tab.cell(cell.row, cell.col).split("across").next().unwrap().rsplit_once(", ").unwrap().0),
                left
            );
        }
    });
    assert!(ends > 0);
}

#[test]
fn a_supposition_is_played_out_and_then_wiped() {
    for kind in Kind::ALL {
        let (mut tab, _) =
            hint_where(with_contradictions(kind), |steps| steps.iter().filter(|it| !it.links.is_empty()).count() == 1);
        let mut pages = Vec::new();
        read(&mut tab, |tab| {
            pages.push((
                tab.html.matches("class=\"trial").count(),
                tab.html.contains("ring-broken"),
                tab.has("hint-pencil"),
            ))
        });
        let broken = pages.iter().rposition(|page| page.1).unwrap();
        assert!(
            pages[..=broken].is_sorted_by_key(|page| page.0) && pages[broken].0 > 0 && pages[broken + 1].0 == 0,
            "{pages:?}"
        );
        assert!(pages.iter().all(|&(trial, _, can_pencil)| trial == 0 || !can_pencil));
    }
}

#[test]
fn the_last_step_can_be_tried_before_it_is_shown() {
    let (mut tab, _, digit) = two_steps();
    tab.act("hint, hint");
    press(&mut tab, "hint-try");
    assert!(tab.text_of("hint-title") == "Your turn" && !tab.html.contains("class=\"found\""));
    tab.act(&format!("digit {}", digit % 9 + 1));
    assert!(tab.element("hint").contains("trouble"));
    tab.act(&format!("digit {digit}"));
    assert!(!tab.has("hint") && tab.text_of("status") == "Yes, that is the move.");
}

#[test]
fn a_wrong_entry_comes_first_with_why_on_request() {
    let mut tab = lesson_board(Kind::Kakuro);
    tab.act("cell 3 5, digit 7, hint");
    assert!(tab.announced().starts_with("The 7 in row 4, column 6 is not in the solution."));
    tab.act("hint-why");
    let why = tab.text_of("hint");
    assert!(why.contains("That rules out your 7.") && !tab.has("digit-3-5-7"), "{why}");
    tab.reload();
    assert_eq!((tab.text_of("hint"), hints_counted(&tab)), (why, 1));
    tab.act("erase");
    assert!(!tab.has("hint"));

    let mut tab = lesson_board(Kind::Shikaku);
    tab.act("drag 3 1 1 3 3 1, hint");
    assert!(tab.text_of("sentence").starts_with("Patch B is not") && tab.html.contains("ring-wrong"));
    tab.act(&["hint"; 9].join(", "));
    assert!(tab.text_of("sentence").contains("That rules out your patch."));
}

#[test]
fn a_wrong_entry_that_nothing_rules_out_is_called_a_guess() {
    let puzzle = code::decode("1fDBpgAUKioEgAcETYaAAAyAAYM").unwrap();
    let mut tab = tab_on(&puzzle, &[Move::Digit(Cell::new(3, 4), 3)]);
    tab.act("hint, hint-why");
    assert!(tab.text_of("sentence").contains("it was a guess") && !tab.has("hint-why"));
}

#[test]
fn notes_that_leave_out_the_true_digit_are_pointed_out_and_never_trusted() {
    let mut plain = lesson_board(Kind::Futoshiki);
    plain.act("hint");
    let mut tab = lesson_board(Kind::Futoshiki);
    tab.act("notes, cell 3 0, digit 2, hint");
    assert_eq!(tab.announced(), "Your notes in row 4, column 1 leave out the digit that belongs there.");
    tab.act("hint");
    assert_eq!(tab.announced(), plain.announced());

    tab.act("hint-close, cell 0 0, hint");
    assert!(tab.html.contains("ring-wrong") && tab.element("cell-3-0").contains("aria-selected"));
    tab.act("digit 4");
    assert_eq!((tab.cell(3, 0), tab.text_of("hint")), ("notes 2 and 4", plain.text_of("hint")));
}

#[test]
fn the_filled_cells_that_a_step_leans_on_are_lit_and_kept_in_view() {
    let (mut tab, steps) = hint_where(levels(Kind::Futoshiki), |steps| steps.len() == 1 && !steps[0].sees().is_empty());
    tab.act("hint, hint");
    assert_eq!(tab.html.matches("tint-seen").count(), steps[0].sees().len());
    let reveal: Vec<u8> =
        tab.html.split("data-reveal=\"").nth(1).unwrap().split(['"', ' ']).map_while(|n| n.parse().ok()).collect();
    assert!(steps[0].sees().iter().all(|cell| reveal.chunks(2).any(|shown| shown == [cell.row, cell.col])));
}

#[test]
fn a_hint_is_neither_lost_nor_counted_again_while_other_digits_are_written() {
    let (mut tab, cell, digit) = two_steps();
    let route = tab.route();
    tab.holds_jobs = true;
    tab.act("hint");
    write_elsewhere(&mut tab, cell);
    tab.holds_jobs = false;
    tab.finish_job();
    write_elsewhere(&mut tab, cell);
    tab.act("hint");
    let page = tab.text_of("sentence");
    assert!(tab.text_of("hint").contains(" 1/"), "{page}");
    tab.reload();
    assert_eq!(tab.text_of("sentence"), page);
    tab.go("settings");
    tab.go(&route);
    assert_eq!((tab.text_of("sentence"), hints_counted(&tab)), (page, 1));
    tab.act(&format!("hint, digit {digit}, hint"));
    assert_eq!(hints_counted(&tab), 2);
}

#[test]
fn a_hint_that_the_player_has_overtaken_gives_way_to_the_next_and_any_to_a_mistake() {
    let (mut tab, cell, digit) = two_steps();
    tab.holds_jobs = true;
    tab.act(&format!("hint, cell {} {}, digit {digit}", cell.row, cell.col));
    tab.finish_job();
    assert!(!tab.has("hint") && hints_counted(&tab) == 0);
    tab.holds_jobs = false;
    tab.finish_job();
    assert!(tab.has("hint") && hints_counted(&tab) == 1);

    let (mut tab, _, digit) = two_steps();
    tab.act(&format!("hint, digit {}, hint", digit % 9 + 1));
    assert_eq!(tab.text_of("hint-title"), "A mistake first");
}

#[test]
fn the_praise_is_true_to_how_the_board_was_solved() {
    for (acts, praise) in [
        ("close", "No hints and no slips."),
        ("cell 3 0, digit 2, undo", "Nicely reasoned."),
        ("hint", "Finished, with some help."),
    ] {
        let mut tab = lesson_board(Kind::Futoshiki);
        tab.act(acts);
        tab.win();
        assert!(tab.text_of("result").contains(praise), "{acts}");
    }
    let route = lesson_board(Kind::Shikaku).route();
    let mut tab = Tab::at(&route.replace("p/", "explain/"));
    tab.go(&route);
    tab.win();
    assert!(tab.text_of("result").contains("after a look at the solution") && tab.text_of("result-hints") == "Hints 1");
    tab.act("again");
    tab.win();
    assert!(tab.text_of("result").contains("No hints"));
}

#[test]
fn an_explanation_keeps_its_step() {
    let mut tab = lesson_board(Kind::Kakuro);
    tab.act("explain, step 2");
    let route = tab.route();
    tab.reload();
    tab.go("settings");
    tab.go(&route);
    assert!(tab.text_of("step").contains("Step 3 of"));
}

#[test]
fn shikaku_outlines_on_the_second_press_as_the_same_hint() {
    let mut tab = lesson_board(Kind::Shikaku);
    tab.act("hint");
    let reason = tab.announced();
    assert!(
        reason.contains("one rectangle left") && tab.html.contains("mark goal") && !tab.html.contains("ring-outline")
    );
    tab.act("hint");
    assert!(tab.html.contains("ring-outline"));
    assert_eq!((&tab.saved()["history"], &tab.saved()["score"]["hints"]), (&json!([]), &json!(1)));
    tab.act("hint-close, hint");
    assert_eq!(tab.saved()["score"]["hints"], 1, "the board is unchanged");
    tab.act("drag 0 0 1 5 0 0, hint");
    assert!(!tab.html.contains("ring-outline") && tab.saved()["score"]["hints"] == 2);
}

#[test]
fn shikaku_shows_the_rectangles_that_a_step_talks_about_and_pencils_in_what_they_settle() {
    let is_wanted = |steps: &[Step]| {
        let first = &steps[0].scenes[0];
        steps.len() > 1 && first.rectangles.len() > 1 && !first.claimed.is_empty()
    };
    let (mut tab, steps) = hint_where(levels(Kind::Shikaku), is_wanted);
    tab.act("hint, hint");
    let (scene, gallery) = (&steps[0].scenes[0], tab.element("gallery"));
    assert_eq!(gallery.matches("<button").count(), scene.rectangles.len() + scene.struck.len().min(24));
    assert_eq!(gallery.matches(", ruled out").count(), scene.struck.len().min(24));
    let ruled_out_before = gallery.split("Possible").next().unwrap().matches(", ruled out").count();
    tab.act(&format!("hint-pick {}", ruled_out_before + 1));
    let crate::Rect { row, col, .. } = scene.rectangles[1];
    let drawn: Vec<&str> = tab.element("entries").split("class=\"rectangle ").skip(1).collect();
    let corner = format!("x=\"{}\" y=\"{}\"", 100 * u32::from(col) + 5, 100 * u32::from(row) + 5);
    assert!(drawn.len() == 1 && drawn[0].contains(&corner), "{drawn:?}");
    tab.act("hint-pencil");
    assert!(tab.html.contains("pencil-join") && !tab.has("hint-pencil"));
}

#[test]
fn an_explanation_can_start_from_the_right_ones_of_some_entries() {
    let mut tab = lesson_board(Kind::Kakuro);
    let (puzzle, made) = (tab.puzzle(), [Move::Digit(Cell::new(3, 5), 1), Move::Digit(Cell::new(3, 4), 9)]);
    let progress = progress::encode(&puzzle, &Position::showing(puzzle.entries_after(made)));
    tab.go(&format!("explain/{}/{progress}", code::encode(&puzzle)));
    assert!(tab.has("digit-3-5-1") && !tab.has("digit-3-4-9"));
    tab.act("last");
    assert!(tab.text_of("step").contains("nothing was guessed") && !tab.html.contains(", empty"));
}

#[test]
fn the_solution_plays_forward_and_back() {
    for kind in Kind::ALL {
        let mut tab = lesson_board(kind);
        let game = tab.route();
        tab.act("explain");
        let first = tab.html.clone();
        tab.act("next");
        assert_ne!(tab.html, first);
        tab.press("ArrowLeft");
        assert_eq!(tab.html, first);
        tab.act("play");
        while tab.effect("wake").is_some() {
            tab.send(json!("wake"));
        }
        assert!(tab.text_of("step").contains("nothing was guessed") && !tab.html.contains(", empty"));
        tab.go(&game);
        assert_eq!((&tab.saved()["history"], &tab.saved()["score"]["hints"]), (&json!([]), &json!(1)));
    }
}
