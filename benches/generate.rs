//! Generating, beside Simon Tatham's generators: `cargo bench --bench generate`.

#[allow(dead_code, reason = "each benchmark uses a part")]
mod common;

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use quadrille::{Date, Kind, Puzzle};

enum Peer {
    /// The game, its parameters and how many boards to make.
    Tatham(&'static str, &'static str, u32),
    /// puzrs, the fastest open Kakuro generator found, takes as long as so many yardstick boards.
    Puzrs(f64),
}

/// Our kind, size and count, the peer, and how many times faster we mean to be.
const RACES: [(&str, &str, u32, Peer, u32); 7] = [
    ("futoshiki", "7", 10_000, Peer::Tatham("sgt-unequal", "7de", 200), 10),
    ("futoshiki", "9", 2_000, Peer::Tatham("sgt-unequal", "9de", 100), 10),
    ("shikaku", "10", 20_000, Peer::Tatham("sgt-rect", "10x10", 1_000), 10),
    ("shikaku", "19", 4_000, Peer::Tatham("sgt-rect", "19x19", 100), 10),
    ("kakuro", "11", 3_000, Peer::Puzrs(35.0), 10),
    ("kakuro", "15x23", 1_000, Peer::Puzrs(150.0), 10),
    ("kakuro", "21", 500, Peer::Puzrs(284.0), 10),
];

fn main() {
    let (yardstick, mut clue_counts) = (common::yardstick(), Vec::new());
    println!("| board | ms | peer | peer's ms | times faster | aim |\n|---|--:|---|--:|--:|--:|");
    for (kind, size, count, peer, aim) in RACES {
        let ours = common::generate(kind, size, count);
        assert_eq!(ours.output.lines().count(), count as usize);
        let (name, theirs) = match peer {
            Peer::Puzrs(boards) => (format!("puzrs, as {boards} `7de` boards"), boards * yardstick),
            Peer::Tatham(game, params, count) => {
                let theirs = common::peer(game, params, count);
                if kind == "futoshiki" {
                    clue_counts.push((size, mean(&ours.output, our_clues), mean(&theirs.output, their_clues)));
                }
                (format!("`{game} {params}`"), theirs.seconds / f64::from(count))
            }
        };
        let each = ours.seconds / f64::from(count);
        println!("| {kind} {size} | {:.3} | {name} | {:.2} | {:.1} | {aim} |", each * 1e3, theirs * 1e3, theirs / each);
    }

    println!("\n| Futoshiki | signs | givens | peer's signs | peer's givens |\n|---|--:|--:|--:|--:|");
    for (size, [signs, givens], [their_signs, their_givens]) in clue_counts {
        println!("| {size}×{size} | {signs:.1} | {givens:.1} | {their_signs:.1} | {their_givens:.1} |");
    }

    println!("\n| natively | slowest level, ms | slowest daily of 2028, ms |\n|---|--:|--:|");
    for kind in [Kind::Futoshiki, Kind::Kakuro, Kind::Shikaku] {
        let year = (1..=12).flat_map(|month| (1..=31).filter_map(move |day| Date::new(2028, month, day)));
        let level = slowest(1..=100, |level| Puzzle::level(kind, level).expect("a level"));
        let daily = slowest(year, |date| Puzzle::daily(kind, date));
        println!("| {} | {:.2} | {:.2} |", kind.name(), level.as_secs_f64() * 1e3, daily.as_secs_f64() * 1e3);
    }
}

/// Signs and givens in a line of our JSON.
fn our_clues(line: &str) -> [usize; 2] {
    let board: serde_json::Value = serde_json::from_str(line).expect("JSON");
    let is_given = |digit: char| ('1'..='9').contains(&digit);
    [board["less"].as_array().map_or(0, Vec::len), board["givens"].to_string().matches(is_given).count()]
}

/// Signs and givens in one of Tatham's game IDs.
fn their_clues(id: &str) -> [usize; 2] {
    let cells = id.split_once(':').map_or("", |(_, cells)| cells);
    ["URDL", "123456789"].map(|marks| cells.matches(|mark| marks.contains(mark)).count())
}

fn mean(boards: &str, clues: fn(&str) -> [usize; 2]) -> [f64; 2] {
    let total = |kind: usize| boards.lines().map(|board| clues(board)[kind]).sum::<usize>();
    [0, 1].map(|kind| total(kind) as f64 / boards.lines().count() as f64)
}

/// Each is made twice and the quicker time counts, so that one interruption does not decide.
fn slowest<T: Copy>(names: impl Iterator<Item = T>, make: impl Fn(T) -> Puzzle) -> Duration {
    let time = |name| {
        let start = Instant::now();
        black_box(make(name));
        start.elapsed()
    };
    names.map(|name| time(name).min(time(name))).max().unwrap_or_default()
}
