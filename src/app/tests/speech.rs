//! What a screen reader is told, and the keys that ask for it.

use super::{Tab, lesson_board};
use crate::{Kind, text::Language};

/// What the last of these keys says.
fn heard(tab: &mut Tab, keys: &str) -> String {
    keys.split(' ').for_each(|key| tab.press(key));
    tab.announced()
}

#[test]
fn a_futoshikis_lines_are_read_with_their_signs_and_what_they_lack() {
    let mut tab = lesson_board(Kind::Futoshiki);
    assert_eq!(heard(&mut tab, "x"), "Pick a cell first.");
    tab.act("cell 0 1, digit 2, cell 0 2, notes, digit 3, digit 4");
    assert_eq!(heard(&mut tab, "x"), "Row 1: empty, smaller than, 2, smaller than, notes 3 and 4, smaller than, empty");
    assert_eq!(heard(&mut tab, "ArrowLeft Y"), "column 2: 2, larger than, empty, empty, empty");
    assert_eq!(
        heard(&mut tab, "ArrowRight i"),
        "The row lacks 1, 3 and 4. The column lacks 2, 3 and 4. Still to do: 14. The nearest is in row 1, column 4"
    );
}

#[test]
fn a_kakuros_runs_are_read_with_the_combinations_that_are_left() {
    let mut tab = lesson_board(Kind::Kakuro);
    tab.act("cell 3 2, digit 1, cell 3 1, strike 1 1");
    assert_eq!(
        heard(&mut tab, "x"),
        "Row 4. Columns 2 to 3: 6 across in 2 cells, empty, 1. Columns 5 to 6: 4 across in 2 cells, empty, empty"
    );
    assert_eq!(heard(&mut tab, "y"), "column 2. Rows 3 to 4: 14 down in 2 cells, empty, empty");
    assert_eq!(
        heard(&mut tab, "i"),
        "6 across in 2 cells, empty, 1. lacks 5 in 1 cell. It can be 1+5. \
         14 down in 2 cells, empty, empty. lacks 14 in 2 cells. It can be 5+9. \
         Still to do: 15. The nearest is in row 3, column 2"
    );
    assert!(
        heard(&mut tab, "7 i").contains("2 too much. 14 down in 2 cells, empty, 7. lacks 7 in 1 cell, no combination")
    );
    assert!(heard(&mut tab, "l").contains("Each run adds up to its sum"));
}

#[test]
fn a_shikaku_is_read_in_stretches_and_says_what_keeps_it_from_being_won() {
    let mut tab = lesson_board(Kind::Shikaku);
    tab.act("drag 1 0 2 2 1 0, focus 2 1");
    assert_eq!(
        heard(&mut tab, "x"),
        "Row 3. Columns 1 to 2: patch 2 wide and 2 high. Column 3: block. Column 4: empty. \
         Column 5: anchor of unknown area, tall"
    );
    assert_eq!(
        heard(&mut tab, "i"),
        "From row 2, column 1 to row 3, column 2. Row 2, column 1, anchor 4, square, patch 2 wide and 2 high. \
         Still to do: 3. The nearest is in row 4, column 2"
    );
    tab.act("drag 0 0 1 4 0 0");
    assert_eq!(tab.announced(), "unfinished patch 4 wide and 1 high. The dashed patch has 4 cells, and needs 5.");
    tab.act("drag 0 0 1 5 0 0, drag 3 0 1 3 3 0, drag 1 4 3 1 1 4");
    assert!(tab.announced().contains("3 cells are left over"), "{}", tab.announced());
    tab.act("focus 3 4");
    assert!(heard(&mut tab, "i").ends_with("Still to do: 3. The nearest is in row 4, column 4"));
}

#[test]
fn reading_changes_nothing_and_is_worded_in_every_language() {
    for language in Language::ALL {
        for kind in Kind::ALL {
            let mut tab = lesson_board(kind);
            tab.language = language.code();
            tab.reload();
            tab.press("ArrowDown");
            let before = (tab.html.clone(), tab.saves.clone());
            for key in ["x", "y", "i", "l"] {
                let said = heard(&mut tab, key);
                assert!(said.len() > 10 && !said.contains(['{', '$']) && !said.contains("read-"), "{said}");
            }
            assert_eq!((tab.html, tab.saves), before);
        }
    }
}

#[test]
fn undo_says_what_the_cell_holds_unless_the_focus_moves_there() {
    let mut tab = lesson_board(Kind::Futoshiki);
    tab.act("cell 3 3");
    assert_eq!(heard(&mut tab, "1 Control+z"), "Undone. Row 4, column 4, empty");
    assert_eq!(heard(&mut tab, "ArrowUp Control+y"), "Redone.");
}

#[test]
fn a_lesson_says_where_its_rings_are() {
    let mut tab = Tab::at("kakuro/lesson");
    assert!(tab.text_of("lesson").ends_with("Marked: row 4, column 6.") && tab.cell(3, 5).ends_with(", marked"));
    tab.act("cell 3 5");
    assert!(tab.announced().ends_with("Marked: row 4, column 6, row 4, column 5 and row 5, column 6."));
}

#[test]
fn a_hint_says_the_small_digits_that_it_draws_and_turns_back() {
    let mut tab = lesson_board(Kind::Kakuro);
    let goal = heard(&mut tab, "h");
    tab.press("h");
    assert!(tab.text_of("drawn").contains(" can be "), "{}", tab.text());
    assert_eq!(heard(&mut tab, "Shift+H"), goal);
}

#[test]
fn the_race_reads_its_lines_and_says_only_what_is_new() {
    let mut tab = Tab::at("race/lesson");
    assert!(tab.text_of("race-coach").ends_with("From row 2, column 1, across"));
    assert_eq!(heard(&mut tab, "ArrowDown x"), "Row 2: Field, 3, 8, 1, Field, 5, 9, 2, 6");
    assert_eq!(heard(&mut tab, "k"), "Show your row. Drag along its tiles");
    tab.act("tap 2 1");
    assert_eq!(tab.announced(), "Now choose its other end");
    tab.act("tap 2 3");
    assert_eq!(heard(&mut tab, "x"), "Row 2: Field (that arrow is taken), 3, red, 8, red, 1, red, Field, 5, 9, 2, 6");
    assert_eq!(heard(&mut tab, "y"), "column 3: Field, 9, 1, red, 4, 3, 8, 6, 2, 7");

    heard(&mut tab, "n k");
    tab.act("tap 1 2, tap 3 2, show");
    assert_eq!(tab.effect("focus").unwrap()["id"], "race-3-2");
}
