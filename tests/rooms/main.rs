//! Rooms, through the real server and real sockets.

#![cfg(feature = "server")]

#[path = "../../benches/rooms/harness.rs"]
mod harness;
mod limits;
mod playing;
mod storage;
mod together;

use harness::{Client, Server};
use serde_json::{Value, json};
use tempfile::TempDir;

const CODE: &str = "BCDFGH";

fn server() -> (Server, TempDir) {
    let data = tempfile::tempdir().unwrap();
    (Server::start(data.path()), data)
}

/// The next refusal or closure.
async fn objection(client: &mut Client) -> Value {
    loop {
        let message = client.read().await;
        if message.get("state").is_none() {
            return message;
        }
    }
}

/// Skips the pause before a sum card.
async fn turn_card(players: &mut [Client]) {
    for player in players.iter_mut() {
        player.act(json!("ready")).await;
    }
    for player in players {
        player.until(|state| state["game"]["phase"] == "search").await;
    }
}

async fn end_of_round(players: &mut [Client]) {
    for player in players {
        player.until(|state| ["interval", "over"].map(Value::from).contains(&state["game"]["phase"])).await;
    }
}
