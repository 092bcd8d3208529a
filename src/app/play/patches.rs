//! The controls of Shikaku.

use super::Play;
use crate::{
    app::{board::describe_patch, context::Context, game::Action, protocol::Key},
    basics::{Cell, Message, Rect, message},
    puzzle::Board,
    shikaku::{
        Spot,
        rules::{Refusal, sole_anchor},
    },
};

impl Play {
    pub(super) fn refuse(&mut self, why: Message, cx: &mut Context) {
        cx.announce(cx.language().say(&why));
        self.refusal = Some(why);
    }

    /// A drag comes from the shell as the rectangle drawn, and the cell where it began.
    pub(super) fn patch_act(&mut self, verb: &str, numbers: &[u8], cx: &mut Context) {
        if let ("drag", &[row, col, height, width, from_row, from_col]) = (verb, numbers) {
            self.selected = None;
            self.lay(Rect::new(row, col, height, width), Cell::new(from_row, from_col), cx);
        }
    }

    pub(super) fn patch_key(&mut self, key: &Key, cx: &mut Context) {
        if let Some(cell) = self.selected.filter(|_| key.erases()) {
            self.lift(cell, cx);
        }
    }

    /// The rectangle from the corner to the selected cell; from inside a patch, that patch stretched.
    pub(super) fn draft(&self) -> Option<Rect> {
        let (corner, to) = (self.corner?, self.selected?);
        let start = self.game.position.patch_at(corner).unwrap_or(Rect::spanning(corner, corner));
        let (first, last) = (start.first(), start.last());
        let top_left = Cell::new(first.row.min(to.row), first.col.min(to.col));
        Some(Rect::spanning(top_left, Cell::new(last.row.max(to.row), last.col.max(to.col))))
    }

    pub(super) fn tap_patch_cell(&mut self, cell: Cell, cx: &mut Context) {
        let Board::Shikaku(board) = &self.game.puzzle.0 else { return };
        let position = &self.game.position;
        let is_stretching = self.corner.is_some_and(|corner| position.patch_at(corner).is_some());
        match self.corner.zip(self.draft()) {
            _ if position.patch_at(cell).is_some() && !is_stretching => self.lift(cell, cx),
            Some((corner, rect)) => self.lay(rect, corner, cx),
            None if board.spots()[cell] == Spot::Block => self.refuse(message!("refused-block"), cx),
            None => {
                self.corner = Some(cell);
                cx.announce(say!(cx, "patch-corner"));
            }
        }
    }

    fn lift(&mut self, cell: Cell, cx: &mut Context) {
        if self.play(Action::Lift(cell), cx) {
            cx.announce(say!(cx, "said-lifted"));
        }
    }

    fn lay(&mut self, rect: Rect, from: Cell, cx: &mut Context) {
        (self.corner, self.refusal) = (None, None);
        let Board::Shikaku(board) = &self.game.puzzle.0 else { return };
        let overlaps = || self.game.position.patches.iter().any(|patch| patch.overlaps(rect) && !patch.contains(from));
        let refusal = match sole_anchor(board, rect) {
            Err(Refusal::OffBoard) => return,
            _ if overlaps() => "refused-overlap",
            Err(Refusal::Block) => "refused-block",
            Err(Refusal::NoAnchor) => "refused-no-anchor",
            Err(Refusal::SeveralAnchors) => "refused-two-anchors",
            Ok(_) => {
                let laid = describe_patch(board, rect, cx);
                if self.play(Action::Lay(rect), cx) && !self.won {
                    cx.announce(laid);
                }
                return;
            }
        };
        self.refuse(message!(refusal), cx);
    }

    /// Why the patch laid last looks unfinished, if it does.
    pub(super) fn unfinished(&self) -> Option<Message> {
        let Board::Shikaku(board) = &self.game.puzzle.0 else { return None };
        self.game.position.patches.iter().rev().find_map(|&rect| {
            let anchor = board.anchors()[sole_anchor(board, rect).ok()?];
            match (anchor.area, anchor.shape) {
                (Some(area), _) if area != rect.area() => {
                    Some(message!("patch-wrong-area", has = rect.area(), needs = area))
                }
                (_, Some(shape)) if !anchor.accepts(rect) => Some(message!("patch-wrong-shape", shape = shape.name())),
                _ => None,
            }
        })
    }
}
