//! Rooms of four on loopback, first racing and then solving together: latency, memory, and what a kill loses.
//!
//! `cargo bench --bench rooms -- [race|together] [ROOMS] [SECONDS]`, by default both, with 1,000 rooms for 60 seconds.
//! Each room takes four files in each of two processes, so `ulimit -n` must allow that.

mod harness;
mod race;
mod together;

use std::{
    fs,
    process::ExitCode,
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use harness::{Client, Server, board_code};
use tokio::time::{sleep, timeout_at};

const TARGET_P99: Duration = Duration::from_millis(25);
const TARGET_MEGABYTES: u64 = 300;
/// Rooms open one after another over this long.
const RAMP: Duration = Duration::from_secs(10);

/// When the waits are counted.
#[derive(Clone, Copy)]
struct Span {
    from: Instant,
    until: Instant,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse::<u32>().ok());
    let (rooms, seconds) =
        (numbers.next().unwrap_or(1_000).clamp(1, 2_500), numbers.next().unwrap_or(60).clamp(10, 600));
    let is_named = |game: &str| std::env::args().any(|argument| argument == game);
    let mut meets_targets = true;
    for (game, other) in [("race", "together"), ("together", "race")] {
        if is_named(game) || !is_named(other) {
            meets_targets &= measure(game, rooms, seconds).await;
        }
    }
    ExitCode::from(u8::from(!meets_targets))
}

async fn measure(game: &'static str, rooms: u32, seconds: u32) -> bool {
    let data = tempfile::tempdir().unwrap();
    let (server, puzzle) = (Arc::new(Server::start(data.path())), board_code("futoshiki", 100));
    let from = Instant::now() + RAMP;
    let span = Span { from, until: from + Duration::from_secs(seconds.into()) };
    let games = (0..rooms).map(|room| {
        let (server, puzzle) = (server.clone(), puzzle.clone());
        let letter = |place| char::from(b"BCDFGHJKLM"[(room / 10u32.pow(place) % 10) as usize]);
        let code: String = (0..6).map(letter).collect();
        tokio::spawn(async move {
            sleep(RAMP * room / rooms).await;
            match game {
                "race" => (race::play(&server, &code, span).await, None),
                _ => {
                    let (waits, stayer) = together::play(&server, &code, &puzzle, span).await;
                    (waits, Some((code, stayer)))
                }
            }
        })
    });
    let (waits, stayers): (Vec<_>, Vec<_>) = join_all(games).await.into_iter().map(Result::unwrap).unzip();
    let (mut waits, stayers) = (waits.concat(), stayers.into_iter().flatten().collect::<Vec<_>>());
    waits.sort_unstable();

    let percentile = |percent: usize| waits[(waits.len() - 1) * percent / 100];
    println!("{game}, {rooms} rooms of four for {seconds} s: {} calls or moves", waits.len());
    println!(
        "to reach all four: median {:.2?}, 99th percentile {:.2?} (target {TARGET_P99:?}), slowest {:.2?}",
        percentile(50),
        percentile(99),
        percentile(100)
    );
    let megabytes = peak_megabytes(server.process.id());
    match megabytes {
        Some(megabytes) => println!("the server's peak memory: {megabytes} MB (target {TARGET_MEGABYTES} MB)"),
        None => println!("the server's memory is measured on Linux only"),
    }
    let server = Arc::into_inner(server).expect("every room has ended");
    let is_whole = stayers.is_empty() || together::lost_in_a_kill(server, data.path(), stayers).await == 0;
    is_whole && percentile(99) <= TARGET_P99 && megabytes <= Some(TARGET_MEGABYTES)
}

async fn listen(players: &mut [Client], until: Instant) {
    timeout_at(until.into(), join_all(players.iter_mut().map(|player| player.until(|_| false)))).await.ok();
}

fn peak_megabytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    Some(line.split_whitespace().nth(1)?.parse::<u64>().ok()? / 1024)
}
