//! The controls of Shikaku, on this board:
//!
//! ```text
//! 5   .  .  .  .
//! 4s  .  #  .  .
//! .   .  #  .  ?t
//! .   3  .  .  .
//! ```

use super::{Tab, lesson_board};
use crate::Kind::Shikaku;

fn patches(tab: &Tab) -> Vec<&str> {
    tab.html.split("id=\"patch-").skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn a_release_is_refused_with_the_reason() {
    let mut tab = lesson_board(Shikaku);
    tab.act("drag 1 0 2 2 1 0");
    for (drag, reason) in [
        ("2 1 2 1 3 1", "That would overlap another patch."),
        ("1 2 2 3 1 4", "A patch cannot cover a block."),
        ("0 1 1 3 0 1", "A patch needs an anchor."),
        ("0 0 3 2 1 0", "A patch holds only one anchor."),
    ] {
        tab.act(&format!("drag {drag}"));
        assert_eq!((tab.text_of("status").as_str(), tab.announced().as_str()), (reason, reason));
        assert_eq!(patches(&tab), ["1-0-2-2"]);
    }
    tab.act("drag 250 250 250 250 0 0, drag 0 0 0 0 0 0");
    assert_eq!(patches(&tab), ["1-0-2-2"]);
}

#[test]
fn a_wrong_area_or_shape_is_laid_unfinished_and_can_be_stretched() {
    let mut tab = lesson_board(Shikaku);
    tab.act("drag 0 0 1 3 0 0");
    assert!(tab.element("patch-0-0-1-3").contains("unfinished"));
    assert_eq!(tab.text_of("status"), "The dashed patch has 3 cells, and needs 5.");
    assert!(tab.element("cell-0-0").contains("data-drag=\"stretch 0 0 1 3\""));
    tab.act("drag 0 0 1 5 0 1, drag 2 3 1 2 2 4");
    assert_eq!(patches(&tab), ["0-0-1-5", "2-3-1-2"]);
    assert!(!tab.element("patch-0-0-1-5").contains("unfinished"));
    assert_eq!(tab.text_of("status"), "The dashed patch must be higher than wide.");
}

#[test]
fn taps_lay_and_remove_patches() {
    let mut tab = lesson_board(Shikaku);
    tab.act("cell 3 2, cell 3 0, cell 2 4, cell 2 4");
    assert_eq!(patches(&tab), ["3-0-1-3", "2-4-1-1"]);
    assert_eq!(tab.cell(3, 1), "anchor 3, patch 3 wide and 1 high");
    tab.act("cell 3 2");
    assert_eq!(patches(&tab), ["2-4-1-1"]);
}

#[test]
fn a_second_corner_inside_another_patch_is_refused_as_a_drag_is() {
    let mut tab = lesson_board(Shikaku);
    tab.act("drag 1 0 2 2 1 0, cell 3 1, cell 2 1");
    assert_eq!((patches(&tab), tab.text_of("status").as_str()), (vec!["1-0-2-2"], "That would overlap another patch."));
    assert!(!tab.html.contains("class=\"draft\""));
}

fn lines(tab: &Tab) -> (usize, usize) {
    (tab.html.matches("pencil-join").count(), tab.html.matches("pencil-border").count())
}

#[test]
fn pencil_lines_are_drawn_and_rubbed_out_a_stroke_at_a_time() {
    let mut tab = lesson_board(Shikaku);
    assert!(!tab.has("tool-pencil") && !tab.element("cells").contains("data-trace"));
    tab.act("menu, pencil");
    assert!(tab.element("cells").contains("data-trace=\"join\" data-trace-lines=\"border\""));
    tab.act("join 0 0 0 1 0 2 0 1, border 1 0 1 1 1 2 1 3");
    assert_eq!(lines(&tab), (2, 2), "no line runs along a block");
    assert_eq!(tab.cell(0, 0), "anchor 5, joined to the cell to the right, a border with the cell below");
    tab.act("border 0 1 1 1");
    assert_eq!(lines(&tab), (1, 3), "a border takes the place of a join");
    tab.act("border 1 2 1 1 1 0");
    assert_eq!(lines(&tab), (1, 1));
    tab.act("undo, join 0 0 3 3, join 250 250 250 251, border 0 0 0 1, border 4 0 4 1");
    tab.reload();
    assert_eq!(lines(&tab), (1, 3));
    tab.act("pencil");
    tab.win();
    assert_eq!(lines(&tab), (0, 0));
}

#[test]
fn taps_on_two_neighbours_go_from_a_join_to_a_border_to_nothing() {
    let mut tab = lesson_board(Shikaku);
    tab.press("n");
    for drawn in [(1, 0), (0, 1), (0, 0)] {
        tab.act("cell 0 4, cell 3 3, cell 3 2");
        assert_eq!((lines(&tab), patches(&tab).len()), (drawn, 0));
    }
}

#[test]
fn clear_is_undone_in_one_step() {
    let mut tab = lesson_board(Shikaku);
    tab.act("drag 0 0 1 5 0 0, drag 1 0 2 2 1 0, clear");
    assert!(patches(&tab).is_empty());
    tab.act("undo");
    assert_eq!(patches(&tab), ["0-0-1-5", "1-0-2-2"]);
    tab.act("undo");
    assert_eq!(patches(&tab), ["0-0-1-5"]);
}

#[test]
fn the_keyboard_draws_stretches_and_removes() {
    let mut tab = lesson_board(Shikaku);
    tab.act("focus 0 0, cell 0 0");
    tab.press("ArrowRight");
    assert_eq!(tab.announced(), "2 wide, 1 high: 2 cells");
    tab.act("cell 0 1");
    tab.press("Shift+ArrowRight");
    tab.act("cell 0 2");
    assert_eq!(patches(&tab), ["0-0-1-3"]);
    tab.press("Shift+ArrowRight");
    tab.press("Escape");
    assert!(!tab.html.contains("class=\"draft\""));
    tab.press("ArrowLeft");
    tab.press("Delete");
    assert!(patches(&tab).is_empty());
}

#[test]
fn a_covered_board_with_an_unfit_patch_is_not_won_and_no_mistakes_are_counted() {
    let mut tab = lesson_board(Shikaku);
    tab.act("drag 0 0 1 3 0 0, drag 1 0 2 2 1 0, drag 3 0 1 3 3 0, drag 0 3 4 2 0 3");
    assert_eq!(patches(&tab).len(), 4);
    assert!(!tab.has("result"));
    tab.act("cell 0 3");
    tab.win();
    assert!(!tab.text().to_lowercase().contains("mistake"));
}
