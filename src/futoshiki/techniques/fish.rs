//! Some rows can have a digit only in as many columns: no other row can have it there. Likewise for columns.

use super::places;
use crate::{
    basics::{Cell, Digits, Message, Rule, message},
    reasoning::{
        Candidate, Conclusion, Finds, Reason,
        digits::{Group, Notes, locked_sets, words::all_of},
    },
};

pub(super) fn find(notes: &Notes, finds: &mut Finds<Notes>, size: usize) {
    for digit in notes.digits().iter() {
        for in_rows in [true, false] {
            let places_in = |number| places(notes, line(notes, in_rows, number), digit);
            for lines in locked_sets(size, notes.digits().iter().map(|number| (number, places_in(number)))) {
                finds.offer(Fish { digit, in_rows, lines, crossing: Digits::in_any(lines.iter().map(places_in)) });
            }
        }
    }
}

/// The row or column with this number, counted from 1.
fn line(notes: &Notes, is_row: bool, number: u8) -> &Group {
    notes.group(usize::from(number - 1 + if is_row { 0 } else { notes.size().rows }))
}

struct Fish {
    digit: u8,
    in_rows: bool,
    lines: Digits,
    crossing: Digits,
}

impl Reason<Notes> for Fish {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        let lines = self.lines.iter().map(|number| line(notes, self.in_rows, number).rule);
        lines.chain(self.crossing.iter().map(|number| line(notes, !self.in_rows, number).rule)).collect()
    }

    fn rule_out(&self, notes: &Notes, out: &mut Vec<Candidate>) {
        let places_in = |number| places(notes, line(notes, self.in_rows, number), self.digit);
        if self.lines.iter().all(|number| self.crossing.includes(places_in(number))) {
            for other in (notes.digits() - self.lines).iter().map(|number| line(notes, self.in_rows, number)) {
                for place in self.crossing.iter() {
                    notes.exclude(other.cells[usize::from(place) - 1], Digits::only(self.digit), out);
                }
            }
        }
    }

    fn argues_from(&self, _: &Notes, _: Vec<Cell>) -> Vec<Cell> {
        Vec::new()
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let id = if self.in_rows { "step-fish-rows" } else { "step-fish-columns" };
        let fish = message!(id, digit = self.digit, lines = all_of(self.lines), crossing = all_of(self.crossing));
        notes.argue(vec![fish], conclusion)
    }
}
