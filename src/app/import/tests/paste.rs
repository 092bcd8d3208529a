use super::{assert_shows, lesson_board, pasted};
use crate::{
    Kind,
    app::tests::{Tab, route_of},
};

const BAD_SUM: &str = "Kakuro\n#   3\\  4\\\n\\3  .   .\n\\44 .   .";

/// Its only solution has 1, 2 in the first row and 3, 4 in the second.
fn with_progress(progress: &str) -> String {
    format!(
        r##"{{"kind":"kakuro","cells":[["#","4\\","6\\"],["\\3",".","."],["\\7",".","."]],"progress":{progress}}}"##
    )
}

#[test]
fn a_puzzle_of_each_kind_is_pasted_and_won() {
    for kind in Kind::ALL {
        let mut tab = pasted(lesson_board(kind));
        assert!(tab.announced().starts_with("One solution"), "{}", tab.announced());
        tab.act("begin");
        assert_eq!(tab.route(), route_of(lesson_board(kind)));
        assert_shows(&tab, "Your puzzle");
        tab.win();
    }
}

#[test]
fn a_puzzle_can_be_explained_shared_and_printed() {
    let route = route_of("3x2:2d4");
    for act in ["explain", "print"] {
        let mut tab = pasted("3x2:2d4");
        tab.act(act);
        assert_eq!(tab.route(), format!("{act}{}", &route[1..]));
    }
    let mut tab = pasted("3x2:2d4");
    tab.act("share");
    assert!(tab.element("link").contains(&format!("https://example.org/q/#/{route}")));
}

#[test]
fn an_error_quotes_its_line_and_the_text_outlives_the_core() {
    let mut tab = Tab::at("bring");
    tab.holds_jobs = true;
    tab.input("text", BAD_SUM);
    tab.holds_jobs = false;
    tab.reconnect();
    assert_shows(&tab, "Line 4: the sum 44 across");
    assert!(tab.html.contains("<code>\\44 .   .</code>"));
    assert!(tab.element("paste-0").contains(BAD_SUM));
}

#[test]
fn a_long_text_is_not_echoed_but_its_puzzles_are_kept() {
    let mut tab = pasted(&format!("3x2:2d4{}\n", " ".repeat(400)).repeat(201));
    assert!(tab.html.len() < 40_000 && tab.saves["draft/paste"].len() < 20_000);
    tab.reconnect();
    assert_shows(&tab, "200 puzzles");
    assert_shows(&tab, "Only its first 200");
    tab.act("later, choose 12");
    tab.go("");
    tab.start("bring", "");
    assert!(tab.text_of("found-title").starts_with("13. Shikaku"));
    assert!(tab.text_of("found-19").contains("One solution") && !tab.has("found-20"));
}

#[test]
fn each_of_several_puzzles_has_its_verdict() {
    let mut tab = pasted(&format!("3x2:2d4\n3x2:2d3\n3:0,0,0,0,0,0,0,0,0,\n\n{BAD_SUM}"));
    assert!(tab.text_of("found-1").contains("No solution") && tab.text_of("found-2").contains("Several solutions"));
    assert_shows(&tab, "Line 8:");
    tab.act("choose 1, begin");
    assert!(tab.text_of("verdict").contains("The numbers add up to 5, but the board has 6 cells"));
    assert_eq!(tab.route(), "bring");
    tab.act("choose 2");
    assert!(tab.element("found").contains("class=\"open\""));
}

#[test]
fn a_doubt_about_the_kind_is_settled() {
    let mut tab = pasted("1 . .\n. 2 .\n. . .");
    assert!(tab.has("kind") && !tab.has("found") && !tab.text().contains("--kind"), "{}", tab.text());
    tab.input("kind", "futoshiki");
    assert_eq!(tab.text_of("found-title"), "Futoshiki · 3×3");
    tab.input("file", "3x2:2d4");
    assert!(!tab.has("kind") && tab.element("paste-1").contains("3x2:2d4"));
}

#[test]
fn an_empty_file_costs_nothing_and_markup_stays_text() {
    let mut tab = pasted("</textarea><b>");
    tab.input("file", "");
    assert_shows(&tab, "That file is empty");
    assert!(!tab.html.contains("<b>") && tab.element("paste-0").contains("&lt;/textarea&gt;"));
}

#[test]
fn progress_is_written_in_and_counts_no_mistake() {
    let mut tab = pasted(&with_progress("[[0,0,0],[0,2,0],[0,0,0]]"));
    tab.act("hint");
    assert!(tab.text_of("hint").contains("The 2 in row 2, column 2 is not in the solution"));
    assert_eq!(tab.saved()["score"]["mistakes"], 0);
}

#[test]
fn progress_does_not_cost_a_paused_game() {
    let text = with_progress("[[0,0,0],[0,2,0],[0,0,0]]");
    let mut tab = Tab::at(&route_of(&text));
    tab.act("cell 1 1, digit 1, cell 2 2, digit 4");
    tab.go("bring");
    tab.input("text", &text);
    tab.act("begin");
    assert!(tab.has("digit-1-1-2") && tab.has("digit-2-2-4"));
    tab.act("undo");
    assert!(tab.has("digit-1-1-1") && tab.has("digit-2-2-4"));
}

#[test]
fn a_board_that_comes_finished_leaves_the_last_move() {
    let mut tab = pasted(&with_progress("[[0,0,0],[0,1,2],[0,3,4]]"));
    tab.act("begin");
    assert!(tab.has("digit-2-1-3") && !tab.has("digit-2-2-4"));
    tab.act("cell 2 2, digit 4");
    assert!(tab.has("result"));
}

#[test]
fn several_corrections_get_a_line_each() {
    let tab = pasted("Kakuro\n# 4\\ 6\\\n\\3 . .\n\\8 . .");
    assert!(tab.element("verdict").contains(".</p><p>Or else:</p><ul><li>if "), "{}", tab.text());
    assert!(tab.element("verdict").contains("<li>if 8 across at r3c1 were 7</li>"), "{}", tab.text());
}

#[test]
fn a_kind_chosen_for_one_text_does_not_refuse_the_next() {
    let mut tab = pasted("1 . .\n. 2 .\n. . .");
    tab.input("kind", "futoshiki");
    tab.input("text", "1 . .\n. 2 .\n. . 3");
    assert_eq!(tab.text_of("found-title"), "Futoshiki · 3×3");
    tab.input("text", "3x2:2d4");
    assert!(tab.text_of("found-title").starts_with("Shikaku") && !tab.has("kind"));
}

#[test]
fn a_pasted_result_is_brought_into_view_and_a_typed_one_leaves_the_page_alone() {
    let mut tab = Tab::at("bring");
    tab.holds_jobs = true;
    tab.input("text", "3x2:2d4");
    tab.holds_jobs = false;
    tab.input("text", "3x2:2d4");
    assert_eq!(tab.effect("reveal").unwrap()["id"], "found");
    tab.input("text", "3x2:2d3");
    assert!(tab.effect("reveal").is_none() && tab.effect("focus").is_none());
    tab.input("text", BAD_SUM);
    assert_eq!(tab.effect("reveal").unwrap()["id"], "errors");
}

#[test]
fn a_second_hint_starts_from_the_game_and_not_from_the_text() {
    let mut tab = pasted(&with_progress("[[0,0,0],[0,2,0],[0,3,0]]"));
    tab.act("hint, cell 1 1, digit 1, cell 2 1, erase");
    tab.go("bring");
    tab.act("hint");
    assert!(tab.has("digit-1-1-1") && !tab.has("digit-2-1-3"));
}

#[test]
fn the_verdict_gives_the_grade_the_rating_and_the_techniques() {
    let text = lesson_board(Kind::Kakuro);
    let difficulty = text.parse::<crate::Puzzle>().unwrap().difficulty_within(&mut crate::Budget::default());
    let verdict = pasted(text).text_of("verdict");
    assert!(
        verdict.starts_with(&format!("One solution · Easy Its rating is {}.", difficulty.rating.unwrap())),
        "{verdict}"
    );
    let name = crate::Language::English.word(&format!("technique-{}", difficulty.hardest().unwrap()));
    assert!(verdict.ends_with(&format!("· {name}.")), "{verdict}");
}

#[test]
fn nothing_is_kept_of_a_large_file_that_is_no_puzzle() {
    let mut tab = Tab::at("bring");
    tab.input("file", &"These words are no puzzle. ".repeat(10_000));
    assert!(tab.has("errors") && tab.saves["draft/paste"].len() < 2000);
    tab.holds_jobs = true;
    tab.input("kind", "kakuro");
    assert!(tab.job.is_none(), "the text was kept to be read again");
}

#[test]
fn a_grid_that_may_be_a_mistyped_shikaku_says_what_is_wrong_with_it() {
    let mut tab = pasted("2 . . .\n. . . 4");
    assert_shows(&tab, "its areas add up to 6, but its cells to 8; check the numbers, or choose the kind below");
    tab.input("kind", "shikaku");
    assert_shows(&tab, "No solution");
}
