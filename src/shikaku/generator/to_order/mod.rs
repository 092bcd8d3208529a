//! Boards with symmetric anchors or large patches, and boards that are likely to need a contradiction.

mod pairing;
mod symmetric;

use pairing::Pairing;

use super::{
    VERSION_1, check,
    draft::{Draft, random_cell},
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

/// What `--large-patches` promises of a board with this many cells or more.
const LARGE_BOARD: usize = 400;
const LEAST_MEAN_AREA: usize = 9;
const LARGE_AREA: u16 = 30;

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
    let weights = if recipe.large_patches { LARGE_PATCHES } else { VERSION_1.patch_weights };
    let tiler = Tiler::new(weights, size, if grade == Grade::Easy { 2 } else { usize::MAX });
    let mut draft = Draft::new(size, tiler, if recipe.shapes { VERSION_1.shaped_percent } else { 0 });
    let moves_per_anchor = VERSION_1.moves_per_anchor[grade as usize];
    let mut repairer = Repairer { grade, moves_per_anchor, candidates: Candidates::new(size) };
    let mut pairing = recipe.symmetric.then(|| Pairing::new(size));
    while effort.spend(size.area() as u64) {
        if !draft.cut(recipe.blocks as usize, recipe.numberless as usize, random, effort) {
            continue;
        }
        let repaired = match &mut pairing {
            Some(pairing) => symmetric::repair(&mut repairer, &mut draft, pairing, random, effort),
            None => repairer.repair(&mut draft, random, effort),
        };
        if matches!(repaired, Ok(true))
            && !draft.lacks_shapes()
            && (!recipe.large_patches || has_large_patches(&draft))
            && (!beyond_stranding
                || matches!(loosen(&mut draft, &mut repairer.candidates, pairing.as_ref(), random, effort), Ok(true)))
        {
            return draft.into_puzzle().map(Some);
        }
    }
    Ok(None)
}

fn has_large_patches(draft: &Draft) -> bool {
    draft.size.area() < LARGE_BOARD
        || draft.size.area() - draft.blocks.len() >= LEAST_MEAN_AREA * draft.patches.len()
            && draft.patches.iter().filter(|patch| patch.area() >= LARGE_AREA).count() >= 2
}

/// Moves one anchor at a time within its patch, keeping each move that leaves one solution, until the techniques of
/// the hard grade no longer finish the board. False if that takes too long.
fn loosen(
    draft: &mut Draft,
    candidates: &mut Candidates,
    pairing: Option<&Pairing>,
    random: &mut Random,
    effort: &mut Budget,
) -> Result<bool, Halt> {
    for _ in 0..20 * draft.anchors.len() {
        let index = random.below(draft.anchors.len());
        let (from, to) = (draft.anchors[index].cell, random_cell(draft.patches[index], random));
        let put = |draft: &mut Draft, cell| match pairing {
            Some(pairing) => pairing.slide(draft, index, cell),
            None => std::mem::replace(&mut draft.anchors[index].cell, cell) != cell,
        };
        if !put(draft, to) {
            continue;
        }
        candidates.load(&draft.anchors, &draft.blocks, Grade::Hard, effort)?;
        candidates.settle(effort)?;
        if !candidates.open().is_empty() {
            let solve = |board| solver::solve(&board, &[], &mut Budget::steps(SOLVING_STEPS));
            if matches!(draft.to_puzzle().map(solve), Ok(Outcome::Unique(_))) {
                return Ok(true);
            }
            put(draft, from);
        }
    }
    Ok(false)
}
