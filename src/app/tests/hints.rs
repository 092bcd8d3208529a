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
fn a_run_of_one_cell_is_called_by_that_cell() {
    let puzzle: Puzzle = "# 4\\ 2\\\n\\6 . .".parse().unwrap();
    let mut tab = Tab::at(&format!("p/{}", code::encode(&puzzle)));
    tab.act("hint");
    assert!(tab.announced().starts_with("Look at r2c2."), "{}", tab.announced());
}

#[test]
fn a_hint_shows_its_evidence_writes_nothing_and_counts_once() {
    for kind in [Kind::Futoshiki, Kind::Kakuro] {
        let mut tab = lesson_board(kind);
        tab.act("hint");
        assert!(tab.announced().starts_with("Look at") && tab.html.contains("tint-evidence"));
        assert!(tab.element("hint-title").contains(&format!("href=\"#/{}/technique/", kind.name())));
        assert!(["ring-target", "ring-selected", "class=\"notes"].iter().all(|mark| !tab.html.contains(mark)));
        tab.act("hint");
        assert!(!tab.announced().starts_with("Look at"));
        tab.act(&["hint"; 12].join(", "));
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

    tab.act("hint-close, cell 0 0, hint");
    assert!(tab.html.contains("ring-wrong") && tab.element("cell-3-0").contains("aria-selected"));
    tab.act("digit 4");
    assert_eq!((tab.cell(3, 0), tab.text_of("hint")), ("notes 2 and 4", plain.text_of("hint")));
}

#[test]
fn a_long_hint_is_stepped_through_and_what_the_notes_show_is_folded() {
    let (mut tab, steps) = needing_eliminations();
    let text = |index: usize| steps[index].text(crate::Language::English);
    tab.act("hint, hint");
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
    tab.act("hint-close, hint, hint");
    assert_ne!(tab.announced(), text(0));
    assert!(tab.text_of("hint").contains("Your notes already show"));
    tab.act(&vec!["hint-back"; steps.len()].join(", "));
    assert_eq!(tab.announced(), text(0));
}

fn is_selected(tab: &Tab, cell: crate::Cell) -> bool {
    tab.element(&format!("cell-{}-{}", cell.row, cell.col)).contains("aria-selected")
}

#[test]
fn what_earlier_pages_found_stays_drawn_and_is_pencilled_in_as_one_step() {
    let (mut tab, steps) = needing_eliminations();
    let (cell, left) = steps[0].candidates[0];
    tab.act("hint, hint");
    assert!(matches!(steps[0].removals()[0], Move::Digit(narrowed, _) if is_selected(&tab, narrowed)));
    tab.act("hint-next");
    let left = steps[1].candidates.iter().find(|later| later.0 == cell).map_or(left, |later| later.1);
    let drawn = tab.element(&format!("notes-{}-{}", cell.row, cell.col));
    assert_eq!((drawn.matches("proved").count(), &tab.saved()["history"]), (left.len(), &json!([])));

    tab.act("hint-pencil");
    let noted = tab.cell(cell.row, cell.col);
    assert!(noted.chars().filter_map(|letter| letter.to_digit(10)).eq(left.iter().map(u32::from)), "{noted}");
    assert!(tab.text_of("hint").contains("2/") && !tab.has("hint-pencil") && !tab.html.contains("proved"));
    tab.act("undo");
    assert!(tab.has("hint-pencil") && tab.element("tool-undo").contains("aria-disabled"));
}

#[test]
fn the_filled_cells_that_a_step_leans_on_are_lit_and_kept_in_view() {
    let leaning = |level| {
        let puzzle = Puzzle::level(Kind::Futoshiki, level).unwrap();
        let crate::Hint::Steps(steps) = puzzle.hint(&puzzle.start()).unwrap() else { return None };
        (!steps[0].sees().is_empty()).then(|| (puzzle, steps[0].sees().to_vec()))
    };
    let (puzzle, seen) = (1..=100).find_map(leaning).unwrap();
    let mut tab = Tab::at(&format!("p/{}", code::encode(&puzzle)));
    tab.act("hint, hint");
    assert_eq!(tab.html.matches("tint-seen").count(), seen.len());
    let reveal: Vec<u8> =
        tab.html.split("data-reveal=\"").nth(1).unwrap().split(['"', ' ']).map_while(|n| n.parse().ok()).collect();
    assert!(seen.iter().all(|cell| reveal.chunks(2).any(|shown| shown == [cell.row, cell.col])));
}

#[test]
fn a_hint_stays_open_and_shows_refusals_until_its_move_is_made() {
    let (mut tab, steps) = needing_eliminations();
    let Move::Digit(cell, digit) = steps.last().unwrap().placements()[0] else { panic!() };
    let wrong = digit % 6 + 1;
    tab.act(&vec!["hint"; steps.len() + 1].join(", "));
    let proof = tab.announced().replace('<', "&lt;").replace('>', "&gt;");
    assert!(is_selected(&tab, cell));
    tab.act(&format!("digit {wrong}"));
    assert!(tab.element("hint").contains("trouble") && tab.text_of("hint").contains(&proof));
    tab.act(&format!("notes, digit {digit}"));
    assert!(
        tab.text_of("hint").contains("A cell with a digit takes no notes.") && tab.text_of("hint").contains(&proof)
    );
    tab.act(&format!("notes, digit {digit}"));
    assert!(!tab.has("hint") && tab.saved()["score"]["hints"] == 1);
}

#[test]
fn a_hint_counts_once_through_notes_reloads_and_other_screens_and_keeps_its_page() {
    let (mut tab, steps) = needing_eliminations();
    let (route, Move::Digit(cell, digit)) = (tab.route(), steps.last().unwrap().placements()[0]) else { panic!() };
    tab.act("hint, hint, hint-next");
    let page = tab.text_of("hint");
    tab.reload();
    assert_eq!(tab.text_of("hint"), page);
    tab.go("settings");
    tab.go(&route);
    assert_eq!(tab.text_of("hint"), page);
    tab.act("hint-pencil, hint-close, hint, hint-close");
    tab.act(&format!("cell {} {}, digit {digit}, undo, hint", cell.row, cell.col));
    assert_eq!(tab.saved()["score"]["hints"], 1);
    tab.act("redo, hint");
    assert_eq!(tab.saved()["score"]["hints"], 2);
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
    tab.act("explain, next, next");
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
fn shikaku_shows_the_rectangles_that_a_step_talks_about() {
    let talking = |level| {
        let puzzle = Puzzle::level(Kind::Shikaku, level).unwrap();
        let steps = puzzle.explain().steps;
        let at = steps.iter().position(|step| step.rectangles.len() > 1 && !step.removals().is_empty())?;
        Some((puzzle, at, steps[at].clone()))
    };
    let (puzzle, at, step) = (40..=100).find_map(talking).unwrap();
    let mut tab = Tab::at(&format!("explain/{}", code::encode(&puzzle)));
    tab.act(&format!("step {at}"));
    let (gallery, struck) = (tab.element("gallery"), step.removals().len().min(24));
    assert_eq!(gallery.matches("<button").count(), step.rectangles.len() + struck);
    assert_eq!(gallery.matches(", ruled out").count(), struck);
    tab.act("pick 1");
    let crate::Rect { row, col, .. } = step.rectangles[1];
    let drawn: Vec<&str> = tab.element("entries").split("class=\"rectangle ").skip(1).collect();
    let corner = format!("x=\"{}\" y=\"{}\"", 100 * u32::from(col) + 5, 100 * u32::from(row) + 5);
    assert!(drawn.len() == 1 && drawn[0].contains(&corner), "{drawn:?}");
}

#[test]
fn the_cells_that_earlier_pages_give_to_an_anchor_are_in_its_patch() {
    use crate::{app::board::Spotlight, position::Position};
    let mut claims = 0;
    for level in (60..=100).step_by(5) {
        let puzzle = Puzzle::level(Kind::Shikaku, level).unwrap();
        let (steps, mut position) = (puzzle.explain().steps, Position::start(&puzzle));
        let solution: Vec<Move> = steps.iter().flat_map(|step| step.placements()).copied().collect();
        for proof in steps.split_inclusive(|step| !step.placements().is_empty()) {
            for claimed in Spotlight::on_proof(proof, &puzzle, &position).claimed {
                let holds = |placed: &Move| matches!(placed, Move::Patch(patch) if claimed.cells().all(|cell| patch.contains(cell)));
                assert!(solution.iter().any(holds), "level {level}: {claimed:?}");
                claims += 1;
            }
            position.apply(&puzzle, proof.last().unwrap().placements()[0].into());
        }
    }
    assert!(claims > 0);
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
