//! Which patches may be laid, and the win.

use super::{Shikaku, Spot};
use crate::basics::{Grid, Rect};

/// Why a rectangle cannot be a patch, whatever its area and shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    OffBoard,
    Block,
    NoAnchor,
    SeveralAnchors,
}

/// The position in [`Shikaku::anchors`] of the rectangle's one anchor.
pub(crate) fn sole_anchor(board: &Shikaku, rect: Rect) -> Result<usize, Refusal> {
    if !board.size().holds(rect) {
        return Err(Refusal::OffBoard);
    }
    let mut anchor = Err(Refusal::NoAnchor);
    for cell in rect.cells() {
        match board.spots()[cell] {
            Spot::Free => {}
            Spot::Block => return Err(Refusal::Block),
            Spot::Anchor(index) if anchor == Err(Refusal::NoAnchor) => anchor = Ok(usize::from(index)),
            Spot::Anchor(_) => anchor = Err(Refusal::SeveralAnchors),
        }
    }
    anchor
}

/// Whether the rectangle holds one anchor, and has its area and shape.
pub(crate) fn fits(board: &Shikaku, rect: Rect) -> bool {
    sole_anchor(board, rect).is_ok_and(|index| board.anchors()[index].accepts(rect))
}

pub(crate) fn is_solved(board: &Shikaku, patches: &[Rect]) -> bool {
    let mut covered = Grid::filled(board.size(), false);
    let mut lay = |rect: Rect| rect.cells().all(|cell| !std::mem::replace(&mut covered[cell], true));
    patches.iter().all(|&rect| fits(board, rect) && lay(rect))
        && board.spots().iter().all(|(cell, &spot)| covered[cell] || spot == Spot::Block)
}
