use proptest::prelude::*;

use super::*;
use crate::{
    basics::{
        Cell, Kind, Outcome, Rect,
        testing::{Tally, config},
    },
    reasoning::Reasoning,
    shikaku::{
        Shape, plain,
        solver::{self, Candidates},
        techniques,
    },
};

fn recipe(cols: u32, rows: u32, grade: Grade) -> Recipe {
    Recipe { cols, rows, grade: Some(grade), ..Recipe::new(Kind::Shikaku) }
}

fn make(recipe: &Recipe, seed: u64) -> Result<Shikaku, Error> {
    Shikaku::generate(recipe, &mut Random::new(seed, 0), &mut Budget::unlimited()).map(Option::unwrap)
}

/// None if it needs a contradiction, or has no one solution.
fn reasoned_grade(board: &Shikaku) -> Option<Grade> {
    if !matches!(solver::solve(board, &[], &mut Budget::default()), Outcome::Unique(_)) {
        return None;
    }
    let tier = techniques::reasoner(board)?.tier_needed(&mut Budget::unlimited())?;
    Grade::BY_TIER.get(usize::from(tier)).copied()
}

fn answer(board: &Shikaku) -> Vec<Rect> {
    match solver::solve(board, &[], &mut Budget::default()) {
        Outcome::Unique(patches) => patches,
        other => panic!("{other:?} for {board:?}"),
    }
}

pub(in crate::shikaku) fn assert_sound(board: &Shikaku, recipe: &Recipe) {
    assert_eq!([board.size().cols, board.size().rows].map(u32::from), [recipe.cols, recipe.rows]);
    assert_eq!(reasoned_grade(board), recipe.grade, "{board:?}");
    assert_eq!(board.blocks().count(), recipe.blocks as usize);
    let (numbered, numberless): (Vec<&_>, Vec<&_>) = board.anchors().iter().partition(|anchor| anchor.area.is_some());
    assert_eq!(numberless.len(), recipe.numberless as usize);
    assert!(numberless.iter().all(|anchor| anchor.shape.is_some()));
    assert!(numbered.is_empty() || numbered.iter().any(|anchor| anchor.shape.is_some()) == recipe.shapes);
    assert!(answer(board).iter().all(|patch| patch.area() > 1));
}

#[test]
fn every_size_grade_and_mix_is_met_exactly() {
    proptest!(config(240), |(grade in prop::sample::select(&Grade::BY_TIER[..]), shapes: bool, seed: u64)| {
        let random = &mut Random::new(seed, 1);
        let [cols, rows] = [(); 2].map(|()| if grade == Grade::Hard { 7 } else { 4 } + random.below(8) as u32);
        let mut some =
            |share: u32| if random.chance(1, 2) { random.below((1 + cols * rows / share) as usize) } else { 0 };
        let (numberless, blocks) = (some(10) as u32, some(8) as u32);
        let recipe = Recipe { shapes, numberless, blocks, ..recipe(cols, rows, grade) };
        let board = make(&recipe, seed).unwrap();
        assert_sound(&board, &recipe);
        assert!(cols * rows > 49 || plain::solutions(&board, 2).len() == 1);
    });
}

#[test]
fn the_extremes_are_met_too() {
    let extremes = [
        recipe(50, 50, Grade::Easy),
        Recipe { shapes: true, numberless: 40, blocks: 100, ..recipe(50, 50, Grade::Medium) },
        recipe(7, 50, Grade::Hard),
        recipe(50, 4, Grade::Medium),
        Recipe { numberless: 8, ..recipe(4, 4, Grade::Easy) },
        Recipe { blocks: 50, ..recipe(10, 10, Grade::Medium) },
        Recipe { numberless: 25, ..recipe(10, 10, Grade::Medium) },
    ];
    for recipe in extremes {
        assert_sound(&make(&recipe, 0).unwrap(), &recipe);
    }
}

/// A hard board with an anchor or two moved within their patches can be of any grade, or of none.
#[test]
fn the_fast_techniques_finish_exactly_what_the_reasoner_does() {
    let seen = Tally::<4>::new();
    proptest!(config(60), |(tier in 0..3u8, numberless in 0..4u32, blocks in 0..2u32, seed: u64)| {
        let board = make(&Recipe { numberless, blocks, ..recipe(8, 8, Grade::of_tier(tier)) }, seed);
        let (board, random) = (board.unwrap(), &mut Random::new(seed, 1));
        let (patches, blocks): (_, Vec<Cell>) = (answer(&board), board.blocks().collect());
        for _ in 0..12 {
            let mut anchors = board.anchors().to_vec();
            for patch in [(); 2].map(|()| random.pick(&patches)) {
                let anchor = anchors.iter_mut().find(|anchor| patch.contains(anchor.cell)).unwrap();
                anchor.cell = draft::random_cell(patch, random);
            }
            let moved = Shikaku::new(board.size(), anchors, &blocks).unwrap();
            let fast = Grade::BY_TIER.into_iter().find(|&grade| {
                Candidates::settled(&moved, grade, &mut Budget::unlimited()).is_ok_and(|left| left.open().is_empty())
            });
            assert_eq!(fast, reasoned_grade(&moved), "{moved:?}");
            seen.count(fast.map_or(3, |grade| grade as usize));
        }
    });
    seen.assert_each_over(40);
}

#[test]
fn boards_look_like_published_ones() {
    for (side, count) in [(10, 150), (20, 30)] {
        for grade in Grade::BY_TIER {
            let boards: Vec<Shikaku> = (0..count).map(|seed| make(&recipe(side, side, grade), seed).unwrap()).collect();
            let patches: Vec<Rect> = boards.iter().flat_map(answer).collect();
            let percent =
                |is: &dyn Fn(Rect) -> bool| 100 * patches.iter().filter(|&&it| is(it)).count() / patches.len();
            let cells = (side * side) as usize * boards.len();
            assert!((5 * patches.len()..6 * patches.len()).contains(&cells), "{side} {grade:?}: {}", patches.len());
            assert!((8..=18).contains(&percent(&|patch| patch.area() == 2)), "{side} {grade:?}");
            let [tall, wide] = [Shape::Tall, Shape::Wide].map(|shape| percent(&|patch| Shape::of(patch) == shape));
            assert!(tall.abs_diff(wide) <= 6, "{tall}% tall, {wide}% wide");
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    let cases = [
        (recipe(3, 9, Grade::Easy), "generate-shikaku-size"),
        (recipe(9, 6, Grade::Hard), "generate-shikaku-size"),
        (recipe(51, 9, Grade::Medium), "generate-shikaku-size"),
        (recipe(u32::MAX, u32::MAX, Grade::Medium), "generate-shikaku-size"),
        (Recipe { blocks: 16, ..recipe(4, 4, Grade::Easy) }, "generate-too-many-blocks"),
        (Recipe { blocks: 2, numberless: 8, ..recipe(4, 4, Grade::Easy) }, "generate-too-many-numberless"),
    ];
    for (recipe, reason) in cases {
        assert_eq!(make(&recipe, 0).unwrap_err().cause.id, reason);
    }
    let hopeless = Recipe { numberless: 12, blocks: 24, ..recipe(7, 7, Grade::Hard) };
    assert_eq!(Shikaku::generate(&hopeless, &mut Random::new(0, 0), &mut Budget::steps(50_000)), Ok(None));
}
