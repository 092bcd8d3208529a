//! Rooms that solve a board together: the time from a move to its reaching all four, and what a kill loses.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use futures_util::{StreamExt, future::join_all, stream::FuturesUnordered};
use serde_json::json;

use super::{
    Span,
    harness::{Client, Server, moves_in},
    listen,
};

/// Each of the four moves every two seconds, and moves the cursor before that.
const BETWEEN_MOVES: Duration = Duration::from_millis(500);

/// Returns the waits, and one person who stays in the room.
pub async fn play(server: &Server, code: &str, puzzle: &str, span: Span) -> (Vec<Duration>, Client) {
    let mut people = server.solvers::<4>(code, puzzle).await;
    let (mut waits, start) = (Vec::new(), Instant::now());
    for turn in 0.. {
        let (seat, next) = (turn % 4, start + BETWEEN_MOVES * (turn as u32 + 1));
        if next >= span.until {
            break;
        }
        let cell = [turn / 7 % 7, turn % 7];
        listen(&mut people, next - BETWEEN_MOVES / 2).await;
        people[seat].send(json!({"presence": {"cursor": cell}})).await;
        listen(&mut people, next).await;
        let moved = Instant::now();
        people[seat].make_move(turn, json!([{"digit": [cell, 1 + turn % 7]}])).await;
        join_all(people.iter_mut().map(|person| person.until_moves(turn + 1))).await;
        waits.extend((moved >= span.from).then(|| moved.elapsed()));
    }
    let [stayer, ..] = people;
    (waits, stayer)
}

/// Has everyone move at once, and kills the server when half have had their answer. Returns how many acknowledged moves
/// a new server lacks.
pub async fn lost_in_a_kill(server: Server, data: &Path, mut people: Vec<(String, Client)>) -> usize {
    let half = people.len().div_ceil(2);
    let moving = people.iter_mut().map(async |(_, person)| {
        let number = moves_in(&person.state);
        person.make_move(number, json!([{"digit": [[0, 0], 1]}])).await;
        person.until_moves(number + 1).await;
    });
    moving.collect::<FuturesUnordered<_>>().take(half).count().await;
    drop(server);

    let (server, mut lost, mut acknowledged) = (Server::start(data), 0, 0);
    for (code, person) in people {
        let back = server.join(&code, json!({"plays": "together", "token": person.state["token"]})).await;
        acknowledged += moves_in(&person.state);
        lost += moves_in(&person.state).saturating_sub(moves_in(&back.state));
    }
    println!("a kill lost {lost} of {acknowledged} acknowledged moves (target 0)");
    lost
}
