//! Boards on a given layout, and boards that are likely to need more than one run at a time.

mod ladder;

use ladder::Rung;

use super::{
    LONGEST,
    answer::{Answer, SLOTS},
    check, fill,
    layout::Layout,
    needs,
    notes::Notes,
};
use crate::{
    basics::{Budget, Error, Grade, Grid, Outcome, Random, Recipe, Size, message},
    kakuro::{
        Kakuro, Square,
        solver::{
            self,
            sums::{ANY, singles},
        },
    },
};

/// The most that the exact solver may spend on one board. A board that takes more is of no use to a person.
const SOLVING_STEPS: u64 = 20_000;

/// A board with one solution, of the grade if there is one; none if the effort ran out. If it is to go `beyond_runs`,
/// no reasoning about one run at a time finishes it.
pub(crate) fn propose(
    recipe: &Recipe,
    grade: Option<Grade>,
    beyond_runs: bool,
    random: &mut Random,
    effort: &mut Budget,
) -> Result<Option<Kakuro>, Error> {
    let size = match &recipe.layout {
        Some(white) => check_layout(recipe, white)?,
        None => check(recipe, Grade::Medium, 6)?,
    };
    let rungs = recipe.needs.as_deref().and_then(Rung::around);
    // Where any grade will do, the usual one comes first. The strongest reasoning settles the most layouts.
    let mut reasoning = if rungs.is_some() { Grade::Medium } else { grade.unwrap_or(Grade::Medium) };
    while effort.spend(10 * size.area() as u64) {
        let mut answer = match &recipe.layout {
            Some(white) => Answer::new(size, |cell| white[cell], random),
            None => {
                let Some(layout) = Layout::draw(size, random) else { continue };
                Answer::new(size, |cell| layout.is_white(cell), random)
            }
        };
        if fill::pin_down(&mut answer, reasoning, random, effort)
            && (!beyond_runs || loosen(&mut answer, beyond_single_runs, random, effort))
            && rungs.is_none_or(|rungs| loosen(&mut answer, |answer| between(rungs, answer), random, effort))
            && (rungs.is_some() || beyond_runs || grade.is_none_or(|grade| needs(&answer, grade)))
        {
            return Ok(Some(answer.to_board()));
        }
        if grade.is_none() {
            reasoning = Grade::Hard;
        }
    }
    Ok(None)
}

/// The size, unless no Kakuro has these white cells.
fn check_layout(recipe: &Recipe, white: &Grid<bool>) -> Result<Size, Error> {
    let size @ Size { cols, rows } = white.size();
    if usize::from(cols.max(rows)) > LONGEST {
        return Err(message!("generate-layout-too-large", most = LONGEST, cols = cols, rows = rows).into());
    }
    if (recipe.cols, recipe.rows) != (cols.into(), rows.into()) {
        return Err(message!("generate-layout-other-size", cols = cols, rows = rows).into());
    }
    Kakuro::new(Grid::from_fn(size, |cell| if white[cell] { Square::White } else { Square::BLANK }))?;
    Ok(size)
}

/// Changes one digit at a time until the board is as wanted, and takes back each change that makes it too hard. False
/// if that takes too long.
fn loosen(answer: &mut Answer, judge: impl Fn(&Answer) -> Verdict, random: &mut Random, effort: &mut Budget) -> bool {
    for _ in 0..40 * answer.white.len() {
        let cell = random.pick(&answer.white);
        let (own, others) = (answer.digits[cell], answer.free(cell));
        let Some(other) = singles(others).nth(random.below(others.count_ones() as usize)) else { continue };
        if !effort.spend(8 * answer.white.len() as u64) {
            break;
        }
        answer.write(cell, other);
        match judge(answer) {
            Verdict::TooEasy => {}
            Verdict::Wanted => return true,
            Verdict::TooHard => answer.write(cell, own),
        }
    }
    false
}

enum Verdict {
    TooEasy,
    Wanted,
    TooHard,
}

/// Wants a board that the upper rung finishes and the lower does not.
fn between([lower, upper]: [Rung; 2], answer: &Answer) -> Verdict {
    let masks = &mut [ANY; SLOTS];
    if lower.finishes(answer, masks) {
        Verdict::TooEasy
    } else if upper.finishes(answer, masks) {
        Verdict::Wanted
    } else {
        Verdict::TooHard
    }
}

/// Wants a board with one solution that no reasoning about one run at a time finishes.
fn beyond_single_runs(answer: &Answer) -> Verdict {
    if Notes::new(answer, Grade::Hard).doubt() == 0 {
        return Verdict::TooEasy;
    }
    match solver::solve(&answer.to_board(), &[], &mut Budget::steps(SOLVING_STEPS)) {
        Outcome::Unique(_) => Verdict::Wanted,
        _ => Verdict::TooHard,
    }
}
