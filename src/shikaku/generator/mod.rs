//! New boards: cut the board into patches, then move the anchors until the grade's techniques finish it.

mod draft;
mod repair;
#[cfg(test)]
pub(super) mod tests;
mod tiling;
pub(crate) mod custom;

use draft::Draft;
use repair::Repairer;
use tiling::{PatchWeight, Tiler};

use super::{Shikaku, solver::Candidates};
use crate::basics::{Budget, Error, Grade, Random, Recipe, Size, message};

/// The settings that decide which board a seed gives. Levels and dailies name their version, so
/// tuning means adding another.
pub(super) struct Version {
    patch_weights: &'static [PatchWeight],
    shaped_percent: usize,
    /// By grade. Few places suit an easy board's anchor, so it gets many tries before its patch is given up.
    moves_per_anchor: [u8; 3],
    /// How many steps to try for before refusing: a few seconds.
    effort: u64,
}

/// The weights were found by trial. Small patches fit more often than large ones, so they are tried less: the aim is
/// what published boards have, a mean area of 5 to 6 and about 15% dominoes.
pub(super) const VERSION_1: Version = Version {
    #[rustfmt::skip]
    patch_weights: &[
        (1, 2, 3), (1, 3, 11), (1, 4, 19), (1, 5, 10), (1, 6, 14), (1, 7, 4), (1, 8, 7), (1, 9, 3), (1, 10, 3),
        (2, 2, 17), (2, 3, 28), (2, 4, 22), (2, 5, 12), (2, 6, 9), (2, 7, 1), (2, 8, 2),
        (3, 3, 12), (3, 4, 11), (3, 5, 4), (3, 6, 2), (4, 4, 3), (4, 5, 1),
    ],
    shaped_percent: 45,
    moves_per_anchor: [30, 4, 4],
    effort: 30_000_000,
};

const LONGEST_SIDE: u32 = 50;

/// A board of exactly the recipe's grade. The budget only cancels.
pub(crate) fn generate(recipe: &Recipe, random: &mut Random, budget: &mut Budget) -> Result<Shikaku, Error> {
    VERSION_1.generate(recipe, random, budget)
}

impl Version {
    pub fn generate(&self, recipe: &Recipe, random: &mut Random, budget: &mut Budget) -> Result<Shikaku, Error> {
        let grade = recipe.grade.unwrap_or(Grade::Medium);
        let size = check(recipe, grade, if grade == Grade::Hard { 7 } else { 4 })?;
        // Or a seed would give the same patches at every grade.
        let random = &mut Random::new(random.next_u64(), grade as u64);
        // "Only shape" never rules out a smaller rectangle within a patch, so an easy "?" is a domino.
        let tiler = Tiler::new(self.patch_weights, size, if grade == Grade::Easy { 2 } else { usize::MAX });
        let mut draft = Draft::new(size, tiler, if recipe.shapes { self.shaped_percent } else { 0 });
        let mut repairer = Repairer {
            grade,
            moves_per_anchor: self.moves_per_anchor[grade as usize],
            candidates: Candidates::new(size),
        };
        let effort = &mut Budget::steps(self.effort);
        while effort.spend(size.area() as u64 / 4) {
            if draft.cut(recipe.blocks as usize, recipe.numberless as usize, random, effort)
                && matches!(repairer.repair(&mut draft, random, effort), Ok(true))
                && !draft.lacks_shapes()
            {
                return draft.into_puzzle();
            }
            if !budget.spend(size.area() as u64) {
                return Err(message!("generate-cancelled").into());
            }
        }
        Err(message!("generate-shikaku-not-found", grade = grade.name(), cols = size.cols, rows = size.rows).into())
    }
}

/// The size, unless the recipe is plainly impossible.
fn check(recipe: &Recipe, grade: Grade, least: u32) -> Result<Size, Error> {
    let &Recipe { cols, rows, blocks, numberless, .. } = recipe;
    if cols.min(rows) < least || cols.max(rows) > LONGEST_SIDE {
        let grade = grade.name();
        return Err(message!(
            "generate-shikaku-size",
            grade = grade,
            least = least,
            most = LONGEST_SIDE,
            cols = cols,
            rows = rows
        )
        .into());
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
