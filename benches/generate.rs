//! Generating, beside Simon Tatham's generators: `cargo bench --bench generate`.

#[allow(dead_code, reason = "each benchmark uses a part")]
mod common;

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use quadrille::{Date, Kind, Puzzle};

/// One of Tatham's games, its parameters, and how many boards it is to make.
type Peer = (&'static str, &'static str, u32);

/// Our kind, size with any options, and count; and the peer. No generator of Kakuro can be installed as a package.
const RACES: [(&str, &str, u32, Option<Peer>); 11] = [
    ("futoshiki", "7", 10_000, Some(("sgt-unequal", "7de", 200))),
    ("futoshiki", "9", 2_000, Some(("sgt-unequal", "9de", 100))),
    ("futoshiki", "7 --needs contradiction", 400, Some(("sgt-unequal", "7dx", 60))),
    ("futoshiki", "9 --needs contradiction", 150, Some(("sgt-unequal", "9dx", 30))),
    ("shikaku", "10", 20_000, Some(("sgt-rect", "10x10", 1_000))),
    ("shikaku", "19", 4_000, Some(("sgt-rect", "19x19", 100))),
    ("shikaku", "10 --symmetric", 10_000, Some(("sgt-rect", "10x10", 1_000))),
    ("shikaku", "19 --symmetric", 2_000, Some(("sgt-rect", "19x19", 100))),
    ("kakuro", "11", 3_000, None),
    ("kakuro", "15x23", 1_000, None),
    ("kakuro", "21", 500, None),
];

fn main() {
    let mut clue_counts = Vec::new();
    println!("| board | ms | peer | peer's ms | times faster |\n|---|--:|---|--:|--:|");
    for (kind, size, count, peer) in RACES {
        let ours = common::generate(kind, size, count);
        assert_eq!(ours.output.lines().count(), count as usize);
        let each = ours.seconds / f64::from(count);
        let comparison = peer.map_or("none | |".to_owned(), |(game, params, count)| {
            let Some(theirs) = common::peer(game, params, count) else {
                return format!("`{game}` is missing: install the package `sgt-puzzles` | |");
            };
            if kind == "futoshiki" {
                clue_counts.push((size, mean(&ours.output, our_clues), mean(&theirs.output, their_clues)));
            }
            let theirs = theirs.seconds / f64::from(count);
            format!("`{game} {params}` | {:.2} | {:.1}", theirs * 1e3, theirs / each)
        });
        println!("| {kind} {size} | {:.3} | {comparison} |", each * 1e3);
    }

    println!("\n| Futoshiki | signs | givens | peer's signs | peer's givens |\n|---|--:|--:|--:|--:|");
    for (size, [signs, givens], [their_signs, their_givens]) in clue_counts {
        println!("| {size} | {signs:.1} | {givens:.1} | {their_signs:.1} | {their_givens:.1} |");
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
