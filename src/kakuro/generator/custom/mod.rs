//! Boards for any recipe: on a given layout, likely to need a technique, or with knots for an expert.

mod knots;
mod ladder;
mod trial;

use super::{answer::Answer, any_answer, check, fill, needs, pattern};
use crate::{
    basics::{Budget, Error, Grade, Random, Recipe},
    genre::Aim,
    kakuro::Kakuro,
};

/// The ladder's techniques are needed in long runs, so of this many layouts the one with the longest is taken.
const LAYOUTS_FOR_A_RUNG: usize = 12;

pub(super) fn propose(
    recipe: &Recipe,
    aim: Aim,
    random: &mut Random,
    effort: &mut Budget,
) -> Result<Option<Kakuro>, Error> {
    let size = recipe.layout.as_ref().map_or_else(|| check(recipe, aim), |white| pattern::check(recipe, white))?;
    let (rung, knots) = (aim.technique.and_then(ladder::up_to), aim.knots((4 + size.area() / 100).min(10)));
    // Where any grade will do, the usual one comes first. The strongest reasoning settles the most layouts.
    let mut reasoning = aim.grade.filter(|_| rung.is_none()).unwrap_or(Grade::Medium);
    while effort.spend(10 * size.area() as u64) {
        let layouts = 0..if rung.is_some() { LAYOUTS_FOR_A_RUNG } else { 1 };
        let answer = match &recipe.layout {
            Some(white) => Some(Answer::new(size, |cell| white[cell], random)),
            None => layouts.filter_map(|_| any_answer(size, random)).max_by_key(|answer| answer.longest().len),
        };
        let Some(mut answer) = answer else { continue };
        if fill::pin_down(&mut answer, reasoning, random, effort)
            && match rung {
                Some(rung) => ladder::climb(rung, aim, &mut answer, random, effort),
                None if knots > 0 => knots::tie(knots, &mut answer, random, effort),
                None => aim.grade.is_none_or(|grade| needs(&answer, grade)),
            }
        {
            return Ok(Some(answer.to_board()));
        }
        if aim.grade.is_none() {
            reasoning = Grade::Hard;
        }
    }
    Ok(None)
}
