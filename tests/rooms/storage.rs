use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::Connection;
use serde_json::{Value, json};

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
async fn a_room_stored_by_release_d4a49a4_replays_the_same() {
    let data = tempfile::tempdir().unwrap();
    let database = Connection::open(data.path().join("rooms.sqlite")).unwrap();
    database.execute_batch(include_str!("d4a49a4.sql")).unwrap();
    database
        .execute_batch("UPDATE rooms SET touched = unixepoch(); INSERT INTO rooms VALUES ('DDDDDD', unixepoch(), '{')")
        .unwrap();
    let server = Server::start(data.path());

    let expected: serde_json::Value = serde_json::from_str(include_str!("d4a49a4.json")).unwrap();
    let state = server.join(CODE, json!({"token": expected["token"]})).await.state;
    assert_eq!(state["you"], 0);
    for part in ["board", "players", "misses", "round"] {
        assert_eq!(state["game"][part], expected[part], "{part}");
    }

    let mut damaged = server.connect("DDDDDD", &[]).await.unwrap();
    damaged.send(json!({"version": 1, "open": true, "name": "Ana"})).await;
    assert_eq!(damaged.read().await, json!({"closed": "code-taken"}));
}

#[tokio::test]
async fn the_rooms_of_release_f23fd27_open_whole() {
    let data = tempfile::tempdir().unwrap();
    let rooms = concat!(include_str!("f23fd27.sql"), "UPDATE rooms SET touched = unixepoch()");
    Connection::open(data.path().join("rooms.sqlite")).unwrap().execute_batch(rooms).unwrap();
    let expected: Value = serde_json::from_str(include_str!("f23fd27.json")).unwrap();
    // The second server finds the file as the first has migrated it.
    for _ in 0..2 {
        let server = Server::start(data.path());
        for (code, expected) in expected.as_object().unwrap() {
            let state = server.join(code, json!({"token": expected["token"]})).await.state;
            for part in ["/you", "/clock", "/game", "/seats/0/name", "/seats/1/name", "/seats/1/bot", "/seats/2/bot"] {
                assert_eq!(state.pointer(part), expected.pointer(part), "{code}{part}");
            }
        }
        assert_eq!(server.join(CODE, json!({"ticket": "b".repeat(16)})).await.state["you"], 1);
    }
}

#[test]
fn a_newer_file_is_refused_and_left_untouched() {
    let data = tempfile::tempdir().unwrap();
    let path = data.path().join("rooms.sqlite");
    Connection::open(&path).unwrap().execute_batch("CREATE TABLE later (x); PRAGMA user_version = 3").unwrap();
    let before = fs::read(&path).unwrap();
    let output = Server::command(data.path()).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(2) && error.contains("newer Quadrille") && error.contains("rooms.sqlite"),
        "{error}"
    );
    assert_eq!(fs::read(&path).unwrap(), before);
}

fn set_aside(data: &Path) -> Vec<Vec<u8>> {
    let files = fs::read_dir(data).unwrap().map(|entry| entry.unwrap().path());
    let is_kept =
        |path: &PathBuf| path.to_string_lossy().contains("rooms.damaged-") && path.extension().unwrap() == "sqlite";
    files.filter(is_kept).map(|path| fs::read(path).unwrap()).collect()
}

#[tokio::test]
async fn a_damaged_file_is_set_aside_and_new_rooms_work() {
    let wrecks: [fn(&Path); 3] = [
        |path| fs::write(path, "something else altogether, and long enough to have a header ".repeat(4)).unwrap(),
        |path| Connection::open(path).unwrap().execute_batch("DROP TABLE log").unwrap(),
        |path| {
            let mut bytes = fs::read(path).unwrap();
            bytes[4096..].fill(7);
            fs::write(path, bytes).unwrap();
        },
    ];
    for wreck in wrecks {
        let data = tempfile::tempdir().unwrap();
        let path = data.path().join("rooms.sqlite");
        Connection::open(&path).unwrap().execute_batch(include_str!("d4a49a4.sql")).unwrap();
        wreck(&path);
        let before = fs::read(&path).unwrap();
        let [player] = Server::start(data.path()).seat(CODE, "off").await;
        assert_eq!(player.state["you"], 0);
        assert!(set_aside(data.path()) == [before]);
    }
}

#[tokio::test]
async fn damage_while_the_server_runs_closes_its_rooms_and_new_ones_work() {
    let (server, data) = server();
    let [mut player] = server.seat(CODE, "off").await;
    let wreck = "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET rootpage = 9999; PRAGMA schema_version = 99";
    Connection::open(data.path().join("rooms.sqlite")).unwrap().execute_batch(wreck).unwrap();
    player.act(json!("ready")).await;
    assert_eq!(objection(&mut player).await, json!({"closed": "unavailable"}));
    let [newcomer] = server.seat("DDDDDD", "off").await;
    assert_eq!((&newcomer.state["you"], set_aside(data.path()).len()), (&json!(0), 1));
}

#[tokio::test]
async fn a_second_server_has_no_rooms_until_the_first_has_gone() {
    let (first, data) = server();
    let [player] = first.seat(CODE, "off").await;
    let second = Server::start(data.path());
    assert!(second.connect(CODE, &[]).await.is_err());
    drop(first);
    while second.connect(CODE, &[]).await.is_err() {
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    assert_eq!(second.join(CODE, json!({"token": player.state["token"]})).await.state["you"], 0);
}
