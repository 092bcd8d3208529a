//! Some digits have only as many places in a row or column: those cells can take nothing else.

use super::places;
use crate::{
    basics::{Cell, Digits, Message, Rule, Value, message},
    reasoning::{
        Candidate, Conclusion, Finds, Reason,
        digits::{Notes, locked_sets, words::all_of},
    },
};

pub(super) fn find(notes: &Notes, finds: &mut Finds<Notes>, size: usize) {
    for (line, group) in notes.open_groups() {
        for digits in locked_sets(size, notes.digits().iter().map(|digit| (digit, places(notes, group, digit)))) {
            finds.offer(HiddenSet { line, digits });
        }
    }
}

struct HiddenSet {
    line: usize,
    digits: Digits,
}

impl HiddenSet {
    fn homes(&self, notes: &Notes) -> impl Iterator<Item = Cell> {
        notes.group(self.line).cells.iter().copied().filter(|&cell| !(notes.at(cell) & self.digits).is_empty())
    }
}

impl Reason<Notes> for HiddenSet {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        vec![notes.group(self.line).rule]
    }

    fn rule_out(&self, notes: &Notes, out: &mut Vec<Candidate>) {
        if self.homes(notes).count() <= self.digits.len() {
            self.homes(notes).for_each(|home| notes.confine(home, self.digits, out));
        }
    }

    fn argues_from(&self, notes: &Notes, _: Vec<Cell>) -> Vec<Cell> {
        notes.group(self.line).cells.clone()
    }

    fn stressed(&self) -> Digits {
        self.digits
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let locked = message!("step-hidden-set", digits = all_of(self.digits), cells = Value::all(self.homes(notes)));
        notes.argue(vec![notes.group(self.line).named_in(locked)], conclusion)
    }
}
