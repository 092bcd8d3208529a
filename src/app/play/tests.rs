//! The aids. The Futoshiki is 1234 / 3142 / 2413 / 4321, with r3c3 given.

use serde_json::json;

use crate::{
    Kind, Puzzle,
    app::{kinds::lesson, tests::Tab},
    formats::code,
};

fn puzzle(kind: Kind) -> Puzzle {
    lesson::of(kind).board.parse().unwrap()
}

fn board(kind: Kind) -> Tab {
    Tab::at(&format!("p/{}", code::encode(&puzzle(kind))))
}

fn count(tab: &Tab, class: &str) -> usize {
    tab.html.matches(&format!("class=\"{class}\"")).count()
}

fn with_setting(kind: Kind, name: &str) -> Tab {
    let mut tab = board(kind);
    tab.saves.insert("settings".into(), json!({"version": 1, "data": {name: true}}).to_string());
    tab.reload();
    tab
}

/// The route in the link that the menu shares.
fn shared_progress(tab: &mut Tab) -> String {
    tab.act("share-progress");
    let route = tab.element("link").split("#/").nth(1).unwrap().split('"').next().unwrap().to_owned();
    tab.act("close");
    route
}

fn labels(tab: &Tab) -> Vec<String> {
    tab.puzzle().size().cells().map(|cell| tab.cell(cell.row, cell.col).to_owned()).collect()
}

#[test]
fn the_selected_digit_is_lit_in_notes() {
    let mut tab = board(Kind::Futoshiki);
    tab.act("notes, cell 0 0, digit 1, digit 2, cell 3 3, digit 1");
    assert_eq!(count(&tab, "lit"), 0);
    tab.act("cell 2 2");
    assert_eq!(count(&tab, "lit"), 2);
}

#[test]
fn a_note_that_its_line_rules_out_is_marked_but_never_across_a_sign() {
    let mut tab = board(Kind::Futoshiki);
    tab.act("cell 0 1, digit 2, notes, cell 0 0, digit 4");
    assert_eq!(count(&tab, "ruled-out"), 0);
    tab.act("digit 2, cell 3 2, digit 1");
    assert_eq!(count(&tab, "ruled-out"), 2);

    let mut tab = board(Kind::Kakuro);
    tab.act("cell 3 1, digit 5, notes, cell 3 4, digit 5, cell 3 2, digit 5");
    assert!(count(&tab, "ruled-out") == 1 && tab.element("notes-3-2").contains("ruled-out"));
}

#[test]
fn one_drag_notes_several_cells_as_one_step() {
    let mut tab = board(Kind::Futoshiki);
    assert!(!tab.element("cells").contains("data-trace"));
    tab.act("notes, cell 2 1, digit 4");
    assert!(tab.element("cells").contains("data-trace=\"sweep\""));
    tab.act("sweep 2 1 2 2 2 3 3 3 2 3 99 99, digit 4, digit 3");
    let cells = |tab: &Tab| [(2, 1), (2, 3), (3, 3)].map(|(row, col)| tab.cell(row, col).to_owned());
    assert_eq!((cells(&tab), count(&tab, "ring-swept")), (["notes 3 and 4"; 3].map(String::from), 3));
    tab.act("digit 4");
    assert_eq!(cells(&tab), ["notes 3"; 3]);
    tab.reload();
    tab.act("undo, undo, undo");
    assert_eq!(cells(&tab), ["notes 4", "empty", "empty"]);
    tab.act("redo");
    assert_eq!(cells(&tab), ["notes 4"; 3]);
}

#[test]
fn shift_and_an_arrow_sweeps() {
    let mut tab = board(Kind::Futoshiki);
    tab.act("cell 3 0");
    ["Shift+ArrowRight", "Shift+ArrowRight", "2", "ArrowRight", "1"].iter().for_each(|keys| tab.press(keys));
    assert_eq!([0, 1, 2, 3].map(|col| tab.cell(3, col)), ["notes 2", "notes 2", "notes 2", "1"]);
}

#[test]
fn with_the_digit_first_a_key_is_held_and_cells_take_it() {
    let mut tab = with_setting(Kind::Futoshiki, "digitFirst");
    tab.act("cell 3 3, digit 4");
    assert!(tab.cell(3, 3) == "empty" && tab.element("key-4").contains("aria-pressed=\"true\""));
    assert!(!tab.element("cells").contains("data-instant"), "the first finger of a pinch must not write");
    tab.act("cell 3 0, cell 2 1, cell 2 1, focus 3 1");
    assert_eq!([tab.cell(3, 0), tab.cell(2, 1), tab.cell(3, 1)], ["4", "empty", "empty"]);
    tab.act("digit 3, notes, sweep 3 1 3 2, cell 2 3");
    assert_eq!([tab.cell(3, 1), tab.cell(3, 2), tab.cell(2, 3)], ["notes 3"; 3]);
    tab.act("erase, cell 3 0, erase, cell 3 1");
    assert_eq!([tab.cell(3, 0), tab.cell(3, 1)], ["empty", "notes 3"]);
    tab.press("2");
    assert_eq!(tab.cell(3, 1), "notes 2 and 3");

    let mut tab = with_setting(Kind::Kakuro, "digitFirst");
    tab.act("cell 3 1, erase");
    assert!(tab.element("tool-erase").contains("aria-pressed=\"true\""));
    assert_eq!(tab.text_of("status"), "Tap a cell to erase it.");
}

#[test]
fn single_notes_become_digits_on_request_but_never_twice_in_a_line() {
    let mut tab = board(Kind::Futoshiki);
    tab.act("menu");
    assert!(!tab.text().contains("single note"));
    tab.act("notes, cell 3 0, digit 4, cell 3 1, digit 4, digit 3, cell 3 2, digit 4, cell 2 3, digit 3, cell 2 1, digit 1, menu");
    assert!(tab.text().contains("Turn 2 single notes into digits"));
    tab.act("singles");
    assert_eq!([(3, 0), (3, 1), (2, 3), (2, 1)].map(|(row, col)| tab.cell(row, col)), ["4", "notes 3", "3", "notes 1"]);
    tab.act("undo");
    assert_eq!([tab.cell(3, 0), tab.cell(2, 3)], ["notes 4", "notes 3"]);
}

#[test]
fn what_is_tried_from_a_checkpoint_is_taken_back_at_once_and_counts_only_if_kept() {
    let mut tab = board(Kind::Futoshiki);
    tab.act("cell 3 0, digit 4, checkpoint, cell 3 1, digit 2, cell 3 2, digit 3");
    tab.reload();
    assert_eq!(
        (tab.html.matches("tried\"").count(), tab.cell(3, 1), tab.text_of("mistakes").as_str()),
        (2, "2", "0 mistakes")
    );
    tab.act("checkpoint-return");
    assert_eq!([0, 1, 2].map(|col| tab.cell(3, col)), ["4", "empty", "empty"]);
    assert!(!tab.has("checkpoint"));
    tab.act("checkpoint, undo, cell 3 1, digit 2, cell 3 2, digit 2, digit 2, checkpoint-keep");
    assert_eq!(
        (tab.html.matches("tried\"").count(), tab.cell(3, 1), tab.text_of("mistakes").as_str()),
        (0, "2, mistake", "1 mistake")
    );

    let mut tab = board(Kind::Shikaku);
    tab.act("drag 0 0 1 5 0 0, checkpoint, cell 0 0, drag 1 0 2 2 1 0, checkpoint-return");
    assert!(tab.has("patch-0-0-1-5") && !tab.has("patch-1-0-2-2"));
}

#[test]
fn a_pause_hides_the_board_stops_the_clock_and_lets_the_screen_sleep() {
    let mut tab = with_setting(Kind::Futoshiki, "stayAwake");
    tab.act("cell 0 0, digit 1, cell 0 1");
    assert_eq!(tab.frame["staysAwake"], true);
    tab.now += 3000;
    tab.act("menu, pause");
    tab.now += 9000;
    tab.press("2");
    tab.act("undo");
    tab.reload();
    assert!(tab.has("pause") && !tab.has("board") && !tab.has("pad"));
    assert_eq!(tab.frame["clock"], json!({"elapsed": 3000, "running": false}));
    assert_eq!(tab.frame["staysAwake"], false);
    tab.now += 9000;
    tab.act("resume");
    assert_eq!(tab.frame["clock"], json!({"elapsed": 3000, "running": true}));
    assert!(tab.cell(0, 0).starts_with('1') && tab.cell(0, 1).starts_with("empty"));
    assert_eq!(tab.effect("focus").unwrap()["id"], "cell-0-1");
}

#[test]
fn a_clue_turns_grey_once_it_is_met_by_right_digits_or_wrong() {
    let mut tab = with_setting(Kind::Kakuro, "greyFinished");
    for (acts, grey) in [("cell 5 3, digit 1", ""), ("cell 5 4, digit 2", "3"), ("digit 4", "")] {
        tab.act(acts);
        assert_eq!(tab.text_of("met"), grey, "after {acts}");
    }
    tab.act("cell 3 5, digit 1, cell 4 5, digit 2, cell 3 4, digit 3");
    assert_eq!(tab.text_of("met"), "3 4");

    let mut tab = with_setting(Kind::Futoshiki, "greyFinished");
    for (acts, signs) in [("cell 0 0, digit 1", 0), ("cell 0 1, digit 2", 1), ("cell 0 0, digit 4", 0)] {
        tab.act(acts);
        assert_eq!(tab.element("met").matches("<path").count(), signs, "after {acts}");
    }
    assert!(!board(Kind::Kakuro).has("met"));
}

#[test]
fn all_notes_or_pencil_lines_are_erased_as_one_step() {
    for (kind, moves, marks) in [
        (Kind::Futoshiki, "cell 0 0, digit 1", "notes, cell 3 0, digit 4, digit 3, cell 3 1, digit 2"),
        (Kind::Shikaku, "drag 0 0 1 5 0 0", "pencil, join 1 0 1 1, border 2 4 2 5"),
    ] {
        let mut tab = board(kind);
        tab.act(&format!("{moves}, menu"));
        assert!(!tab.text().contains("Erase all"));
        let without = labels(&tab);
        tab.act(&format!("{marks}, menu"));
        let with = labels(&tab);
        assert!(tab.text().contains("Erase all") && with != without);
        tab.act("erase-marks");
        assert_eq!(labels(&tab), without);
        tab.act("undo");
        assert_eq!(labels(&tab), with);
    }
}

#[test]
fn cells_left_over_are_the_reason_for_not_winning() {
    let mut tab = board(Kind::Shikaku);
    tab.act("drag 0 0 1 5 0 0, drag 1 0 2 2 1 0, drag 3 0 1 3 3 0");
    assert!(!tab.text().contains("left over"));
    tab.act("drag 1 4 3 1 1 4");
    assert!(tab.text_of("status").contains("3 cells are left over"), "{}", tab.text());
}

#[test]
fn a_link_carries_the_progress_and_never_changes() {
    for (kind, acts, progress) in [
        (
            Kind::Futoshiki,
            "cell 0 0, digit 1, cell 3 3, digit 4, notes, cell 0 1, digit 1, digit 3",
            "pboaaaaaaaaaaaae",
        ),
        (Kind::Kakuro, "cell 1 2, digit 2, notes, cell 5 4, digit 9", "qcaaaaaaaaaaaaaaKf"),
        (Kind::Shikaku, "drag 1 0 2 2 1 0, pencil, join 0 0 0 1, border 1 4 1 5", "hbbaccat"),
    ] {
        let mut tab = board(kind);
        tab.act(acts);
        let route = shared_progress(&mut tab);
        assert_eq!(route, format!("{}/{progress}", tab.route()));
        let friend = Tab::at(&route);
        assert_eq!((friend.route(), labels(&friend)), (tab.route(), labels(&tab)));
        assert_eq!(friend.saved()["score"]["mistakes"], 0);
    }
}

#[test]
fn shared_progress_costs_no_game_and_a_damaged_link_says_so() {
    let mut friend = board(Kind::Futoshiki);
    friend.act("cell 0 0, digit 1, cell 0 1, digit 2");
    let route = shared_progress(&mut friend);
    let mut tab = board(Kind::Futoshiki);
    tab.act("cell 3 0, digit 4");
    let own = labels(&tab);
    for damaged in [&route[..route.len() - 1], &format!("{route}Z"), &format!("{}/{}z", tab.route(), "Z".repeat(40))] {
        tab.go(damaged);
        assert!(tab.text().contains("cut short or damaged") && labels(&tab) == own, "{damaged}");
    }
    tab.go(&route);
    assert!(tab.text().contains("Undo brings back your own") && labels(&tab) == labels(&friend));
    tab.go(&route);
    tab.act("undo");
    assert_eq!(labels(&tab), own);
}
