use proptest::prelude::*;

use super::{any_answer, notes::Notes};
use crate::{
    Puzzle,
    basics::{
        Budget, Cell, Grade, Grid, Kind, Outcome, Random, Recipe, Size, Way,
        testing::{Tally, config},
    },
    genre::Generator,
    kakuro::{
        Kakuro, combos,
        solver::{
            self, narrow,
            sums::{ANY, Sum, is_open, singles},
            tests::{mistyped, white_cells},
        },
        techniques,
    },
    reasoning::Reasoning,
};

/// The grade, and the effort: each pass over all the runs, with the simplest reasoning that
/// gets anywhere, costs the cells still undecided times 1, 2 or 4 for that reasoning's grade.
pub(crate) fn grade_and_effort(board: &Kakuro) -> Option<(Grade, usize)> {
    let mut masks = Grid::from_fn(board.size(), |cell| if board.is_white(cell) { ANY } else { 0 });
    let (mut hardest, mut effort) = (Grade::Easy, 0);
    while let open @ 1.. = masks.values().iter().filter(|&&mask| is_open(mask)).count() {
        let pass = |grade| {
            let mut after = masks.clone();
            for run in board.runs() {
                let mut kept: Vec<_> = run.cells().map(|cell| masks[cell]).collect();
                narrow::by_grade(grade, Sum::of(run.len, run.sum?), &mut kept);
                run.cells().zip(kept).for_each(|(cell, mask)| after[cell] &= mask);
            }
            (after != masks).then_some((grade, after))
        };
        let (grade, after) = Grade::BY_TIER.into_iter().find_map(pass)?;
        (masks, hardest, effort) = (after, hardest.max(grade), effort + (open << grade as usize));
    }
    Some((hardest, effort))
}

/// Holds a board to all that is promised of a generated one.
pub(crate) fn assert_sound(board: &Kakuro, recipe: &Recipe) {
    let size = board.size();
    assert_eq!((u32::from(size.cols), u32::from(size.rows)), (recipe.cols, recipe.rows));
    assert_eq!(grade_and_effort(board).map(|(grade, _)| grade), recipe.grade, "{recipe:?}");
    assert!(matches!(solver::solve(board, &[], &mut Budget::default()), Outcome::Unique(_)), "{recipe:?}");
    assert!(board.runs().iter().all(|run| run.len >= 2 && run.sum.is_some()), "{recipe:?}");
    let white = white_cells(board);
    assert!(white.iter().all(|cell| board.is_white(Cell::new(size.rows - cell.row, size.cols - cell.col))));
    let (mut unreached, mut todo) = (Grid::from_fn(size, |cell| board.is_white(cell)), vec![white[0]]);
    while let Some(cell) = todo.pop() {
        if std::mem::take(&mut unreached[cell]) {
            todo.extend(board.runs_at(cell).into_iter().flat_map(|run| run.cells()));
        }
    }
    assert!(!unreached.values().contains(&true), "{recipe:?} is in pieces");
}

fn recipe(cols: u32, rows: u32, grade: Grade) -> Recipe {
    Recipe { cols, rows, grade: Some(grade), ..Recipe::new(Kind::Kakuro) }
}

/// The budget is many times what any board was seen to need.
fn made(recipe: &Recipe, seed: u64) -> Kakuro {
    Kakuro::generate(recipe, &mut Random::new(seed, 0), &mut Budget::steps(20_000_000)).unwrap().unwrap()
}

#[test]
fn every_side_comes_in_every_grade() {
    let random = &mut Random::new(0, 0);
    for (grade, least) in [(Grade::Easy, 6), (Grade::Medium, 6), (Grade::Hard, 8)] {
        for side in least..=32 {
            let any = least + random.below((33 - least) as usize) as u32;
            for recipe in [recipe(side, side, grade), recipe(least, side, grade), recipe(side, any, grade)] {
                assert_sound(&made(&recipe, side.into()), &recipe);
            }
        }
    }
}

#[test]
fn grids_have_the_figures_of_published_ones() {
    for (grade, ways_in) in [(Grade::Easy, 50), (Grade::Medium, 44), (Grade::Hard, 36)] {
        for (cols, rows) in [(10, 12), (23, 15)] {
            let boards: Vec<Kakuro> = (0..30).map(|seed| made(&recipe(cols, rows, grade), seed)).collect();
            let runs: Vec<_> = boards.iter().flat_map(Kakuro::runs).collect();
            let white = runs.iter().map(|run| usize::from(run.len)).sum::<usize>() / 2;
            let single = runs.iter().filter(|run| combos::combos(run.len, run.sum).len() == 1).count();
            assert!((68..=74).contains(&(100 * white / (30 * (cols - 1) * (rows - 1)) as usize)));
            assert!((310..=330).contains(&(200 * white / runs.len())), "mean run at {cols}×{rows}");
            assert!((100 * single / runs.len()).abs_diff(ways_in) <= 4, "{single} of {} in {grade:?}", runs.len());
            assert!((2..=9).all(|len| runs.iter().any(|run| run.len == len)));
        }
    }
}

#[test]
fn the_reasoner_gives_the_same_grades() {
    let seen = Tally::<3>::new();
    proptest!(config(160), |(cols in 8..=12u32, rows in 8..=12u32, tier in 0..3u8, seed: u64)| {
        let random = &mut Random::new(seed, 1);
        let recipe = recipe(cols, rows, Grade::of_tier(tier));
        let board = made(&recipe, seed);
        assert_eq!(Puzzle::from(board.clone()).grade(), recipe.grade);
        // Changed sums make boards on the edge of a grade, which the generator would not let through.
        let cell = random.pick(&white_cells(&board));
        for board in [mistyped(&board, cell, &Way::BOTH), board] {
            if matches!(solver::solve(&board, &[], &mut Budget::default()), Outcome::Unique(_)) {
                // Sum differences and contradictions are in the tiers after the three grades'.
                let tier = techniques::reasoner(&board).tier_needed(&mut Budget::unlimited());
                let grade = tier.and_then(|tier| Grade::BY_TIER.get(usize::from(tier)).copied());
                assert_eq!(grade_and_effort(&board).map(|(grade, _)| grade), grade);
                grade.into_iter().for_each(|grade| seen.count(grade as usize));
            }
        }
    });
    seen.assert_each_over(35);
}

#[test]
fn notes_that_follow_changes_equal_fresh_ones() {
    proptest!(config(12), |(tier in 0..3u8, seed: u64)| {
        let (size, grade, random) = (Size::square(12), Grade::of_tier(tier), &mut Random::new(seed, 0));
        let mut answer = std::iter::repeat_with(|| any_answer(size, random)).flatten().next().unwrap();
        let mut notes = Notes::new(&answer, grade);
        for _ in 0..100 {
            let cell = random.pick(&answer.white);
            // The smallest digit makes tight sums, so that there is reasoning to take back.
            let Some(digit) = singles(answer.free(cell)).next() else { continue };
            answer.write(cell, digit);
            notes.suspend(&answer, &answer.lines_at[cell]);
            notes.resume(&answer, &answer.lines_at[cell]);
            assert_eq!(notes.doubt(), Notes::new(&answer, grade).doubt());
        }
    });
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    for (recipe, reason) in [
        (recipe(5, 10, Grade::Easy), "6×6 to 32×32, counting the clue border, not 5×10"),
        (recipe(8, 7, Grade::Hard), "hard Kakuro is 8×8"),
        (recipe(10, 33, Grade::Medium), "not 10×33"),
        (recipe(266, u32::MAX, Grade::Medium), "not 266×4294967295"),
    ] {
        let said = Puzzle::generate(&recipe, 0).unwrap_err().to_string();
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn it_can_be_cancelled() {
    let budget = &mut Budget::unlimited().until(&|| true);
    assert_eq!(Kakuro::generate(&recipe(32, 32, Grade::Easy), &mut Random::new(0, 0), budget), Ok(None));
}
