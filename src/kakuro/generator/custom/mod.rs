//! Boards on a given layout, and boards that are likely to need more than one run at a time.

mod ladder;
mod walk;

use ladder::Rung;

use super::{LONGEST, answer::Answer, check, fill, layout::Layout, needs};
use crate::{
    basics::{Budget, Error, Grade, Grid, Random, Recipe, Size, message},
    kakuro::{Kakuro, Square},
};

/// The ladder's techniques are needed in long runs, so of this many layouts the one with the longest is taken.
const LAYOUTS_FOR_A_RUNG: usize = 12;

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
                let drawn = (0..if rungs.is_some() { LAYOUTS_FOR_A_RUNG } else { 1 }).filter_map(|_| {
                    Layout::draw(size, random).map(|layout| Answer::new(size, |cell| layout.is_white(cell), random))
                });
                let Some(answer) = drawn.max_by_key(|answer| answer.longest().len) else { continue };
                answer
            }
        };
        if fill::pin_down(&mut answer, reasoning, random, effort)
            && (!beyond_runs || walk::beyond_single_runs(&mut answer, random, effort))
            && rungs.is_none_or(|rungs| walk::between(rungs, &mut answer, random, effort))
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
