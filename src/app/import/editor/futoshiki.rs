//! Entering a Futoshiki: givens by the pad, and signs by the pad or by a swipe.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::{
    Editor,
    command::{PadKey, SignKey},
    controls::{Controls, Edited},
    pad,
};
use crate::{
    app::{
        command::NoCommand,
        context::Context,
        import::{draft::futoshiki::FutoshikiCell, picture, sheet::Step},
        ui::Icon,
    },
    basics::{Cell, Kind, Rect, Way, message},
    draw::{self, Area},
    futoshiki::{Futoshiki, Sign},
};

/// For each of [`SignKey::ALL`]: the selected cell, with the sign to its right or below it.
const SIGNS: [Icon; 4] = [
    Icon("M1.5 7h10v10h-10zM22 7.5 15.5 12l6.5 4.5"),
    Icon("M1.5 7h10v10h-10zM15.5 7.5 22 12l-6.5 4.5"),
    Icon("M7 1.5h10v10H7zM7.5 22 12 15.5l4.5 6.5"),
    Icon("M7 1.5h10v10H7zM7.5 15.5 12 22l4.5-6.5"),
];

#[derive(Default, Serialize, Deserialize)]
pub(super) struct FutoshikiControls;

impl Edited for Futoshiki {
    type Controls = FutoshikiControls;
}

impl Controls for FutoshikiControls {
    type Cell = FutoshikiCell;
    type Command = NoCommand;

    fn drag_from(_: &Editor<Self>, _: Cell) -> Option<&'static str> {
        Some("corner")
    }

    /// The signs point the way of the swipe.
    fn drag(editor: &mut Editor<Self>, rect: Rect, from: Cell, cx: &mut Context) {
        if rect.height > 1 && rect.width > 1 {
            return;
        }
        let mut cells: Vec<Cell> = rect.cells().collect();
        if from != rect.first() {
            cells.reverse();
        }
        editor.change(false, |draft| {
            cells.windows(2).for_each(|pair| draft.toggle_sign(Sign { larger: pair[0], smaller: pair[1] }))
        });
        editor.go_to_clues();
        editor.cursor = Some(rect.first());
        editor.announce_cell(rect.first(), cx);
    }

    fn press(editor: &mut Editor<Self>, key: PadKey, _: bool, cx: &mut Context) {
        let Some(cell) = editor.cell_for_key(cx) else { return };
        let mut content = editor.draft().get(cell);
        match key {
            PadKey::Digit(digit) if digit <= editor.top_digit() => return editor.write_digit(cell, digit, cx),
            PadKey::Sign(SignKey(way, _)) if !editor.draft().size().contains(way.step(cell, 1)) => {
                return editor.refuse(message!("edit-no-gap"), cx);
            }
            PadKey::Sign(SignKey(way, than)) => content.toggle_sign(way, than),
            // A digit goes first, and the signs with a second press.
            PadKey::Erase if editor.draft().digit(cell).is_some() => return editor.write_digit(cell, 0, cx),
            PadKey::Erase => (content.right, content.below) = (None, None),
            _ => return,
        }
        editor.change(false, |draft| draft.set(cell, content));
        editor.go_to_clues();
        editor.announce_cell(cell, cx);
    }

    fn key_for(letter: char) -> Option<PadKey> {
        let index = ["<", ">", "^a", "v"].iter().position(|letters| letters.contains(letter))?;
        Some(PadKey::Sign(SignKey::ALL[index]))
    }

    fn pad(editor: &Editor<Self>, cx: &Context) -> [Markup; 2] {
        let sign =
            |index: usize| pad::key(PadKey::Sign(SignKey::ALL[index]), SIGNS[index], &format!("edit-sign-{index}"), cx);
        [
            pad::digits(1..=editor.top_digit(), cx),
            html! { @for index in 0..SIGNS.len() { (sign(index)) } (pad::erase(cx)) },
        ]
    }

    /// Dots show the gaps that the sign keys fill.
    fn pointer(editor: &Editor<Self>, cursor: Cell) -> Markup {
        let is_free_gap = |&way: &Way| {
            editor.draft().size().contains(way.step(cursor, 1)) && editor.draft().get(cursor).sign(way).is_none()
        };
        html! {
            (picture::square("ring-selected", Kind::Futoshiki, cursor))
            @for way in Way::BOTH.into_iter().filter(|way| editor.step() == Step::Clues && is_free_gap(way)) {
                @let (x, y) = Area::of(Rect::spanning(cursor, way.step(cursor, 1))).centre();
                circle.f-entry cx=(x) cy=(y) r=(draw::MARGIN) {}
            }
        }
    }
}
