//! Boards with symmetric anchors or large patches, and boards that are likely to need a contradiction.

mod retile;
mod symmetric;

use super::{
    VERSION_1, check,
    draft::Draft,
    repair::Repairer,
    tiling::{PatchWeight, Tiler},
};
use crate::{
    basics::{Budget, Error, Grade, Outcome, Random, Recipe},
    shikaku::{
        Shikaku,
        solver::{self, Candidates, Halt},
    },
};

/// How often each shape is tried. Large ones often do not fit, so far fewer are laid: the mean area comes out near 11.
#[rustfmt::skip]
const LARGE_PATCHES: &[PatchWeight] = &[
    (1, 2, 1), (1, 3, 2), (1, 4, 3), (1, 5, 2), (1, 6, 3), (1, 8, 3), (1, 9, 2), (1, 10, 2), (1, 12, 2),
    (2, 2, 4), (2, 3, 8), (2, 4, 10), (2, 5, 9), (2, 6, 10), (2, 7, 6), (2, 8, 7), (2, 9, 5), (2, 10, 5), (2, 12, 3),
    (3, 3, 7), (3, 4, 12), (3, 5, 10), (3, 6, 10), (3, 7, 6), (3, 8, 7), (3, 9, 4), (3, 10, 5), (3, 12, 3),
    (4, 4, 7), (4, 5, 9), (4, 6, 9), (4, 7, 5), (4, 8, 6), (4, 9, 5), (4, 10, 4), (4, 12, 3),
    (5, 5, 4), (5, 6, 7), (5, 7, 4), (5, 8, 4), (5, 9, 3), (5, 10, 2), (5, 12, 2),
    (6, 6, 4), (6, 7, 3), (6, 8, 3), (6, 9, 2), (6, 10, 2), (6, 12, 1), (7, 7, 1), (7, 8, 1), (8, 8, 1), (8, 9, 1),
];

/// Half a board has more edge for its area, where only small patches fit. These lean the other way, for the usual mean.
#[rustfmt::skip]
const HALF_BOARD_PATCHES: &[PatchWeight] = &[
    (1, 2, 1), (1, 3, 5), (1, 4, 12), (1, 5, 8), (1, 6, 12), (1, 7, 4), (1, 8, 7), (1, 9, 3), (1, 10, 3),
    (2, 2, 13), (2, 3, 28), (2, 4, 28), (2, 5, 16), (2, 6, 13), (2, 7, 2), (2, 8, 3),
    (3, 3, 16), (3, 4, 17), (3, 5, 6), (3, 6, 3), (4, 4, 5), (4, 5, 2),
];

/// The most that the exact solver may spend on one board. A board that takes more is of no use to a person.
const SOLVING_STEPS: u64 = 20_000;

/// A board of the grade with one solution; none if the effort ran out. If it is to go `beyond_stranding`, the
/// techniques of the hard grade do not finish it.
pub(crate) fn propose(
    recipe: &Recipe,
    grade: Grade,
    beyond_stranding: bool,
    random: &mut Random,
    effort: &mut Budget,
) -> Result<Option<Shikaku>, Error> {
    let size = check(recipe, grade, if grade == Grade::Hard { 7 } else { 4 })?;
    let random = &mut Random::new(random.next_u64(), grade as u64);
    let weights = match (recipe.large_patches, recipe.symmetric) {
        (true, _) => LARGE_PATCHES,
        (false, true) => HALF_BOARD_PATCHES,
        (false, false) => VERSION_1.patch_weights,
    };
    let new_draft = || {
        let tiler = Tiler::new(weights, size, if grade == Grade::Easy { 2 } else { usize::MAX });
        Draft::new(size, tiler, if recipe.shapes { VERSION_1.shaped_percent } else { 0 })
    };
    let (mut draft, mut half) = (new_draft(), recipe.symmetric.then(new_draft));
    let moves_per_anchor = VERSION_1.moves_per_anchor[grade as usize];
    let repairer = &mut Repairer { grade, moves_per_anchor, candidates: Candidates::new(size) };
    while effort.spend(size.area() as u64) {
        let made = match &mut half {
            Some(half) => symmetric::make(recipe, [half, &mut draft], repairer, random, effort),
            None if !draft.cut(recipe.blocks as usize, recipe.numberless as usize, random, effort) => continue,
            None => repairer.repair(&mut draft, random, effort),
        };
        if matches!(made, Ok(true))
            && (!beyond_stranding || matches!(loosen(&mut draft, repairer, random, effort), Ok(true)))
            && !draft.lacks_shapes()
            && (!recipe.large_patches || has_large_patches(&draft))
        {
            return draft.into_puzzle().map(Some);
        }
    }
    Ok(None)
}

/// What `--large-patches` promises. From 400 cells up, that is a mean area of 9 and two patches of 30. A smaller board
/// has a patch of 30 or of a sixth of its cells, and from 64 cells up a mean area of 5 and one for each 100 cells.
fn has_large_patches(draft: &Draft) -> bool {
    let cells = draft.size.area();
    let mean_hundredths = if cells < 64 { 0 } else { 500 + cells.min(400) };
    let large = draft.patches.iter().filter(|patch| usize::from(patch.area()) >= (cells / 6).min(30)).count();
    100 * (cells - draft.blocks.len()) >= mean_hundredths * draft.patches.len() && large > usize::from(cells >= 400)
}

/// Cuts one part after another anew, keeping each cut that leaves one solution, until the repairer's techniques no
/// longer finish the board. False if that takes too long.
fn loosen(draft: &mut Draft, repairer: &mut Repairer, random: &mut Random, effort: &mut Budget) -> Result<bool, Halt> {
    for _ in 0..20 * draft.anchors.len() {
        let Some(before) = retile::around(draft, random.below(draft.anchors.len()), random, effort) else { continue };
        if repairer.solve(draft, effort)?.is_none() {
            let solve = |board| solver::solve(&board, &[], &mut Budget::steps(SOLVING_STEPS));
            if effort.spend(draft.size.area() as u64) && matches!(draft.to_puzzle().map(solve), Ok(Outcome::Unique(_)))
            {
                return Ok(true);
            }
            before.restore(draft);
        }
    }
    Ok(false)
}
