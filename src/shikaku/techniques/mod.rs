//! How a person solves a Shikaku.

mod common_cells;
mod links;
mod only_owner;
mod only_shape;
mod options;
mod overlaps;
mod strand;
mod words;

pub(crate) use options::Options;

use super::Shikaku;
use crate::{
    basics::Technique,
    reasoning::{Finder, Reasoner, contradiction},
};

/// Tier 0 finishes exactly the easy boards, and tier 1 the medium ones.
pub(crate) const TECHNIQUES: &[Finder<Options>] = &[
    Finder::new(Technique::OnlyShape, 0, 10, only_shape::find),
    Finder::new(Technique::OnlyOwner, 1, 14, only_owner::find),
    Finder::new(Technique::CommonCells, 1, 16, common_cells::find),
    Finder::new(Technique::StrandedCell, 2, 26, strand::find),
    contradiction::tier(3, 0),
    contradiction::tier(3, 1),
    contradiction::tier(3, 2),
];

/// None if the anchors have too many rectangles to keep track of.
pub(crate) fn reasoner(board: &Shikaku) -> Option<Reasoner<Options>> {
    Some(Reasoner::new(Options::new(board)?, TECHNIQUES))
}
