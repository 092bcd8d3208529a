//! The drafts that earlier releases saved: version 1.0.0, and the later one that first read photos.

use std::collections::BTreeMap;

use super::assert_shows;
use crate::app::tests::Tab;

/// Opened, saved again in today's format, and reloaded.
fn migrated(route: &str) -> Tab {
    opened(include_str!("drafts-1.0.0.json"), route)
}

fn opened(saves: &str, route: &str) -> Tab {
    let mut tab = Tab::blank();
    tab.saves = serde_json::from_str::<BTreeMap<_, _>>(saves).unwrap();
    // Only the paste box needs its jobs, and judging boards this large is slow.
    tab.holds_jobs = route != "bring";
    tab.start(route, "");
    tab.act("focus 0 0");
    tab.reload();
    assert!(!tab.has("warning-aside"));
    tab
}

fn undo_all(tab: &mut Tab, count: usize) {
    (0..count).for_each(|_| tab.act("undo"));
    assert!(tab.element("arrow-undo").contains("disabled"));
}

#[test]
fn a_futoshiki_draft_opens_with_its_history() {
    let mut tab = migrated("edit/futoshiki");
    assert!(tab.saves["draft/futoshiki"].contains(r#"[[7,6],{"right":"smaller","below":"larger"}]"#));
    assert!(tab.element("step-progress").contains("aria-current"));
    assert_eq!([tab.cell(8, 8), tab.cell(8, 0), tab.cell(6, 5)], ["7, given", "9", "empty"]);
    assert_eq!(tab.cell(5, 8), "empty, smaller than the cell below");
    assert_eq!(tab.cell(7, 6), "empty, smaller than the cell to the right, larger than the cell below");
    tab.act("redo");
    assert_eq!(tab.cell(6, 5), "4");
    undo_all(&mut tab, 7);
    assert!(tab.saves["draft/futoshiki"].contains(r#"{"rows":5,"cols":5,"cells":[],"#));
}

#[test]
fn a_kakuro_draft_opens_with_the_cells_that_its_size_hides() {
    let mut tab = migrated("edit/kakuro");
    assert_shows(&tab, "38×100");
    assert_eq!(tab.cell(97, 35), "black, 29 across in 2 cells, 16 down in 2 cells, clashes");
    assert!(tab.cell(3, 5).starts_with("black") && tab.cell(98, 35).starts_with('7'));
    tab.act("undo, step 0");
    assert!(tab.cell(99, 39).starts_with("black") && tab.element("field-symmetry").contains(r#""none" selected"#));
    undo_all(&mut tab, 7);
    assert!(tab.saves["draft/kakuro"].contains(r#"{"rows":10,"cols":10,"cells":[],"#));
}

#[test]
fn a_shikaku_draft_opens_with_its_shapes_blocks_and_patches() {
    let mut tab = migrated("edit/shikaku");
    assert_shows(&tab, "100×60");
    assert_eq!([tab.cell(57, 96), tab.cell(59, 99), tab.cell(30, 70)], ["anchor 300, wide", "block", "empty"]);
    assert_eq!(tab.cell(41, 2), "anchor of unknown area, tall, patch 2 wide and 3 high");
    tab.act("redo");
    assert_eq!(tab.cell(30, 70), "anchor 8");
    undo_all(&mut tab, 9);
    assert!(tab.saves["draft/shikaku"].contains(r#"{"rows":7,"cols":7,"cells":[],"#));
}

#[test]
fn a_pasted_list_opens_with_its_progress() {
    let mut tab = migrated("bring");
    tab.act("choose 1");
    assert!(tab.text_of("found-title").starts_with("2. Monday"));
    tab.act("begin");
    assert!(tab.has("digit-2-1-3"));
}

#[test]
fn later_drafts_open_with_their_symmetry_history_and_doubts() {
    let later = |route| opened(include_str!("drafts-later.json"), route);
    let mut tab = later("edit/kakuro");
    assert!(tab.element("field-symmetry").contains(r#""turn" selected"#) && tab.cell(4, 4).starts_with("black"));
    assert!(tab.cell(0, 2).starts_with("black, 17 down") && tab.cell(2, 2).starts_with('4'));
    undo_all(&mut tab, 5);

    let mut tab = later("edit/shikaku");
    assert!(tab.cell(0, 0).starts_with("anchor 4, square, patch 2 wide and 2 high") && tab.cell(2, 3) == "block");
    tab.act("redo");
    assert_eq!(tab.cell(2, 0), "anchor 3");

    let tab = later("edit/futoshiki");
    assert!(tab.cell(0, 0).starts_with('3') && tab.cell(2, 2).ends_with("to be checked") && tab.has("show-photo"));
}
