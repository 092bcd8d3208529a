use std::collections::HashSet;

use super::*;
use crate::{
    basics::{Cell, Ending, Entries, Grade, Grid, Outcome, Random, Rect, Size, Technique},
    genre::Generator,
    puzzle::Board,
    shikaku::Anchor,
};

#[test]
fn a_field_of_another_kind_is_refused() {
    let refusal = |recipe| Puzzle::generate(&recipe, 0).unwrap_err().cause.id;
    let [futoshiki, kakuro, shikaku] = Kind::ALL.map(Recipe::new);
    assert_eq!(refusal(Recipe { grade: Some(Grade::Easy), ..futoshiki.clone() }), "generate-futoshiki-grade");
    for recipe in [
        Recipe { shapes: true, ..futoshiki.clone() },
        Recipe { blocks: 1, ..futoshiki.clone() },
        Recipe { numberless: 1, ..kakuro.clone() },
        Recipe { givens: Some(0), ..kakuro.clone() },
        Recipe { signs: Some(3), ..shikaku.clone() },
        Recipe { symmetric: true, ..kakuro },
        Recipe { large_patches: true, ..futoshiki },
        Recipe { layout: Some(Grid::filled(Size::square(10), false)), ..shikaku },
    ] {
        assert_eq!(refusal(recipe), "generate-foreign-field");
    }
}

#[test]
fn there_are_no_levels_beyond_the_ladder() {
    for level in [0, 101, u32::MAX] {
        assert_eq!(Puzzle::level(Kind::Kakuro, level).unwrap_err().cause.id, "generate-no-such-level");
    }
}

fn sized(kind: Kind, cols: u32, rows: u32) -> Recipe {
    Recipe { cols, rows, ..Recipe::new(kind) }
}

fn needing(technique: &str, recipe: Recipe) -> Recipe {
    Recipe { needs: Some(technique.to_owned()), ..recipe }
}

fn refusal(recipe: &Recipe) -> String {
    Puzzle::generate(recipe, 0).unwrap_err().cause.id.into_owned()
}

fn layout(rows: &[&str]) -> Recipe {
    let size = Size::checked(rows.len(), rows[0].len()).unwrap();
    Recipe::for_layout(Grid::from_vec(size, rows.concat().bytes().map(|mark| mark == b'.').collect()))
}

const HEART: [&str; 9] = [
    "##########",
    "##..###..#",
    "#....#....",
    "#.........",
    "#...#.#...",
    "##.......#",
    "###.....##",
    "####...###",
    "#####.####",
];

/// The board's anchors, the number of its blocks, and its answer.
fn shikaku_of(recipe: &Recipe, seed: u64) -> (Vec<Anchor>, usize, Vec<Rect>) {
    let puzzle = Puzzle::generate(recipe, seed).unwrap();
    assert_eq!(puzzle.grade(), recipe.promised_grade(), "{recipe:?}");
    match (&puzzle.0, puzzle.solve(Budget::default())) {
        (Board::Shikaku(board), Outcome::Unique(Entries::Patches(patches))) => {
            (board.anchors().to_vec(), board.blocks().count(), patches)
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_technique_can_be_ordered() {
    for (kind, side) in [(Kind::Futoshiki, 7), (Kind::Kakuro, 8), (Kind::Shikaku, 7)] {
        for rung in kind.techniques() {
            let recipe = needing(rung.technique.name(), sized(kind, side, side));
            if (kind, rung.technique.name()) == (Kind::Kakuro, "naked-single") {
                assert_eq!(refusal(&recipe), "generate-never-needed");
                continue;
            }
            let puzzle = Puzzle::generate(&recipe, 1).unwrap_or_else(|error| panic!("{recipe:?}: {error}"));
            let difficulty = puzzle.difficulty();
            assert_eq!((difficulty.ending, difficulty.grade), (Ending::Solved, recipe.promised_grade()), "{recipe:?}");
            assert!(difficulty.techniques.iter().any(|(name, _)| name == rung.technique.name()), "{recipe:?}");
        }
    }
}

#[test]
fn a_technique_goes_with_exact_counts() {
    for (signs, givens) in [(Some(18), None), (None, Some(3)), (Some(18), Some(3))] {
        let recipe = Recipe { signs, givens, ..needing("fish", Recipe::new(Kind::Futoshiki)) };
        let puzzle = Puzzle::generate(&recipe, 2).unwrap();
        let Board::Futoshiki(board) = &puzzle.0 else { panic!() };
        let given = board.givens().values().iter().filter(|&&digit| digit > 0).count();
        assert!(signs.is_none_or(|count| count as usize == board.signs().len()), "{recipe:?}");
        assert!(givens.is_none_or(|count| count as usize == given), "{recipe:?}");
        assert!(puzzle.needs("fish", &mut Budget::unlimited()));
    }
}

#[test]
fn impossible_orders_are_refused_with_the_cause() {
    let [futoshiki, kakuro, shikaku] = Kind::ALL.map(Recipe::new);
    assert_eq!(refusal(&needing("fish", kakuro.clone())), "generate-no-such-technique");
    assert_eq!(refusal(&needing("hidden-set", futoshiki)), "generate-needs-size");
    assert_eq!(refusal(&needing("high-low", Recipe { grade: Some(Grade::Easy), ..kakuro })), "generate-needs-grade");
    assert_eq!(refusal(&Recipe { symmetric: true, cols: 51, ..shikaku }), "generate-shikaku-size");
    assert_eq!(refusal(&layout(&["###", "..#"])), "error-white-border");
    assert_eq!(refusal(&layout(&["###########", "#.........."])), "error-run-too-long");
    assert_eq!(refusal(&layout(&["##"; 33])), "generate-layout-too-large");
    assert_eq!(refusal(&Recipe { cols: 8, ..layout(&HEART) }), "generate-layout-other-size");
    assert_eq!(refusal(&Recipe { grade: Some(Grade::Hard), ..layout(&["##", "#."]) }), "generate-layout-not-filled");
}

#[test]
fn a_layout_is_filled_unchanged_at_every_grade() {
    for grade in [None, Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard)] {
        let recipe = Recipe { grade, ..layout(&HEART) };
        let puzzle = Puzzle::generate(&recipe, 3).unwrap();
        let Board::Kakuro(board) = &puzzle.0 else { panic!() };
        assert_eq!(Some(Grid::from_fn(board.size(), |cell| board.is_white(cell))), recipe.layout);
        assert!(puzzle.grade().is_some_and(|found| grade.is_none_or(|grade| grade == found)), "{grade:?}");
    }
}

#[test]
fn anchors_are_symmetric_and_answers_are_not() {
    let (mut patches_in_all, mut mirrored) = (0, 0);
    let sizes = [(7, 7), (8, 7), (7, 10), (10, 10), (13, 12), (17, 15)];
    for (seed, (cols, rows)) in (0..36).zip(sizes.into_iter().cycle()) {
        let (numberless, blocks, grade) = (seed % 4, seed % 5, Some(Grade::BY_TIER[seed as usize / 6 % 3]));
        let recipe = Recipe {
            symmetric: true,
            shapes: seed >= 18,
            numberless,
            blocks,
            grade,
            ..sized(Kind::Shikaku, cols, rows)
        };
        let (anchors, block_count, patches) = shikaku_of(&recipe, seed.into());
        let opposite = |cell: Cell| Cell::new(rows as u8 - 1 - cell.row, cols as u8 - 1 - cell.col);
        assert!(anchors.iter().zip(anchors.iter().rev()).all(|(a, b)| a.cell == opposite(b.cell)), "{recipe:?}");
        let unknown = anchors.iter().filter(|anchor| anchor.area.is_none() && anchor.shape.is_some()).count();
        assert_eq!((unknown, block_count), (numberless as usize, blocks as usize), "{recipe:?}");
        assert_eq!(anchors.iter().any(|anchor| anchor.area.is_some() && anchor.shape.is_some()), recipe.shapes);
        assert!(patches.iter().all(|patch| patch.area() > 1));
        let image = |patch: &Rect| Rect::spanning(opposite(patch.last()), opposite(patch.first()));
        mirrored += patches.iter().filter(|patch| patches.contains(&image(patch))).count();
        patches_in_all += patches.len();
    }
    assert!(2 * mirrored < patches_in_all, "{mirrored} of {patches_in_all} patches are mirrored");
}

#[test]
fn large_patches_are_large_on_every_board() {
    for seed in 0..6 {
        let (symmetric, grade) = (seed % 2 == 0, Some(Grade::BY_TIER[seed as usize / 2]));
        let recipe = Recipe { large_patches: true, symmetric, grade, ..sized(Kind::Shikaku, 20, 20) };
        let (.., patches) = shikaku_of(&recipe, seed);
        assert!(9 * patches.len() <= 400 && patches.iter().filter(|patch| patch.area() >= 30).count() > 1);
        let (.., patches) = shikaku_of(&Recipe { cols: 14, rows: 14, ..recipe }, seed);
        assert!(patches.len() <= 28 && patches.iter().any(|patch| patch.area() >= 30));
    }
}

#[test]
fn a_budget_ends_the_work_but_never_changes_the_board() {
    for recipe in [Recipe::new(Kind::Kakuro), needing("sum-difference", Recipe::new(Kind::Kakuro))] {
        let board = Puzzle::generate_within(&recipe, 4, 2, Budget::unlimited()).unwrap();
        assert_ne!(board, Puzzle::generate(&recipe, 4).unwrap());
        let within = |steps| Puzzle::generate_within(&recipe, 4, 2, Budget::steps(steps));
        assert!(within(0).is_err() && within(100_000_000).is_ok());
        for result in [0, 1_000, 10_000, 30_000, 100_000, 100_000_000].map(within) {
            assert!(result.as_ref().map_or_else(|error| error.cause.id == "generate-cancelled", |it| *it == board));
        }
    }
}

#[test]
fn distinct_boards_share_no_answer_across_recipes() {
    let recipes = [sized(Kind::Futoshiki, 4, 4), Recipe::futoshiki_with_clues(4, 0)];
    let (mut boards, mut answers) = (Distinct::new(1), Vec::new());
    assert!(boards.check(&recipes[0], 576).is_ok() && boards.check(&recipes[0], 577).is_err());
    for n in 0..576 {
        let answer = boards.generate(&recipes[n / 288], Budget::unlimited()).unwrap().solve(Budget::default());
        assert!(!answers.contains(&answer));
        answers.push(answer);
    }
    assert_eq!(boards.generate(&recipes[0], Budget::unlimited()).unwrap_err().cause.id, "generate-too-few-answers");
}

fn answer(puzzle: &Puzzle) -> Entries {
    let Outcome::Unique(answer) = puzzle.solve(Budget::default()) else { panic!("{puzzle:?}") };
    answer
}

/// The boards up to the first refusal, and its cause.
fn run_dry(mut batch: Batch) -> (Vec<Puzzle>, String) {
    let mut boards = Vec::new();
    loop {
        match batch.next_within(Budget::unlimited()) {
            Ok(next) => boards.push(next.puzzle),
            Err(error) => return (boards, error.cause.id.into_owned()),
        }
    }
}

#[test]
fn a_batch_uses_every_answer_before_any_twice_and_no_puzzle_twice() {
    let recipe = sized(Kind::Futoshiki, 3, 3);
    let (boards, cause) = run_dry(Batch::new(recipe.clone(), 1));
    assert_eq!(boards[..12].iter().map(answer).collect::<HashSet<_>>().len(), 12);
    assert!(boards.len() > 100 && boards.iter().collect::<HashSet<_>>().len() == boards.len());
    assert_eq!(cause, "generate-too-few-puzzles");
    let distinct = run_dry(Batch::new(recipe.clone(), 1).distinct());
    assert_eq!(distinct, (boards[..12].to_vec(), "generate-too-few-answers".into()));
    for n in [0, 7, 11, 30] {
        assert_eq!(Puzzle::generate_within(&recipe, 1, n, Budget::default()).unwrap(), boards[n as usize]);
    }
}

#[test]
fn a_far_place_in_a_batch_is_reached_at_once_where_answers_cannot_repeat() {
    let recipe = Recipe::new(Kind::Kakuro);
    let mut batch = Batch::new(recipe.clone(), 1);
    for n in 0..3 {
        let board = Puzzle::generate_within(&recipe, 1, n, Budget::default());
        assert_eq!(board, batch.next_within(Budget::default()).map(|next| next.puzzle));
    }
    assert!(Puzzle::generate_within(&recipe, 1, 1_000_000, Budget::steps(1_000_000)).is_ok());
}

#[test]
fn recipes_with_one_seed_share_no_answer_and_no_id() {
    let recipes =
        [Recipe::new(Kind::Futoshiki), Recipe::futoshiki_with_clues(6, 0), Recipe::futoshiki_with_clues(6, 1)];
    let boards = recipes.map(|recipe| Batch::new(recipe, 1).next_within(Budget::default()).unwrap());
    assert_eq!(boards.iter().map(|it| answer(&it.puzzle)).collect::<HashSet<_>>().len(), 3);
    assert_eq!(boards.iter().map(|it| &it.id).collect::<HashSet<_>>().len(), 3);
}

#[test]
fn a_hopeless_recipe_is_refused_unless_it_is_cancelled_first() {
    let hopeless = Recipe { signs: Some(8), givens: Some(2), ..sized(Kind::Futoshiki, 9, 9) };
    let cancelled = Puzzle::generate_within(&hopeless, 0, 0, Budget::unlimited().until(&|| true));
    assert_eq!(cancelled.unwrap_err().cause.id, "generate-cancelled");
    assert_eq!(refusal(&hopeless), "generate-too-few-clues");
}

#[test]
fn expert_boards_are_beyond_the_hard_techniques_three_times_and_deeper_than_hard_ones() {
    let symmetric = Recipe { symmetric: true, shapes: true, blocks: 2, ..sized(Kind::Shikaku, 10, 10) };
    let by_sums = needing("sum-difference", sized(Kind::Kakuro, 8, 8));
    for recipe in [sized(Kind::Kakuro, 8, 8), by_sums, layout(&HEART), sized(Kind::Shikaku, 8, 9), symmetric] {
        let [hard, expert] = [Grade::Hard, Grade::Expert].map(|grade| {
            let puzzle = Puzzle::generate(&Recipe { grade: Some(grade), ..recipe.clone() }, 1).unwrap();
            let difficulty = puzzle.difficulty();
            assert_eq!([puzzle.grade(), difficulty.grade], [Some(grade); 2], "{recipe:?}");
            difficulty
        });
        let beyond = expert.techniques.iter().filter(|(name, _)| name == "sum-difference" || name == "contradiction");
        assert!(beyond.map(|(_, count)| count).sum::<u32>() >= 3, "{recipe:?}");
        assert!(recipe.needs.is_some() || hard.depth < expert.depth, "{hard:?} {expert:?}");
    }
    let expert = |recipe| Recipe { grade: Some(Grade::Expert), ..recipe };
    assert_eq!(refusal(&expert(needing("high-low", Recipe::new(Kind::Kakuro)))), "generate-needs-grade");
    assert_eq!(refusal(&expert(sized(Kind::Shikaku, 7, 9))), "generate-shikaku-size");
    assert_eq!(refusal(&expert(Recipe::new(Kind::Futoshiki))), "generate-futoshiki-grade");
}

#[test]
fn the_rating_grows_with_the_board_and_the_depth_does_not() {
    let [small, large] = [6, 18].map(|side| {
        Puzzle::generate(&Recipe { grade: Some(Grade::Easy), ..sized(Kind::Shikaku, side, side) }, 1)
            .unwrap()
            .difficulty()
    });
    assert!(large.rating.unwrap() > 4 * small.rating.unwrap() && large.length > 4 * small.length);
    assert!(large.depth.unwrap() <= small.depth.unwrap() + 1);
}

/// If the generator's reasoning is the weaker, most of its boards are rejected, and ordinary sizes are refused.
#[test]
fn the_simpler_techniques_are_stuck_where_the_kakuro_generator_says() {
    use crate::genre::Genre;
    for technique in [Technique::HighLow, Technique::NakedPair, Technique::NakedSet] {
        let recipe = needing(technique.name(), sized(Kind::Kakuro, 8, 8));
        let ([simpler, _], budget) = (Kind::Kakuro.rungs_around(technique).unwrap(), &mut Budget::unlimited());
        for seed in 0..4 {
            let board = crate::Kakuro::propose(&recipe, recipe.aim(), &mut Random::new(seed, 0), budget);
            let mut reasoner = board.unwrap().unwrap().0.reasoner().unwrap();
            assert!(!reasoner.finishes_with(simpler, budget), "{technique:?} {seed}");
            assert!(reasoner.finishes_with(simpler + 1, budget), "{technique:?} {seed}");
        }
    }
}

#[test]
fn futoshiki_with_many_clues_come_in_every_size() {
    for (side, step) in (3..=9).flat_map(|side| [(side, 0), (side, 1)]) {
        assert!(Puzzle::generate(&Recipe::futoshiki_with_clues(side, step), 0).is_ok(), "{side} {step}");
    }
}

#[test]
fn recipes_of_the_first_release_load_and_new_ones_round_trip() {
    let old = r#"{"kind":"shikaku","cols":10,"rows":10,"grade":null,"signs":null,"givens":null,"shapes":false,"numberless":0,"blocks":0}"#;
    assert_eq!(serde_json::from_str::<Recipe>(old).unwrap(), Recipe::new(Kind::Shikaku));
    assert_eq!(serde_json::to_string(&Recipe::new(Kind::Shikaku)).unwrap(), old);
    let new = Recipe { symmetric: true, large_patches: true, ..needing("pair", layout(&HEART)) };
    assert_eq!(serde_json::from_str::<Recipe>(&serde_json::to_string(&new).unwrap()).unwrap(), new);
    for rows in [r###"["##","#"]"###, r#"["é"]"#, "[]"] {
        assert!(
            serde_json::from_str::<Recipe>(&old.replace('}', &format!(r#","layout":{rows}}}"#))).is_err(),
            "{rows}"
        );
    }
}

#[test]
fn an_answer_that_comes_with_a_board_is_its_solution() {
    for (seed, symmetric) in (0..20).zip([false, true].into_iter().cycle()) {
        let recipe = Recipe { symmetric, shapes: true, numberless: 2, ..Recipe::new(Kind::Shikaku) };
        let (puzzle, answer) = recipe.draw(seed, 0, &mut Budget::unlimited()).unwrap();
        assert!(puzzle.is_solved_by(&answer.unwrap()), "{seed}");
    }
}
