//! From the reader's answer, as `web/photo.js` passes it on, to a hint.

use serde_json::{Value, json};

use super::assert_shows;
use crate::{
    Puzzle,
    app::tests::Tab,
    basics::{Error, Kind, message},
};

fn read(tab: &mut Tab, photo: u32, answer: &Value) {
    tab.input("photo-reading", "");
    assert_shows(tab, "Reading the picture");
    tab.input("photo-read", &format!("{photo} {answer}"));
}

fn photographed(answer: &Value) -> Tab {
    let mut tab = Tab::at("bring");
    read(&mut tab, 7, answer);
    tab
}

/// With a sum of 7, its only solution has 1, 2 in the first row and 3, 4 in the second.
fn kakuro(sum: u8, doubts: Value, progress: Value) -> Value {
    let cells = json!([["#", "4\\", "6\\"], ["\\3", ".", "."], [format!("\\{sum}"), ".", "."]]);
    json!({"puzzle": {"kind": "kakuro", "cells": cells}, "progress": progress, "doubts": doubts})
}

#[test]
fn a_sure_reading_of_each_kind_is_a_tap_from_a_hint() {
    for kind in Kind::ALL {
        let puzzle: Puzzle = super::lesson_board(kind).parse().unwrap();
        let clues: Value = serde_json::from_str(&puzzle.write(crate::Format::Json).unwrap()).unwrap();
        let mut tab = photographed(&json!({"puzzle": clues, "progress": null, "doubts": []}));
        assert!(tab.text_of("verdict").starts_with("One solution") && !tab.has("field-pen"));
        tab.act("photo");
        assert!(tab.element("photo").contains(&format!("data-photo=\"board {} 7\"", kind.name())));
        tab.act("hint");
        assert!(tab.has("hint") && tab.puzzle() == puzzle);
    }
}

#[test]
fn each_doubt_is_shown_beside_its_crop_and_can_be_corrected() {
    let mut tab = photographed(&kakuro(17, json!([[2, 0], [0, 1], [9, 9], [0, 1]]), json!(null)));
    assert!(tab.element("crop").contains("crop kakuro 7 0 1") && tab.text_of("doubts-left") == "2 cells to check");
    assert!(tab.cell(0, 1).ends_with("to be checked"));
    tab.act("confirm");
    tab.reload();
    assert!(tab.element("crop").contains("crop kakuro 7 2 0"));
    tab.act("digit 7, step 3");
    assert_eq!(tab.text_of("unchecked"), "1 cell to check");
    tab.act("step 1, confirm");
    assert!(tab.text_of("verdict").starts_with("One solution") && !tab.has("unchecked"));
}

#[test]
fn pen_entries_are_offered_and_can_be_corrected() {
    let mut tab = photographed(&kakuro(7, json!([[1, 1]]), json!([[0, 0, 0], [0, 7, 0], [0, 3, 0]])));
    tab.act("digit 1, confirm");
    assert!(tab.cell(1, 1).starts_with('1') && tab.element("field-pen").contains("checked"));
    tab.input("pen", "false");
    assert!(tab.cell(2, 1).starts_with("empty"));
    tab.input("pen", "true");
    tab.act("hint");
    assert!(tab.has("digit-1-1-1") && tab.has("digit-2-1-3"));
}

#[test]
fn the_count_of_pen_entries_includes_those_typed_for_unread_marks() {
    let mut answer = kakuro(7, json!([]), json!([[0, 0, 0], [0, 0, 0], [0, 3, 0]]));
    answer["unread"] = json!([[1, 1]]);
    let mut tab = photographed(&answer);
    tab.act("digit 1, confirm");
    assert_shows(&tab, "Keep the 2 entries");
    tab.input("pen", "false");
    assert_shows(&tab, "Keep the 2 entries");
}

#[test]
fn a_digit_keeps_its_sort_until_one_tap_changes_it() {
    let puzzle: Puzzle = "3:0R,0R,0,0,0,0,0,0,2,".parse().unwrap();
    let mut tab = photographed(&json!({"puzzle": puzzle, "progress": null, "doubts": [[2, 2]], "unread": [[0, 0]]}));
    assert!(tab.cell(0, 0).ends_with("to be checked") && tab.text_of("status").starts_with("Did you write"));
    tab.act("digit 3");
    assert!(tab.element("sort-own").contains(r#"aria-pressed="true""#));
    tab.act("confirm, digit 2");
    assert!(tab.cell(2, 2).starts_with("2, given"));
    tab.act("printed false, confirm");
    assert!(tab.has("digit-sorts") && !tab.cell(2, 2).contains("given") && tab.cell(2, 2).starts_with('2'));
}

#[test]
fn a_second_photo_takes_away_what_was_rubbed_out() {
    let mut tab = photographed(&kakuro(7, json!([]), json!([[0, 0, 0], [0, 2, 0], [0, 3, 0]])));
    tab.act("hint");
    tab.go("bring");
    read(&mut tab, 8, &kakuro(7, json!([]), json!([[0, 0, 0], [0, 0, 0], [0, 3, 0]])));
    tab.act("begin");
    assert!(!tab.has("digit-1-1-2") && tab.has("digit-2-1-3"));
    tab.act("undo");
    assert!(tab.has("digit-1-1-2"));
    tab.go("bring");
    read(&mut tab, 9, &kakuro(7, json!([]), json!([[0, 0, 0], [0, 0, 0], [0, 3, 0]])));
    tab.input("pen", "false");
    tab.act("begin");
    assert!(!tab.has("digit-1-1-2") && !tab.has("digit-2-1-3"));
}

#[test]
fn undo_brings_back_the_earlier_draft_without_the_photo() {
    let mut tab = Tab::at("edit/kakuro");
    tab.act("cell 4 4");
    tab.go("bring");
    read(&mut tab, 7, &kakuro(7, json!([[0, 1]]), json!(null)));
    tab.act("undo");
    assert!(tab.cell(4, 4).starts_with("black") && !tab.has("review") && !tab.has("show-photo"));
    tab.act("redo");
    assert!(tab.has("review") && tab.has("show-photo"));
    tab.act("clear");
    assert!(!tab.has("show-photo"));
}

#[test]
fn without_a_grid_the_corners_are_asked_for() {
    let mut tab = photographed(&json!({"error": Error::from(message!("scan-nothing"))}));
    assert!(tab.route() == "bring/corners" && tab.has("corners"));
    assert_shows(&tab, "No puzzle was found in this picture");
    read(&mut tab, 8, &kakuro(7, json!([]), json!(null)));
    assert_eq!(tab.route(), "edit/kakuro");
}

#[test]
fn a_pdf_leads_through_its_pages_and_a_page_through_its_puzzles() {
    let mut tab = Tab::at("bring");
    tab.input("photo-failed", &json!(Error::from(message!("scan-pdf-locked"))).to_string());
    assert!(tab.route() == "bring" && tab.text_of("photo-status").contains("locked"));
    tab.input("photo-choose", "pages");
    assert!(tab.route() == "bring/pages" && tab.has("pages"));
    read(&mut tab, 0, &json!({"error": Error::from(message!("scan-nothing"))}));
    assert!(tab.has("pages") && tab.has("to-corners") && tab.has("photo-status"));
    tab.input("photo-choose", "puzzles");
    assert!(tab.route() == "bring/puzzles" && tab.has("puzzles"));
    read(&mut tab, 8, &kakuro(7, json!([]), json!(null)));
    tab.act("step 0");
    assert!(tab.element("to-corners").contains(r#"data-photo-source="kakuro 8""#));
}

#[test]
fn a_refused_file_is_named_until_something_else_comes() {
    let mut tab = Tab::at("bring");
    for (why, words) in
        [("heic", "HEIC"), ("pdf", "PDF"), ("slow", "too long"), ("large", "50 MB"), ("unreachable", "Try again")]
    {
        tab.input("photo-refused", why);
        assert!(tab.text_of("photo-status").contains(words));
    }
    read(&mut tab, 1, &json!({"puzzle": {"kind": "futoshiki", "size": 200, "givens": []}, "doubts": []}));
    assert!(tab.route() == "bring" && tab.text_of("photo-status").contains("damaged"));
    tab.input("text", "3x2:2d4");
    assert!(!tab.has("photo-status"));
}
