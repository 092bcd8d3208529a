//! Digits and notes on the board.

use maud::{Markup, html};

use super::{BoardView, marks};
use crate::{
    basics::{Cell, Digits, Move},
    draw::{self, Ink, Mark},
    position::{Action, DigitPosition},
};

/// More crossed-out digits than this hide the ones that a step leaves.
const MOST_STRUCK_DIGITS: usize = 3;

impl BoardView<'_> {
    fn lit_digit(&self) -> u8 {
        self.cursor.as_ref().map_or(0, |cursor| cursor.digit)
    }

    /// The selected cell's lines and its digit elsewhere, unless a hint has something to show.
    pub(super) fn cursor_tints(&self, position: &DigitPosition) -> Markup {
        let Some(cursor) = &self.cursor else { return html! {} };
        let is_calm = self.spotlight.rules.is_empty() && self.spotlight.seen.is_empty();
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
            @if let Some(cell) = cursor.selected.filter(|_| cursor.swept.is_empty()) { (self.ring("ring-selected", cell)) }
        }
    }

    pub(super) fn digits(&self, position: &DigitPosition) -> Markup {
        let kind = self.puzzle.kind();
        let open = self.puzzle.size().cells().filter(|&cell| self.puzzle.takes_digit(cell));
        html! {
            @for cell in open {
                @let digit = position.digits[cell];
                @if digit > 0 {
                    g.mistake[self.mistakes.contains(&cell)].tried[self.tried.contains(&Action::Write(cell, digit))]
                        id={ "digit-" (cell.row) "-" (cell.col) "-" (digit) } {
                        (marks(&[draw::digit(kind, cell, digit, Ink::Entry)]))
                    }
                } @else {
                    (self.notes(position, cell))
                }
            }
        }
    }

    /// The player's notes, with what a proof has left or struck there. Each digit has its own spot, as on a phone's pad.
    fn notes(&self, position: &DigitPosition, cell: Cell) -> Markup {
        let noted = position.notes[cell];
        let proved = self.spotlight.candidates.iter().find(|(at, _)| *at == cell).map(|&(_, left)| left);
        let removed: Digits =
            (1..=9).filter(|&digit| self.spotlight.struck.contains(&Move::Digit(cell, digit))).collect();
        if (noted | removed).is_empty() && proved.is_none() {
            return html! {};
        }
        let unused = position.unused_around(self.puzzle, cell);
        let mut struck = removed & if (removed & unused).len() > MOST_STRUCK_DIGITS { noted } else { unused };
        struck |= proved.map_or(Digits::NONE, |left| noted - left);
        let (shown, ruled_out) = (noted | struck | proved.unwrap_or_default(), noted - unused);
        let top = i32::from(self.puzzle.top_digit());
        let across = if top <= 4 { 2 } else { 3 };
        let down = (top + across - 1) / across;
        let area = draw::cell_box(self.puzzle.kind(), cell).0.inset(4);
        let size = (area.height / down + 3).min(29 + area.height / 20);
        html! {
            g.notes id={ "notes-" (cell.row) "-" (cell.col) } {
                @for digit in shown.iter() {
                    @let spot = i32::from(digit) - 1;
                    @let x = area.x + area.width * (2 * (spot % across) + 1) / (2 * across);
                    @let y = area.y + area.height * (2 * (spot / across) + 1) / (2 * down);
                    @let is_out = (struck | ruled_out).contains(digit);
                    @let is_lit = digit == self.lit_digit() && noted.contains(digit) && !is_out;
                    @let class = match () {
                        () if struck.contains(digit) => Some("struck"),
                        () if is_out => Some("ruled-out"),
                        () if is_lit => Some("lit"),
                        () => (!noted.contains(digit)).then_some("proved"),
                    };
                    @if is_lit { circle.f-entry cx=(x) cy=(y) r=(size / 2) {} }
                    text class=[class] x=(x) y=(Mark::baseline((x, y), size)) font-size=(size) { (digit) }
                    @if is_out { path.strike d={ "M" (x - 9) " " (y + 8) "l18-16" } {} }
                }
            }
        }
    }
}
