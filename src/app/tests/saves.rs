//! Nothing is lost: reloads, other tabs, damage, newer versions and backups.

use serde_json::json;

use super::Tab;

const GAME: &str = "game/kakuro/lesson";

fn in_mid_game() -> Tab {
    let mut tab = Tab::at("kakuro/lesson");
    tab.act("cell 3 5, digit 1, cell 3 4, digit 2, hint, notes, cell 1 2, digit 4, digit 2, undo");
    tab
}

fn backup_of(tab: &mut Tab) -> String {
    tab.go("settings");
    tab.act("export");
    tab.effect("download").unwrap()["text"].as_str().unwrap().to_owned()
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
        (sound.replace("\"undone\":1", "\"undone\":99"), "One save is damaged."),
        (sound.replace("\"version\":1", "\"version\":2"), "One save is from a newer Quadrille."),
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
        assert!(
            backup_of(&mut tab).contains(&json!(text).to_string()) && tab.text_of("kept-aside").starts_with(report)
        );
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
    tab.go("settings");
    tab.input("backup", &backup_of(&mut old));
    assert!(tab.saves.contains_key("score/shikaku/level/1"));
    assert_eq!(
        (&tab.saves[GAME], &tab.saves["score/futoshiki/level/1"]),
        (&ours[GAME], &ours["score/futoshiki/level/1"])
    );

    let merged = tab.saves.clone();
    for (file, report) in
        [("hello", "not a Quadrille backup"), (r#"{"version":2,"saves":{}}"#, "from a newer Quadrille")]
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
