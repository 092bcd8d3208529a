//! The review of a game, and the page of progress.

use serde_json::json;

use super::{Tab, route_of};
use crate::{Cell, Kind, Move, MoveVerdict, Puzzle, Rect};

/// Its first moves need more than a glance, so some of its digits cannot be proved on the empty board.
const HARD: &str = "p/1fDhwJTkAAAqAAADjwAOyK0QIADYJmMBeR";

fn follow(tab: &mut Tab, id: &str) {
    let route = tab.element(id).split("href=\"#/").nth(1).unwrap().split('"').next().unwrap().to_owned();
    tab.go(&route);
}

/// Lets the clock run, with the ticks that show the page to be awake.
fn think(tab: &mut Tab, seconds: u64) {
    for _ in 0..seconds / 5 {
        tab.now += 5000;
        tab.send(json!("tick"));
    }
}

/// The moves in the order that an explanation makes them.
fn reasoned(puzzle: &Puzzle) -> Vec<Move> {
    puzzle.explain().steps.iter().flat_map(|step| step.placements().to_vec()).collect()
}

fn spoiled(right: Move) -> Move {
    let Move::Digit(cell, digit) = right else { panic!("no digit") };
    Move::Digit(cell, digit % 3 + 1)
}

/// The first level of Futoshiki, reasoned out, with a mistake as its third move and a minute before its sixth.
fn reviewed_level() -> (Tab, Vec<Move>) {
    let mut tab = Tab::at("futoshiki/level/1");
    let moves = reasoned(&tab.puzzle());
    tab.play(&[moves[0], moves[1], spoiled(moves[2])]);
    tab.act("undo");
    tab.play(&moves[2..4]);
    think(&mut tab, 60);
    tab.play(&moves[4..]);
    follow(&mut tab, "review");
    (tab, moves)
}

#[test]
fn a_review_finds_a_guess_a_mistake_and_the_longest_pause() {
    let mut tab = Tab::at(HARD);
    let (puzzle, moves) = (tab.puzzle(), reasoned(&tab.puzzle()));
    let is_leap = |&&placed: &&Move| puzzle.review(&[placed]).unwrap()[0].verdict == MoveVerdict::Leap;
    tab.play(&[*moves.iter().rfind(is_leap).unwrap(), spoiled(moves[0])]);
    tab.act("undo");
    tab.play(&moves[..3]);
    think(&mut tab, 75);
    tab.play(&moves);
    follow(&mut tab, "review");
    assert!(tab.text_of("summary").contains("we found no short proof. One did not fit"), "{}", tab.text());
    assert_eq!(tab.element("moments").matches("<a ").count(), 3);
    assert!(tab.text_of("moment-pause").contains("1:15 before move 6") && tab.has("moment-wrong"));
    follow(&mut tab, "moment-leap");
    tab.act("digit 1");
    assert_eq!(tab.text_of("status"), "Pick a cell first.");
    tab.act("show");
    assert!(tab.text_of("preface").starts_with("We found no short proof of your move") && tab.has("sentence"));
}

#[test]
fn a_moment_can_be_tried_again_before_it_is_shown_and_saves_nothing() {
    let (mut tab, moves) = reviewed_level();
    let saves = tab.saves.clone();
    follow(&mut tab, "moment-wrong");
    let board = tab.element("entries").to_owned();
    assert!(tab.text_of("task").contains("did not fit here") && !tab.has("sentence"));
    let Move::Digit(_, wrong) = spoiled(moves[2]) else { panic!("no digit") };
    // The ringed cell needs no tap.
    tab.act(&format!("digit {wrong}"));
    assert!(tab.text_of("status").starts_with("That one does not fit") && tab.element("entries") == board);
    tab.play(&moves[2..3]);
    assert!(tab.text_of("found").starts_with("Yes, that follows by"));
    tab.act("show, hint-page 99");
    tab.reload();
    assert!(tab.text_of("sentence").contains("That rules out your"), "{}", tab.text());
    tab.act("retry");
    assert!(tab.has("task") && tab.element("entries") == board);
    tab.reload();
    tab.press("h");
    assert!(tab.has("sentence") && tab.saves == saves);
}

#[test]
fn the_whole_game_can_be_scrubbed_and_played_and_its_last_move_tried() {
    let (mut tab, moves) = reviewed_level();
    let count = moves.len() + 1;
    let length = Puzzle::level(Kind::Futoshiki, 1).unwrap().explain().steps.len();
    tab.input("step", "2");
    assert!(
        tab.text_of("caption").starts_with(&format!("Move 3 of {count}"))
            && tab.text_of("caption").ends_with("fit here.")
    );
    tab.act("next, play");
    tab.send(json!("wake"));
    tab.send(json!("wake"));
    assert!(tab.text_of("caption").starts_with("Move 6") && tab.text_of("plot").contains("1:00"));
    tab.act("last");
    tab.holds_jobs = true;
    tab.reload();
    assert!(tab.has("summary"), "the verdicts are saved");
    tab.finish_job();
    assert!(tab.text_of("depth").contains(&format!("length {length},")));
    follow(&mut tab, "closer");
    tab.play(&moves[count - 2..]);
    assert!(!tab.has("result"));
    tab.finish_job();
    assert!(tab.has("found"));
}

#[test]
fn the_screen_answers_while_the_moves_are_judged_and_a_lost_game_is_said_to_be() {
    let mut tab = Tab::at("shikaku/level/1");
    tab.win();
    tab.holds_jobs = true;
    follow(&mut tab, "review");
    tab.act("last");
    assert!(tab.has("reviewing"));
    tab.finish_job();
    assert!(tab.has("summary") && !tab.has("moment-pause"));
    let review = tab.route();
    tab.go(&format!("{review}/move/999"));
    assert_eq!(tab.route(), review);
    tab.go("shikaku/review/1");
    assert!(tab.announced().contains("not kept") && tab.route() == "shikaku");
}

#[test]
fn a_patch_that_is_enlarged_later_is_a_sketch_and_one_that_is_not_a_mistake() {
    let mut tab = Tab::at(&route_of("Shikaku\n3 . . 2\n3 . . ."));
    let patch = |row, col, height, width| Move::Patch(Rect::new(row, col, height, width));
    tab.play(&[patch(0, 0, 1, 2)]);
    tab.act("undo");
    tab.play(&[patch(0, 2, 1, 2)]);
    tab.act("undo");
    tab.win();
    follow(&mut tab, "review");
    assert_eq!(
        tab.text_of("summary"),
        "3 of your 4 moves followed from the board. One did not fit, and was put right."
    );
    follow(&mut tab, "moment-wrong");
    tab.act("show, hint-page 99");
    assert!(tab.text_of("sentence").contains("That rules out your patch"), "{}", tab.text());
}

#[test]
fn a_game_of_the_last_release_is_reviewed_without_times() {
    let mut tab = Tab::at("");
    tab.merge(include_str!("backup-1-later.json"));
    tab.go("futoshiki/level/1");
    follow(&mut tab, "review");
    assert!(tab.text_of("summary").ends_with("One did not fit, and was put right. One move was made with help."));
    assert!(tab.has("untimed") && !tab.has("plot") && !tab.has("moment-pause"));
    tab.go("futoshiki/progress");
    assert!(tab.text_of("finished").ends_with("3 games finished"));
}

#[test]
fn progress_has_the_best_and_usual_times_and_their_trend() {
    let mut tab = Tab::at("futoshiki/level/1");
    for seconds in [60, 50, 70, 30, 20, 40] {
        tab.act("again");
        think(&mut tab, seconds);
        tab.win();
    }
    // A board that came half done has no time.
    let Move::Digit(Cell { row, col }, digit) = tab.solution()[0] else { panic!("no digit") };
    tab.act(&format!("again, cell {row} {col}, digit {digit}, share-progress"));
    let link = tab.element("link").split("#/").nth(1).unwrap().split('"').next().unwrap().to_owned();
    tab.go(&link);
    tab.now += 1000;
    tab.win();
    tab.go("futoshiki");
    follow(&mut tab, "progress-link");
    assert!(tab.text_of("finished").ends_with("7 games finished") && !tab.has("judging"));
    assert!(tab.text_of("times").ends_with("4×4 6 games 0:20 0:45 quicker"), "{}", tab.text());
    assert_eq!(tab.element("games").matches("#/futoshiki/review/").count(), 6);

    let mut other = Tab::at("");
    other.merge(&tab.backup());
    other.merge(&tab.backup());
    other.go("futoshiki/progress");
    assert!(other.text_of("finished").ends_with("7 games finished"));
    other.go("settings");
    other.input("progress", "false");
    other.go("futoshiki");
    assert!(!other.has("progress-link"));
}

#[test]
fn progress_counts_techniques_and_suggests_the_drill_of_one_that_took_a_hint() {
    let mut tab = Tab::at("shikaku/level/1");
    let moves = reasoned(&tab.puzzle());
    tab.act("hint");
    let crate::Hint::Steps(steps) = tab.puzzle().hint(&tab.puzzle().start()).unwrap() else { panic!("no hint") };
    tab.play(steps.last().unwrap().placements());
    tab.play(&moves);
    tab.go("shikaku/progress");
    assert!(tab.text_of("techniques").ends_with(&format!("Only shape {} 1", moves.len() - 1)), "{}", tab.text());
    assert!(tab.text_of("suggestion").contains("It took a hint once"));
    assert!(tab.element("suggestion").contains("#/shikaku/technique/only-shape"), "its example comes first");
}
