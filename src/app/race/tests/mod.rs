mod rooms;

use serde_json::json;

use crate::{app::tests::Tab, basics::Random, text::Language};

fn lesson(step: usize) -> Tab {
    let mut tab = Tab::blank();
    tab.start("race/lesson", &step.to_string());
    tab
}

fn wait(tab: &mut Tab, milliseconds: u64) {
    tab.now += milliseconds;
    tab.send(json!("wake"));
}

/// As `Tab::act`, with the round on show put into the commands that name it, and the browser's confirmations.
fn play(tab: &mut Tab, acts: &str) {
    for act in acts.split(", ") {
        let (verb, rest) = act.split_once(' ').unwrap_or((act, ""));
        match tab.html.split("data-round=\"").nth(1).and_then(|text| text.split('"').next()) {
            Some(round) if ["call", "pass", "ready"].contains(&verb) => {
                tab.act(format!("{verb} {round} {rest}").trim())
            }
            _ => tab.act(act),
        }
        if commands(tab).contains(&"confirm") {
            tab.send(json!({"race": "shown"}));
        }
    }
}

/// What `web/race.js` was told, but for the clock.
fn commands(tab: &Tab) -> Vec<&str> {
    let all = tab.effects.iter().filter_map(|effect| effect["command"].as_str());
    all.filter(|text| !text.starts_with("clock")).collect()
}

fn act_of(tab: &Tab, id: &str) -> Option<String> {
    Some(tab.element(id).split("data-act=\"").nth(1)?.split('"').next()?.to_owned())
}

/// Just after the first sum card is turned.
fn against(opponents: &str) -> Tab {
    let mut tab = Tab::at("race/bots");
    tab.input("opponents", opponents);
    play(&mut tab, "start, ready");
    tab
}

/// The board's digits, with 0 for a field.
fn digits(tab: &Tab) -> Vec<String> {
    let digit = |at| tab.element(at).split("data-digit=\"").nth(1).map_or("0", |text| &text[..1]).to_owned();
    let ids: Vec<_> = (0..64).map(|at| format!("race-{}-{}", at / 8 + 1, at % 8 + 1)).collect();
    ids.iter().map(|id| digit(id)).collect()
}

#[test]
fn the_lesson_is_true_to_its_words() {
    let mut tab = lesson(0);
    for (acts, outcome) in [
        ("call, drag 2 0 2 4", "You: +3 points"),
        ("ready, call, drag 3 2 1 2, show", "You: +2 points"),
        ("ready, call, tool change, tap 4 4, digit 2, tap 4 3, tap 4 5, show", "You: +3 points"),
        ("ready, call, tool swap, tap 4 7, tap 3 7, drag 4 7 4 8", "You: +2 points"),
        ("ready, call, drag 6 5 7 8, show", "You: +4 points"),
        ("ready", "Find a row of 35"),
        ("pass", "Your cards could make no row."),
    ] {
        play(&mut tab, acts);
        assert!(tab.text_of("race-status").contains(outcome), "{acts}: {}", tab.text());
    }
    play(&mut tab, "ready");
    assert_eq!(tab.route(), "race/bots");
}

#[test]
fn a_row_that_costs_cards_or_the_call_waits_for_the_button() {
    for (step, acts, status, button) in [
        (1, "drag 1 2 3 2", "2+8+5 = 15 It takes 1 field.", "Lay and show"),
        (1, "drag 3 2 3 4", "5+4+7 = 16 Not yet: the row adds up to 16.", "Show it anyway"),
        (1, "drag 3 1 4 1", "6+9 = 15 Not yet: a red tile cannot become a field.", "Show the row"),
        (1, "drag 2 1 2 8", "3+8+1 = 12 Not yet: that arrow is taken.", "Show it anyway"),
        (5, "drag 8 1 8 2", "4+3 = 7 Not yet: you lack cards for its fields.", "Show the row"),
    ] {
        let mut tab = lesson(step);
        play(&mut tab, &format!("call, {acts}"));
        assert_eq!((&*tab.text_of("race-status"), &*tab.text_of("race-main")), (status, button));
    }
}

#[test]
fn a_swap_can_be_taken_back_and_a_field_uses_up_the_chosen_front() {
    let mut tab = lesson(0);
    play(&mut tab, "tool twin, call, tool swap, tap 1 1, tap 8 8");
    assert_eq!([tab.text_of("race-1-1"), tab.text_of("race-8-8")], ["2", "7"]);
    play(&mut tab, "take-back, tool field, tap 5 5");
    assert_eq!([tab.text_of("race-1-1"), tab.text_of("race-hand")], ["7", "Field 5 Swap 4 Change 1 Twin 0"]);
}

#[test]
fn a_local_game_runs_only_while_it_is_in_sight_and_survives_a_reload() {
    let mut tab = Tab::at("race/bots");
    play(&mut tab, "start, ready, call");
    wait(&mut tab, 4_000);
    play(&mut tab, "pause");
    wait(&mut tab, 3_600_000);
    tab.start("race/bots/play", "");
    assert!(tab.has("dialog-pause") && tab.effect("wake").is_none());
    play(&mut tab, "close");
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
    play(&mut first, "ready, call 1");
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
    for language in Language::ALL.map(Language::code) {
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
                "digit" => 1,
                "show" | "take-back" | "ready" => 0,
                _ => random.below(2),
            };
            let numbers = (0..arguments).map(|_| format!(" {}", random.pick(&[0, 1, 1, 2, 3, 4, 5, 8, 9, 255])));
            let numbers: String = numbers.collect();
            let tool = format!(" {}", random.pick(&["field", "swap", "change", "twin"]));
            play(&mut tab, &format!("{verb}{}", if verb == "tool" { tool } else { numbers }));
            if tab.has("dialog-race-result") {
                break;
            }
        }
        assert!(tab.has("dialog-race-result"), "{}", tab.text());
    }
}

#[test]
fn a_tap_too_many_on_next_card_or_take_back_costs_nothing() {
    let mut tab = against("0");
    let pass = act_of(&tab, "race-left").unwrap();
    tab.act(&pass);
    assert_eq!((act_of(&tab, "race-left"), act_of(&tab, "race-right")), (None, Some("ready 1".into())));
    tab.act("ready 1");
    assert_eq!(act_of(&tab, "race-right"), None);
    // Taps that were long on their way are for the card before.
    tab.act(&format!("{pass}, call 1"));
    assert!(tab.text_of("race-status").starts_with("Find a row"), "{}", tab.text());

    play(&mut tab, "call, tool field, tap 4 4");
    tab.act(&act_of(&tab, "race-right").unwrap());
    assert_eq!((act_of(&tab, "race-right"), !tab.text_of("race-4-4").is_empty()), (None, true));
}

#[test]
fn a_failed_call_that_ends_the_round_or_the_game_says_why() {
    let mut tab = against("0");
    play(&mut tab, "call, drag 1 1 1 1, show");
    assert!(tab.text_of("race-status").starts_with("You: a row needs two tiles. A miss"), "{}", tab.text());
    play(&mut tab, "ready, call");
    wait(&mut tab, 6_000);
    assert!(tab.announced().starts_with("You: the time ran out. A miss"), "{}", tab.announced());
    play(&mut tab, "ready, call, give-up");
    assert_eq!(tab.text_of("race-last-call"), "You: no row was shown. That was the last card.");
}

#[test]
fn the_missed_row_is_marked_on_the_board_as_it_is() {
    let mut marked_cards = 0;
    let mut tab = against("0");
    for _ in 0..10 {
        let before = digits(&tab);
        while !tab.has("dialog-race-result") {
            play(&mut tab, "ready, pass");
            assert_eq!(digits(&tab), before);
            assert!(tab.element("race-board").contains(r#"aria-selected="true""#));
            let board = tab.element("race-board");
            for cell in board.split("aria-label=").filter(|cell| cell.contains("data-becomes")) {
                let digit = &cell.split("data-becomes=\"").nth(1).unwrap()[..1];
                assert!(cell.split('>').next().unwrap().contains(&format!(": {digit},")), "not read aloud: {cell}");
                marked_cards += 1;
            }
        }
        tab.act("rematch");
    }
    assert!(marked_cards > 0, "no missed row took a swap or a change");
}

#[test]
fn swapping_equal_digits_keeps_the_card() {
    let mut tab = lesson(0);
    play(&mut tab, "call, tool swap, tap 6 5, tap 6 6");
    assert!(tab.text().contains("That would change nothing.") && tab.text_of("race-hand").contains("Swap 4"));
}

#[test]
fn a_player_who_is_done_need_not_wait_for_the_bots() {
    let mut tab = against("1");
    play(&mut tab, "call, give-up");
    assert_eq!(tab.text_of("race-right"), "Don’t wait");
    tab.press("w");
    let status = tab.text_of("race-status");
    assert!(status.contains("Bot has called") || status.contains("A miss"), "{status}");
}

#[test]
fn a_call_made_during_a_cut_has_its_seconds_from_when_it_is_shown() {
    // The connection is made anew and the taps are sent again, or else the old one delivers them late.
    for reconnects in [true, false] {
        let mut tab = against("0");
        let tapped = tab.now + 1_000;
        if reconnects {
            tab.now = tapped + 7_000;
            tab.reconnect();
        }
        tab.now = tapped;
        tab.act("call 1");
        wait(&mut tab, 6_500);
        assert_eq!(commands(&tab), ["confirm"]);
        tab.now += 500;
        tab.send(json!({"race": "shown"}));
        wait(&mut tab, 5_999);
        assert!(tab.text_of("race-status").starts_with("Show your row"), "{}", tab.text());
        wait(&mut tab, 1);
        assert!(tab.text_of("race-status").contains("the time ran out"));
    }
}
