//! The controls of Futoshiki and Kakuro. The Futoshiki is 1234 / 3142 / 2413 / 4321, with r3c3 given.

use serde_json::json;

use super::{Tab, lesson_board, route_of};
use crate::Kind::{Futoshiki, Kakuro};

fn count(tab: &Tab, class: &str) -> usize {
    tab.html.matches(&format!("class=\"{class}")).count()
}

#[test]
fn selecting_a_given_highlights_its_digit_and_tints_its_lines() {
    let mut tab = lesson_board(Futoshiki);
    tab.act("cell 0 0, digit 1, cell 2 2");
    assert_eq!((count(&tab, "tint-same"), count(&tab, "tint-line")), (2, 8));
    tab.act("digit 2");
    assert_eq!(tab.cell(2, 2), "1, given");
    assert_eq!(tab.announced(), "That digit is given, and stays.");
}

#[test]
fn the_pad_has_n_keys_and_the_same_key_erases() {
    let mut tab = lesson_board(Futoshiki);
    assert_eq!(count(&tab, "key\""), 4);
    tab.act("cell 3 0, digit 4");
    assert_eq!(tab.cell(3, 0), "4");
    tab.act("digit 5, digit 4");
    assert_eq!(tab.cell(3, 0), "empty");
}

#[test]
fn notes_toggle_and_a_cell_with_a_digit_takes_none() {
    let mut tab = lesson_board(Futoshiki);
    tab.act("cell 3 0, digit 4, notes, digit 2");
    assert_eq!(tab.cell(3, 0), "4");
    tab.act("cell 3 1, digit 2, digit 3, digit 1, digit 2");
    assert_eq!(tab.cell(3, 1), "notes 1 and 3");
}

#[test]
fn a_write_clears_its_digit_from_its_lines_only_and_only_undo_returns_it() {
    let mut tab = lesson_board(Futoshiki);
    tab.act("notes, cell 0 0, digit 2, digit 4, cell 0 1, digit 3, cell 3 1, digit 2, cell 3 3, digit 2, notes");
    tab.act("cell 0 1, digit 2");
    assert!(tab.cell(0, 0).starts_with("notes 4,"), "the 4 across the sign is the player's to strike");
    assert_eq!((tab.cell(3, 1), tab.cell(3, 3)), ("empty", "notes 2"));
    tab.act("erase");
    assert!(tab.cell(0, 1).starts_with("empty") && tab.cell(3, 1) == "empty");
    tab.act("undo, undo");
    assert!(tab.cell(0, 1).starts_with("notes 3") && tab.cell(0, 0).starts_with("notes 2 and 4"));
    assert_eq!(tab.cell(3, 1), "notes 2");
    tab.act("erase");
    assert!(tab.cell(0, 1).starts_with("empty"));
}

#[test]
fn key_counters_count_givens_and_a_used_up_key_only_erases() {
    let mut tab = lesson_board(Futoshiki);
    assert_eq!((tab.text_of("key-1"), tab.text_of("key-2")), ("1 3".into(), "2 4".into()));
    tab.act("cell 0 0, digit 1, cell 1 1, digit 1, cell 3 3, digit 1");
    assert!(tab.element("key-1").contains("aria-disabled"));
    tab.act("cell 3 0, digit 1");
    assert_eq!(tab.cell(3, 0), "empty");
    tab.act("cell 3 3, digit 1");
    assert_eq!(tab.cell(3, 3), "empty");
    assert!(!tab.element("key-1").contains("aria-disabled"));
    assert_eq!(lesson_board(Kakuro).text_of("key-1"), "1");
}

#[test]
fn a_sign_is_broken_only_with_both_sides_filled() {
    let mut tab = lesson_board(Futoshiki);
    tab.act("cell 0 0, digit 4");
    assert!(!tab.cell(0, 0).contains("breaks"));
    tab.act("cell 0 1, digit 2");
    assert!(tab.cell(0, 0).contains("breaks a rule") && tab.cell(0, 1).contains("breaks a rule"));
    assert_eq!(tab.announced(), "2 in row 1, column 2. The sign is broken: 4 is not smaller than 2.");
    assert_eq!(tab.cell(1, 0), "empty, larger than the cell below");
}

#[test]
fn without_show_mistakes_violations_stay_and_the_count_waits_for_the_win() {
    let mut tab = lesson_board(Futoshiki);
    let route = tab.route();
    tab.act("cell 3 0, digit 2, cell 3 2, digit 1");
    assert_eq!((tab.cell(3, 0), tab.cell(3, 2)), ("2, mistake", "1, breaks a rule, mistake"));
    assert_eq!(tab.text_of("mistakes"), "2 mistakes");
    tab.go("settings");
    tab.input("mistakes", "false");
    tab.go(&route);
    assert_eq!((tab.cell(3, 0), tab.cell(3, 2)), ("2", "1, breaks a rule"));
    tab.act("cell 3 1, digit 4");
    assert!(!tab.text().contains("mistake") && tab.announced() == "4 in row 4, column 2.");
    tab.act("clear");
    tab.win();
    assert_eq!(tab.text_of("result-mistakes"), "Mistakes 3");
}

#[test]
fn undo_and_redo_change_no_count_and_a_new_move_ends_redo() {
    let mut tab = lesson_board(Futoshiki);
    tab.act("cell 3 0, digit 2, hint, undo, redo, undo");
    assert_eq!((&tab.saved()["score"]["mistakes"], &tab.saved()["score"]["hints"]), (&json!(1), &json!(1)));
    tab.act("digit 4, redo");
    assert_eq!(tab.cell(3, 0), "4");
    tab.act("undo, undo");
    assert_eq!(tab.cell(3, 0), "empty");
}

#[test]
fn any_grid_that_obeys_the_rules_wins() {
    for digits in ["123231312", "321213132"] {
        let mut tab =
            Tab::at(&route_of(r#"{"kind":"futoshiki","size":3,"givens":[[0,0,0],[0,0,0],[0,0,0]],"less":[]}"#));
        assert!(tab.text().contains("more than one solution"));
        for (index, digit) in digits.chars().enumerate() {
            assert!(!tab.has("result"));
            tab.act(&format!("cell {} {}, digit {digit}", index / 3, index % 3));
        }
        assert!(tab.has("result"));
    }
}

#[test]
fn the_keyboard_goes_by_position_and_jumps_black_cells() {
    let mut tab = lesson_board(Kakuro);
    tab.act("cell 3 2");
    tab.press("ArrowRight");
    assert_eq!(tab.effect("focus").unwrap()["id"], "cell-3-4");
    let azerty = |key, shift| json!({"key": {"key": key, "code": "Digit3", "shift": shift, "control": false}});
    tab.send(azerty("3", true));
    assert!(tab.cell(3, 4).starts_with("notes 3"));
    tab.send(azerty("\"", false));
    assert_eq!(tab.cell(3, 4), "3, 4 across in 2 cells, 10 down in 4 cells");
    for (keys, content) in [
        ("Delete", "empty"),
        ("Control+z", "3,"),
        ("Control+y", "empty"),
        ("Control+z", "3,"),
        ("Control+Shift+Z", "empty"),
    ] {
        tab.press(keys);
        assert!(tab.cell(3, 4).starts_with(content), "{keys}");
    }
}

#[test]
fn kakuro_shows_what_two_runs_lack_and_their_combinations() {
    let mut tab = lesson_board(Kakuro);
    tab.act("cell 2 1");
    assert_eq!(count(&tab, "tint-line on-shade"), 2);
    assert_eq!(count(&tab, "set\""), 9 + 2);
    tab.act("digit 9");
    assert_eq!(tab.text_of("runs"), "17 lacks 8 in 3 cells 1 + 2 + 5 + 9 1 + 3 + 4 + 9 14 lacks 5 in 1 cell 5 + 9");
    tab.act("strike 0 0");
    tab.reload();
    tab.act("cell 2 2");
    assert_eq!(tab.element("runs").matches("aria-pressed=\"true\"").count(), 1);

    let route = tab.route();
    tab.go("settings");
    tab.input("combinations", "false");
    tab.go(&route);
    tab.act("cell 2 1");
    assert_eq!(tab.text_of("runs"), "17 lacks 8 in 3 cells 14 lacks 5 in 1 cell");
}

#[test]
fn kakuro_violations_are_repeats_excess_and_wrong_totals() {
    for (acts, why) in [
        ("cell 2 1, digit 5, cell 2 4, digit 5", "The 5 is there more than once in a run across."),
        ("cell 1 2, digit 7", "Too much: 5 across already adds up to 7."),
        ("cell 1 2, digit 2, cell 1 3, digit 1", "Too little: 5 across adds up to only 3."),
    ] {
        let mut tab = lesson_board(Kakuro);
        tab.act(acts);
        assert!(tab.announced().contains(why), "{}", tab.announced());
        assert!(count(&tab, "squiggle") > 0);
    }
}

#[test]
fn a_kakuro_with_a_lone_cell_and_a_missing_sum_is_played() {
    let mut tab = Tab::at(&route_of(
        r##"{"kind":"kakuro","cells":[["#","4\\","3\\","#","7\\"],["\\3",".",".","#","."],["#",".",".","#","#"]]}"##,
    ));
    tab.act("cell 2 1");
    assert!(tab.text_of("runs").starts_with("– no sum 4"));
    tab.win();
}

#[test]
fn fill_notes_is_off_by_default_and_is_one_step() {
    let mut tab = lesson_board(Kakuro);
    let route = tab.route();
    assert!(!tab.has("tool-fill"));
    tab.go("settings");
    tab.input("fill", "true");
    tab.go(&route);
    tab.act("fill");
    assert!(
        tab.has("tool-fill") && tab.cell(3, 5).starts_with("notes 1,") && tab.cell(3, 4).starts_with("notes 1 and 3")
    );
    tab.act("undo");
    assert_eq!(count(&tab, "notes"), 0);
}

#[test]
fn a_run_that_no_combination_can_finish_is_marked() {
    let mut tab = lesson_board(Kakuro);
    tab.act("cell 3 1, digit 3");
    assert!(tab.text_of("runs").ends_with("14 lacks 11 in 1 cell no combination fits"), "{}", tab.text_of("runs"));
    assert_eq!(count(&tab, "run broken"), 2, "6 across would need a second 3");
    tab.act("digit 5");
    assert_eq!((count(&tab, "run broken"), count(&tab, "run-impossible")), (0, 0));
}

#[test]
fn a_message_ends_with_the_next_input() {
    for next in ["notes", "menu", "undo", "cell 0 0", "focus 0 0", "ArrowUp", "Escape"] {
        for (cause, message) in [("cell 2 2, digit 2", "is given"), ("cell 3 0, digit 4, clear", "Board cleared")] {
            let mut tab = lesson_board(Futoshiki);
            tab.act(cause);
            assert!(tab.text_of("status").contains(message));
            if next.starts_with(char::is_uppercase) {
                tab.press(next)
            } else {
                tab.act(next)
            }
            assert!(!tab.text().contains(message), "{message} after {next}");
        }
    }
}

#[test]
fn undo_and_redo_bring_their_cell_into_view() {
    let mut tab = lesson_board(Futoshiki);
    tab.act("cell 3 0, digit 4, cell 0 0");
    for step in ["undo", "redo"] {
        tab.act(step);
        assert_eq!(tab.effect("revealCells").unwrap()["cells"], json!([[3, 0]]));
        assert!(tab.element("cell-3-0").contains("aria-selected"));
    }
}
