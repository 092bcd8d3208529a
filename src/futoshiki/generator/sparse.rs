//! Boards on which no clue can be spared, but for a kind whose count is fixed.
//!
//! Clues that tell something new are added until the board can be finished. Then every given that can be spared is
//! dropped, and then every sign.

use super::clues::{Clue, Clues, GIVENS, SIGNS};
use crate::{
    basics::Random,
    futoshiki::solver::{Candidates, Plane},
};

/// While a board is built up, one new clue in so many is a given.
const CLUES_PER_GIVEN: usize = 8;

/// Shows clues of the free kinds until the board can be finished, then hides those that it can do without.
pub(super) fn choose<P: Plane>(clues: &mut Clues, is_free: [bool; 2], random: &mut Random) {
    let fixed = clues.deduce::<P>();

    let mut candidates = fixed;
    while candidates.open().any() {
        let first = if random.chance(1, CLUES_PER_GIVEN) { GIVENS } else { SIGNS };
        let free_kinds = [first, 1 - first].into_iter().filter(|&kind| is_free[kind]);
        let mut news = free_kinds.filter_map(|kind| {
            let pool = &clues.pools[kind];
            Some((kind, pool.find_news(&candidates, pool.shown)?))
        });
        let Some((kind, at)) = news.next() else { break };
        clues.pools[kind].show(at).apply(&mut candidates);
        candidates.deduce_singles();
    }

    // Givens go first: signs are what the puzzle is about.
    let mut base = fixed;
    if is_free[GIVENS] {
        let mut with_signs = fixed;
        clues.pools[SIGNS].shown().iter().for_each(|clue| clue.apply(&mut with_signs));
        let givens = &mut clues.pools[GIVENS];
        givens.shown = keep_needed(with_signs, &mut givens.clues[..givens.shown]);
        givens.shown().iter().for_each(|clue| clue.apply(&mut base));
    }
    if is_free[SIGNS] {
        let signs = &mut clues.pools[SIGNS];
        signs.shown = keep_needed(base, &mut signs.clues[..signs.shown]);
    }
}

/// Of clues that finish the board, moves to the front a set from which none can be dropped, and counts it.
///
/// Each half is judged with the other half in place, so deductions are shared and never start from scratch.
fn keep_needed<P: Plane>(mut candidates: Candidates<P>, clues: &mut [Clue]) -> usize {
    if clues.len() <= 1 {
        candidates.deduce();
        return if candidates.open().any() { clues.len() } else { 0 };
    }
    candidates.deduce_singles();
    if !candidates.open().any() {
        return 0;
    }
    let with = |others: &[Clue]| {
        let mut candidates = candidates;
        others.iter().for_each(|clue| clue.apply(&mut candidates));
        candidates
    };
    let half = clues.len() / 2;
    let (first, second) = clues.split_at_mut(half);
    let first_kept = keep_needed(with(second), first);
    let second_kept = keep_needed(with(&first[..first_kept]), second);
    clues[first_kept..half + second_kept].rotate_left(half - first_kept);
    first_kept + second_kept
}
