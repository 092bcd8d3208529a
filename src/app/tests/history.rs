//! What is kept of the moves of a game, and of the games that are won.

use serde_json::{Value, json};

use super::Tab;
use crate::{Date, Kind, Move, Rect};

fn record(tab: &Tab, key: &str) -> Value {
    serde_json::from_str::<Value>(&tab.saves[key]).unwrap()["data"].take()
}

fn count(tab: &Tab, prefix: &str) -> usize {
    tab.saves.keys().filter(|key| key.starts_with(prefix)).count()
}

#[test]
fn each_move_is_listed_once_with_its_time_even_if_it_is_undone() {
    let mut tab = Tab::at("kakuro/lesson");
    for acts in ["cell 3 5, digit 2", "undo, digit 1", "undo, redo", "checkpoint, cell 1 2, digit 9, checkpoint-return"]
    {
        tab.now += 2000;
        tab.act(acts);
    }
    assert_eq!(tab.saved()["moves"], json!([[[3, 5, 2], 0, 2000], [[3, 5, 1], 0, 4000]]));
    assert_eq!(tab.saved()["score"]["mistakes"], 1);
    // It was only tried before, and is a mistake now.
    tab.act("redo, undo, redo");
    assert_eq!(
        (&tab.saved()["moves"][2], &tab.saved()["score"]["mistakes"]),
        (&json!([[1, 2, 9], 0, 8000]), &json!(2))
    );
}

#[test]
fn no_way_round_a_checkpoint_hides_a_mistake() {
    for acts in ["checkpoint, digit 2, undo, checkpoint-keep, redo", "digit 2, checkpoint, undo, redo"] {
        let mut tab = Tab::at("kakuro/lesson");
        tab.act(&format!("cell 3 5, {acts}"));
        assert!(tab.cell(3, 5).contains("mistake") && tab.saved()["score"]["mistakes"] == 1, "{acts}");
    }
}

#[test]
fn a_win_gets_one_row_and_keeps_its_moves() {
    let mut tab = Tab::at("shikaku/level/1");
    tab.now += 7000;
    tab.win();
    let (size, moves) = (tab.puzzle().size(), tab.solution().len());
    tab.reload();
    tab.go("");
    assert_eq!(
        record(&tab, "history/shikaku/2027"),
        json!([[tab.now, 1, size.cols, size.rows, "easy", 7000, 0, 0, true]])
    );
    assert_eq!(record(&tab, &format!("played/shikaku/{}", tab.now))["moves"].as_array().unwrap().len(), moves);
}

#[test]
fn ten_years_of_three_games_a_day_fit_in_two_megabytes_and_stay_finished() {
    let mut tab = Tab::at("kakuro/daily/2027-03-10");
    tab.now += 7000;
    tab.win();
    let past = tab.saves[&format!("played/kakuro/{}", tab.now)].clone();
    tab.saves.clear();
    let today: Date = tab.today.parse().unwrap();
    for (days, date) in (0..3653).zip(today.going_back()).skip(1) {
        for kind in Kind::ALL.map(Kind::name) {
            let won_at = tab.now - days * 86_400_000;
            let score = json!({"version": 1, "data": {"hints": 1, "mistakes": 2, "time": 654_000, "wonAt": won_at}});
            tab.saves.insert(format!("score/{kind}/daily/{date}"), score.to_string());
            tab.saves.extend((days < 70).then(|| (format!("played/{kind}/{won_at}"), past.clone())));
        }
    }
    tab.start("shikaku/level/1", "");
    tab.win();
    // Browsers count two bytes for a character.
    let bytes: usize = tab.saves.iter().map(|(key, text)| 2 * ("quadrille/".len() + key.len() + text.len())).sum();
    assert!(bytes < 2_000_000, "{bytes}");
    assert!(count(&tab, "") < 320 && count(&tab, "played/kakuro/") > 30, "{}", count(&tab, ""));
    tab.go("futoshiki/daily/2020-02-29");
    assert!(tab.text_of("result").contains("Time 10:54 Mistakes 2 Hints 1"));
}

#[test]
fn the_meter_counts_no_wrong_entry() {
    let meter = |tab: &mut Tab| {
        let route = tab.route();
        tab.go("");
        let width = tab.element("paused").split("class=\"meter\"").nth(1).unwrap().split("width=\"").nth(1).unwrap();
        let width: usize = width.split('"').next().unwrap().parse().unwrap();
        tab.go(&route);
        width
    };
    let mut tab = Tab::at(&super::route_of("Shikaku\n2 . . 2\n2 . . 2"));
    tab.play(&[Move::Patch(Rect::new(0, 0, 1, 3)), Move::Patch(Rect::new(1, 0, 1, 2))]);
    assert_eq!(meter(&mut tab), 25);
    let mut tab = super::lesson_board(Kind::Kakuro);
    tab.act("cell 3 5, digit 1");
    let right = meter(&mut tab);
    tab.act("cell 4 5, digit 1, cell 1 2, digit 4");
    assert!(right > 0 && meter(&mut tab) == right);
}

#[test]
fn after_a_daily_whose_day_has_closed_the_next_is_one_of_todays() {
    let mut tab = Tab::at("shikaku/daily/2027-03-10");
    tab.play(&tab.solution()[..1]);
    tab.today = "2027-05-01";
    tab.win();
    assert!(tab.element("next").contains("#/futoshiki/daily/2027-05-01"));
}

#[test]
fn paused_games_come_a_page_at_a_time() {
    let mut tab = Tab::at("");
    for day in 1..=7 {
        tab.go(&format!("futoshiki/daily/2027-03-0{day}"));
        tab.now += 1000;
        tab.play(&tab.solution()[..1]);
    }
    let shown = |tab: &Tab| tab.element("paused").matches("<li").count();
    tab.go("");
    assert_eq!(shown(&tab), 2);
    tab.act("all-paused");
    assert!(shown(&tab) == 6 && tab.text_of("paused").contains("Page 1 of 2"));
    tab.act("page 1");
    assert!(shown(&tab) == 1 && tab.text_of("paused").contains("1 March"));
    tab.act("ask futoshiki/daily/2027-03-01, discard");
    assert!(shown(&tab) == 6 && !tab.has("list-older"));
}
