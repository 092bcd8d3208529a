//! How long a hint takes, at every position on the way through the largest and the hardest of some puzzles.
//!
//!     cargo bench --bench hint -- PATH…
//!
//! A path is a file of puzzles in JSON Lines, or a folder of `.jsonl` files. Without one, boards are generated.

use std::{
    cmp::Reverse,
    env,
    error::Error,
    fs,
    hint::black_box,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use quadrille::{Entries, Grade, Hint, Kind, Language, Move, Puzzle, Recipe, Step};

const KINDS: [Kind; 3] = [Kind::Futoshiki, Kind::Kakuro, Kind::Shikaku];

/// How many puzzles of each kind count as the largest, and as the hardest.
const CHOSEN: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = env::args().skip(1).filter(|arg| !arg.starts_with("--")).map(PathBuf::from).collect();
    let mut puzzles = Vec::new();
    for path in &paths {
        read(path, &mut puzzles).map_err(|error| format!("{}: {error}", path.display()))?;
    }
    if paths.is_empty() {
        puzzles = generated()?;
    }
    println!(
        "{:<10} {:<8} {:>7} {:>6} {:>10} {:>10} {:>12}",
        "kind", "chosen", "up to", "hints", "median ms", "worst ms", "most steps"
    );
    for kind in KINDS {
        let mut solved: Vec<_> = puzzles
            .iter()
            .filter(|puzzle| puzzle.kind() == kind)
            .map(|puzzle| (puzzle, puzzle.explain().steps))
            .collect();
        solved.sort_by_key(|(puzzle, _)| Reverse(cells(puzzle)));
        report("largest", &solved)?;
        solved.sort_by_key(|(_, steps)| Reverse(steps.iter().filter(|step| step.placements().is_empty()).count()));
        report("hardest", &solved)?;
    }
    Ok(())
}

fn read(path: &Path, puzzles: &mut Vec<Puzzle>) -> Result<(), Box<dyn Error>> {
    if path.is_dir() {
        let mut files = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
        files.sort();
        return files
            .iter()
            .filter(|file| file.extension() == Some("jsonl".as_ref()))
            .try_for_each(|file| read(file, puzzles));
    }
    for line in fs::read_to_string(path)?.lines().filter(|line| !line.trim().is_empty()) {
        puzzles.push(line.parse()?);
    }
    Ok(())
}

fn generated() -> Result<Vec<Puzzle>, quadrille::Error> {
    let recipes = KINDS.into_iter().zip([9, 32, 40]).map(|(kind, side)| {
        let mut recipe = Recipe::new(kind);
        (recipe.rows, recipe.cols, recipe.grade) = (side, side, (kind != Kind::Futoshiki).then_some(Grade::Hard));
        recipe
    });
    recipes.flat_map(|recipe| (0..CHOSEN as u64).map(move |seed| Puzzle::generate(&recipe, seed))).collect()
}

fn cells(puzzle: &Puzzle) -> usize {
    usize::from(puzzle.size().rows) * usize::from(puzzle.size().cols)
}

/// Times a hint, its wording included, before each placement of the first few explanations.
fn report(title: &str, solved: &[(&Puzzle, Vec<Step>)]) -> Result<(), quadrille::Error> {
    let chosen = &solved[..solved.len().min(CHOSEN)];
    let (mut times, mut most_steps) = (Vec::new(), 0);
    for (puzzle, steps) in chosen {
        let mut entries = puzzle.start();
        for &placement in steps.iter().flat_map(Step::placements) {
            let start = Instant::now();
            if let Hint::Steps(steps) = puzzle.hint(&entries)? {
                most_steps = most_steps.max(steps.len());
                black_box(steps.iter().map(|step| step.text(Language::English)).collect::<Vec<_>>());
            }
            times.push(start.elapsed());
            match (&mut entries, placement) {
                (Entries::Digits(digits), Move::Digit(cell, digit)) => digits[cell] = digit,
                (Entries::Patches(patches), Move::Patch(patch)) => patches.push(patch),
                _ => unreachable!("a puzzle's moves fit its entries"),
            }
        }
    }
    times.sort();
    if let (Some((largest, _)), Some(&worst)) = (chosen.iter().max_by_key(|(puzzle, _)| cells(puzzle)), times.last()) {
        let size = format!("{}×{}", largest.size().cols, largest.size().rows);
        let [median, worst] = [times[times.len() / 2], worst].map(|time: Duration| time.as_secs_f64() * 1e3);
        let (kind, hints) = (largest.kind().name(), times.len());
        println!("{kind:<10} {title:<8} {size:>7} {hints:>6} {median:>10.2} {worst:>10.2} {most_steps:>12}");
    }
    Ok(())
}
