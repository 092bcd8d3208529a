//! Some cells of a group have only as many digits between them: no other cell of it can take those.

use super::{Notes, locked_sets, words::all_of};
use crate::{
    basics::{Cell, Digits, Message, Rule, Value, message},
    reasoning::{Candidate, Conclusion, Finds, Reason},
};

pub(crate) fn find(notes: &Notes, finds: &mut Finds<Notes>, size: usize) {
    for (index, group) in notes.open_groups() {
        let sets = (1..).zip(&group.cells).map(|(place, &cell)| (place, notes.at(cell)));
        for places in locked_sets(size, sets) {
            let cells = places.iter().map(|place| group.cells[usize::from(place) - 1]).collect();
            finds.offer(NakedSet { group: index, cells });
        }
    }
}

/// The same for one cell: its last digit goes from the rest of its groups before it is written in.
pub(super) fn find_settled(notes: &Notes, finds: &mut Finds<Notes>) {
    for cell in notes.empty_cells().filter(|&cell| notes.at(cell).len() == 1) {
        notes.indices_at(cell).iter().for_each(|&group| finds.offer(NakedSet { group, cells: vec![cell] }));
    }
}

struct NakedSet {
    group: usize,
    cells: Vec<Cell>,
}

impl NakedSet {
    fn digits(&self, notes: &Notes) -> Digits {
        Digits::in_any(self.cells.iter().map(|&cell| notes.at(cell)))
    }
}

impl Reason<Notes> for NakedSet {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        vec![notes.group(self.group).rule]
    }

    fn rule_out(&self, notes: &Notes, out: &mut Vec<Candidate>) {
        let digits = self.digits(notes);
        if digits.len() <= self.cells.len() {
            for cell in notes.empty_in(notes.group(self.group)).filter(|cell| !self.cells.contains(cell)) {
                notes.exclude(cell, digits, out);
            }
        }
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let (cells, digits) = (Value::all(self.cells.iter().copied()), all_of(self.digits(notes)));
        let locked = match self.cells[..] {
            [_] => message!("step-in-group", what = message!("step-cell-is", cells = cells, digits = digits)),
            _ => message!("step-naked-set", cells = cells, digits = digits),
        };
        notes.argue(vec![notes.group(self.group).named_in(locked)], conclusion)
    }
}
