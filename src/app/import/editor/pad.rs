//! The keys of the pad, and the digits in cells, which Futoshiki and Kakuro enter alike.

use maud::{Markup, Render, html};

use super::{
    Editor,
    command::{Command, PadKey},
    controls::Controls,
};
use crate::{
    app::{
        context::Context,
        import::{
            draft::{Digit, DraftCell},
            sheet::Review,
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

    pub(super) fn digit_at_cursor(&self) -> Option<(Cell, Digit)> {
        self.cursor.and_then(|cell| Some((cell, self.draft().digit(cell)?)))
    }

    /// A digit is of the same sort as the one that it replaces. In an empty cell it is a given, unless the photo has
    /// pen there. 0 erases.
    pub(super) fn write_digit(&mut self, cell: Cell, value: u8, cx: &mut Context) {
        let has_pen =
            |review: &Review| review.unread.contains(&cell) || review.entries.iter().any(|entry| entry.cell() == cell);
        let is_printed =
            self.draft().digit(cell).map_or(!self.sheet.review().is_some_and(has_pen), |digit| digit.is_printed);
        self.change(false, |draft| draft.set_digit(cell, Digit { value, is_printed }));
        self.go_to_clues();
        self.announce_cell(cell, cx);
    }

    /// Asks whether the digit at the cursor is printed or the player's own.
    pub(super) fn digit_sort(&self, cx: &Context) -> Option<Markup> {
        let (_, digit) = self.digit_at_cursor()?;
        Some(html! {
            .steps.sort #sort role="group" aria-label=(say!(cx, "edit-sort")) {
                @for (is_printed, name) in [(true, "printed"), (false, "own")] {
                    button type="button" id={ "sort-" (name) } data-act=(Command::Printed(is_printed)) aria-pressed=(is_printed == digit.is_printed) {
                        b { (digit.value) } " " (say!(cx, format!("edit-sort-{name}")))
                    }
                }
            }
        })
    }
}
