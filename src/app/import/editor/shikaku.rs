//! Entering a Shikaku: anchors and blocks by the pad.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::{
    Editor,
    command::PadKey,
    controls::{Controls, Edited},
    pad,
};
use crate::{
    app::{
        command::NoCommand,
        context::Context,
        import::draft::{
            Draft,
            shikaku::{Clue, ShikakuCell},
        },
        ui::Icon,
    },
    basics::{Message, message},
    shikaku::{Shape, Shikaku},
};

const SHAPE: Icon = Icon("M3 4h6v16H3zM12.5 4h8v8h-8zM12.5 15.5H22V20h-9.5z");

#[derive(Default, Serialize, Deserialize)]
pub(super) struct ShikakuControls;

impl Edited for Shikaku {
    type Controls = ShikakuControls;
}

/// The cells that the anchors take at the least, those that there are, and how many anchors are a "?".
fn tally(draft: &Draft<ShikakuCell>) -> (usize, usize, usize) {
    let anchors = draft.anchors();
    let least = anchors.iter().map(|anchor| usize::from(anchor.area.unwrap_or(1))).sum();
    (least, draft.size().area() - draft.blocks().len(), anchors.iter().filter(|anchor| anchor.area.is_none()).count())
}

impl Controls for ShikakuControls {
    type Cell = ShikakuCell;
    type Command = NoCommand;

    fn press(editor: &mut Editor<Self>, key: PadKey, continues: bool, cx: &mut Context) {
        let Some(cell) = editor.cell_for_key(cx) else { return };
        let before = editor.draft().get(cell);
        let anchor = |clue, shape| ShikakuCell { block: false, clue, shape, ..before };
        let content = match key {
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
        editor.go_to_clues();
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

    fn pad(_: &Editor<Self>, cx: &Context) -> [Markup; 2] {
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
}
