//! The controls of Futoshiki and Kakuro.

use super::Play;
use crate::{
    app::{context::Context, game::Action, protocol::Key},
    basics::{Cell, Kind, Value, message},
};

impl Play {
    pub(super) fn digit_act(&mut self, verb: &str, numbers: &[u8], cx: &mut Context) {
        match (verb, numbers) {
            ("digit", &[digit]) => self.press_digit(digit, self.notes_mode, cx),
            ("erase", _) => self.erase(cx),
            ("notes", _) => {
                self.notes_mode = !self.notes_mode;
                cx.announce(say!(cx, if self.notes_mode { "said-notes-on" } else { "said-notes-off" }));
            }
            ("fill", _) if cx.settings.fill_notes && self.play(Action::FillNotes, cx) => {
                cx.announce(say!(cx, "said-filled"));
            }
            ("strike", &[way, set]) => self.strike(way, set, cx),
            _ => {}
        }
    }

    pub(super) fn digit_key(&mut self, key: &Key, cx: &mut Context) {
        match key.digit() {
            Some(0) => self.erase(cx),
            Some(digit) => self.press_digit(digit, self.notes_mode || key.shift, cx),
            None if key.erases() => self.erase(cx),
            None if key.key.eq_ignore_ascii_case("n") => self.digit_act("notes", &[], cx),
            None => {}
        }
    }

    /// How many of the digit the board still lacks. Only Futoshiki counts.
    pub(super) fn missing(&self, digit: u8) -> Option<usize> {
        let written = self.game.position.digits.values().iter().filter(|&&written| written == digit);
        (self.kind() == Kind::Futoshiki)
            .then(|| usize::from(self.game.puzzle.top_digit()).saturating_sub(written.count()))
    }

    /// The selected cell if it can be written in; otherwise says why not.
    fn writable(&mut self, cx: &mut Context) -> Option<Cell> {
        let why = match self.selected {
            Some(cell) if self.game.puzzle.takes_digit(cell) => return Some(cell),
            Some(_) => message!("refused-given"),
            None => message!("refused-no-cell"),
        };
        self.refuse(why, cx);
        None
    }

    fn press_digit(&mut self, digit: u8, as_note: bool, cx: &mut Context) {
        if !(1..=self.game.puzzle.top_digit()).contains(&digit) {
            return;
        }
        let Some(cell) = self.writable(cx) else { return };
        let (written, notes) = (self.game.position.digits[cell], self.game.position.notes[cell]);
        let takes_away = if as_note { notes.contains(digit) } else { written == digit };
        if as_note && written > 0 {
            self.refuse(message!("refused-note"), cx);
        } else if self.missing(digit) == Some(0) && !takes_away {
            self.refuse(message!("refused-used-up", digit = digit), cx);
        } else if as_note {
            self.play(Action::Note(cell, digit), cx);
            let notes = self.game.position.notes[cell];
            cx.announce(if notes.is_empty() {
                say!(cx, "cell-empty")
            } else {
                say!(cx, "cell-notes", notes = Value::all(notes.iter()))
            });
        } else if takes_away {
            self.erase(cx);
        } else if self.play(Action::Write(cell, digit), cx) && !self.won {
            self.announce_written(cell, digit, cx);
        }
    }

    fn announce_written(&self, cell: Cell, digit: u8, cx: &mut Context) {
        let mut sentences = vec![say!(cx, "said-written", digit = digit, place = Value::Place(cell))];
        let violations = self.game.puzzle.violations(&self.game.position.digits);
        let caused = violations.iter().filter(|violation| violation.cells.contains(&cell));
        sentences.extend(caused.map(|violation| cx.language().say(&violation.why)));
        if self.shows_mistakes(cx) && self.game.is_mistaken(cell) {
            sentences.push(say!(cx, "said-mistake"));
        }
        cx.announce(sentences.join(" "));
    }

    fn erase(&mut self, cx: &mut Context) {
        if self.writable(cx).is_some_and(|cell| self.play(Action::Erase(cell), cx)) {
            cx.announce(say!(cx, "said-erased"));
        }
    }
}
