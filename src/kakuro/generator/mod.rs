//! New boards: a layout, any digits in it, and then changes to the digits until reasoning finishes the board.

mod answer;
mod estimate;
mod fill;
mod layout;
mod notes;
#[cfg(test)]
pub(super) mod tests;
pub(crate) mod custom;

use super::Kakuro;
use crate::basics::{Budget, Error, Grade, Random, Recipe, Size, message};
use answer::Answer;
use layout::Layout;
use notes::Notes;

/// The longest side, with the clue border.
const LONGEST: usize = 32;

/// One way of making boards. A released version never changes: tuning adds the next beside it.
#[derive(Clone, Copy)]
pub(super) enum Version {
    First,
}

impl Version {
    /// What `generate` uses. Seeds keep their boards, so a later version has to be asked for by name.
    const SEEDS: Self = Self::First;

    /// None only if the budget runs out. The size must be one that [`generate`] takes.
    pub fn make(self, size: Size, grade: Grade, random: &mut Random, budget: &mut Budget) -> Option<Kakuro> {
        let Self::First = self;
        while budget.spend(10 * size.area() as u64) {
            let Some(layout) = Layout::draw(size, random) else { continue };
            let mut answer = Answer::new(size, |cell| layout.is_white(cell), random);
            if fill::pin_down(&mut answer, grade, random, budget) && needs(&answer, grade) {
                return Some(answer.to_board());
            }
        }
        None
    }
}

/// A board of the recipe's size and grade. The budget only cancels.
pub(crate) fn generate(recipe: &Recipe, random: &mut Random, budget: &mut Budget) -> Result<Kakuro, Error> {
    let grade = recipe.grade.unwrap_or(Grade::Medium);
    let size = check(recipe, grade, if grade == Grade::Hard { 8 } else { 6 })?;
    Version::SEEDS.make(size, grade, random, budget).ok_or_else(|| message!("generate-cancelled").into())
}

/// The size, unless a side is under `least` or too long.
fn check(recipe: &Recipe, grade: Grade, least: u32) -> Result<Size, Error> {
    if [recipe.cols, recipe.rows].iter().any(|side| !(least..=LONGEST as u32).contains(side)) {
        let (cols, rows) = (recipe.cols.to_string(), recipe.rows.to_string());
        let cause = message!(
            "generate-kakuro-size",
            grade = grade.name(),
            least = least,
            most = LONGEST,
            cols = cols,
            rows = rows
        );
        return Err(cause.into());
    }
    Ok(Size { rows: recipe.rows as u8, cols: recipe.cols as u8 })
}

/// Whether the grade below leaves a real part of the board undecided, and not just a last corner.
fn needs(answer: &Answer, grade: Grade) -> bool {
    let below = match grade {
        Grade::Easy => return true,
        Grade::Medium => Grade::Easy,
        Grade::Hard => Grade::Medium,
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
