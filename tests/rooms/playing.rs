use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::{CODE, end_of_round, objection, server, turn_card};

#[tokio::test]
async fn a_whole_game_and_a_rematch() {
    let (server, _data) = server();
    let mut players = server.seat::<2>(CODE, "off").await;
    let mut points = 0;
    while players[0].state["game"]["phase"] != "over" {
        turn_card(&mut players).await;
        if let Some(show) = players[1].plain_row() {
            players[1].act(json!("call")).await;
            players[1].act(show).await;
        } else {
            players[0].act(json!("pass")).await;
            players[1].act(json!("pass")).await;
        }
        end_of_round(&mut players).await;
        points += players[0].state["game"]["calls"][0]["verdict"]["points"].as_u64().unwrap_or(0);
    }
    let game = players[0].state["game"].clone();
    assert_eq!((game["misses"].as_array().unwrap().len(), &game["players"][1]["score"]), (3, &json!(points)));

    players[0].send(json!("rematch")).await;
    players[1].until(|state| state["seats"][0]["rematch"] == true).await;
    players[1].send(json!("rematch")).await;
    players[1].until(|state| state["game"]["round"] == 0).await;
    assert_eq!(players[1].state["you"], 1);
    assert_ne!(players[1].state["game"]["board"]["tiles"], game["board"]["tiles"]);
}

#[tokio::test]
async fn of_calls_at_the_same_moment_exactly_one_gets_the_floor() {
    let (server, _data) = server();
    let mut players = server.seat::<4>(CODE, "off").await;
    turn_card(&mut players).await;
    futures_util::future::join_all(players.iter_mut().map(|player| player.act(json!("call")))).await;
    players[0].until(|state| state["game"]["phase"].is_object()).await;
    let first = players[0].state["game"]["phase"]["floor"]["player"].clone();
    for (_, player) in players.iter_mut().enumerate().filter(|(seat, _)| first != *seat) {
        assert_eq!(objection(player).await, json!({"refused": "floor-taken"}));
        assert_eq!(player.state["game"]["phase"]["floor"]["player"], first);
    }
}

#[tokio::test]
async fn a_call_for_an_earlier_card_does_not_count() {
    let (server, _data) = server();
    let mut players = server.seat::<1>(CODE, "off").await;
    turn_card(&mut players).await;
    players[0].send(json!({"act": {"round": 0, "action": "call"}})).await;
    assert_eq!(objection(&mut players[0]).await, json!({"refused": "not-now"}));
}

#[tokio::test]
async fn a_late_arrival_watches_moves_live_and_nobody_is_sent_a_secret() {
    let (server, data) = server();
    let mut players = server.seat::<2>(CODE, "off").await;
    turn_card(&mut players).await;
    let mut watcher = server.join(CODE, json!({"name": "Late", "token": "0".repeat(32)})).await;
    watcher.act(json!("call")).await;
    assert_eq!(objection(&mut watcher).await, json!({"refused": "no-seat"}));

    players[0].act(json!("call")).await;
    players[0].act(json!({"play": {"field": {"at": [2, 2]}}})).await;
    let laid = |state: &Value| state["game"]["phase"]["floor"]["cards"] == json!([{"field": {"at": [2, 2]}}]);
    watcher.until(laid).await;
    players[1].until(laid).await;

    let database = rusqlite::Connection::open(data.path().join("rooms.sqlite")).unwrap();
    let record: String = database.query_row("SELECT record FROM rooms", [], |row| row.get(0)).unwrap();
    let record: Value = serde_json::from_str(&record).unwrap();
    let seed = &record["setup"]["seed"];
    for (client, hands) in [(&watcher, 0), (&players[1], 1)] {
        let sent = client.state.to_string();
        assert_eq!(sent.matches("\"hand\"").count(), hands);
        for secret in [&seed["tiles"], &seed["deck"], &seed["hands"][0], &seed["bots"], &record["seats"][0]["token"]] {
            assert!(!secret.is_null() && !sent.contains(&secret.to_string()));
        }
    }
    assert!(players[1].state["game"]["players"][1]["hand"].is_array());
}

#[tokio::test]
async fn only_the_host_arranges_the_seats() {
    let (server, _data) = server();
    let mut host = server.join(CODE, json!({"open": true, "name": "  <b>Ana</b>   '); -- "})).await;
    let mut guest = server.join(CODE, json!({"name": "Bo"})).await;
    assert_eq!(guest.state["seats"][0]["name"], "<b>Ana</b> '); --");
    for request in [
        json!("start"),
        json!({"add-bot": "easy"}),
        json!({"unseat": guest.state["seats"][0]["id"]}),
        json!({"clock": "off"}),
    ] {
        guest.send(request).await;
        assert_eq!(objection(&mut guest).await, json!({"refused": "not-host"}));
    }
    host.send(json!({"add-bot": "hard"})).await;
    host.send(json!({"unseat": guest.state["seats"][1]["id"]})).await;
    guest.until(|state| state["you"].is_null() && state["seats"][1]["bot"] == "hard").await;
    guest.send(json!({"sit": "Bo"})).await;
    guest.until(|state| state["you"] == 2).await;
    host.send(json!("leave")).await;
    guest.until(|state| state["you"] == 1 && state["host"] == 1).await;
}

#[tokio::test]
async fn a_greeting_that_is_sent_again_with_its_ticket_takes_no_second_seat() {
    let (server, _data) = server();
    let opening = json!({"open": true, "name": "Ana", "ticket": "a".repeat(16)});
    let joining = json!({"name": "Bo", "ticket": "b".repeat(16)});
    for (seat, hello) in [opening, joining].into_iter().enumerate() {
        let lost = server.join(CODE, hello.clone()).await.state;
        let again = server.join(CODE, hello).await.state;
        assert_eq!((&again["token"], again["seats"].as_array().unwrap().len()), (&lost["token"], seat + 1));
    }
    assert_eq!(server.join(CODE, json!({"peek": true})).await.state["watchers"], 0);
}

#[tokio::test]
async fn a_numbered_request_counts_once_also_after_a_cut() {
    let (server, _data) = server();
    let mut hello = json!({"open": true, "name": "Ana"});
    for (number, seats) in [(7, 2), (7, 2), (8, 3)] {
        let mut host = server.join(CODE, hello).await;
        host.send(json!({"number": number, "request": {"add-bot": "easy"}})).await;
        assert_eq!(objection(&mut host).await, json!({"done": number}));
        assert_eq!(host.state["seats"].as_array().unwrap().len(), seats);
        hello = json!({"token": host.state["token"]});
    }
}

#[tokio::test]
async fn the_callers_clock_runs_only_while_the_connection_answers() {
    let (server, _data) = server();
    let mut players = server.seat::<1>(CODE, "slow").await;
    turn_card(&mut players).await;
    let [caller] = &mut players;
    caller.act(json!("call")).await;
    caller.until(|state| state["game"]["phase"].is_object()).await;
    let span = Duration::from_secs(2);
    let mut used = Vec::new();
    for (number, is_reading) in [false, true].into_iter().enumerate() {
        let before = caller.state["now"].as_u64().unwrap();
        // A client that does not read answers no ping.
        if is_reading {
            _ = timeout(span, caller.until(|_| false)).await
        } else {
            sleep(span).await
        }
        caller.send(json!({"number": number, "request": "here"})).await;
        objection(caller).await;
        used.push(caller.state["now"].as_u64().unwrap() - before);
    }
    assert!(used[0] < 1_500 && used[1] > 1_500, "{used:?}");
}

/// A room that is loaded anew gives its seats new ids, and its players their 15 seconds again.
#[tokio::test]
async fn a_lone_watcher_who_connects_again_finds_the_room_as_it_was() {
    let (server, _data) = server();
    drop(server.seat::<1>(CODE, "off").await);
    let seat = server.join(CODE, json!({"peek": true})).await.state["seats"][0]["id"].clone();
    sleep(Duration::from_millis(300)).await;
    assert_eq!(server.join(CODE, json!({"name": "Late"})).await.state["seats"][0]["id"], seat);
}
