//! The passes of [`Repairer::repair`], for anchors that can move only in opposite pairs.

use super::pairing::{Pairing, cells_from_anywhere};
use crate::{
    basics::{Budget, Grade, Random, Rect},
    shikaku::{
        generator::{draft::Draft, repair::Repairer},
        solver::Halt,
    },
};

/// Whether the draft ends up with symmetric anchors and exactly the grade wanted.
pub(super) fn repair(
    repairer: &mut Repairer,
    draft: &mut Draft,
    pairing: &mut Pairing,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool, Halt> {
    let (mut moves, mut hopeless) = (Vec::new(), Vec::<Rect>::new());
    let grade_below = Grade::ALL.into_iter().rfind(|&grade| grade < repairer.grade);
    for _ in 0..20 + 4 * draft.anchors.len() {
        if moves.is_empty() {
            if !pairing.complete(draft, random, budget) {
                return Ok(false);
            }
            moves.resize(draft.anchors.len(), 0);
        }
        let candidates = &mut repairer.candidates;
        candidates.load(&draft.anchors, &draft.blocks, grade_below.unwrap_or(repairer.grade), budget)?;
        candidates.settle(budget)?;
        if candidates.open().is_empty() {
            return Ok(grade_below.is_none());
        }
        candidates.raise(repairer.grade);
        candidates.settle(budget)?;
        if candidates.open().is_empty() {
            return Ok(true);
        }
        while let Some(index) = repairer.nearest_to_falling(random) {
            let (candidates, patch) = (&mut repairer.candidates, draft.patches[index]);
            moves[index] += 1;
            if moves[index] > repairer.moves_per_anchor {
                hopeless.push(patch);
                candidates.narrow(index, |rect| rect == patch, budget)?;
            } else {
                for cell in cells_from_anywhere(patch, random) {
                    let followers = if pairing.slide(draft, index, cell) {
                        &[pairing.partner(index)][..]
                    } else {
                        &match pairing.swap(draft, index, cell, random) {
                            Some(followers) => followers,
                            None => continue,
                        }
                    };
                    // A follower that is solved stays so for this pass. The next pass finds out if it still is.
                    for &other in followers {
                        if candidates.live(other).len() > 1 {
                            candidates.replace(other, draft.anchors[other], budget)?;
                        }
                    }
                    candidates.replace(index, draft.anchors[index], budget)?;
                    if candidates.live(index).len() == 1 {
                        break;
                    }
                }
            }
            candidates.settle(budget)?;
        }
        if !hopeless.is_empty() {
            hopeless.drain(..).for_each(|patch| draft.recut_around(patch, random, budget));
            moves.clear();
        }
    }
    Ok(false)
}
