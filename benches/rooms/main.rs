//! Rooms of four on loopback, at a brisk human pace: the time from a call to its reaching all four, and the memory.
//!
//! `cargo bench --bench rooms -- [ROOMS] [SECONDS]`, by default 1,000 rooms for 60 seconds. Each room takes four
//! files in each of two processes, so `ulimit -n` must allow that.

mod harness;

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    process::ExitCode,
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use harness::{Client, Server};
use serde_json::json;
use tokio::time::{sleep, timeout};

const TARGET_P99: Duration = Duration::from_millis(25);
const TARGET_MEGABYTES: u64 = 300;
/// Rooms open one after another over this long.
const RAMP: Duration = Duration::from_secs(10);

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse::<u32>().ok());
    let (rooms, seconds) =
        (numbers.next().unwrap_or(1_000).clamp(1, 2_500), numbers.next().unwrap_or(60).clamp(10, 600));
    let data = tempfile::tempdir().unwrap();
    let server = Arc::new(Server::start(data.path()));
    let from = Instant::now() + RAMP;
    let until = from + Duration::from_secs(seconds.into());
    let games = (0..rooms).map(|room| tokio::spawn(play(server.clone(), room, RAMP * room / rooms, from, until)));
    let mut waits: Vec<_> = join_all(games).await.into_iter().flat_map(Result::unwrap).collect();
    waits.sort_unstable();

    let percentile = |percent: usize| waits[(waits.len() - 1) * percent / 100];
    println!("{rooms} rooms of four for {seconds} s: {} calls", waits.len());
    println!(
        "call to broadcast: median {:.2?}, 99th percentile {:.2?} (target {TARGET_P99:?}), slowest {:.2?}",
        percentile(50),
        percentile(99),
        percentile(100)
    );
    let megabytes = peak_megabytes(server.process.id());
    match megabytes {
        Some(megabytes) => println!("the server's peak memory: {megabytes} MB (target {TARGET_MEGABYTES} MB)"),
        None => println!("the server's memory is measured on Linux only"),
    }
    ExitCode::from(u8::from(percentile(99) > TARGET_P99 || megabytes > Some(TARGET_MEGABYTES)))
}

async fn play(server: Arc<Server>, room: u32, delay: Duration, from: Instant, until: Instant) -> Vec<Duration> {
    sleep(delay).await;
    let code: String = (0..6).map(|place| char::from(b"BCDFGHJKLM"[(room / 10u32.pow(place) % 10) as usize])).collect();
    let mut players = server.seat::<4>(&code, "standard").await;
    let mut waits = Vec::new();
    for turn in 0.. {
        let mut hasher = DefaultHasher::new();
        (room, turn).hash(&mut hasher);
        listen(&mut players, Duration::from_millis(3_000 + hasher.finish() % 6_000)).await;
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
        listen(players, Duration::from_millis(500)).await;
        players[seat].act(json!({"point": {"from": [1, 0], "way": "across", "length": length}})).await;
    }
    let action = players[seat].plain_row().unwrap_or(json!("give-up"));
    players[seat].act(action).await;
}

async fn listen(players: &mut [Client], span: Duration) {
    timeout(span, join_all(players.iter_mut().map(|player| player.until(|_| false)))).await.ok();
}

fn peak_megabytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    Some(line.split_whitespace().nth(1)?.parse::<u64>().ok()? / 1024)
}
