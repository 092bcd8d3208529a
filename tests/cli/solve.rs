//! `solve`, `explain`, `hint` and `convert`.

use serde_json::json;

use super::{FUTOSHIKI, NO_SOLUTION, SHIKAKU, TWO_SOLUTIONS, run, run_args};

#[test]
fn the_exit_status_is_that_of_the_worst_puzzle() {
    let statuses = |input: &[&str]| {
        let ran = run("solve --format json", &input.concat());
        (ran.status, ran.json().iter().map(|answer| answer["status"].as_str().unwrap()).collect::<Vec<_>>().join(" "))
    };
    assert_eq!(statuses(&[FUTOSHIKI, SHIKAKU]), (0, "unique unique".into()));
    assert_eq!(statuses(&[NO_SOLUTION, TWO_SOLUTIONS, SHIKAKU]), (1, "none multiple unique".into()));
    assert_eq!(statuses(&["7dk#1\n", NO_SOLUTION]), (2, "none".into()));
}

#[test]
fn json_echoes_the_id_and_has_the_solution() {
    let input = r#"{"id":7,"kind":"shikaku","rows":1,"cols":2,"anchors":[{"row":0,"col":1,"area":2}],"solution":"x"}"#;
    assert_eq!(
        run("solve --format json", input).json(),
        [json!({"id": 7, "status": "unique", "solution": [[0, 0, 1, 2]]})]
    );
    let several = &run("solve --format json", TWO_SOLUTIONS).json()[0];
    assert!(several["second"].is_array() && several["second"] != several["solution"]);
}

#[test]
fn text_draws_the_solution() {
    let drawn = "┌───┬───────┐\n│ 2 │       │\n│   │       │\n│   │     4 │\n└───┴───────┘\n\n";
    assert_eq!(run("solve", SHIKAKU).out, format!("Shikaku 3x2\nThis is the only solution.\n\n{drawn}"));
    assert!(run("solve", FUTOSHIKI).out.contains("3 > 2 > 1\n\n2   1   3\n\n1   3   2\n"));
    assert!(run("solve", NO_SOLUTION).out.contains("add up to 5"));
}

#[test]
fn typed_digits_that_settle_a_kakuro_can_be_marked_as_given() {
    let solve = |digit: &str| run("solve", &format!("# 5\\ 5\\\n\\5 {digit} .\n\\5 . ."));
    for command in ["solve", "explain", "grade"] {
        let ran = run(command, "# 5\\ 5\\\n\\5 1 .\n\\5 . .");
        assert!(ran.status == 1 && ran.out.contains("type [5] for 5"), "{command}: {}", ran.out);
    }
    assert!(solve(".").status == 1 && !solve(".").out.contains("[5]"));
    assert!(solve("[1]").status == 0 && solve("[1]").out.contains("only solution"));
}

#[test]
fn an_input_is_a_file_a_link_an_id_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.txt");
    std::fs::write(&file, "2 . .\n. . 4\n\n2 .\n. l\n").unwrap();
    let link = "https://puzz.link/p?shikaku/3/2/2j4";
    let ran =
        run_args(&["convert", file.to_str().unwrap(), "missing.txt", link, "3x2:2d4", "-", "--format=tatham"], SHIKAKU);
    assert_eq!(ran.out, SHIKAKU.repeat(4));
    ran.refuses("mine.txt: line 5: “l” at row 2, column 2");
    ran.refuses("missing.txt: cannot be opened");
}

#[test]
fn options_are_checked() {
    run("solve --time-limit 0", SHIKAKU).refuses("above 0");
    run("solve --kind kakuro", SHIKAKU).refuses("a Shikaku, not a Kakuro");
    run("explain --lang sv", SHIKAKU).refuses("en, pt, fr, nl, bs, de, es, ja");
    run("convert --format link", SHIKAKU).refuses("--app-url");
    run("convert --format url", FUTOSHIKI).refuses("line 1: a puzz.link link cannot hold a Futoshiki");
}

#[test]
fn input_cannot_steer_the_terminal() {
    let input = r#"{"id":"\u001b[2J","title":"\u009b1m","kind":"shikaku","rows":1,"cols":1,"anchors":[{"row":0,"col":0}]}
        {"kind":"\u001b[2J"}"#;
    for command in ["solve - \u{1b}[2J", "explain", "convert"] {
        let ran = run(command, input);
        assert!(ran.out.contains("[2J") && !(ran.out + &ran.err).contains(['\u{1b}', '\u{9b}']));
    }
}

#[test]
fn an_explanation_is_numbered_under_the_board() {
    let ran = run("explain --lang fr", FUTOSHIKI);
    assert!(ran.status == 0 && ran.out.contains("      1   2   3\n\n  1   . > . > .\n"), "{}", ran.out);
    assert!(ran.out.contains("L3C4") && ran.out.contains("\n1. "), "{}", ran.out);
    let answer = &run("explain --format json", FUTOSHIKI).json()[0];
    let placed = answer["steps"].as_array().unwrap().iter().map(|step| step["place"].as_array().unwrap().len());
    assert_eq!((&answer["status"], placed.sum::<usize>()), (&json!("solved"), 8));
    let several = run("explain --format json", TWO_SOLUTIONS);
    assert_eq!((several.status, &several.json()[0]["status"]), (1, &json!("multiple")));
}

#[test]
fn a_hint_starts_from_the_progress() {
    let hint = |progress: &str| run("hint --format json", &format!("progress: {progress}\n{SHIKAKU}")).json().remove(0);
    let (mistake, wrong) = (hint("r1c1-r1c2"), json!([0, 0, 1, 2]));
    assert_eq!((&mistake["status"], &mistake["mistake"]), (&json!("mistake"), &wrong));
    assert_eq!(mistake["steps"][0]["remove"], json!([wrong]));
    assert_eq!(hint("r1c1-r2c1")["steps"][0]["place"], json!([[0, 1, 2, 2]]));
    assert_eq!(hint("r1c1-r2c1 r1c2-r2c3")["status"], "solved");
}

#[test]
fn a_batch_longer_than_the_queue_is_answered_in_order() {
    let puzzles = run("generate kakuro --size 20 --count 3 --seed 1 --format json", "").json();
    let line = |id: usize| match id % 7 {
        0 => json!({"id": id, "kind": "kakuro", "cells": puzzles[id % 3]["cells"]}).to_string(),
        _ if id == 3000 => "{\"kind\":\"chess\"}".to_owned(),
        _ => json!({"id": id, "kind": "shikaku", "rows": 1, "cols": 1, "anchors": [{"row": 0, "col": 0}]}).to_string(),
    };
    let ran = run("solve --format json", &(0..6000).map(|id| line(id) + "\n").collect::<String>());
    ran.refuses("line 3001");
    let ids: Vec<_> = ran.json().iter().map(|answer| answer["id"].as_u64().unwrap()).collect();
    assert_eq!(ids, (0..6000).filter(|&id| id != 3000).collect::<Vec<_>>());
}
