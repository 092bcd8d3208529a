use proptest::prelude::*;
use serde_json::json;

use super::{assert_shows, lesson_board, pasted};
use crate::{
    Kind, Puzzle,
    app::{
        import::draft::Drafted,
        tests::{Tab, route_of},
    },
    basics::testing::config,
    puzzle::with_board,
};

/// With a pause after each word.
pub(super) fn type_in(tab: &mut Tab, keys: &str) {
    for word in keys.split(' ') {
        word.chars().for_each(|key| tab.press(&key.to_string()));
        if tab.effect("wake").is_some() {
            tab.send(json!("wake"));
        }
    }
}

pub(super) fn blank(kind: &str, cols: u8, rows: u8) -> Tab {
    let mut tab = Tab::at(&format!("edit/{kind}"));
    tab.input("cols", &cols.to_string());
    tab.input("rows", &rows.to_string());
    tab
}

#[track_caller]
fn assert_holds(tab: &mut Tab, board: &str) {
    tab.act("step 3, begin");
    assert_eq!(tab.route(), route_of(board), "{}", tab.text());
}

#[test]
fn signs_are_set_by_swipes_and_by_keys() {
    let mut tab = blank("futoshiki", 4, 4);
    tab.act("drag 0 0 1 4 0 3, drag 0 1 2 1 0 1, step 3");
    assert!(tab.text_of("verdict").starts_with("Several") && tab.html.contains("differs between solutions"));
    tab.act("cell 3 3, sign 0");
    assert_shows(&tab, "The board ends on that side.");
    tab.act("cell 2 2, digit 1, cell 0 2, sign 3, sign 2, cell 1 0");
    type_in(&mut tab, "v");
    assert_holds(&mut tab, lesson_board(Kind::Futoshiki));
}

#[test]
fn a_shikaku_takes_areas_shapes_blocks_and_patches() {
    let mut tab = blank("shikaku", 5, 4);
    tab.act("cell 0 0, digit 1, digit 2");
    assert_eq!(tab.text_of("standing"), "Cells accounted for: 12 of 20");
    tab.act("digit 5, cell 1 0, digit 4, shape, cell 1 2, block, cell 2 2, block, cell 3 1, digit 3, cell 2 4");
    type_in(&mut tab, "t");
    tab.act("step 2, drag 0 0 2 1 0 0");
    assert_shows(&tab, "A patch holds only one anchor.");
    tab.act("drag 0 0 1 3 0 0, drag 0 0 1 5 0 0, cell 1 0, cell 2 1, cell 3 0, cell 3 2, cell 3 1");
    assert_holds(&mut tab, lesson_board(Kind::Shikaku));
    assert!(tab.has("patch-0-0-1-5") && tab.has("patch-1-0-2-2") && !tab.has("patch-3-0-1-3"));
}

#[test]
fn resizing_and_reloading_lose_neither_clues_nor_undo() {
    let mut tab = Tab::at("edit/shikaku");
    tab.act("cell 6 6, digit 1");
    tab.reconnect();
    tab.act("digit 2, cell 0 0, digit 2, digit 4");
    tab.input("cols", "3");
    tab.reload();
    tab.input("cols", "8");
    assert_eq!((tab.cell(6, 6), tab.cell(0, 0)), ("anchor 12", "anchor 24"));
    tab.act("clear, undo, undo, undo, undo");
    assert_eq!((tab.cell(6, 6), tab.cell(0, 0)), ("anchor 12", "empty"));
    tab.press("Control+y");
    assert_eq!(tab.cell(0, 0), "anchor 24");
}

#[test]
fn a_pasted_puzzle_is_edited_and_the_earlier_draft_is_an_undo_away() {
    for kind in Kind::ALL {
        let puzzle: Puzzle = lesson_board(kind).parse().unwrap();
        assert_eq!(with_board!(puzzle, board => board.draft().puzzle()), Ok(puzzle));
    }
    let mut tab = pasted("3x2:2d4");
    tab.go("edit/shikaku");
    tab.act("cell 6 6, digit 9");
    tab.go("bring");
    tab.act("edit");
    assert_eq!(tab.cell(1, 2), "anchor 4");
    tab.act("undo, step 1");
    assert_eq!(tab.cell(6, 6), "anchor 9");
}

#[test]
fn two_tabs_share_a_draft_and_a_damaged_one_is_kept() {
    let (mut first, mut second) = (Tab::at("edit/futoshiki"), Tab::at("edit/futoshiki"));
    first.act("cell 0 0, digit 1");
    second.hear(&first);
    second.act("cell 1 1, digit 2");
    assert!(second.cell(0, 0).starts_with("1, given"));
    let damaged = first.saves["draft/futoshiki"].replace(r#""undone":0"#, r#""undone":9"#);
    first.saves.insert("draft/futoshiki".into(), damaged.clone());
    first.reload();
    first.act("cell 0 0, digit 3");
    assert_shows(&first, "One save is damaged");
    assert_eq!(first.saves["draft/futoshiki"], damaged);
}

#[test]
fn any_run_of_acts_can_be_undone_to_the_blank_draft() {
    let verbs = [("cell", 2), ("drag", 6), ("digit", 1), ("step", 1), ("sign", 1), ("cols", 1), ("rows", 1)];
    let plain = ["shape", "erase", "skip", "block", "unknown", "undo", "redo", "printed true", "printed false"];
    let numbered = (prop::sample::select(verbs.to_vec()), [0..4u8, 0..4, 0..4, 0..4, 0..4, 0..4]).prop_map(
        |((verb, count), numbers)| {
            numbers[..count].iter().fold(verb.to_owned(), |act, number| format!("{act} {number}"))
        },
    );
    let act = prop_oneof![3 => numbered, 1 => prop::sample::select(plain.to_vec()).prop_map(str::to_owned)];
    proptest!(config(9), |(kind in prop::sample::select(Kind::ALL.to_vec()), acts in prop::collection::vec(act, 60))| {
        let mut tab = Tab::at(&format!("edit/{}", kind.name()));
        tab.holds_jobs = true;
        tab.act(&acts.join(", "));
        tab.reload();
        assert!(!tab.has("warning-aside"));
        while !tab.element("arrow-undo").contains("disabled") {
            tab.act("undo");
        }
        assert!(tab.saves[&format!("draft/{}", kind.name())].contains(r#""cells":[],"history""#));
    });
}

#[test]
fn so_far_is_the_playing_screen_with_the_editors_undo_and_no_score() {
    let mut tab = pasted(lesson_board(Kind::Futoshiki));
    tab.act("edit, step 2, cell 0 0, digit 1");
    assert!(tab.has("digit-0-0-1") && tab.has("tool-erase") && !tab.has("menu") && !tab.has("clock"));
    tab.act("notes, cell 3 3, digit 2");
    assert_shows(&tab, "Notes can be made once you play.");
    tab.reload();
    assert!(tab.has("digit-0-0-1") && !tab.saves.keys().any(|key| key.starts_with("game/")));
    tab.press("Control+z");
    assert!(!tab.has("digit-0-0-1"));
}

#[test]
fn steps_start_from_what_the_player_has() {
    let mut tab = pasted("3x2:2d4");
    tab.act("edit, step 2, drag 0 0 2 1 0 0, step 3, explain");
    assert_eq!(tab.route().split('/').count(), 3, "{}", tab.route());
    assert!(tab.has("patch-0-0-2-1"));
}

#[test]
fn the_editor_and_the_game_have_one_position() {
    let mut tab = blank("futoshiki", 5, 5);
    tab.act("step 2, cell 0 0, digit 1, cell 1 1, digit 2, cell 2 2, digit 3, hint");
    let game = tab.route();
    tab.act("cell 1 1, digit 4, cell 3 3, digit 5");
    tab.go("edit/futoshiki");
    assert_eq!([tab.cell(1, 1), tab.cell(3, 3)], ["4", "5"]);
    tab.act("cell 0 0, erase, hint");
    assert!(!tab.has("digit-0-0-1") && tab.has("digit-1-1-4") && tab.has("digit-2-2-3") && tab.has("digit-3-3-5"));

    // By any way back to the game.
    tab.go("edit/futoshiki");
    tab.act("cell 2 2, erase");
    tab.go(&game);
    assert!(!tab.has("digit-2-2-3") && tab.has("digit-1-1-4"));

    // A corrected clue makes another board, which starts from the same position.
    tab.act("cell 4 4, digit 1");
    tab.go("edit/futoshiki");
    tab.act("step 1, cell 0 4, digit 2, hint");
    assert!(tab.route() != game && tab.has("digit-4-4-1"));
}

#[test]
fn a_patch_lifted_in_the_editor_is_gone_from_the_game() {
    let mut tab = pasted("3x2:2d4");
    tab.act("edit, step 2, drag 0 0 2 1 0 0, hint");
    assert!(tab.has("patch-0-0-2-1"));
    tab.go("edit/shikaku");
    tab.act("cell 0 0, step 3, begin");
    assert!(tab.route().starts_with("p/") && !tab.has("patch-0-0-2-1"));
}

#[test]
fn a_shikaku_with_an_unknown_area_gets_no_bad_news_until_the_check() {
    let mut tab = blank("shikaku", 3, 3);
    tab.act("cell 0 0, unknown, cell 1 1, digit 1");
    assert_eq!(tab.text_of("standing"), "Cells accounted for: 1 of 9, and 1 “?”");
    assert!(!tab.announced().contains("No solution") && !tab.html.contains("clash"));
    tab.act("step 3");
    assert_shows(&tab, "No solution");
    tab.act("cell 1 1, digit 9");
    assert_eq!(tab.text_of("standing"), "It would have a solution if the 9 at r2c2 were 6.");
    tab.act("cell 1 1, digit 6, cell 0 0, digit 3");
    assert_eq!(tab.text_of("standing"), "Several solutions");
}
