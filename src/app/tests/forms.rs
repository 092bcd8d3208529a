//! Free play's form, and numbers with their limits.

use serde_json::json;

use super::Tab;
use crate::{
    Budget, Grade, Kind,
    app::free_play::{FormCommand, RecipeForm},
    puzzle::Board,
};

fn filled_in(route: &str, fields: &[(&str, &str)]) -> Tab {
    let mut tab = Tab::at(route);
    for (name, value) in fields {
        tab.input(name, value);
    }
    tab
}

#[test]
fn a_number_that_is_cut_has_its_limit_beside_it() {
    let mut tab =
        filled_in("shikaku/free", &[("symmetric", "false"), ("cols", "25"), ("rows", "25"), ("blocks", "124")]);
    assert_eq!(tab.text_of("number-blocks"), "Blocks");
    tab.input("blocks", "600");
    assert_eq!(tab.text_of("number-blocks"), "Blocks At most 125");
    tab.input("rows", "5");
    assert_eq!(tab.text_of("number-blocks"), "Blocks At most 25");
    tab.input("grade", "hard");
    assert_eq!(tab.text_of("number-rows"), "Rows At least 7");

    let tab = filled_in("kakuro/combinations", &[("sum", "300"), ("length", "1")]);
    assert_eq!([tab.text_of("number-sum"), tab.text_of("number-length")], ["Sum At most 45", "Cells At least 2"]);
}

#[test]
fn a_free_shikaku_is_symmetric_unless_the_player_says_otherwise() {
    let is_symmetric = |tab: &mut Tab| {
        tab.go("shikaku/free");
        tab.act("generate");
        let Board::Shikaku(board) = tab.puzzle().0 else { panic!() };
        let places: Vec<_> = board.anchors().iter().map(|anchor| (anchor.cell.row, anchor.cell.col)).collect();
        places.iter().all(|&(row, col)| places.contains(&(7 - row, 7 - col)))
    };
    assert!(is_symmetric(&mut Tab::at("")));
    assert!(!is_symmetric(&mut filled_in("shikaku/free", &[("symmetric", "false")])));

    let mut tab = Tab::blank();
    let of_first_release = json!({"kind": "shikaku", "cols": 8, "rows": 8, "grade": "easy", "signs": null, "givens": null,
        "shapes": false, "numberless": 0, "blocks": 0});
    tab.saves.insert("free/shikaku".into(), json!({"version": 1, "data": of_first_release}).to_string());
    tab.start("", "");
    assert!(is_symmetric(&mut tab) && tab.text().contains("8×8 · Easy"));
}

#[test]
fn free_play_makes_a_board_that_needs_a_technique_or_has_large_patches() {
    let mut tab = filled_in("futoshiki/free", &[("clues", "0"), ("needs", "naked-pair")]);
    tab.act("generate");
    assert!(tab.puzzle().needs("naked-pair", &mut Budget::default()));

    let mut tab = filled_in("shikaku/free", &[("cols", "14"), ("rows", "14"), ("large-patches", "true")]);
    tab.act("generate");
    let Board::Shikaku(board) = tab.puzzle().0 else { panic!() };
    assert!(board.anchors().iter().any(|anchor| anchor.area > Some(20)));
}

#[test]
fn the_grade_outlasts_a_change_of_kind_and_a_needed_technique() {
    let mut form = RecipeForm::usual(Kind::Kakuro);
    form.act(FormCommand::Grade(Grade::Hard));
    for (kind, grade) in
        [(Kind::Shikaku, Some(Grade::Hard)), (Kind::Futoshiki, None), (Kind::Kakuro, Some(Grade::Hard))]
    {
        form.change_kind(kind);
        assert_eq!((form.recipe.kind, form.recipe.grade), (kind, grade));
    }
    for (technique, grade) in [("crossing", Grade::Easy), ("", Grade::Hard)] {
        form.act(FormCommand::Needs(technique.into()));
        assert_eq!(form.recipe.promised_grade(), Some(grade));
    }
}

#[test]
fn an_amount_of_clues_follows_the_size_and_is_remembered() {
    let mut givens = Vec::new();
    for amount in ["0", "1", "2"] {
        let mut tab = filled_in("futoshiki/free", &[("clues", amount), ("side", "7")]);
        tab.reload();
        assert!(tab.html.contains(&format!("name=\"clues\" value=\"{amount}\" checked")));
        tab.act("generate");
        let puzzle = tab.puzzle();
        givens.push(puzzle.size().cells().filter(|&cell| !puzzle.takes_digit(cell)).count());
    }
    assert!(givens[0] > givens[1] && givens[1] > givens[2], "{givens:?}");
}

#[test]
fn too_few_clues_and_too_small_a_board_are_not_on_offer() {
    let mut tab = filled_in("futoshiki/free", &[("side", "7"), ("clues", "1"), ("givens", "1"), ("signs", "0")]);
    assert!(tab.text_of("number-signs").contains("At least"), "{}", tab.text());
    tab.act("generate");
    assert_eq!(tab.puzzle().size().cells().filter(|&cell| !tab.puzzle().takes_digit(cell)).count(), 1);

    let tab = filled_in("futoshiki/free", &[("side", "4"), ("needs", "hidden-set")]);
    assert_eq!(tab.text_of("number-side"), "Size At least 7");
    assert!(tab.text_of("needed").starts_with("Three or four digits"));
    assert!(!Tab::at("kakuro/free").html.contains("naked-single"));
}

#[test]
fn every_technique_and_grade_on_offer_is_made_at_the_smallest_size_on_offer() {
    for kind in Kind::ALL {
        let needs = kind.drilled().into_iter().map(|technique| FormCommand::Needs(technique.name().into()));
        for choice in needs.chain(Grade::ALL.map(FormCommand::Grade)) {
            let mut form = RecipeForm::usual(kind);
            [choice, FormCommand::Cols(0), FormCommand::Rows(0)].into_iter().for_each(|command| form.act(command));
            assert!(crate::Puzzle::generate(&form.recipe, 1).is_ok(), "{:?}", form.recipe);
        }
    }
}
