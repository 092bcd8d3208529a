//! Digits and notes on the board.

use maud::{Markup, html};

use super::{BoardView, marks};
use crate::{
    basics::{Cell, Move},
    draw::{self, Ink, Mark},
    position::{Action, DigitPosition},
};

impl BoardView<'_> {
    fn lit_digit(&self) -> u8 {
        self.cursor.as_ref().map_or(0, |cursor| cursor.digit)
    }

    /// The selected cell's lines and its digit elsewhere, unless a hint has something to show.
    pub(super) fn cursor_tints(&self, position: &DigitPosition) -> Markup {
        let Some(cursor) = &self.cursor else { return html! {} };
        let is_calm = self.spotlight.rules.is_empty() && self.spotlight.scene.is_none();
        let lines = cursor.selected.filter(|_| is_calm && cursor.swept.is_empty());
        html! {
            @for line in lines.into_iter().flat_map(|cell| self.puzzle.lines_through(cell)) { (self.tint_rule("tint-line", line)) }
            @for (cell, _) in position.digits.iter().filter(|&(_, &digit)| is_calm && digit > 0 && digit == cursor.digit) {
                (self.tint_cell("tint-same", cell))
            }
        }
    }

    pub(super) fn cursor_rings(&self) -> Markup {
        let Some(cursor) = &self.cursor else { return html! {} };
        html! {
            @for &cell in &cursor.swept { (self.ring("ring-swept", cell)) }
            @if let Some(cell) = cursor.selected.filter(|&cell| cursor.swept.is_empty() && Some(cell) != self.spotlight.goal()) { (self.ring("ring-selected", cell)) }
        }
    }

    pub(super) fn digits(&self, position: &DigitPosition) -> Markup {
        let kind = self.puzzle.kind();
        let open = self.puzzle.size().cells().filter(|&cell| self.puzzle.takes_digit(cell));
        html! {
            @for cell in open {
                @let digit = position.digits[cell];
                @if digit > 0 && !self.spotlight.hidden.contains(&Move::Digit(cell, digit)) {
                    g.mistake[self.mistakes.contains(&cell)].tried[self.tried.contains(&Action::Write(cell, digit))]
                        id={ "digit-" (cell.row) "-" (cell.col) "-" (digit) } {
                        (marks(&[draw::digit(kind, cell, digit, Ink::Entry)]))
                    }
                } @else {
                    (self.proof_in(cell).unwrap_or_else(|| self.notes(position, cell)))
                }
            }
        }
    }

    /// Each digit has its own spot, as on a phone's pad. They step back while a proof shows its own candidates.
    fn notes(&self, position: &DigitPosition, cell: Cell) -> Markup {
        let noted = position.notes[cell];
        if noted.is_empty() {
            return html! {};
        }
        let ruled_out = noted - position.unused_around(self.puzzle, cell);
        let has_candidates = self.spotlight.scene.as_ref().is_some_and(|scene| !scene.candidates.is_empty());
        let top = i32::from(self.puzzle.top_digit());
        let across = if top <= 4 { 2 } else { 3 };
        let down = (top + across - 1) / across;
        let area = draw::cell_box(self.puzzle.kind(), cell).0.inset(4);
        let size = (area.height / down + 3).min(29 + area.height / 20);
        html! {
            g.notes.faint[has_candidates && !self.spotlight.noted.contains(&cell)] id={ "notes-" (cell.row) "-" (cell.col) } {
                @for digit in noted.iter() {
                    @let spot = i32::from(digit) - 1;
                    @let x = area.x + area.width * (2 * (spot % across) + 1) / (2 * across);
                    @let y = area.y + area.height * (2 * (spot / across) + 1) / (2 * down);
                    @let is_out = ruled_out.contains(digit);
                    @let is_lit = digit == self.lit_digit() && !is_out;
                    @let class = if is_out { Some("ruled-out") } else { is_lit.then_some("lit") };
                    @if is_lit { circle.f-entry cx=(x) cy=(y) r=(size / 2) {} }
                    text class=[class] x=(x) y=(Mark::baseline((x, y), size)) font-size=(size) { (digit) }
                    @if is_out { path.strike d={ "M" (x - 9) " " (y + 8) "l18-16" } {} }
                }
            }
        }
    }
}
