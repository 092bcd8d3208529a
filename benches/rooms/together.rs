//! Rooms that solve a board together: the time from a move to its reaching all four.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;

use super::{Span, harness::Server, listen};

/// Each of the four moves every two seconds, and moves the cursor before that.
const BETWEEN_MOVES: Duration = Duration::from_millis(500);

pub async fn play(server: &Server, code: &str, puzzle: &str, span: Span) -> Vec<Duration> {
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
    waits
}
