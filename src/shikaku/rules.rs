//! Which patches may be laid, and the win.

use super::{Shikaku, Spot};
use crate::basics::{Grid, Rect, Rule};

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

/// The anchors of patches that do not fit, or the first free cell of one without any; the cells under two patches;
/// and, once every anchor has a patch, the cells under none. The patches are on the board.
pub(crate) fn broken_by(board: &Shikaku, patches: &[Rect]) -> Vec<Rule> {
    let (mut layers, mut is_broken) = (Grid::filled(board.size(), 0u8), Grid::filled(board.size(), false));
    for &patch in patches {
        patch.cells().for_each(|cell| layers[cell] = layers[cell].saturating_add(1));
        if !fits(board, patch) {
            let mut anchors = patch.cells().filter(|&cell| matches!(board.spots()[cell], Spot::Anchor(_))).peekable();
            let free =
                patch.cells().find(|&cell| board.spots()[cell] == Spot::Free).filter(|_| anchors.peek().is_none());
            anchors.chain(free).for_each(|cell| is_broken[cell] = true);
        }
    }
    let is_all_laid = board.anchors().iter().all(|anchor| layers[anchor.cell] > 0);
    let open = board.size().cells().filter(|&cell| board.spots()[cell] != Spot::Block);
    open.filter(|&cell| is_broken[cell] || layers[cell] > 1 || is_all_laid && layers[cell] == 0)
        .map(Rule::Cover)
        .collect()
}
