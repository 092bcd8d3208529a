//! Merging a backup loses no move and no win.

use proptest::{collection::vec, prelude::*};
use serde_json::json;

use super::Tab;
use crate::basics::testing::config;

const ROUTES: [&str; 3] = ["kakuro/level/1", "shikaku/daily/2027-03-10", "futoshiki/level/1"];

/// Takes a minute, and leaves a hint counted.
fn pause_in(tab: &mut Tab, route: &str) {
    tab.go(route);
    if tab.has("result") {
        tab.act("again");
    }
    tab.now += 60_000;
    tab.act("hint");
    tab.send(json!("tick"));
}

fn win(tab: &mut Tab, route: &str) {
    tab.go(route);
    tab.now += 1000;
    tab.win();
}

fn paused(tab: &Tab) -> Vec<&str> {
    tab.saves.keys().filter(|key| key.starts_with("game/")).map(String::as_str).collect()
}

#[test]
fn a_finished_game_is_not_left_half_done_whichever_side_is_older() {
    let mut tab = Tab::at("futoshiki/free");
    tab.act("generate");
    let free = tab.route();
    let routes = [&[free.as_str()], ROUTES.as_slice()].concat();
    routes.iter().for_each(|route| pause_in(&mut tab, route));
    let (older, mut behind) = (tab.backup(), Tab::at(""));
    behind.merge(&older);
    assert_eq!(paused(&behind).len(), 4);

    routes.iter().for_each(|route| win(&mut tab, route));
    tab.merge(&older);
    assert_eq!(tab.text_of("backup-report"), "Merged: the file had nothing new.");
    behind.merge(&tab.backup());
    assert_eq!([paused(&tab), paused(&behind)], [[""; 0]; 2]);
    assert!(!behind.saves.keys().chain(tab.saves.keys()).any(|key| key.starts_with("clock/")));
}

#[test]
fn a_replay_is_merged_in_only_until_it_is_finished() {
    let mut tab = Tab::at("");
    win(&mut tab, ROUTES[0]);
    let mut other = Tab::at("");
    other.merge(&tab.backup());
    pause_in(&mut other, ROUTES[0]);
    let replay = other.backup();
    tab.merge(&replay);
    assert_eq!(paused(&tab).len(), 1);

    tab.now = other.now;
    win(&mut tab, ROUTES[0]);
    win(&mut tab, ROUTES[1]);
    for _ in 0..2 {
        tab.merge(&replay);
        assert_eq!(paused(&tab), [""; 0]);
    }
}

#[test]
fn a_score_without_a_date_keeps_an_older_game_out_but_takes_no_game_away() {
    let mut paused_there = Tab::at("");
    pause_in(&mut paused_there, ROUTES[0]);
    let mut won_there = Tab::blank();
    let score = json!({"version": 1, "data": {"hints": 0, "mistakes": 0, "time": 1}});
    won_there.saves.insert(format!("score/{}", ROUTES[0]), score.to_string());
    won_there.start("", "");

    won_there.merge(&paused_there.backup());
    paused_there.merge(&won_there.backup());
    assert_eq!([paused(&won_there).len(), paused(&paused_there).len()], [0, 1]);
}

/// The daily Shikaku with these patches of its solution, laid a second apart.
fn with_patches(patches: impl IntoIterator<Item = usize>) -> Tab {
    let mut tab = Tab::at(ROUTES[1]);
    let solution = tab.solution();
    for index in patches {
        tab.now += 1000;
        tab.play(&solution[index..=index]);
    }
    tab
}

/// How many patches the daily has, and its clock.
fn daily(tab: &mut Tab) -> (usize, u64) {
    tab.go(ROUTES[1]);
    (tab.html.matches(" id=\"patch-").count(), tab.frame["clock"]["elapsed"].as_u64().unwrap())
}

#[test]
fn the_game_that_includes_the_other_is_kept_with_its_own_clock() {
    let (mut ahead, mut behind) = (with_patches(0..8), with_patches([5, 1]));
    pause_in(&mut behind, ROUTES[1]);
    let (of_ahead, of_behind) = (ahead.backup(), behind.backup());
    assert_eq!(ahead.merge(&of_behind), "Merged: the file had nothing new.");
    assert_eq!(behind.merge(&of_ahead), "Merged: one save was added or updated.");
    assert_eq!([daily(&mut ahead), daily(&mut behind)], [(8, 8000); 2]);
}

#[test]
fn where_two_games_part_the_other_is_one_undo_away_and_the_merge_says_so() {
    let (mut ahead, mut behind) = (with_patches(0..6), with_patches([0, 7]));
    let backups = [behind.backup(), ahead.backup()];
    for (tab, backup) in [&mut ahead, &mut behind].into_iter().zip(&backups) {
        assert!(tab.merge(backup).ends_with("is on the board, and Undo brings back the other."));
        assert_eq!(tab.text_of("parted"), "Shikaku · 10 March");
        assert_eq!(tab.merge(backup), "Merged: the file had nothing new.");
        assert_eq!(daily(tab), (6, 6000));
        for (act, patches) in [("undo", 2), ("undo", 6), ("undo", 5), ("redo, redo, redo", 6)] {
            tab.act(act);
            assert_eq!(daily(tab).0, patches);
        }
    }
}

#[test]
fn a_merge_keeps_a_checkpoint_with_what_was_tried_since() {
    let (mut tab, mut other) = (with_patches(0..2), with_patches([7]));
    tab.act("checkpoint");
    tab.play(&tab.solution()[2..5]);
    tab.merge(&other.backup());
    assert_eq!(daily(&mut tab).0, 5);
    tab.act("checkpoint-return");
    assert_eq!(daily(&mut tab).0, 2);
}

#[test]
fn whatever_was_on_either_board_is_on_the_merged_one_or_comes_back_with_undo() {
    use crate::app::game::{Game, Merger, Prepared};
    use crate::{Budget, Cell, Puzzle, position::Action};

    let board =
        Prepared::new(&"4:0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,".parse::<Puzzle>().unwrap(), None, &mut Budget::default());
    let action = (0..8, 0..2_u8, 0..2_u8, 1..4_u8).prop_map(|(verb, row, col, digit)| match verb {
        0 => Action::Clear,
        1 => Action::Erase(Cell::new(row, col)),
        2..5 => Action::Note(Cell::new(row, col), digit),
        _ => Action::Write(Cell::new(row, col), digit),
    });
    let actions = || vec(action.clone(), 0..6);
    proptest!(config(300), |(shared in actions(), ours in actions(), theirs in actions())| {
        let game = |own: &[Action]| {
            let mut game = Game::scratch(&board, &[]).unwrap();
            shared.iter().chain(own).for_each(|&action| _ = game.act_together(&[action]));
            game
        };
        let merged = match game(&ours).merge(game(&theirs)) {
            Merger::Unchanged => game(&ours),
            Merger::Replaced(game) | Merger::Parted(game) => game,
        };
        let mut merged = Game::restore(merged.saved).unwrap();
        let mut reached = vec![merged.position.clone()];
        while merged.undo().is_some() {
            reached.push(merged.position.clone());
        }
        for side in [game(&ours), game(&theirs)] {
            prop_assert!(reached.iter().any(|position| position.covers(&side.position)));
        }
        prop_assert!(reached[0] == game(&ours).position || reached[0] == game(&theirs).position);
    });
}

#[test]
fn a_merge_is_not_said_to_be_done_until_it_is_stored() {
    let (backup, mut tab) = (with_patches(0..2).backup(), Tab::at("settings"));
    tab.input("backup", &backup);
    assert_eq!(tab.text_of("backup-report"), "");
    tab.send(json!({"storageWorks": false}));
    tab.send(json!("wake"));
    assert!(tab.text_of("backup-report").contains("the merge is not stored"));
    assert!(tab.merge(&backup).contains("the merge is not stored"));
}
