use super::{
    assert_shows,
    editor::{blank, type_in},
};
use crate::{
    Cell, Kind, Puzzle, Recipe,
    app::{
        import::{
            draft::{
                Draft, Drafted,
                kakuro::{KakuroCell, flipped},
            },
            verdict::Verdict,
        },
        tests::Tab,
    },
    basics::Budget,
    puzzle::Board,
};

#[test]
fn a_kakuro_takes_a_tap_for_each_pair_of_black_cells_and_one_for_each_digit() {
    let puzzle = Puzzle::generate(&Recipe::new(Kind::Kakuro), 1).unwrap();
    let Board::Kakuro(board) = &puzzle.0 else { unreachable!() };
    let mut tab = Tab::at("edit/kakuro");
    tab.input("symmetry", "turn");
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
    tab.input("symmetry", "turn");
    tab.act("drag 0 0 3 3 0 0");
    assert!(is_black(&tab, 1, 2) && is_black(&tab, 9, 8) && !is_black(&tab, 7, 7));
    tab.input("symmetry", "none");
    tab.act("cell 9 8, cell 0 4");
    assert!(is_black(&tab, 1, 2) && !is_black(&tab, 9, 8));
    assert_shows(&tab, "stay black");
    tab.input("symmetry", "mirror");
    tab.act("cell 6 2");
    assert!(is_black(&tab, 6, 8) && !is_black(&tab, 4, 8));
    tab.input("cols", "11");
    tab.act("step 1, cell 4 0");
    assert_eq!(tab.text_of("status"), "A run of 10 is too long: a black cell is missing.");
}

#[test]
fn an_impossible_sum_is_kept_and_marked_and_the_next_lands_in_its_own_cell() {
    let mut tab = blank("kakuro", 4, 3);
    tab.act("step 1, digit 1");
    assert_eq!(tab.text_of("status"), "Down, 2 cells: 3 to 17");
    type_in(&mut tab, "9");
    assert_eq!(tab.text_of("status"), "19 is impossible: a run of 2 makes 3 to 17.");
    type_in(&mut tab, "17 16 32");
    assert!(tab.announced().starts_with("32 is impossible: a run of 3 makes 6 to 24."));
    assert_eq!(tab.cell(0, 2), "black, 17 down in 2 cells");
    assert_eq!(tab.cell(1, 0), "black, 32 across in 3 cells, clashes");
    assert_eq!(tab.text_of("mend"), "Mend the 19 at r1c2");
    type_in(&mut tab, "24");
    assert_eq!(tab.cell(2, 0), "black, 24 across in 3 cells");
    tab.act("step 1");
    type_in(&mut tab, "14");
    tab.act("cell 1 0");
    type_in(&mut tab, "23");
    assert!(tab.text_of("verdict").starts_with("One solution"), "{}", tab.text());
}

#[test]
fn a_tap_on_a_half_edits_that_sum() {
    let mut tab = blank("kakuro", 6, 6);
    tab.act("cell 3 3, step 1");
    assert!(tab.element("cell-3-3").contains(r#"class="half down" data-act="sum 3 3 1""#));
    tab.act("sum 3 3 1, sum 3 3 1, digit 4, sum 3 3 0, digit 9");
    assert_eq!(tab.cell(3, 3), "black, 9 across in 2 cells, 4 down in 2 cells");
}

#[test]
fn tapping_every_black_cell_as_printed_keeps_them_black() {
    let mut tab = Tab::at("edit/kakuro");
    let blacks = |tab: &Tab| [(1, 2), (5, 5), (9, 8)].map(|(row, col)| tab.cell(row, col).starts_with("black"));
    tab.input("symmetry", "turn");
    tab.act("cell 1 2, cell 5 5");
    tab.reload();
    tab.act("cell 9 8");
    assert_eq!(blacks(&tab), [true; 3]);
    tab.act("cell 9 8");
    assert_eq!(blacks(&tab), [false, true, false]);
}

fn generated(seed: u64) -> Draft<KakuroCell> {
    let puzzle = Puzzle::generate(&Recipe { rows: 8, cols: 8, ..Recipe::new(Kind::Kakuro) }, seed).unwrap();
    let Board::Kakuro(board) = &puzzle.0 else { unreachable!() };
    board.draft()
}

/// The black cells that hold no sum, so that nothing else is missed with them.
fn blanks(draft: &Draft<KakuroCell>) -> Vec<Cell> {
    draft.filled().filter(|(_, content)| content.across + content.down == 0).map(|(cell, _)| cell).collect()
}

#[test]
fn a_missed_black_cell_is_found_and_no_sum_is_blamed() {
    let (mut found, mut malformed) = (0, 0);
    for draft in (0..8).map(generated) {
        for cell in blanks(&draft) {
            let (missed, budget) = (flipped(&draft, &[cell]), &mut Budget::default());
            malformed += usize::from(missed.puzzle().is_err());
            let verdict = Verdict::of(&missed, budget).unwrap();
            assert!(verdict.is_playable() || verdict.flips.contains(&vec![cell]), "{cell:?} in {draft:?}");
            found += usize::from(!verdict.is_playable());
        }
    }
    assert!(found > malformed && malformed > 0, "{found}, {malformed}");
}

#[test]
fn a_tap_puts_in_the_missed_black_cell() {
    let mut tab = blank("kakuro", 4, 4);
    tab.act("step 1");
    // The sums of 7 8 5, 6 9 2, and 3 4 with a black cell after it.
    type_in(&mut tab, "16 21 7 20 17 7");
    assert_eq!(tab.text_of("verdict"), "No solution The sums would work out if the cell r4c4 were black.");
    assert!(tab.cell(3, 3).ends_with("clashes") && !tab.cell(3, 0).ends_with("clashes"));
    tab.act("cell 3 3");
    assert!(tab.cell(3, 3).starts_with("black") && tab.has("tool-begin"));
}

#[test]
fn a_pattern_is_filled_with_sums_and_undo_takes_them_away() {
    let mut tab = blank("kakuro", 6, 6);
    tab.input("symmetry", "turn");
    tab.act("cell 1 1, cell 3 3, fill");
    assert!(tab.text_of("verdict").starts_with("One solution"), "{}", tab.text());
    assert!(tab.cell(5, 5).starts_with("black") && tab.cell(1, 2).starts_with("empty") && !tab.has("fill"));
    tab.act("step 0, cell 1 5, fill");
    assert!(tab.text_of("verdict").starts_with("One solution") && tab.cell(1, 5).starts_with("black"));
    tab.act("undo, undo, undo, step 1");
    assert!(tab.has("fill"));
}

#[test]
fn a_sum_with_its_digits_swapped_shifts_no_others() {
    let mut tab = blank("kakuro", 4, 4);
    tab.act("step 1");
    type_in(&mut tab, "81 7 12");
    assert!(tab.cell(0, 1).starts_with("black, 81 down") && tab.cell(0, 3).starts_with("black, 12 down"));
    // Where no swap is possible, a sum of one digit needs no pause.
    type_in(&mut tab, "923");
    assert!(tab.cell(1, 0).starts_with("black, 9 across") && tab.cell(2, 0).starts_with("black, 23 across"));
}

#[test]
fn a_sum_that_is_off_by_one_is_blamed_and_never_the_grid() {
    let mut tried = 0;
    for draft in (0..2).map(generated) {
        for (run, sum) in draft.runs().into_iter().filter_map(|run| Some((run, run.sum?))) {
            let mut mistyped = draft.clone();
            mistyped.set_sum(run.clue, run.way, if run.clue.row % 2 == 0 { sum + 1 } else { sum - 1 });
            let Some(verdict) = Verdict::of(&mistyped, &mut Budget::default()) else { continue };
            let correction = verdict.correction(Some(run.clue));
            let text = crate::Language::default().say(correction.as_ref().unwrap());
            let place = format!("at r{}c{} were", run.clue.row + 1, run.clue.col + 1);
            assert!(verdict.flips.is_empty() && text.contains(&place), "{run:?}: {}", serde_json::json!(verdict));
            tried += 1;
        }
    }
    assert!(tried > 30);
}

#[test]
fn digits_that_make_it_unique_can_be_marked_as_printed() {
    let mut tab = super::pasted("kakuro\n# 5\\ 5\\\n\\5 1 .\n\\5 . .");
    assert!(tab.text_of("verdict").starts_with("Several solutions With the digits that are in it"));
    tab.act("mark-printed");
    assert!(tab.text_of("verdict").starts_with("One solution") && tab.cell(1, 1).starts_with("1, given"));
    tab.act("cell 1 1, printed false, step 3");
    assert!(tab.has("mark-printed"));
    tab.act("cell 2 2, digit 2, step 3, begin");
    assert!(tab.cell(2, 2).starts_with("2, given"));
}

#[test]
fn a_typo_is_shown_and_mended_and_a_hint_follows() {
    let mut tab = blank("kakuro", 3, 3);
    tab.act("step 1");
    type_in(&mut tab, "4 6 3 17");
    assert!(tab.announced().contains("The sums across add up to 20, but the sums down to 10"));
    assert!(tab.cell(2, 0).ends_with("clashes") && !tab.has("tool-begin"));
    tab.act("cell 2 0");
    assert_eq!(tab.text_of("standing"), "It would have a solution if 17 across at r3c1 were 7.");
    tab.act("digit 7");
    assert_shows(&tab, "One solution");
    tab.act("step 2, cell 1 1, digit 1, hint");
    assert!(tab.has("digit-1-1-1") && tab.has("hint"));
}
