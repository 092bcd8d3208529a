//! Patches and pencil lines on the board.

use maud::{Markup, html};

use super::{BoardView, Clues, marks, picture::shape, rectangles};
use crate::{
    basics::{Cell, Move, Rect},
    draw::{self, Area, PITCH},
    position::{Action, PatchPosition, PencilLine, anchor_of, board_of},
    shikaku::Spot,
};

impl BoardView<'_> {
    pub(super) fn patches(&self, position: &PatchPosition, clues: &Clues) -> Markup {
        let (hue_of, is_arguing) = (clues.patch_hues(), self.spotlight.scene.is_some());
        html! {
            @for &rect in position.patches.iter().filter(|&&rect| !self.spotlight.hidden.contains(&Move::Patch(rect))) {
                @let fits = anchor_of(self.puzzle, rect).is_some_and(|anchor| anchor.accepts(rect));
                g.patch.unfinished[!fits].faint[is_arguing && self.spotlight.wrong != Some(Move::Patch(rect))].tried[self.tried.contains(&Action::Lay(rect))]
                    id={ "patch-" (rect.row) "-" (rect.col) "-" (rect.height) "-" (rect.width) } {
                    (marks(&[draw::patch(rect, hue_of(rect))]))
                }
            }
            @for &line in position.lines.iter().filter(|_| !self.won) { (pencil_line(line)) }
            (rectangles::on_board(self.spotlight, clues))
        }
    }

    /// The patch that a hint gives, and the one being drawn.
    pub(super) fn outlines(&self) -> Markup {
        html! {
            @if let Some(Move::Patch(rect)) = self.spotlight.scene.as_ref().and_then(|scene| scene.placed) {
                (shape("ring-outline", Area::of(rect).inset(5), 12))
            }
            @if let Some(rect) = self.cursor.as_ref().and_then(|cursor| cursor.draft) {
                (shape("draft", Area::of(rect).inset(5), 12))
            }
        }
    }

    /// Tells the shell how the outline follows a finger that starts here.
    pub(super) fn drag_from(&self, position: &PatchPosition, cell: Cell) -> Option<String> {
        match (position.patch_at(cell), board_of(self.puzzle)?.spots()[cell]) {
            (Some(Rect { row, col, height, width }), _) => Some(format!("stretch {row} {col} {height} {width}")),
            (None, Spot::Anchor(_)) => Some("anchor".into()),
            (None, Spot::Free) => Some("corner".into()),
            (None, Spot::Block) => None,
        }
    }
}

/// A join runs from the middle of one cell to the middle of the other, and a border along the side that they share.
fn pencil_line(PencilLine { cells: [first, second], joins }: PencilLine) -> Markup {
    let (x, y) = Area::of(Rect::spanning(first, second)).centre();
    let runs_across = (first.row == second.row) == joins;
    let (width, height) = if runs_across { (PITCH, 0) } else { (0, PITCH) };
    html! {
        path class=(if joins { "pencil-join" } else { "pencil-border" })
            d={ "M" (x - width / 2) " " (y - height / 2) "l" (width) " " (height) } {}
    }
}
