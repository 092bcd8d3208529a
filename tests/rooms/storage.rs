use std::fs;

use rusqlite::Connection;
use serde_json::json;

use super::{CODE, Server, objection, server, turn_card};

#[tokio::test]
async fn a_killed_server_goes_on_from_the_last_acknowledged_action() {
    let (first, data) = server();
    let mut players = first.seat::<2>(CODE, "off").await;
    turn_card(&mut players).await;
    players[1].act(json!("call")).await;
    players[1].act(json!({"play": {"field": {"at": [5, 5]}}})).await;
    players[1].until(|state| state["game"]["players"][1]["cards"] == 9).await;
    drop(first);

    let second = Server::start(data.path());
    let mut back = second.join(CODE, json!({"token": players[1].state["token"]})).await;
    assert_eq!((&back.state["you"], &back.state["game"]), (&json!(1), &players[1].state["game"]));
    back.act(json!("give-up")).await;
    back.until(|state| state["game"]["players"][1]["standing"] == "out").await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_server_that_is_stopped_tells_its_clients_to_come_back() {
    let (mut server, _data) = server();
    let [mut player] = server.seat(CODE, "off").await;
    let stop = format!("kill {}", server.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &stop]).status().unwrap().success());
    assert_eq!(objection(&mut player).await, json!({"closed": "unavailable"}));
    drop(player);
    assert!(server.process.wait().unwrap().success());
}

#[tokio::test]
async fn a_room_stored_in_format_1_replays_the_same() {
    let data = tempfile::tempdir().unwrap();
    let database = Connection::open(data.path().join("rooms.sqlite")).unwrap();
    database.execute_batch(include_str!("format-1.sql")).unwrap();
    database
        .execute_batch("UPDATE rooms SET touched = unixepoch(); INSERT INTO rooms VALUES ('DDDDDD', unixepoch(), '{')")
        .unwrap();
    let server = Server::start(data.path());

    let expected: serde_json::Value = serde_json::from_str(include_str!("format-1.json")).unwrap();
    let state = server.join(CODE, json!({"token": expected["token"]})).await.state;
    assert_eq!(state["you"], 0);
    for part in ["board", "players", "misses", "round"] {
        assert_eq!(state["game"][part], expected[part], "{part}");
    }

    let mut damaged = server.connect("DDDDDD", &[]).await.unwrap();
    damaged.send(json!({"version": 1, "open": true, "name": "Ana"})).await;
    assert_eq!(damaged.read().await, json!({"closed": "code-taken"}));
}

#[test]
fn a_newer_or_damaged_file_is_refused_and_left_untouched() {
    for (is_newer, cause) in [(true, "newer Quadrille"), (false, "not a database")] {
        let data = tempfile::tempdir().unwrap();
        let path = data.path().join("rooms.sqlite");
        if is_newer {
            Connection::open(&path).unwrap().execute_batch("CREATE TABLE later (x); PRAGMA user_version = 2").unwrap();
        } else {
            fs::write(&path, "something else altogether, and long enough to have a header ".repeat(4)).unwrap();
        }
        let before = fs::read(&path).unwrap();
        let output = Server::command(data.path()).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && error.contains(cause) && error.contains("rooms.sqlite"), "{error}");
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}
