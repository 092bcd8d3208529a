//! Merging a backup that is older or newer than a win.

use serde_json::json;

use super::Tab;

const ROUTES: [&str; 3] = ["kakuro/level/1", "shikaku/daily/2027-03-10", "futoshiki/level/1"];

fn backup_of(tab: &mut Tab) -> String {
    tab.go("settings");
    tab.act("export");
    tab.effect("download").unwrap()["text"].as_str().unwrap().to_owned()
}

fn merge(tab: &mut Tab, backup: &str) {
    tab.go("settings");
    tab.input("backup", backup);
}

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
    tab.saves.keys().filter(|key| key.starts_with("game/") || key.starts_with("clock/")).map(String::as_str).collect()
}

#[test]
fn a_finished_game_is_not_left_half_done_whichever_side_is_older() {
    let mut tab = Tab::at("futoshiki/free");
    tab.act("generate");
    let free = tab.route();
    let routes = [&[free.as_str()], ROUTES.as_slice()].concat();
    routes.iter().for_each(|route| pause_in(&mut tab, route));
    let (older, mut behind) = (backup_of(&mut tab), Tab::at(""));
    merge(&mut behind, &older);
    assert_eq!(paused(&behind).len(), 8);

    routes.iter().for_each(|route| win(&mut tab, route));
    merge(&mut tab, &older);
    assert_eq!(tab.text_of("backup-report"), "Merged: the file had nothing new.");
    merge(&mut behind, &backup_of(&mut tab));
    assert_eq!([paused(&tab), paused(&behind)], [[""; 0]; 2]);
}

#[test]
fn a_replay_is_merged_in_only_until_it_is_finished() {
    let mut tab = Tab::at("");
    win(&mut tab, ROUTES[0]);
    let mut other = Tab::at("");
    merge(&mut other, &backup_of(&mut tab));
    pause_in(&mut other, ROUTES[0]);
    let replay = backup_of(&mut other);
    merge(&mut tab, &replay);
    assert_eq!(paused(&tab).len(), 2);

    tab.now = other.now;
    win(&mut tab, ROUTES[0]);
    win(&mut tab, ROUTES[1]);
    for _ in 0..2 {
        merge(&mut tab, &replay);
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

    merge(&mut won_there, &backup_of(&mut paused_there));
    merge(&mut paused_there, &backup_of(&mut won_there));
    assert_eq!([paused(&won_there).len(), paused(&paused_there).len()], [0, 2]);
}
