//! Boards on a given layout, and boards that are likely to need more than one run at a time.

use super::{LONGEST, answer::Answer, check, fill, layout::Layout, needs, notes::Notes};
use crate::{
    basics::{Budget, Error, Grade, Grid, Outcome, Random, Recipe, Size, message},
    kakuro::{
        Kakuro, Square,
        solver::{self, sums::singles},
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
    // Where any grade will do, the usual one comes first. The strongest reasoning settles the most layouts.
    let mut reasoning = grade.unwrap_or(Grade::Medium);
    while effort.spend(10 * size.area() as u64) {
        let mut answer = match &recipe.layout {
            Some(white) => Answer::new(size, |cell| white[cell], random),
            None => {
                let Some(layout) = Layout::draw(size, random) else { continue };
                Answer::new(size, |cell| layout.is_white(cell), random)
            }
        };
        if fill::pin_down(&mut answer, reasoning, random, effort)
            && (!beyond_runs || loosen(&mut answer, random, effort))
            && grade.is_none_or(|grade| needs(&answer, grade))
        {
            return Ok(Some(answer.to_board()));
        }
        reasoning = grade.unwrap_or(Grade::Hard);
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

/// Changes one digit at a time, keeping each change that leaves one solution, until single runs no longer finish the
/// board. False if that takes too long.
fn loosen(answer: &mut Answer, random: &mut Random, effort: &mut Budget) -> bool {
    for _ in 0..10 * answer.white.len() {
        let cell = random.pick(&answer.white);
        let (own, others) = (answer.digits[cell], answer.free(cell));
        let Some(other) = singles(others).nth(random.below(others.count_ones() as usize)) else { continue };
        if !effort.spend(8 * answer.white.len() as u64) {
            break;
        }
        answer.write(cell, other);
        if Notes::new(answer, Grade::Hard).doubt() > 0 {
            if matches!(solver::solve(&answer.to_board(), &[], &mut Budget::steps(SOLVING_STEPS)), Outcome::Unique(_)) {
                return true;
            }
            answer.write(cell, own);
        }
    }
    false
}
