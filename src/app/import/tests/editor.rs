use super::{assert_shows, lesson_board, pasted};
use crate::{
    Kind, Puzzle, Recipe,
    app::{
        import::draft::Draft,
        tests::{Tab, route_of},
    },
    basics::Random,
    puzzle::Board,
};

fn type_in(tab: &mut Tab, keys: &str) {
    keys.chars().filter(|&key| key != ' ').for_each(|key| tab.press(&key.to_string()));
}

fn blank(kind: &str, cols: u8, rows: u8) -> Tab {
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
fn a_kakuro_takes_a_tap_for_each_pair_of_black_cells_and_one_for_each_digit() {
    let puzzle = Puzzle::generate(&Recipe::new(Kind::Kakuro), 1).unwrap();
    let Board::Kakuro(board) = &puzzle.0 else { unreachable!() };
    let mut tab = Tab::at("edit/kakuro");
    let first_half = puzzle.size().cells().filter(|cell| cell.row > 0 && cell.col > 0).take(41);
    for cell in first_half.filter(|&cell| !board.is_white(cell)) {
        tab.act(&format!("cell {} {}", cell.row, cell.col));
    }
    tab.act("step 1");
    board.runs().iter().for_each(|run| type_in(&mut tab, &run.sum.unwrap().to_string()));
    assert!(tab.text_of("verdict").starts_with("One solution · Medium"));
    tab.act("begin");
    assert_eq!(tab.puzzle(), puzzle);
}

#[test]
fn black_cells_come_in_pairs_or_singly() {
    let mut tab = Tab::at("edit/kakuro");
    let is_black = |tab: &Tab, row, col| tab.cell(row, col).starts_with("black");
    tab.act("drag 0 0 3 3 0 0");
    assert!(is_black(&tab, 1, 2) && is_black(&tab, 9, 8) && !is_black(&tab, 7, 7));
    tab.input("symmetric", "false");
    tab.act("cell 9 8, cell 0 4");
    assert!(is_black(&tab, 1, 2) && !is_black(&tab, 9, 8));
    assert_shows(&tab, "stay black");
    tab.input("cols", "11");
    tab.act("step 1, cell 4 0");
    assert_eq!(tab.text_of("status"), "A run of 10 is too long: a black cell is missing.");
}

#[test]
fn an_impossible_sum_holds_the_cursor() {
    let mut tab = blank("kakuro", 3, 3);
    tab.act("step 1, digit 1");
    assert_eq!(tab.text_of("status"), "Down, 2 cells: 3 to 17");
    type_in(&mut tab, "9");
    assert_eq!(tab.announced(), "19 is impossible: a run of 2 makes 3 to 17.");
    // The 3 of a mistaken 23 must not be taken for a sum.
    type_in(&mut tab, "23");
    assert_eq!(tab.cell(0, 1), "black, 23 down in 2 cells, clashes");
    type_in(&mut tab, "4");
    assert_eq!(tab.text_of("standing"), "3 sums to go");
    tab.act("erase");
    assert_eq!(tab.cell(0, 1), "black, no sum down in 2 cells");
}

#[test]
fn a_typo_is_shown_and_mended_and_a_hint_follows() {
    let mut tab = blank("kakuro", 3, 3);
    tab.act("step 1");
    type_in(&mut tab, "4 6 3 17");
    assert!(tab.announced().contains("The sums across add up to 20, but the sums down to 10"));
    assert!(tab.cell(2, 0).ends_with("clashes") && !tab.has("tool-begin"));
    tab.act("cell 2 0, digit 7");
    assert_shows(&tab, "One solution");
    tab.act("step 2, cell 1 1, digit 1, hint");
    assert!(tab.has("digit-1-1-1") && tab.has("hint"));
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
        assert_eq!(Draft::of(&puzzle, &[]).puzzle(), Ok(puzzle));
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
    let damaged = first.saves["draft/futoshiki"].replace("[[5,1]]", "[[65000,1]]");
    first.saves.insert("draft/futoshiki".into(), damaged.clone());
    first.reload();
    first.act("cell 0 0, digit 3");
    assert_shows(&first, "One save is damaged");
    assert_eq!(first.saves["draft/futoshiki"], damaged);
}

#[test]
fn any_run_of_acts_can_be_undone_to_the_blank_draft() {
    let verbs =
        [("cell", 2), ("cell", 2), ("drag", 6), ("digit", 1), ("digit", 1), ("step", 1), ("sign", 1), ("shape", 0)];
    let others = ["erase", "skip", "block", "unknown", "undo", "redo"];
    let mut random = Random::new(7, 7);
    let mut below = |limit: usize| random.next_u64() as usize % limit;
    for kind in Kind::ALL {
        let mut tab = Tab::at(&format!("edit/{}", kind.name()));
        tab.holds_jobs = true;
        for turn in 0..150 {
            match verbs.get(below(10)) {
                _ if turn % 25 == 0 => tab.input(["cols", "rows"][below(2)], &below(6).to_string()),
                Some(&(verb, count)) => {
                    tab.act(&(0..count).fold(verb.to_owned(), |act, _| format!("{act} {}", below(4))))
                }
                None => tab.act(others[below(others.len())]),
            }
        }
        tab.reload();
        assert!(!tab.has("warning-aside") && !tab.element("arrow-undo").contains("disabled"));
        while !tab.element("arrow-undo").contains("disabled") {
            tab.act("undo");
        }
        assert!(tab.saves[&format!("draft/{}", kind.name())].contains(r#""draft":[]"#));
    }
}
