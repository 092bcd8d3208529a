//! Boards with exactly so many signs and givens, by swapping clues until the four techniques finish the board.
//!
//! A Latin square that resists is replaced.

use super::clues::{Clues, GIVENS, SIGNS};
use crate::{basics::Random, futoshiki::solver::Plane};

/// Whether the board was finished within `patience` swaps, and how many were tried.
pub(super) fn swap_until_finished<P: Plane>(clues: &mut Clues, patience: u64, random: &mut Random) -> (bool, u64) {
    let counts = clues.pools.each_ref().map(|pool| pool.shown);
    let mut candidates = clues.deduce::<P>();
    let mut doubt = candidates.doubt();
    for swaps in 0..patience {
        if doubt == 0 {
            return (true, swaps);
        }
        let kind = if random.chance(counts[SIGNS], counts[SIGNS] + counts[GIVENS]) { SIGNS } else { GIVENS };
        let pool = &mut clues.pools[kind];
        let (dropped, from) = (random.below(pool.shown), pool.shown + random.below(pool.clues.len() - pool.shown));
        let Some(added) = pool.find_news(&candidates, from) else { continue };
        pool.clues.swap(dropped, added);
        let tried = clues.deduce::<P>();
        // A swap that loses a little is kept too, or the search would stay in the first local minimum.
        if tried.doubt() <= doubt + random.below(3) as u32 {
            (candidates, doubt) = (tried, tried.doubt());
        } else {
            clues.pools[kind].clues.swap(dropped, added);
        }
    }
    (doubt == 0, patience)
}
