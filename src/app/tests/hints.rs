//! Hints, and the step-by-step solution.

use serde_json::json;

use super::{Tab, lesson_board};
use crate::{Kind, Move, Puzzle, formats::code};

/// A board whose first hint takes several steps.
fn needing_eliminations() -> (Tab, Vec<crate::Step>) {
    let longer = |seed| {
        let puzzle = Puzzle::generate(&crate::Recipe::new(Kind::Futoshiki), seed).unwrap();
        let crate::Hint::Steps(steps) = puzzle.hint(&puzzle.start()).unwrap() else { return None };
        (steps.len() > 1).then(|| (Tab::at(&format!("p/{}", code::encode(&puzzle))), steps))
    };
    (0..200).find_map(longer).unwrap()
}

#[test]
fn a_hint_shows_its_evidence_writes_nothing_and_counts_once() {
    for kind in [Kind::Futoshiki, Kind::Kakuro] {
        let mut tab = lesson_board(kind);
        tab.act("hint");
        assert!(tab.text_of("hint").contains(&tab.announced().replace('<', "&lt;").replace('>', "&gt;")));
        assert!(tab.html.contains("tint-evidence") && tab.html.matches("ring-target").count() == 1);
        tab.act("hint");
        assert_eq!((&tab.saved()["history"], &tab.saved()["score"]["hints"]), (&json!([]), &json!(1)));
    }
}

#[test]
fn a_wrong_entry_comes_first() {
    let mut tab = lesson_board(Kind::Futoshiki);
    tab.act("cell 0 0, digit 1, cell 3 0, digit 2, cell 0 1, hint");
    assert!(tab.text_of("hint").contains("The 2 in row 4, column 1 is not in the solution."));
    tab.act("erase");
    assert!(!tab.has("hint") && tab.cell(3, 0) == "empty");

    let mut tab = lesson_board(Kind::Shikaku);
    tab.act("drag 3 1 1 3 3 1, hint");
    assert!(tab.text_of("hint").contains("The patch from r4c2 to r4c4") && tab.html.contains("ring-wrong"));
}

#[test]
fn notes_that_leave_out_the_true_digit_are_pointed_out_and_never_trusted() {
    let mut plain = lesson_board(Kind::Futoshiki);
    plain.act("hint");
    let mut tab = lesson_board(Kind::Futoshiki);
    tab.act("notes, cell 3 0, digit 2, hint");
    assert_eq!(tab.announced(), "Your notes in row 4, column 1 leave out the digit that belongs there.");
    tab.act("hint-next");
    assert_eq!(tab.announced(), plain.announced());
}

#[test]
fn a_long_hint_is_stepped_through_and_what_the_notes_show_is_folded() {
    let (mut tab, steps) = needing_eliminations();
    let text = |index: usize| steps[index].text(crate::Language::English);
    tab.act("hint");
    assert_eq!(tab.announced(), text(0));
    tab.act("hint-next");
    assert_eq!(tab.announced(), text(1));

    let answer = tab.saved()["board"]["answer"].as_str().unwrap().to_owned();
    let mut cells: Vec<_> = steps[0]
        .removals()
        .iter()
        .filter_map(|m| if let Move::Digit(cell, _) = m { Some(*cell) } else { None })
        .collect();
    cells.sort_unstable();
    cells.dedup();
    tab.act("notes");
    for cell in cells {
        let digit = &answer[usize::from(cell.row * 6 + cell.col)..][..1];
        tab.act(&format!("cell {} {}, digit {digit}", cell.row, cell.col));
    }
    tab.act("hint");
    assert_ne!(tab.announced(), text(0));
    assert!(tab.text_of("hint").contains("Your notes already show"));
    tab.act(&vec!["hint-back"; steps.len()].join(", "));
    assert_eq!(tab.announced(), text(0));
}

#[test]
fn shikaku_outlines_on_the_second_press_as_the_same_hint() {
    let mut tab = lesson_board(Kind::Shikaku);
    tab.act("hint");
    let reason = tab.announced();
    assert!(tab.html.contains("ring-target") && !tab.html.contains("ring-outline"));
    tab.act("hint");
    assert!(tab.html.contains("ring-outline") && tab.announced().len() > reason.len());
    assert_eq!((&tab.saved()["history"], &tab.saved()["score"]["hints"]), (&json!([]), &json!(1)));
    tab.act("hint-close, hint");
    assert_eq!(tab.saved()["score"]["hints"], 1, "the board is unchanged");
    tab.act("drag 0 0 1 5 0 0, hint");
    assert!(!tab.html.contains("ring-outline") && tab.saved()["score"]["hints"] == 2);
}

#[test]
fn a_hint_that_arrives_after_a_move_is_dropped() {
    let mut tab = lesson_board(Kind::Futoshiki);
    tab.holds_jobs = true;
    tab.act("hint");
    let late = tab.job.clone();
    tab.act("cell 0 0, digit 1");
    assert!(tab.job.is_none());
    tab.job = late;
    tab.finish_job();
    assert!(!tab.has("hint") && tab.saved()["score"]["hints"] == 0);
}

#[test]
fn the_solution_plays_forward_and_back() {
    for kind in Kind::ALL {
        let mut tab = lesson_board(kind);
        let game = tab.route();
        tab.act("explain");
        let first = tab.html.clone();
        tab.act("next");
        assert!(tab.text_of("step").contains("Step 2 of"));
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
