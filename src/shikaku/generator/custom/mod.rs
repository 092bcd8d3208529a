//! Boards for any recipe: with symmetric anchors or large patches, or with knots that take a contradiction.

mod retile;
mod symmetric;

use super::{
    USUAL_PATCHES, check,
    draft::{Draft, random_cell},
    repair::Repairer,
    tiling::PatchWeight,
};
use crate::{
    basics::{Budget, Entries, Grade, Random, Recipe},
    genre::{Aim, Proposal},
    shikaku::{Shape, Shikaku, solver::Halt},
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

const TRIES_PER_ANCHOR: usize = 200;

pub(super) fn propose(recipe: &Recipe, aim: Aim, random: &mut Random, effort: &mut Budget) -> Proposal<Shikaku> {
    let (size, grade) = (check(recipe, aim)?, aim.grade.unwrap_or(Grade::Medium).min(Grade::Hard));
    let knots = aim.knots((3 + size.area() / 50).min(6));
    // Shapes untie knots, so they come afterwards.
    let has_late_shapes = knots > 0 && recipe.shapes;
    let recipe = &Recipe { shapes: recipe.shapes && !has_late_shapes, ..recipe.clone() };
    let random = &mut Random::new(random.next_u64(), grade as u64);
    let weights = match (recipe.large_patches, recipe.symmetric) {
        (true, _) => LARGE_PATCHES,
        (false, true) => HALF_BOARD_PATCHES,
        (false, false) => USUAL_PATCHES,
    };
    let new_draft = || Draft::new(recipe, size, grade, weights);
    let (mut draft, mut half) = (new_draft(), recipe.symmetric.then(new_draft));
    let repairer = &mut Repairer::new(size, grade);
    while effort.spend(size.area() as u64 / 4) {
        let made = match &mut half {
            Some(half) => symmetric::make(recipe, [half, &mut draft], repairer, random, effort),
            None => repairer.remake(recipe, &mut draft, random, effort),
        };
        if matches!(made, Ok(true))
            && (knots == 0 || matches!(tie(knots, recipe, &mut draft, repairer, random, effort), Ok(true)))
            && (!has_late_shapes || matches!(add_shapes(knots, &mut draft, repairer, random, effort), Ok(true)))
            && !draft.lacks_shapes()
            && (!recipe.large_patches || has_large_patches(&draft))
        {
            let mut answer = draft.patches.clone();
            answer.sort_unstable();
            return Ok(Some((draft.into_puzzle()?, Some(Entries::Patches(answer)))));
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

/// Moves an anchor or cuts a part anew, and never loses a knot, until there are so many. False if that takes too long.
fn tie(
    wanted: usize,
    recipe: &Recipe,
    draft: &mut Draft,
    repairer: &mut Repairer,
    random: &mut Random,
    effort: &mut Budget,
) -> Result<bool, Halt> {
    let mut knots = 0;
    for _ in 0..TRIES_PER_ANCHOR * draft.anchors.len() {
        let index = random.below(draft.anchors.len());
        let (cell, mut before) = (draft.anchors[index].cell, None);
        // Moving one anchor would break the symmetry.
        if !recipe.symmetric && random.chance(7, 10) {
            draft.anchors[index].cell = random_cell(draft.patches[index], random);
        } else {
            before = retile::around(draft, index, random, effort);
        }
        if before.is_none() && draft.anchors[index].cell == cell {
            continue;
        }
        repairer.solve(draft, effort)?;
        match repairer.candidates.count_knots(&draft.patches, effort)? {
            Some(now) if now >= wanted => return Ok(true),
            Some(now) if now >= knots => knots = now,
            _ => {
                draft.anchors[index].cell = cell;
                before.into_iter().for_each(|before| before.restore(draft));
            }
        }
    }
    Ok(false)
}

/// Gives a shape to about half the numbers, unless that leaves too few knots. False if none gets one.
fn add_shapes(
    knots: usize,
    draft: &mut Draft,
    repairer: &mut Repairer,
    random: &mut Random,
    effort: &mut Budget,
) -> Result<bool, Halt> {
    let mut has_shapes = false;
    for index in 0..draft.anchors.len() {
        if draft.anchors[index].area.is_some() && random.chance(1, 2) {
            draft.anchors[index].shape = Some(Shape::of(draft.patches[index]));
            repairer.solve(draft, effort)?;
            let is_kept = repairer.candidates.count_knots(&draft.patches, effort)? >= Some(knots);
            draft.anchors[index].shape.take_if(|_| !is_kept);
            has_shapes |= is_kept;
        }
    }
    Ok(has_shapes)
}
