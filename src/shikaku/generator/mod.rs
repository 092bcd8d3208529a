//! New boards: cut the board into patches, then move the anchors until the grade's techniques finish it.
//!
//! Each anchor starts on a random cell of its patch. Where moving it does not help, the patches around it are cut anew.
//! A board that the grade below also finishes is thrown away.

mod custom;
mod draft;
mod repair;
#[cfg(test)]
pub(super) mod tests;
mod tiling;

use std::ops::RangeInclusive;

use draft::Draft;
use repair::Repairer;
use tiling::PatchWeight;

use super::Shikaku;
#[cfg(feature = "app")]
use crate::basics::Technique;
use crate::{
    basics::{Budget, Error, Grade, Message, Random, Recipe, Size, message},
    genre::{Aim, Generator, Proposal},
};

/// The weights were found by trial. Small patches fit more often than large ones, so they are tried less: the aim is
/// what published boards have, a mean area of 5 to 6 and about 15% dominoes.
#[rustfmt::skip]
const USUAL_PATCHES: &[PatchWeight] = &[
    (1, 2, 3), (1, 3, 11), (1, 4, 19), (1, 5, 10), (1, 6, 14), (1, 7, 4), (1, 8, 7), (1, 9, 3), (1, 10, 3),
    (2, 2, 17), (2, 3, 28), (2, 4, 22), (2, 5, 12), (2, 6, 9), (2, 7, 1), (2, 8, 2),
    (3, 3, 12), (3, 4, 11), (3, 5, 4), (3, 6, 2), (4, 4, 3), (4, 5, 1),
];

impl Generator for Shikaku {
    fn options(recipe: &Recipe) -> Vec<(&'static str, bool)> {
        let &Recipe { shapes, numberless, blocks, symmetric, large_patches, .. } = recipe;
        let counts = [("numberless", numberless > 0), ("blocks", blocks > 0)];
        [("shapes", shapes), ("symmetric", symmetric), ("large", large_patches)].into_iter().chain(counts).collect()
    }

    fn sides(aim: Aim) -> RangeInclusive<u32> {
        match aim.grade {
            Some(Grade::Expert) => 8..=50,
            Some(Grade::Hard) => 7..=50,
            _ => 4..=50,
        }
    }

    #[cfg(feature = "app")]
    fn dependable_sides(aim: Aim) -> RangeInclusive<u32> {
        let (least, most) = Self::sides(aim).into_inner();
        match aim.technique {
            _ if aim.has_knots() => 8..=15,
            Some(technique) => Self::drill_side(technique).max(least)..=20,
            None => least..=most,
        }
    }

    #[cfg(feature = "app")]
    fn drill_side(technique: Technique) -> u32 {
        if technique <= Technique::OnlyOwner { 6 } else { 7 }
    }

    fn generate(recipe: &Recipe, random: &mut Random, effort: &mut Budget) -> Result<Option<Self>, Error> {
        let grade = recipe.grade.unwrap_or(Grade::Medium);
        let size = check(recipe, Aim { grade: Some(grade), ..Aim::default() })?;
        let random = &mut Random::new(random.next_u64(), grade as u64);
        let (mut draft, mut repairer) = (Draft::new(recipe, size, grade, USUAL_PATCHES), Repairer::new(size, grade));
        while effort.spend(size.area() as u64 / 4) {
            if matches!(repairer.remake(recipe, &mut draft, random, effort), Ok(true)) && !draft.lacks_shapes() {
                return draft.into_puzzle().map(Some);
            }
        }
        Ok(None)
    }

    fn propose(recipe: &Recipe, aim: Aim, random: &mut Random, effort: &mut Budget) -> Proposal<Self> {
        custom::propose(recipe, aim, random, effort)
    }

    fn not_found(recipe: &Recipe, aim: Aim) -> Message {
        let is_styled = recipe.symmetric || recipe.large_patches;
        let id = if is_styled { "generate-patches-not-found" } else { "generate-shikaku-not-found" };
        message!(id, grade = aim.grade.map_or("any", Grade::name), cols = recipe.cols, rows = recipe.rows)
    }

    fn answer_bits(recipe: &Recipe) -> u32 {
        recipe.cols.saturating_mul(recipe.rows) / if recipe.symmetric || recipe.large_patches { 8 } else { 3 }
    }
}

/// The size, unless the recipe is plainly impossible.
fn check(recipe: &Recipe, aim: Aim) -> Result<Size, Error> {
    let &Recipe { cols, rows, blocks, numberless, .. } = recipe;
    let (grade, (least, most)) = (aim.grade.map_or("any", Grade::name), Shikaku::sides(aim).into_inner());
    if cols.min(rows) < least || cols.max(rows) > most {
        let cause =
            message!("generate-shikaku-size", grade = grade, least = least, most = most, cols = cols, rows = rows);
        return Err(cause.into());
    }
    let most_blocks = cols * rows / 2;
    if blocks > most_blocks {
        return Err(message!("generate-too-many-blocks", most = most_blocks, count = blocks).into());
    }
    let most_numberless = (cols * rows - blocks) / 2;
    if numberless > most_numberless {
        return Err(message!("generate-too-many-numberless", most = most_numberless, count = numberless).into());
    }
    Size::checked(rows as usize, cols as usize)
}
