//! Rooms that play the race at a brisk human pace: the time from a call to its reaching all four.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use serde_json::json;

use super::{
    Span,
    harness::{Client, Server},
    listen,
};

pub async fn play(server: &Server, code: &str, Span { from, until }: Span) -> Vec<Duration> {
    let mut players = server.seat::<4>(code, "standard").await;
    let mut waits = Vec::new();
    for turn in 0.. {
        let mut hasher = DefaultHasher::new();
        (code, turn).hash(&mut hasher);
        listen(&mut players, Instant::now() + Duration::from_millis(3_000 + hasher.finish() % 6_000)).await;
        let game = &players[0].state["game"];
        let seat = (0..4).map(|offset| (turn + offset) % 4).find(|&seat| game["players"][seat]["standing"] == "in");
        match (game["phase"].as_str(), seat) {
            _ if Instant::now() >= until => break,
            (Some("over"), _) => _ = join_all(players.iter_mut().map(|player| player.send(json!("rematch")))).await,
            (Some("search"), Some(seat)) => {
                let called = Instant::now();
                players[seat].act(json!("call")).await;
                let answered = |state: &serde_json::Value| state["game"]["phase"] != "search";
                join_all(players.iter_mut().map(|player| player.until(answered))).await;
                waits.extend((called >= from).then(|| called.elapsed()));
                take_the_floor(&mut players, seat).await;
            }
            _ => {}
        }
    }
    waits
}

async fn take_the_floor(players: &mut [Client], seat: usize) {
    for length in 1..=3 {
        listen(players, Instant::now() + Duration::from_millis(500)).await;
        players[seat].act(json!({"point": {"from": [1, 0], "way": "across", "length": length}})).await;
    }
    let action = players[seat].plain_row().unwrap_or(json!("give-up"));
    players[seat].act(action).await;
}
