//! Entering a Shikaku: anchors and blocks by the pad, and the player's patches as in play.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::{Editor, command::PadKey, controls::Controls, pad};
use crate::{
    app::{
        board::{refuse_patch, tint},
        context::Context,
        import::{
            draft::{Clue, Draft, Entry, ShikakuCell},
            sheet::Step,
        },
        ui::Icon,
    },
    basics::{Cell, Kind, Message, Rect, message},
    shikaku::Shape,
};

const SHAPE: Icon = Icon("M3 4h6v16H3zM12.5 4h8v8h-8zM12.5 15.5H22V20h-9.5z");

#[derive(Default, Serialize, Deserialize)]
pub(super) struct ShikakuControls {
    /// Where a patch that is drawn by taps or keys starts.
    corner: Option<Cell>,
}

impl Editor<ShikakuControls> {
    /// A patch takes the place of those under it.
    fn lay(&mut self, rect: Rect, from: Cell, cx: &mut Context) {
        self.controls.corner = None;
        if let Some(why) = refuse_patch(&self.draft().anchors(), &self.draft().blocks(), &[], rect, from) {
            return self.refuse(why, cx);
        }
        self.change(false, |draft| {
            draft.lift(rect);
            draft.set_entry(rect.first(), Some(Entry::Lay(rect)));
        });
        cx.announce(say!(cx, "cell-patch", width = rect.width, height = rect.height));
    }

    /// False if the cell has no patch.
    fn lift(&mut self, cell: Cell, cx: &mut Context) -> bool {
        let had_patch = self.change(false, |draft| draft.lift(Rect::spanning(cell, cell)));
        if had_patch {
            cx.announce(say!(cx, "said-lifted"));
        }
        had_patch
    }
}

/// The cells that the anchors take at the least, those that there are, and how many anchors are a "?".
fn tally(draft: &Draft<ShikakuCell>) -> (usize, usize, usize) {
    let anchors = draft.anchors();
    let least = anchors.iter().map(|anchor| usize::from(anchor.area.unwrap_or(1))).sum();
    (least, draft.size().area() - draft.blocks().len(), anchors.iter().filter(|anchor| anchor.area.is_none()).count())
}

impl Controls for ShikakuControls {
    type Cell = ShikakuCell;

    fn tap(editor: &mut Editor<Self>, cell: Cell, cx: &mut Context) {
        let corner = editor.controls.corner;
        match corner {
            _ if editor.step() != Step::Progress => editor.leave_for_clues(),
            Some(corner) => editor.lay(Rect::spanning(corner, cell), corner, cx),
            None if editor.lift(cell, cx) => {}
            None => {
                editor.controls.corner = Some(cell);
                cx.announce(say!(cx, "patch-corner"));
            }
        }
    }

    fn drag_from(editor: &Editor<Self>, cell: Cell) -> Option<&'static str> {
        (editor.step() == Step::Progress)
            .then(|| if editor.draft().anchor_at(cell).is_some() { "anchor" } else { "corner" })
    }

    fn drag(editor: &mut Editor<Self>, rect: Rect, from: Cell, cx: &mut Context) {
        editor.lay(rect, from, cx);
    }

    fn press(editor: &mut Editor<Self>, key: PadKey, continues: bool, cx: &mut Context) {
        let Some(cell) = editor.cell_for_key(cx) else { return };
        let before = editor.draft().get(cell);
        let anchor = |clue, shape| ShikakuCell { block: false, clue, shape, ..before };
        let content = match key {
            PadKey::Erase if editor.step() == Step::Progress => {
                editor.lift(cell, cx);
                return;
            }
            _ if editor.step() == Step::Progress => return,
            PadKey::Digit(digit @ 0..=9) => {
                let so_far = if let (true, Some(Clue::Area(area))) = (continues, before.clue) { area } else { 0 };
                // A number too large for the board starts again with this digit.
                let longer = so_far.saturating_mul(10).saturating_add(digit.into());
                let area = if usize::from(longer) <= editor.draft().size().area() { longer } else { digit.into() };
                editor.typing = true;
                anchor((area > 0).then_some(Clue::Area(area)), before.shape)
            }
            PadKey::Unknown => anchor(Some(Clue::Unknown), before.shape),
            PadKey::Shape(shape) => {
                // The pad's one key goes round the shapes.
                let next = || Shape::ALL.into_iter().find(|&shape| Some(shape) > before.shape);
                anchor(
                    before.clue.or(Some(Clue::Unknown)),
                    shape.or_else(next).filter(|&shape| Some(shape) != before.shape),
                )
            }
            PadKey::Block => ShikakuCell { block: !before.block, ..before },
            PadKey::Erase => anchor(None, None),
            _ => return,
        };
        editor.change(continues && editor.typing, |draft| draft.set(cell, content));
        editor.leave_for_clues();
        editor.announce_cell(cell, cx);
    }

    fn key_for(letter: char) -> Option<PadKey> {
        Some(match letter {
            '?' => PadKey::Unknown,
            '#' | 'b' => PadKey::Block,
            's' => PadKey::Shape(Some(Shape::Square)),
            't' => PadKey::Shape(Some(Shape::Tall)),
            'w' => PadKey::Shape(Some(Shape::Wide)),
            _ => return None,
        })
    }

    fn pad(editor: &Editor<Self>, cx: &Context) -> [Markup; 2] {
        if editor.step() == Step::Progress {
            return [html! {}, pad::hint(cx)];
        }
        [
            html! { (pad::digits(1..=5, cx)) (pad::key(PadKey::Unknown, html! { b { "?" } }, "edit-unknown", cx)) (pad::erase(cx)) },
            html! {
                (pad::digits([6, 7, 8, 9, 0], cx))
                (pad::key(PadKey::Shape(None), SHAPE, "edit-shape", cx))
                (pad::key(PadKey::Block, pad::BLOCK, "edit-block", cx))
            },
        ]
    }

    fn unfinished(draft: &Draft<ShikakuCell>) -> Option<Message> {
        let (total, cells, unknown) = tally(draft);
        (unknown == 0 && total < cells).then(|| message!("edit-areas-left", total = total, cells = cells))
    }

    /// A "?" may take all the cells that are left, or another anchor may be coming.
    fn perhaps_unfinished(draft: &Draft<ShikakuCell>) -> Option<Message> {
        let (least, cells, unknown) = tally(draft);
        (least < cells).then(|| message!("edit-areas-open", total = least - unknown, cells = cells, count = unknown))
    }

    fn prompt(editor: &Editor<Self>) -> Option<(Message, bool)> {
        editor.controls.corner.map(|_| (message!("patch-corner"), false))
    }

    fn tints(editor: &Editor<Self>) -> Markup {
        html! {
            @if let Some((corner, cursor)) = editor.controls.corner.zip(editor.cursor) {
                (tint("draft", Kind::Shikaku, Rect::spanning(corner, cursor)))
            }
        }
    }

    fn fits(&self, draft: &Draft<ShikakuCell>, step: Step) -> bool {
        self.corner.is_none_or(|corner| step == Step::Progress && draft.size().contains(corner))
    }
}
