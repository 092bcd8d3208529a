//! The room's screens, with states as a server would send them.

use serde_json::{Value, json};

use super::commands;
use crate::{
    app::tests::Tab,
    race::{Action, Clock, Race, Seed, Setup},
};

/// The greeting with which the page has just connected, or will reconnect.
fn hello(tab: &Tab) -> Value {
    let command = commands(tab).into_iter().rfind(|command| command.contains("\"version\"")).unwrap();
    serde_json::from_str(&command[command.find('{').unwrap()..]).unwrap()
}

fn hear(tab: &mut Tab, game: &Value, changes: &Value) {
    let mut message = state(game);
    changes.as_object().unwrap().iter().for_each(|(field, value)| message["state"][field] = value.clone());
    tab.send(json!({"race": message.to_string()}));
}

fn watching() -> Value {
    json!({"you": null, "token": null})
}

/// Has asked for a seat as Ana.
fn entering() -> Tab {
    let mut tab = Tab::at("race/room/bcd-fgh");
    hear(&mut tab, &Value::Null, &watching());
    tab.input("name", " Ana ");
    tab.act("sit");
    tab
}

/// The first round of two players with no clock, after these actions, as seat 1 sees it.
fn game_after(actions: &[(usize, Action)]) -> Value {
    let mut race = Race::new(Setup { seed: Seed::open(1, 0), clock: Clock::Off, seats: vec![None; 2] });
    let ready = [(0, Action::Ready), (1, Action::Ready)];
    ready.iter().chain(actions).for_each(|(seat, action)| race.act(*seat, action.clone()).unwrap());
    json!(race.view(&[1]))
}

fn state(game: &Value) -> Value {
    let seat = |name| json!({"id": 0, "name": name, "bot": null, "connected": true, "rematch": false});
    json!({"state": {"you": 1, "token": "secret", "host": 0, "seats": [seat("Ana"), seat("Ana")], "watchers": 0,
        "clock": "standard", "now": 0, "game": game}})
}

#[test]
fn a_room_is_entered_by_name_and_returned_to_by_token() {
    let mut tab = entering();
    let ticket = hello(&tab)["ticket"].clone();
    assert!(commands(&tab)[0].starts_with("connect BCDFGH {"));
    assert_eq!(hello(&tab), json!({"version": 1, "open": false, "name": "Ana", "token": null, "ticket": ticket}));
    tab.send(json!({"race": state(&Value::Null).to_string()}));
    assert!(tab.text_of("race-seats").contains("Ana 2 You"), "{}", tab.text());
    tab.reload();
    assert_eq!(hello(&tab), json!({"version": 1, "open": false, "name": null, "token": "secret", "ticket": ticket}));

    let mut game = game_after(&[]);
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

#[test]
fn a_wrong_code_is_known_before_a_name_is_asked_for_and_can_be_corrected() {
    let mut tab = Tab::at("race/room/BCDFGH");
    assert!(hello(&tab)["peek"] == true && !tab.text().contains("invited"));
    tab.send(json!({"race": r#"{"closed":"no-such-room"}"#}));
    assert!(tab.text().contains("There is no room") && tab.element("field-code").contains("BCDFGH"));
    tab.go("race/room/BCDFGO");
    assert!(tab.text().contains("no vowels") && tab.element("field-code").contains("BCDFGO"));
    tab.input("code", "bcdfgj");
    tab.act("join");
    hear(&mut tab, &Value::Null, &watching());
    assert!(tab.route() == "race/room/BCDFGJ" && tab.text().contains("You are invited"));
}

#[test]
fn a_join_whose_answer_is_lost_is_repeated_with_the_same_ticket() {
    let mut tab = entering();
    let first = hello(&tab);
    assert_eq!(first["ticket"].as_str().unwrap().len(), 16);
    tab.reload();
    assert_eq!(hello(&tab), first);
    let queued = json!({"you": null, "token": null, "queue": ["Bo", "Ana"], "place": 1});
    hear(&mut tab, &game_after(&[]), &queued);
    assert_eq!(hello(&tab), first);
}

#[test]
fn every_wait_is_named_and_has_a_way_on() {
    let (lobby, searching, passed) = (Value::Null, game_after(&[]), game_after(&[(1, Action::Pass)]));
    let mut over = searching.clone();
    over["phase"] = json!("over");
    let seats =
        |second: Value| json!([{"id": 0, "name": "Bo", "bot": null, "connected": true, "rematch": false}, second]);
    let me = |field: &str| {
        seats(json!({"id": 1, "name": "Ana", "bot": null, "connected": true, "rematch": true, field: true}))
    };
    let (soft, firm) = (json!({"left": 9_000, "firm": false}), json!({"left": 9_000, "firm": true}));
    for (game, changes, words, way_on) in [
        (&lobby, json!({"awaited": [0], "may_hurry": true}), "Waiting for Bo to start", Some(("hurry", "hurry"))),
        (&lobby, json!({"awaited": [0], "hurry": soft}), "If Bo does not answer", None),
        (&lobby, json!({"host": 1, "awaited": [1], "hurry": soft}), "Still there?", Some(("here", "here"))),
        (&lobby, json!({"host": 1, "queue": ["Cy"]}), "Cy is waiting for a seat. Remove a bot", None),
        (&lobby, json!({"you": null, "unseated": "removed"}), "The host has removed you", None),
        (&lobby, json!({"you": null, "host": null}), "take a seat to become it", None),
        (
            &lobby,
            json!({"you": null, "queue": ["Ana"], "place": 0}),
            "All six seats are taken",
            Some(("stand", "leave")),
        ),
        (&passed, json!({"awaited": [0], "may_hurry": true}), "Waiting for Bo.", Some(("hurry", "hurry"))),
        (&passed, json!({"awaited": [0], "hurry": firm}), "Last seconds for Bo.", None),
        (&searching, json!({"awaited": [1], "hurry": firm}), "about to go on without you", None),
        (&searching, json!({"seats": me("idle")}), "You count as away.", Some(("here", "here"))),
        (&searching, json!({"queue": ["Cy"]}), "1 waiting", None),
        (&searching, json!({"you": null, "queue": ["Ana"], "place": 0}), "will have a seat in the next game", None),
        (&searching, json!({"you": null, "paused": true}), "Waiting for Bo to come back.", None),
        (&searching, json!({"you": null, "paused": true, "host": null}), "No player is here", Some(("seats", "lobby"))),
        (&over, json!({"awaited": [0], "may_hurry": true}), "Waiting for Bo.", Some(("hurry", "hurry"))),
        (&over, json!({"you": null, "host": null}), "No player is here", Some(("seats", "lobby"))),
    ] {
        let (mut tab, mut changes) = (entering(), changes);
        changes.as_object_mut().unwrap().entry("seats").or_insert(me("connected"));
        hear(&mut tab, game, &changes);
        assert!(tab.text().contains(words), "{changes}: {}", tab.text());
        if let Some((act, request)) = way_on {
            assert!(tab.html.contains(&format!("data-act=\"{act}\"")), "{changes}");
            tab.act(act);
            assert_eq!(commands(&tab), [format!("send \"{request}\"")]);
        }
    }
}

#[test]
fn a_second_tab_at_the_door_comes_to_the_seat_that_the_first_took() {
    let (mut first, mut second) = (entering(), Tab::at("race/room/BCDFGH"));
    hear(&mut first, &Value::Null, &json!({}));
    second.hear(&first);
    hear(&mut second, &Value::Null, &watching());
    second.act("sit");
    assert_eq!(hello(&second)["token"], "secret");
}

#[test]
fn a_row_shown_during_a_cut_in_the_line_to_the_core_counts_or_is_said_not_to() {
    let calling = game_after(&[(1, Action::Call)]);
    for (after_cut, counts) in [(&calling, true), (&game_after(&[(1, Action::Call), (1, Action::GiveUp)]), false)] {
        let mut tab = entering();
        hear(&mut tab, &calling, &json!({}));
        tab.act("drag 1 1 1 2");
        tab.reconnect();
        tab.act("show");
        hear(&mut tab, after_cut, &json!({}));
        assert_eq!(
            commands(&tab).iter().any(|order| order.starts_with(r#"send {"act":{"round":1,"action":{"show""#)),
            counts
        );
        assert_eq!(tab.text().contains("Your tap reached the room too late."), !counts);
    }
}
