//! Saves, shared results and printed books rely on these boards. A failure here is never mended by
//! changing a checksum: give the generator a new version instead.

use std::collections::HashSet;

use quadrille::{Date, Format, Grade, Kind, Puzzle, Recipe};

/// FNV-1a over the boards as JSON, with the keys sorted. No board may come twice.
fn checksum(puzzles: impl Iterator<Item = Puzzle>) -> String {
    let (mut hash, mut seen) = (0xcbf2_9ce4_8422_2325_u64, HashSet::new());
    for puzzle in puzzles {
        let json: serde_json::Value = serde_json::from_str(&puzzle.write(Format::Json).unwrap()).unwrap();
        hash = json.to_string().bytes().fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        assert!(seen.insert(puzzle), "{json} comes twice");
    }
    format!("{hash:016x}")
}

const KINDS: [Kind; 2] = [Kind::Futoshiki, Kind::Shikaku];

#[test]
fn levels_never_change() {
    let sums = KINDS.map(|kind| checksum((1..=100).map(|level| Puzzle::level(kind, level).unwrap())));
    assert_eq!(sums, ["b275ed11cac2a7ce", "2d191677b2b35552"]);
}

#[test]
fn the_dailies_of_2028_never_change() {
    let year = || (1..=12).flat_map(|month| (1..=31).filter_map(move |day| Date::new(2028, month, day)));
    assert_eq!(
        KINDS.map(|kind| checksum(year().map(|date| Puzzle::daily(kind, date)))),
        ["0ec41233400ba3e2", "26e9fd0743c21734"]
    );
}

#[test]
fn seeds_keep_their_boards() {
    let futoshiki = (3..=9).flat_map(|side| {
        [(None, None), (Some(2 * side), None), (None, Some(2))].map(|(signs, givens)| {
            let mut recipe = Recipe::new(Kind::Futoshiki);
            (recipe.cols, recipe.rows, recipe.signs, recipe.givens) = (side, side, signs, givens);
            recipe
        })
    });
    let shikaku = (7..=20).flat_map(|side| {
        [Grade::Easy, Grade::Medium, Grade::Hard].map(|grade| {
            let mut recipe = Recipe::new(Kind::Shikaku);
            (recipe.cols, recipe.grade, recipe.shapes) = (side, Some(grade), side % 2 == 0);
            (recipe.numberless, recipe.blocks) = (side % 3, side % 5);
            recipe
        })
    });
    let boards = futoshiki.chain(shikaku).zip(0..).map(|(recipe, seed)| Puzzle::generate(&recipe, seed).unwrap());
    assert_eq!(checksum(boards), "e6061923332e37b2");
}

#[test]
fn kakuro_seeds_keep_their_boards() {
    let grades = [Grade::Easy, Grade::Medium, Grade::Hard];
    let squares = (6..=32).map(|side| (side, side));
    let recipes = squares.chain([(6, 32), (32, 8), (10, 12), (15, 23)]).flat_map(|(cols, rows)| {
        grades.into_iter().filter(move |&grade| grade != Grade::Hard || cols >= 8).map(move |grade| {
            let mut recipe = Recipe::new(Kind::Kakuro);
            (recipe.cols, recipe.rows, recipe.grade) = (cols, rows, Some(grade));
            recipe
        })
    });
    let boards = recipes.zip(0..).map(|(recipe, seed)| Puzzle::generate(&recipe, seed).unwrap());
    assert_eq!(checksum(boards), "75f9bb0d60921066");
}
