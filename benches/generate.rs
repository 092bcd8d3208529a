//! Generating, beside Simon Tatham's generators: `cargo bench --bench generate`.

#[allow(dead_code, reason = "each benchmark uses a part")]
mod common;

use std::{hint::black_box, time::Instant};

use quadrille::{Date, Grade, Kind, Puzzle, Recipe};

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

const EXPERT_SEEDS: u64 = 30;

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

    println!(
        "\n| expert, natively | median of {EXPERT_SEEDS} seeds, ms | slowest | a hard board, median |\n|---|--:|--:|--:|"
    );
    for (kind, side) in [(Kind::Kakuro, 10), (Kind::Kakuro, 15), (Kind::Shikaku, 10), (Kind::Shikaku, 15)] {
        let [expert, hard] = [Grade::Expert, Grade::Hard].map(|grade| {
            let mut recipe = Recipe::new(kind);
            (recipe.cols, recipe.rows, recipe.grade) = (side, side, Some(grade));
            let times = times(0..EXPERT_SEEDS, |seed| Puzzle::generate(&recipe, seed).expect("a board"));
            [times[times.len() / 2], times[times.len() - 1]]
        });
        println!("| {} {side} | {:.0} | {:.0} | {:.2} |", kind.name(), expert[0], expert[1], hard[0]);
    }

    println!("\n| natively | slowest level, ms | slowest daily of 2028, ms |\n|---|--:|--:|");
    for kind in [Kind::Futoshiki, Kind::Kakuro, Kind::Shikaku] {
        let year = (1..=12).flat_map(|month| (1..=31).filter_map(move |day| Date::new(2028, month, day)));
        let levels = times(1..=100, |level| Puzzle::level(kind, level).expect("a level"));
        let dailies = times(year, |date| Puzzle::daily(kind, date));
        println!("| {} | {:.2} | {:.2} |", kind.name(), levels[levels.len() - 1], dailies[dailies.len() - 1]);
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

/// In milliseconds, quickest first. Each is made twice and the quicker time counts, so that one interruption does not
/// decide.
fn times<T: Copy>(names: impl Iterator<Item = T>, make: impl Fn(T) -> Puzzle) -> Vec<f64> {
    let time = |name| {
        let start = Instant::now();
        black_box(make(name));
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = names.map(|name| time(name).min(time(name))).collect();
    times.sort_by(f64::total_cmp);
    times
}
