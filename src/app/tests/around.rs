//! Home, levels, dailies, free play, the clock, links and languages.

use serde_json::json;

use super::{Tab, lesson_board};
use crate::{Kind, Language, Puzzle, basics::Random};

#[test]
fn home_leads_to_each_daily_and_level_in_one_tap() {
    let tab = Tab::at("");
    for kind in Kind::ALL.map(Kind::name) {
        assert!(tab.element(&format!("daily-{kind}")).contains(&format!("#/{kind}/daily/2027-03-10")));
        assert!(tab.element(&format!("level-{kind}")).contains(&format!("#/{kind}/level/1\"")));
    }
    assert!(tab.html.contains("#/race") && !tab.has("paused"));
}

#[test]
fn a_newcomer_to_a_puzzle_is_led_to_its_first_level_and_offered_the_lesson() {
    let leads_to = |tab: &Tab, id| tab.element(id).contains("primary") && tab.html.matches("primary").count() == 1;
    let mut tab = Tab::at("");
    assert!(leads_to(&tab, "level-futoshiki"));
    tab.go("shikaku/level/1");
    assert!(tab.element("lesson-offer").contains("#/shikaku/lesson"));
    tab.play(&tab.solution()[..1]);
    assert!(!tab.has("lesson-offer"));
    tab.go("");
    assert!(tab.has("paused") && !tab.html.contains("primary"));
    tab.go("shikaku/level/1");
    tab.win();
    tab.go("shikaku/level/2");
    assert!(tab.has("board") && !tab.has("lesson-offer"));
    tab.go("");
    assert!(leads_to(&tab, "daily-shikaku"));
    tab.go("shikaku/daily/today");
    tab.win();
    tab.go("");
    assert!(leads_to(&tab, "level-shikaku"));

    tab.go("kakuro/daily/today");
    assert!(tab.has("lesson-offer"));
    tab.go("kakuro/lesson");
    tab.win();
    tab.go("kakuro/level/1");
    assert!(tab.has("board") && !tab.has("lesson-offer"));
}

#[test]
fn levels_unlock_in_order_and_replay_as_the_same_board() {
    let mut tab = Tab::at("shikaku/level/2");
    assert_eq!(tab.route(), "shikaku");
    assert_eq!(tab.element("under-levels").matches("tile locked").count(), 99);
    tab.go("shikaku/level/1");
    tab.win();
    assert!(tab.element("next").contains("#/shikaku/level/2"));
    tab.go("shikaku/level/2");
    assert_eq!(tab.puzzle(), Puzzle::level(Kind::Shikaku, 2).unwrap());
    tab.go("shikaku/level/1");
    assert!(tab.has("result"));
    tab.act("again");
    assert!(!tab.has("result") && tab.puzzle() == Puzzle::level(Kind::Shikaku, 1).unwrap());
    tab.go("kakuro/level/2");
    assert_eq!(tab.route(), "kakuro");
}

#[test]
fn the_last_thirty_days_are_open_and_a_finished_day_is_marked() {
    let mut tab = Tab::at("shikaku/daily");
    assert_eq!(tab.html.matches("class=\"tile").count(), 30);
    for (day, is_open) in [("2027-03-11", false), ("2027-02-08", false), ("2027-02-09", true)] {
        tab.go(&format!("shikaku/daily/{day}"));
        assert_eq!(tab.has("board"), is_open, "{day}");
    }
    assert_eq!(tab.puzzle(), Puzzle::daily(Kind::Shikaku, "2027-02-09".parse().unwrap()));
    tab.win();
    tab.go("shikaku/daily");
    assert_eq!(tab.html.matches(", finished").count(), 1);
    assert!(tab.html.contains("9 February, finished") && !tab.html.to_lowercase().contains("streak"));
}

#[test]
fn a_daily_in_progress_outlives_midnight_travel_and_the_archive() {
    let mut tab = Tab::at("futoshiki/daily/2027-03-10");
    let cell = tab.puzzle().size().cells().find(|&cell| tab.puzzle().takes_digit(cell)).unwrap();
    tab.act(&format!("notes, cell {} {}, digit 1", cell.row, cell.col));
    for today in ["2027-03-11", "2027-03-09", "2028-01-01"] {
        tab.today = today;
        tab.reload();
        assert!(tab.cell(cell.row, cell.col).starts_with("notes 1"), "{today}");
    }
}

#[test]
fn paused_games_are_kept_apart_and_discarded_only_when_asked() {
    let mut tab = Tab::at("shikaku/level/1");
    tab.act("hint");
    tab.go("kakuro/level/1");
    tab.go("futoshiki/free");
    tab.now += 1;
    tab.act("generate");
    let unmoved = tab.route();
    tab.go("");
    assert!(!tab.text().contains("Free play"), "a board with no move made buries no game");
    tab.go(&unmoved);
    tab.act("hint");
    tab.go("");
    assert_eq!(tab.text_of("paused").matches("×").count(), 2, "a level that was only looked at is not paused");
    assert!(tab.text().find("Free play") < tab.text().find("Shikaku · Level 1"));
    tab.act("ask shikaku/level/1");
    assert!(tab.text_of("dialog-discard").contains("Shikaku · Level 1"));
    tab.act("close, discard");
    assert!(tab.saves.contains_key("game/shikaku/level/1"));
    tab.act("ask shikaku/level/1, discard");
    assert!(!tab.saves.contains_key("game/shikaku/level/1"));
}

#[test]
fn free_play_follows_the_form_and_remembers_it() {
    let mut tab = Tab::at("shikaku/free");
    for (name, value) in
        [("cols", "9"), ("rows", "2"), ("grade", "hard"), ("shapes", "true"), ("numberless", "2"), ("blocks", "3")]
    {
        tab.input(name, value);
    }
    tab.act("generate");
    assert!(tab.text().contains("Shikaku · 9×7 · Hard"));
    let cells_with = |words| {
        tab.html.split("role=\"gridcell\"").skip(1).filter(|it| it.split('>').next().unwrap().contains(words)).count()
    };
    assert_eq!([cells_with("unknown area"), cells_with(", block\"")], [2, 3]);
    tab.go("shikaku/free");
    assert!(tab.element("field-blocks").contains("value=\"3\""));
}

#[test]
fn free_play_can_be_cancelled() {
    let mut tab = Tab::at("futoshiki/free");
    tab.holds_jobs = true;
    tab.act("generate");
    assert!(tab.job.is_some() && tab.text().contains("Cancel Making your puzzle"));
    tab.act("cancel");
    assert!(tab.job.is_none() && tab.text_of("generate") == "New puzzle");
}

#[test]
fn the_clock_stops_with_the_app_and_can_be_hidden() {
    let mut tab = lesson_board(Kind::Futoshiki);
    let route = tab.route();
    for (wait, event) in [(4000, json!("tick")), (3000, json!({"visible": false})), (600_000, json!({"visible": true}))]
    {
        tab.now += wait;
        tab.send(event);
    }
    tab.reload();
    assert_eq!(tab.frame["clock"], json!({"elapsed": 7000, "running": true}));
    tab.now += 2000;
    tab.win();
    assert_eq!(tab.text_of("result-time"), "Time 0:09");
    tab.go("settings");
    tab.input("clock", "false");
    tab.go(&route);
    assert!(!tab.has("clock"));
    tab.win();
    assert!(!tab.has("result-time"));
}

#[test]
fn sharing_says_if_nobody_else_can_follow_the_link() {
    for (address, is_private) in [("http://127.0.0.1:7823/", true), ("http://192.168.1.20:7823/", false)] {
        let mut tab = Tab::blank();
        tab.address = address;
        tab.start("kakuro/level/1", "");
        tab.act("share");
        assert_eq!(tab.text_of("dialog-share").contains("only on this computer"), is_private);
    }
}

#[test]
fn a_shared_link_carries_the_board_and_unlocks_nothing() {
    let mut tab = Tab::at("kakuro/level/1");
    tab.win();
    tab.act("share");
    assert!(tab.text_of("dialog-share").contains("I solved Kakuro · Level 1 in 0:00, with no hints."));
    let link = tab.element("link").split("value=\"https://example.org/q/#/").nth(1).unwrap().split('"').next().unwrap();
    let mut friend = Tab::at(link);
    assert_eq!(friend.puzzle(), tab.puzzle());
    friend.win();
    friend.go("kakuro/level/2");
    assert_eq!(friend.route(), "kakuro");

    friend.go(&link[..link.len() - 4]);
    assert!(friend.html.contains("class=\"problem\""));
    friend.go("no/such/page");
    assert_eq!((friend.route().as_str(), friend.announced().as_str()), ("", "There is no such page."));
}

#[test]
fn the_language_comes_from_the_browser_and_can_be_switched() {
    let mut tab = Tab::blank();
    tab.language = "pt-BR";
    tab.start("settings", "");
    assert_eq!(tab.frame["language"], "pt");
    tab.input("language", "nl");
    tab.input("theme", "dark");
    tab.reload();
    assert_eq!((&tab.frame["language"], &tab.frame["theme"]), (&json!("nl"), &json!("dark")));
    tab.input("language", "");
    assert_eq!(tab.frame["language"], "pt");
}

/// A missing message or value, or a panic, fails it. So does a save that does not open again.
#[test]
fn pressing_anything_in_any_language_breaks_nothing() {
    const STARTS: [&str; 7] =
        ["", "kakuro/lesson", "shikaku/level/1", "futoshiki/level/1", "kakuro/learn", "futoshiki/daily", "settings"];
    for (seed, language) in (0..).zip(Language::ALL) {
        let (mut random, mut tab) = (Random::new(seed, 0), Tab::blank());
        tab.language = language.code();
        for start in STARTS {
            tab.start(start, "");
            for _ in 0..50 {
                let after = |mark: &str| -> Vec<String> {
                    tab.html.split(mark).skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
                };
                let (acts, links) = (after("data-act=\""), after("href=\"#/"));
                if !acts.is_empty() && random.chance(19, 20) {
                    tab.act(&acts[random.below(acts.len())]);
                } else if !links.is_empty() {
                    tab.go(&links[random.below(links.len())]);
                }
                assert!(!tab.has("warning-aside") && !tab.text().contains('{'), "{}", tab.text());
            }
        }
    }
}
