//! New boards: a layout, any digits in it, and then changes to the digits until reasoning finishes the board.
//!
//! 1. `layout` flips cells in mirrored pairs under falling heat. Runs of one or more than nine, open white areas and
//!    lumps of black cost; black cells that touch at a corner gain. No flip may split the white area.
//! 2. In `fill`, each cell draws a digit that gives its runs few combinations, and few digits in common with the runs
//!    that cross them.
//! 3. The reasoning of the grade runs over the sums. Near a cell that it leaves undecided, one digit is changed or two
//!    are exchanged, and the change is kept if it leaves no more doubt than before, give or take a little. `notes`
//!    makes again only the deductions that rested on the two changed sums. A layout that will not settle is dropped.

mod answer;
mod custom;
mod estimate;
mod fill;
mod layout;
mod notes;
mod pattern;
#[cfg(test)]
pub(super) mod tests;

use std::ops::RangeInclusive;

use super::Kakuro;
use crate::{
    basics::{Budget, Error, Grade, Message, Random, Recipe, Size, Technique, message},
    genre::{Aim, Generator, Proposal},
};
use answer::Answer;
use layout::Layout;
use notes::Notes;

/// The longest side, with the clue border.
const LONGEST: usize = 32;

impl Generator for Kakuro {
    fn options(recipe: &Recipe) -> Vec<(&'static str, bool)> {
        vec![("layout", recipe.layout.is_some())]
    }

    fn sides(aim: Aim) -> RangeInclusive<u32> {
        let is_by_technique = aim.technique.is_some() && aim.grade != Some(Grade::Expert);
        (if aim.grade >= Some(Grade::Hard) && !is_by_technique { 8 } else { 6 })..=LONGEST as u32
    }

    #[cfg(feature = "app")]
    fn dependable_sides(aim: Aim) -> RangeInclusive<u32> {
        match aim.technique {
            Some(Technique::NakedPair | Technique::NakedSet) => 8..=10,
            Some(technique) => Self::drill_side(technique)..=16,
            None if aim.has_knots() => 8..=20,
            None => Self::sides(aim),
        }
    }

    #[cfg(feature = "app")]
    fn drill_side(technique: Technique) -> u32 {
        match technique {
            Technique::LastCell | Technique::Crossing | Technique::Combinations | Technique::Contradiction => 6,
            Technique::NakedPair | Technique::NakedSet => 8,
            _ => 7,
        }
    }

    fn generate(recipe: &Recipe, random: &mut Random, effort: &mut Budget) -> Result<Option<Self>, Error> {
        let grade = recipe.grade.unwrap_or(Grade::Medium);
        let size = check(recipe, Aim { grade: Some(grade), ..Aim::default() })?;
        while effort.spend(10 * size.area() as u64) {
            if let Some(mut answer) = any_answer(size, random)
                && fill::pin_down(&mut answer, grade, random, effort)
                && needs(&answer, grade)
            {
                return Ok(Some(answer.to_board()));
            }
        }
        Ok(None)
    }

    fn propose(recipe: &Recipe, aim: Aim, random: &mut Random, effort: &mut Budget) -> Proposal<Self> {
        Ok(custom::propose(recipe, aim, random, effort)?.map(|board| (board, None)))
    }

    fn not_found(recipe: &Recipe, aim: Aim) -> Message {
        match recipe.layout {
            Some(_) => message!("generate-layout-not-filled", grade = aim.grade.map_or("any", Grade::name)),
            None => message!("generate-kakuro-not-found", cols = recipe.cols, rows = recipe.rows),
        }
    }

    fn covered_by(technique: Technique) -> Option<Technique> {
        (technique == Technique::NakedSingle).then_some(Technique::Crossing)
    }

    /// A bit for each cell inside the border, or for each white cell of a pattern.
    fn answer_bits(recipe: &Recipe) -> u32 {
        let inside = recipe.cols.saturating_sub(1).saturating_mul(recipe.rows.saturating_sub(1));
        recipe.layout.as_ref().map_or(inside, |white| white.values().iter().map(|&is_white| u32::from(is_white)).sum())
    }
}

/// The size, unless a side is too short or too long.
fn check(recipe: &Recipe, aim: Aim) -> Result<Size, Error> {
    let sides = Kakuro::sides(aim);
    if !sides.contains(&recipe.cols) || !sides.contains(&recipe.rows) {
        let grade = aim.grade.filter(|_| *sides.start() > 6).map_or("any", Grade::name);
        let (least, cols, rows) = (*sides.start(), recipe.cols.to_string(), recipe.rows.to_string());
        let cause =
            message!("generate-kakuro-size", grade = grade, least = least, most = LONGEST, cols = cols, rows = rows);
        return Err(cause.into());
    }
    Ok(Size { rows: recipe.rows as u8, cols: recipe.cols as u8 })
}

/// A new layout with any digits in it; none if this try at a layout did not come out well.
fn any_answer(size: Size, random: &mut Random) -> Option<Answer> {
    Layout::draw(size, random).map(|layout| Answer::new(size, |cell| layout.is_white(cell), random))
}

/// Whether the grade below leaves a real part of the board undecided, and not just a last corner.
fn needs(answer: &Answer, grade: Grade) -> bool {
    let below = match grade {
        Grade::Easy => return true,
        Grade::Medium => Grade::Easy,
        Grade::Hard | Grade::Expert => Grade::Medium,
    };
    let notes = Notes::new(answer, below);
    answer.white.iter().filter(|&&cell| notes.is_open(cell)).count() >= (answer.white.len() / 5).clamp(1, 12)
}

/// How much worse a change may make things this time: `heat` more is about half as likely.
///
/// This is the Metropolis rule in integers. A random word has `k` or more trailing zeros once in 2^k times, and its top
/// four bits add sixteenths between the whole numbers. At heat 12, a change that costs 24 is kept once in four times.
fn slack(heat: i32, random: &mut Random) -> i32 {
    let bits = random.next_u64();
    (bits.trailing_zeros() * 16 + (bits >> 60) as u32) as i32 * heat / 16
}
