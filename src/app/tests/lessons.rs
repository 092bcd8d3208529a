//! The lessons and the Learn pages.

use super::Tab;
use crate::{
    Kind, Move,
    app::kinds::lesson::{self, Goal},
};

#[test]
fn each_lesson_is_finished_by_doing_what_it_says_with_no_mistake() {
    for (kind, language) in Kind::ALL.into_iter().flat_map(|kind| ["en", "bs"].map(|language| (kind, language))) {
        let mut tab = Tab::blank();
        tab.language = language;
        tab.start(&format!("{}/lesson", kind.name()), "");
        assert_eq!(tab.saved()["board"]["solutions"], "one");
        if kind == Kind::Kakuro {
            tab.act("cell 3 5");
        }
        for (number, stage) in (1..).zip(lesson::of(kind).stages) {
            assert!(tab.has(&format!("stage-{number}")), "{kind:?} is not at stage {number}");
            match stage.goal {
                Goal::Moves(moves) => moves.iter().for_each(|&wanted| match wanted {
                    Move::Digit(cell, digit) => tab.act(&format!("cell {} {}, digit {digit}", cell.row, cell.col)),
                    Move::Patch(rect) => {
                        tab.act(&format!("drag {} {} {} {} 9 9", rect.row, rect.col, rect.height, rect.width))
                    }
                }),
                Goal::Notes(cell, notes) => {
                    tab.act(&format!("cell {} {}", cell.row, cell.col));
                    notes.iter().for_each(|note| tab.press(&format!("Shift+{note}")));
                }
                Goal::AskForHint => tab.act("hint, hint-close"),
                Goal::Finish => tab.win(),
            }
        }
        assert!(tab.element("next").contains("/level/1\"") && tab.saved()["score"]["mistakes"] == 0);
    }
    assert_eq!(lesson::of(Kind::Kakuro).stages.len(), 6);
}

#[test]
fn kakuro_starts_with_its_words_and_shows_the_combinations_whatever_the_setting() {
    let mut tab = Tab::at("settings");
    tab.input("combinations", "false");
    tab.go("kakuro/lesson");
    assert!(tab.text_of("stage-intro").starts_with("A run is") && tab.text_of("stage-intro").contains("Its clue"));
    tab.act("cell 3 5");
    assert!(tab.announced().starts_with("The panel below"));
    assert_eq!(tab.text_of("runs"), "4 lacks 4 in 2 cells 1 + 3 3 lacks 3 in 2 cells 1 + 2");
}

#[test]
fn a_lesson_takes_the_cell_first_whatever_the_setting() {
    let mut tab = Tab::at("settings");
    tab.input("digit-first", "true");
    tab.go("futoshiki/lesson");
    tab.act("cell 0 0, digit 1, cell 0 1");
    assert!(tab.cell(0, 0).starts_with('1') && tab.cell(0, 1).starts_with("empty"));
}

#[test]
fn the_notes_step_takes_only_notes_and_then_switches_them_off() {
    let to_notes = "cell 0 0, digit 1, cell 0 1, digit 2, cell 0 2, digit 3, cell 0 3, digit 4, \
        cell 1 1, digit 1, cell 1 2, digit 4, cell 3 3, digit 1, cell 1 3";
    let mut tab = Tab::at("futoshiki/lesson");
    tab.act(to_notes);
    tab.act("digit 2");
    assert!(tab.text_of("stage-4").starts_with("This step is about notes.") && tab.cell(1, 3) == "empty, marked");
    tab.act("notes, digit 2, digit 3");
    assert!(tab.has("stage-5") && tab.element("tool-notes").contains("aria-pressed=\"false\""));
    tab.act("digit 2");
    assert!(tab.has("stage-5") && tab.cell(1, 3) == "2");

    let mut ahead = Tab::at("futoshiki/lesson");
    ahead.act(&format!("cell 1 3, digit 2, {to_notes}"));
    assert!(ahead.text_of("stage-4").ends_with("First erase the digit in the ringed cell."));
}

#[test]
fn a_wrong_digit_does_not_pass_a_stage() {
    let mut tab = Tab::at("kakuro/lesson");
    tab.act("cell 3 4, digit 3, cell 4 5, digit 2, cell 3 5, digit 4");
    assert!(tab.has("stage-1") && tab.has("status"));
    tab.act("digit 1");
    assert!(tab.has("stage-2") && tab.announced().contains("That 2 lies in 10 across"));
}

#[test]
fn learn_has_rules_tips_and_questions_and_kakuro_its_origin() {
    for kind in Kind::ALL {
        let text = Tab::at(&format!("{}/learn", kind.name())).text();
        assert!(["Rules", "Tips", "Common questions"].iter().all(|heading| text.contains(heading)));
        assert_eq!(text.contains("1986"), kind == Kind::Kakuro);
    }
}

#[test]
fn the_reference_lists_34_sums_and_looks_any_up() {
    let mut tab = Tab::at("kakuro/combinations");
    assert_eq!(tab.element("singles").matches("<dt>").count(), 34);
    assert!(tab.text_of("singles").contains("2 cells 3 1+2 4 1+3 16 7+9 17 8+9 3 cells"));
    tab.input("sum", "22");
    assert_eq!(tab.text_of("found"), "5+8+9 6+7+9");
    tab.input("length", "2");
    assert_eq!(tab.text_of("found"), "No combination: a run of 2 makes 3 to 17.");
}
