//! The keys of the pad, and the player's digits, which Futoshiki and Kakuro enter alike.

use maud::{Markup, Render, html};

use super::{Editor, command::PadKey, controls::Controls};
use crate::{
    app::{
        context::Context,
        import::{
            draft::{DraftCell, Entry},
            verdict::Use,
        },
        protocol::Key,
        ui::Icon,
    },
    basics::{Cell, message},
};

pub(super) const BLOCK: Icon = Icon("M4 4h16v16H4zM12 4l-8 8M20 4 4 20M20 12l-8 8");

/// `label` is the id of a message, or empty for a key that says what it is.
pub(super) fn key(key: PadKey, face: impl Render, label: &str, cx: &Context) -> Markup {
    let label = (!label.is_empty()).then(|| say!(cx, label));
    html! {
        button.key type="button" id={ "key-" (key.to_string().replace(' ', "-")) } data-act=(key) aria-label=[&label] title=[&label] { (face) }
    }
}

pub(super) fn digits(digits: impl IntoIterator<Item = u8>, cx: &Context) -> Markup {
    html! { @for digit in digits { (key(PadKey::Digit(digit), html! { b { (digit) } }, "", cx)) } }
}

pub(super) fn erase(cx: &Context) -> Markup {
    key(PadKey::Erase, Icon::Erase, "erase", cx)
}

pub(super) fn hint(cx: &Context) -> Markup {
    html! { button.button.primary #key-hint type="button" data-act=(Use::Hint) { (Icon::Hint) (say!(cx, "edit-hint")) } }
}

/// What the key types, in lower case. On many keyboards "^" is a dead key.
pub(super) fn letter(key: &Key) -> Option<char> {
    let letter = if key.key == "Dead" { Some('^') } else { key.key.parse::<char>().ok() };
    letter.filter(|_| !key.control).map(|letter| letter.to_ascii_lowercase())
}

impl<K: Controls> Editor<K> {
    /// The cursor's cell, for a key that needs one.
    pub(super) fn cell_for_key(&mut self, cx: &mut Context) -> Option<Cell> {
        if self.cursor.is_none() {
            self.refuse(message!("refused-no-cell"), cx);
        }
        self.cursor
    }

    pub(super) fn top_digit(&self) -> u8 {
        K::Cell::KIND.top_digit(self.draft().size())
    }

    pub(super) fn entry_pad(&self, cx: &Context) -> [Markup; 2] {
        [digits(1..=self.top_digit(), cx), html! { (erase(cx)) (hint(cx)) }]
    }

    /// Writes the player's digit in a cell that `is_open`. The same digit again erases it.
    pub(super) fn write_entry(&mut self, cell: Cell, is_open: bool, key: PadKey, cx: &mut Context) {
        let entry = match key {
            PadKey::Digit(0) | PadKey::Erase => None,
            PadKey::Digit(digit) if digit <= self.top_digit() => Some(Entry::Write(cell, digit)),
            _ => return,
        };
        if !is_open {
            return self.refuse(message!("edit-pick-open"), cx);
        }
        self.change(false, |draft| draft.set_entry(cell, entry.filter(|_| entry != K::Cell::entry(draft, cell))));
        self.announce_cell(cell, cx);
    }
}
