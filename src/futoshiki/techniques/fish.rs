//! Some rows can have a digit only in as many columns: no other row can have it there. Likewise for columns.

use super::places;
use crate::{
    basics::{Cell, Digits, Message, Rule, Value, message},
    reasoning::{
        Candidate, Conclusion, Finds, Reason,
        digits::{Group, Notes, locked_sets},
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

    fn argues_from(&self, notes: &Notes, _: Vec<Cell>) -> Vec<Cell> {
        self.lines.iter().flat_map(|number| notes.empty_in(line(notes, self.in_rows, number))).collect()
    }

    fn stressed(&self) -> Digits {
        Digits::only(self.digit)
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let id = if self.in_rows { "step-fish-rows" } else { "step-fish-columns" };
        let mut lines = self.rules(notes);
        let crossing = Value::Lines(lines.split_off(self.lines.len()));
        let fish = message!(id, digit = self.digit, lines = Value::Lines(lines), crossing = crossing.clone());
        let id = if self.in_rows { "step-fish-uses-columns" } else { "step-fish-uses-rows" };
        notes.argue(vec![fish, message!(id, digit = self.digit, crossing = crossing)], conclusion)
    }
}
