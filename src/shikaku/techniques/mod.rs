//! How a person solves a Shikaku.

mod common_cells;
mod links;
mod only_owner;
mod only_shape;
mod options;
mod strand;
mod words;

pub(crate) use options::Options;

use super::Shikaku;
use crate::reasoning::{Reasoner, Technique, contradiction};

/// Tier 0 finishes exactly the easy boards, and tier 1 the medium ones.
pub(crate) const TECHNIQUES: &[Technique<Options>] = &[
    Technique { name: "only-shape", tier: 0, cost: 10, find: only_shape::find },
    Technique { name: "only-owner", tier: 1, cost: 14, find: only_owner::find },
    Technique { name: "common-cells", tier: 1, cost: 16, find: common_cells::find },
    Technique { name: "stranded-cell", tier: 2, cost: 26, find: strand::find },
    contradiction::tier(3, 0),
    contradiction::tier(3, 1),
    contradiction::tier(3, 2),
];

/// None if the anchors have too many rectangles to keep track of.
pub(crate) fn reasoner(board: &Shikaku) -> Option<Reasoner<Options>> {
    Some(Reasoner::new(Options::new(board)?, TECHNIQUES))
}
