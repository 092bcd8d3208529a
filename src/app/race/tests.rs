use serde_json::{Value, json};

use crate::{
    app::tests::Tab,
    basics::Random,
    race::{Action, Clock, Seed, Setup, Table},
};

fn lesson(step: usize) -> Tab {
    let mut tab = Tab::blank();
    tab.start("race/lesson", &step.to_string());
    tab
}

fn wait(tab: &mut Tab, milliseconds: u64) {
    tab.now += milliseconds;
    tab.send(json!("wake"));
}

fn commands(tab: &Tab) -> Vec<&str> {
    tab.effects
        .iter()
        .filter_map(|effect| effect["command"].as_str())
        .filter(|text| !text.starts_with("clock"))
        .collect()
}

#[test]
fn the_lesson_is_true_to_its_words() {
    let mut tab = lesson(0);
    for (acts, outcome) in [
        ("call, drag 2 0 2 4", "You: +3 points"),
        ("ready, call, drag 3 2 1 2, show", "You: +2 points"),
        ("ready, call, tool 2, tap 4 4, digit 2, tap 4 3, tap 4 5, show", "You: +3 points"),
        ("ready, call, drag 6 5 7 8, show", "You: +4 points"),
        // A pass in the very moment of a new card is a touch that was meant for "Next card".
        ("ready, pass", "Find a row of 35"),
        ("pass", "Your cards could make no row."),
    ] {
        tab.now += 1_000;
        tab.act(acts);
        assert!(tab.text_of("race-status").contains(outcome), "{acts}: {}", tab.text());
    }
    tab.act("ready");
    assert_eq!(tab.route(), "race/bots");
}

#[test]
fn a_row_that_costs_cards_or_the_call_waits_for_the_button() {
    for (step, acts, status, button) in [
        (1, "drag 1 2 3 2", "2+8+5 = 15 It takes 1 field.", "Lay and show"),
        (1, "drag 3 2 3 4", "5+4+7 = 16 Not yet: the row adds up to 16.", "Show it anyway"),
        (1, "drag 3 1 4 1", "6+9 = 15 Not yet: a red tile cannot become a field.", "Show the row"),
        (1, "drag 2 1 2 8", "3+8+1 = 12 Not yet: that arrow is taken.", "Show it anyway"),
        (4, "drag 8 1 8 2", "4+3 = 7 Not yet: you lack cards for its fields.", "Show the row"),
    ] {
        let mut tab = lesson(step);
        tab.act(&format!("call, {acts}"));
        assert_eq!((&*tab.text_of("race-status"), &*tab.text_of("race-main")), (status, button));
    }
}

#[test]
fn a_swap_can_be_taken_back_and_a_field_uses_up_the_chosen_front() {
    let mut tab = lesson(0);
    tab.act("tool 3, call, tool 1, tap 1 1, tap 8 8");
    assert_eq!([tab.text_of("race-1-1"), tab.text_of("race-8-8")], ["2", "7"]);
    tab.act("take-back, tool 0, tap 5 5");
    assert_eq!([tab.text_of("race-1-1"), tab.text_of("race-hand")], ["7", "Field 4 Swap 3 Change 1 Twin 0"]);
}

#[test]
fn a_local_game_runs_only_while_it_is_in_sight_and_survives_a_reload() {
    let mut tab = Tab::at("race/bots");
    tab.act("start, ready, call");
    wait(&mut tab, 4_000);
    tab.act("pause");
    wait(&mut tab, 3_600_000);
    tab.act("close");
    tab.send(json!({"visible": false}));
    wait(&mut tab, 3_600_000);
    let board = tab.text_of("race-board");
    tab.reload();
    assert_eq!(
        (tab.text_of("race-board"), tab.effect("wake").map(|wake| &wake["after"])),
        (board, Some(&json!(2_000)))
    );
    wait(&mut tab, 2_000);
    assert!(tab.announced().contains("You: the time ran out"), "{}", tab.announced());
    tab.go("race");
    assert!(tab.text().contains("Continue Against bots · Round 1"), "{}", tab.text());
}

#[test]
fn a_second_tab_follows_the_game_and_does_not_write_it_back() {
    let mut first = Tab::at("race/device/play");
    let mut second = Tab::blank();
    second.saves.clone_from(&first.saves);
    second.start("race/device/play", "");
    first.act("ready, call 1");
    second.hear(&first);
    assert!(second.text().contains("Player 2 has called") && second.effect("store").is_none());
}

#[test]
fn a_game_saved_in_version_1_opens_and_a_damaged_one_is_left_alone() {
    let saved = r#"{"version":1,"data":{"setup":{"seed":{"tiles":1,"deck":2,"hands":[3,4,5,6,7,8],"bots":9},
        "clock":"off","seats":[null,null,"easy"]},"now":2000,"names":["Ana",""],
        "log":[[900,"time-up"],[1500,{"act":[0,"call"]}],[1900,{"act":[0,{"play":{"field":{"at":[1,1]}}}]}]]}}"#;
    for (record, is_sound) in [(saved.to_owned(), true), (saved.replace("[0,\"call\"]", "[7,\"call\"]"), false)] {
        let mut tab = Tab::blank();
        tab.saves.insert("race/device".into(), record.clone());
        tab.start("race/device/play", "");
        assert_eq!(tab.text().contains("Ana has called"), is_sound);
        assert_eq!((tab.has("warning-aside"), &tab.saves["race/device"]), (!is_sound, &record));
    }
}

#[test]
fn no_series_of_touches_breaks_a_game_in_any_language() {
    let mut random = Random::new(3, 0);
    let verbs =
        ["call", "call", "tap", "tap", "drag", "drag", "point", "tool", "digit", "show", "take-back", "pass", "ready"];
    for language in ["en", "pt", "fr", "nl", "bs"] {
        let mut tab = Tab::blank();
        tab.language = language;
        tab.start("race/learn", "");
        tab.go(random.pick(&["race/bots/play", "race/device/play"]));
        for _ in 0..3_000 {
            tab.now += random.below(900) as u64;
            let verb = random.pick(&verbs);
            let arguments = match verb {
                "drag" | "point" => 4,
                "tap" => 2,
                _ => random.below(2),
            };
            let numbers = (0..arguments).map(|_| format!(" {}", random.pick(&[0, 1, 1, 2, 3, 4, 5, 8, 9, 255])));
            tab.act(&(verb.to_owned() + &numbers.collect::<String>()));
            if tab.has("dialog-race-result") {
                break;
            }
        }
        assert!(tab.has("dialog-race-result"), "{}", tab.text());
    }
}

fn state(game: &Value) -> Value {
    let seat = |name| json!({"name": name, "bot": null, "connected": true, "rematch": false});
    json!({"state": {"you": 1, "token": "secret", "host": 0, "seats": [seat("Ana"), seat("Ana")], "watchers": 0,
        "clock": "standard", "now": 0, "game": game}})
}

#[test]
fn a_room_is_entered_by_name_and_returned_to_by_token() {
    let mut tab = Tab::at("race/room/bcd-fgh");
    tab.input("name", " Ana ");
    tab.act("sit");
    assert_eq!(commands(&tab), [r#"connect BCDFGH {"version":1,"open":false,"name":"Ana","token":null}"#]);
    tab.send(json!({"race": state(&Value::Null).to_string()}));
    assert!(tab.text_of("race-seats").contains("Ana 2 You"), "{}", tab.text());
    tab.reload();
    assert_eq!(commands(&tab), [r#"connect BCDFGH {"version":1,"open":false,"name":null,"token":"secret"}"#]);

    let mut table = Table::new(Setup { seed: Seed::open(1, 0), clock: Clock::Standard, seats: vec![None; 2] });
    (0..2).for_each(|seat| table.act(seat, Action::Ready).unwrap());
    let mut game = json!(table.view(&[1]));
    tab.send(json!({"race": state(&game).to_string()}));
    tab.press("k");
    assert_eq!(commands(&tab), [r#"send {"act":{"round":1,"action":"call"}}"#]);

    game["phase"] = json!({"floor": {"player": 9, "cards": []}});
    tab.send(json!({"race": state(&game).to_string()}));
    assert!(tab.text().contains("different versions") && commands(&tab) == ["close"]);
}

#[test]
fn opening_a_room_tries_another_code_if_one_is_taken() {
    let mut tab = Tab::at("race/open");
    tab.input("name", "Ana");
    tab.act("sit");
    let first = tab.route();
    tab.send(json!({"race": r#"{"closed":"code-taken"}"#}));
    let code = tab.route().replace("race/room/", "");
    assert!(!first.ends_with(&code) && !tab.saves.keys().any(|key| key.ends_with(&first[10..])));
    assert!(commands(&tab).last().unwrap().starts_with(&format!(r#"connect {code} {{"version":1,"open":true"#)));
}
