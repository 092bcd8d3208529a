//! What holds on every screen: places, passing messages, files, and advice on keeping the saves.

use serde_json::json;

use super::Tab;

#[test]
fn a_screen_keeps_its_place_across_other_screens_and_reloads() {
    let mut tab = Tab::at("kakuro/combinations");
    tab.input("sum", "7");
    tab.go("settings");
    tab.go("kakuro/combinations");
    assert_eq!(tab.text_of("found"), "1+2+4");
    tab.go("");
    tab.reload();
    tab.go("kakuro/combinations");
    tab.reload();
    assert_eq!(tab.text_of("found"), "1+2+4");
}

#[test]
fn a_board_that_has_to_be_made_again_keeps_its_selection() {
    let mut tab = Tab::at("futoshiki/level/1");
    tab.act("cell 1 2");
    tab.go("settings");
    tab.go("futoshiki/level/1");
    assert!(tab.element("cell-1-2").contains("aria-selected"));
}

#[test]
fn a_passing_message_ends_with_the_next_thing_that_the_player_does() {
    for next in [json!({"route": "kakuro/level/1"}), json!({"act": "all-paused"})] {
        let mut tab = Tab::at("no/such/page");
        tab.send(json!("tick"));
        assert!(tab.text().contains("There is no such page."));
        tab.send(next);
        assert!(!tab.text().contains("There is no such page."));
    }
}

#[test]
fn the_address_of_todays_daily_lasts() {
    let mut tab = Tab::at("kakuro/daily/today");
    assert!(tab.route() == "kakuro/daily/2027-03-10" && tab.has("board"));
    tab.today = "2027-03-11";
    tab.go("kakuro/daily/today");
    assert_eq!(
        (tab.route().as_str(), &tab.effect("go").unwrap()["replace"]),
        ("kakuro/daily/2027-03-11", &json!(true))
    );
}

#[test]
fn levels_and_days_show_their_best_result() {
    let mut tab = Tab::blank();
    for route in ["kakuro/level/1", "kakuro/daily/2027-03-10"] {
        let score = json!({"version": 1, "data": {"hints": 2, "mistakes": 0, "time": 247_000}});
        tab.saves.insert(format!("score/{route}"), score.to_string());
    }
    tab.start("", "");
    assert!(tab.text_of("daily-kakuro").ends_with("4:07"));
    for route in ["kakuro", "kakuro/daily"] {
        tab.go(route);
        assert!(tab.text().contains(" 4:07") && tab.html.contains("Best: 4:07, with 2 hints"));
    }
    tab.go("settings");
    tab.input("clock", "false");
    tab.go("kakuro");
    assert!(!tab.html.contains("4:07") && tab.html.contains("Best: with 2 hints"));
}

#[test]
fn advice_on_keeping_the_saves_comes_once_there_is_something_to_lose() {
    for farewell in [json!({"act": "dismiss-advice"}), json!({"route": "settings/backup"})] {
        let mut tab = Tab::at("");
        tab.send(json!({"durability": "expiring"}));
        assert!(!tab.has("advice"));
        tab.go("futoshiki/level/1");
        tab.win();
        tab.go("");
        assert!(tab.text_of("advice").contains("Safari deletes it"));
        for durability in ["kept", "evictable"] {
            tab.send(json!({"durability": durability}));
            assert!(!tab.has("advice"));
        }
        tab.send(farewell);
        tab.start("", "");
        tab.send(json!({"durability": "expiring"}));
        assert!(!tab.has("advice"));
        tab.go("settings");
        assert!(tab.text_of("durability-steps").contains("Add to Home Screen"));
    }
}

#[test]
fn a_backup_is_reported_only_as_far_as_is_known() {
    let mut tab = Tab::at("settings");
    tab.act("export");
    assert_eq!(tab.text_of("backup-report"), "");
    tab.send(json!({"handed": "waiting"}));
    assert!(tab.has("hand-over"));
    tab.send(json!({"handed": "cancelled"}));
    assert!(!tab.has("hand-over") && tab.text_of("backup-report") == "The file was not saved.");
    tab.input("clock", "false");
    assert_eq!(tab.text_of("backup-report"), "");
}

#[test]
fn a_screen_that_a_first_visit_lacks_waits_alone_and_then_opens() {
    let mut tab = Tab::blank();
    tab.send(json!({"start": {"partial": true, "route": "settings", "resume": "", "saves": [], "languages": [],
        "address": "", "rooms": false, "visible": true, "seed": [1, 2]}}));
    assert!(tab.has("awaited"));
    for (route, id) in [("kakuro/learn", "start-lesson"), ("kakuro/lesson", "lesson"), ("settings", "awaited")] {
        tab.go(route);
        assert!(tab.has(id), "{route}");
    }
    tab.send(json!("whole"));
    assert!(tab.has("backup") && tab.route() == "settings");
}
