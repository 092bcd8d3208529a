//! Nothing is lost: reloads, other tabs, damage, newer versions and backups.

use serde_json::json;

use super::Tab;

const GAME: &str = "game/kakuro/lesson";

fn in_mid_game() -> Tab {
    let mut tab = Tab::at("kakuro/lesson");
    tab.act("cell 3 5, digit 1, cell 3 4, digit 2, hint, notes, cell 1 2, digit 4, digit 2, undo");
    tab
}

#[test]
fn a_reload_brings_back_notes_counts_undo_and_redo() {
    let mut tab = in_mid_game();
    let saved = tab.saved();
    tab.reload();
    assert_eq!(tab.saved(), saved);
    tab.act("redo");
    assert!(tab.cell(1, 2).starts_with("notes 2 and 4"));
    tab.act("undo, undo, undo");
    assert!(tab.cell(3, 4).starts_with("empty") && tab.cell(3, 5).starts_with("1,"));
    assert_eq!(tab.saved()["score"], json!({"hints": 1, "mistakes": 1, "time": 0}));
}

#[test]
fn a_reconnect_keeps_the_selection_and_notes_mode() {
    let mut tab = in_mid_game();
    tab.reconnect();
    tab.act("digit 1");
    assert!(tab.cell(1, 2).starts_with("notes 1 and 4"));
}

#[test]
fn a_reload_after_the_win_shows_the_result_and_play_again_starts_afresh() {
    let mut tab = Tab::at("shikaku/level/1");
    tab.win();
    tab.reload();
    assert!(tab.has("result"));
    tab.act("again");
    tab.reload();
    assert!(!tab.has("result") && tab.saves.contains_key("score/shikaku/level/1"));
}

#[test]
fn the_selection_and_notes_mode_outlive_another_screen_and_a_reload() {
    let mut tab = in_mid_game();
    tab.go("settings");
    tab.go("kakuro/lesson");
    tab.reload();
    tab.act("digit 1");
    assert!(tab.cell(1, 2).starts_with("notes 1 and 4"));
}

#[test]
fn a_finished_game_reopens_solved_with_its_name_and_its_best_score() {
    let mut tab = Tab::at("kakuro/free");
    tab.act("generate");
    let games = [
        (tab.route(), "Free play"),
        ("shikaku/level/1".into(), "Level 1"),
        ("futoshiki/daily/2027-03-10".into(), "10 March"),
    ];
    let mut boards = Vec::new();
    for (route, _) in &games {
        tab.go(route);
        tab.now += 7000;
        tab.act("hint");
        tab.win();
        boards.push(tab.element("cells").to_owned());
    }
    for ((route, name), board) in games.iter().zip(&boards) {
        tab.go("settings");
        tab.go(route);
        assert!(tab.frame["title"].as_str().unwrap().starts_with(name) && tab.element("cells") == board, "{route}");
        assert_eq!((tab.text_of("result-time"), tab.text_of("result-hints")), ("Time 0:07".into(), "Hints 1".into()));
        assert!(tab.has("again") && tab.text_of("result-best").contains("your best"));
    }
    tab.act("again");
    tab.go("settings");
    tab.go(&games[2].0);
    tab.now += 9000;
    tab.act("hint");
    tab.win();
    assert_eq!(tab.text_of("result-best"), "Your best: 0:07 · 0 mistakes · 1 hint");
}

#[test]
fn a_level_that_release_1_finished_reopens_solved() {
    let mut tab = Tab::blank();
    tab.saves
        .insert("score/kakuro/level/1".into(), r#"{"version":1,"data":{"hints":2,"mistakes":1,"time":65000}}"#.into());
    tab.start("kakuro/level/1", "");
    assert!(tab.text_of("result").contains("Time 1:05 Mistakes 1 Hints 2") && !tab.html.contains(", empty"));
}

#[test]
fn boards_with_no_move_are_not_listed_and_do_not_pile_up() {
    let mut tab = Tab::at("futoshiki/free");
    for _ in 0..3 {
        tab.go("futoshiki/free");
        tab.act("generate");
    }
    let route = tab.route();
    tab.go("");
    assert!(!tab.has("paused") && tab.saves.keys().filter(|key| key.starts_with("game/")).count() == 1);
    tab.go(&route);
    assert!(tab.frame["title"].as_str().unwrap().starts_with("Free play"));
}

#[test]
fn two_tabs_on_one_game_keep_in_step_and_a_clock_writes_no_moves() {
    let (mut first, mut second) = (Tab::at("kakuro/lesson"), Tab::at("kakuro/lesson"));
    first.act("cell 3 5, digit 1");
    second.now += 1000;
    second.send(json!("tick"));
    assert!(second.effects.iter().all(|effect| effect["key"] == "clock/kakuro/lesson"));
    second.hear(&first);
    assert_eq!(second.frame["clock"]["elapsed"], 1000);
    second.act("cell 3 4, digit 3");
    first.hear(&second);
    assert!(first.cell(3, 5).starts_with("1,") && first.cell(3, 4).starts_with("3,"));
    first.now += 2000;
    first.win();
    second.hear(&first);
    assert!(second.has("result"));
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_never_touched() {
    let sound = in_mid_game().saves[GAME].clone();
    for (text, report) in [
        (sound[..sound.len() / 2].to_owned(), "One save is damaged."),
        (sound.replace("[3,5]", "[30,5]"), "One save is damaged."),
        (sound.replace("[3,5,1]", "[30,5,1]"), "One save is damaged."),
        (sound.replace("\"undone\":1", "\"undone\":99"), "One save is damaged."),
        (sound.replace("\"steps\":[]", "\"steps\":[[2,99]]"), "One save is damaged."),
        (sound.replace("\"checkpoint\":null", "\"checkpoint\":99"), "One save is damaged."),
        (sound.replace("\"preset\":0", "\"preset\":99"), "One save is damaged."),
        (sound.replace("\"version\":2", "\"version\":3"), "One save is from a newer Quadrille."),
    ] {
        let mut tab = Tab::blank();
        tab.saves.insert(GAME.into(), text.clone());
        tab.start("kakuro/lesson", "");
        assert!(tab.text_of("warning-aside").starts_with(report), "{text}");
        tab.act("dismiss-aside, cell 1 2, digit 2");
        tab.reload();
        assert!(!tab.has("warning-aside") && tab.cell(1, 2).starts_with("2,"));
        tab.win();
        assert_eq!(tab.saves[GAME], text);
        assert!(tab.backup().contains(&json!(text).to_string()) && tab.text_of("kept-aside").starts_with(report));
    }
}

#[test]
fn a_save_made_beside_an_unreadable_one_moves_back_when_that_is_gone() {
    let mut tab = Tab::blank();
    tab.saves.insert(GAME.into(), "{".into());
    tab.start("kakuro/lesson", "");
    tab.act("cell 1 2, digit 2");
    tab.saves.remove(GAME);
    tab.reload();
    assert!(tab.cell(1, 2).starts_with("2,") && tab.saves.keys().eq([GAME]));
}

#[test]
fn failing_storage_warns_and_the_game_goes_on() {
    let mut tab = in_mid_game();
    tab.send(json!({"storageWorks": false}));
    tab.act("notes, digit 2");
    assert!(tab.text_of("warning-storage").contains("full or blocked") && tab.cell(1, 2).starts_with("2,"));
    tab.send(json!({"storageWorks": true}));
    assert!(!tab.has("warning-storage"));
}

#[test]
fn a_backup_merges_in_without_costing_progress() {
    let mut old = in_mid_game();
    old.go("futoshiki/level/1");
    old.act("hint");
    old.win();
    old.go("shikaku/level/1");
    old.win();

    let mut tab = Tab::at("futoshiki/level/1");
    tab.win();
    tab.now += 5000;
    tab.go("kakuro/lesson");
    tab.act("cell 1 2, digit 2");
    let ours = tab.saves.clone();
    tab.merge(&old.backup());
    assert!(tab.saves.contains_key("score/shikaku/level/1"));
    assert_eq!(tab.saves["score/futoshiki/level/1"], ours["score/futoshiki/level/1"]);

    let merged = tab.saves.clone();
    for (file, report) in
        [("hello", "not a Quadrille backup"), (r#"{"version":3,"saves":{}}"#, "from a newer Quadrille")]
    {
        tab.input("backup", file);
        assert!(tab.text_of("backup-report").contains(report) && tab.saves == merged);
    }
}

#[test]
fn an_unreadable_event_still_gets_a_frame() {
    let mut tab = in_mid_game();
    let before = tab.html.clone();
    for event in ["", "{", r#"{"event":"dance"}"#] {
        tab.handle(event);
        assert_eq!((&tab.html, tab.route().as_str()), (&before, "kakuro/lesson"));
    }
}

/// The first release wrote the file. It holds a record of every kind, and must never change.
#[test]
fn a_backup_of_version_1_opens_whole() {
    let mut tab = Tab::at("");
    assert_eq!(tab.merge(include_str!("backup-1.json")), "Merged: 13 saves were added or updated.");
    assert_eq!(tab.frame["theme"], "dark");

    tab.go("kakuro/lesson");
    assert!(tab.cell(3, 5).starts_with("1,") && tab.cell(3, 4).starts_with("2, breaks a rule, mistake"));
    assert!(tab.cell(1, 2).starts_with("notes 4,") && tab.cell(5, 3).starts_with("notes 1 and 2,"));
    assert_eq!(tab.frame["clock"]["elapsed"], 4000);
    assert_eq!(tab.saved()["history"][4], json!({"strike": [3, 1 << 5 | 1 << 9]}));
    tab.act("redo");
    assert!(tab.cell(3, 4).starts_with("empty"));
    assert_eq!(tab.saved()["score"], json!({"hints": 1, "mistakes": 1, "time": 4000}));

    tab.go("shikaku/lesson");
    assert!(tab.has("patch-0-0-1-5") && !tab.has("patch-1-0-2-2"));
    tab.act("undo, undo, undo");
    assert!(!tab.has("patch-0-0-1-5"));
    tab.act("undo");
    assert!(tab.has("patch-3-0-1-3"));

    for (route, shown) in [
        ("", "Futoshiki · Free play 4×4"),
        ("futoshiki", "1 of 100 solved"),
        ("bring", "Shikaku · 3×2"),
        ("edit/futoshiki", "Futoshiki · 4×4"),
        ("race/bots/play", "Round 1"),
    ] {
        tab.go(route);
        assert!(tab.text().contains(shown), "{route}: {}", tab.text());
    }
    tab.start("futoshiki/level/1", "");
    assert!(tab.has("result") && !tab.has("warning-aside"));
}

/// The same for the last release that wrote version 1, whose records have more fields.
#[test]
fn the_saves_of_the_last_release_open_whole() {
    let backup: serde_json::Value = serde_json::from_str(include_str!("backup-1-later.json")).unwrap();
    let mut tab = Tab::blank();
    tab.saves = serde_json::from_value::<Vec<_>>(backup["saves"].clone()).unwrap().into_iter().collect();
    tab.start("kakuro/level/1", "");
    assert!(!tab.has("warning-aside") && tab.frame["theme"] == "dark" && tab.frame["highContrast"] == true);
    assert!(tab.has("checkpoint") && tab.cell(2, 2).starts_with("4,") && tab.frame["clock"]["elapsed"] == 16_000);
    tab.act("redo");
    assert!(tab.cell(2, 3).starts_with("notes 4 and 7"));
    tab.act("checkpoint-return, cell 2 2, digit 3");
    assert_eq!(tab.saved()["moves"], json!([[[1, 2, 1], 0, null], [[1, 3, 2], 0, null], [[2, 2, 3], 0, 16_000]]));
    assert!(tab.saves["game/kakuro/level/1"].starts_with(r#"{"version":2,"#));

    tab.go("shikaku/lesson");
    assert_eq!(tab.saved()["steps"], json!([[1, 3]]));
    tab.act("undo");
    assert!(tab.has("patch-0-0-1-5") && tab.saved()["undone"] == 2);
    for (route, shown) in [
        ("", "Show all 4"),
        ("futoshiki/daily/2027-03-09", "Time 0:54"),
        ("p/1fCBAAA-A2CeAx", "Time 0:32"),
        ("bring", "Sunday"),
        ("edit/kakuro", "5×4"),
        ("race/bots/play", "Round 1"),
    ] {
        tab.go(route);
        assert!(tab.text().contains(shown), "{route}: {}", tab.text());
    }
    tab.go("print");
    assert!(tab.html.contains("value=\"Class 5b\"") && tab.html.contains("value=\"Ana\""));
}
