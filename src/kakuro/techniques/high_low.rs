//! The other cells of a run can make only so much, or so little: that bounds this one.

use super::open_sums;
use crate::{
    basics::{Cell, Digits, Message, Rule, Value, message},
    reasoning::{
        Candidate, Conclusion, Finds, Reason,
        digits::{Notes, terms},
    },
};

pub(super) fn find(notes: &Notes, finds: &mut Finds<Notes>) {
    for (run, group) in open_sums(notes).filter(|(_, group)| notes.empty_in(group).count() > 2) {
        for cell in notes.empty_in(group) {
            finds.offer(HighLow { run, cell, others_high: true });
            finds.offer(HighLow { run, cell, others_high: false });
        }
    }
}

struct HighLow {
    run: usize,
    cell: Cell,
    others_high: bool,
}

impl HighLow {
    fn others(&self, notes: &Notes) -> Vec<Cell> {
        notes.empty_in(notes.group(self.run)).filter(|&cell| cell != self.cell).collect()
    }

    /// The different digits with which the other empty cells make the most, or the least.
    fn filling(&self, notes: &Notes) -> [u8; 9] {
        notes.extreme_filling(&self.others(notes), self.others_high)
    }

    fn total(&self, notes: &Notes) -> u8 {
        self.filling(notes).iter().sum()
    }

    /// What that leaves for this cell.
    fn rest(&self, notes: &Notes) -> u8 {
        notes.lacking(notes.group(self.run)).unwrap_or(0).saturating_sub(self.total(notes))
    }

    fn allowed(&self, notes: &Notes) -> Digits {
        let rest = self.rest(notes);
        (1..=9).filter(|&digit| if self.others_high { digit >= rest } else { digit <= rest }).collect()
    }
}

impl Reason<Notes> for HighLow {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        vec![notes.group(self.run).rule]
    }

    fn rule_out(&self, notes: &Notes, out: &mut Vec<Candidate>) {
        if notes.is_empty(self.cell) {
            notes.confine(self.cell, self.allowed(notes), out);
        }
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let run = notes.group(self.run);
        let others = message!(
            if self.others_high { "step-others-at-most" } else { "step-others-at-least" },
            cells = Value::all(self.others(notes)),
            terms = terms(&self.others(notes), self.filling(notes)),
            total = self.total(notes),
        );
        let id = if notes.written_in(run).is_empty() { "step-in-group" } else { "step-lacks-and" };
        let bound = if self.others_high { "step-bound-at-least" } else { "step-bound-at-most" };
        let argument = vec![
            run.named_in(message!(id, what = others, lacking = notes.lacking(run).unwrap_or(0))),
            message!("step-leaves-bound", cell = self.cell, bound = message!(bound, digit = self.rest(notes))),
        ];
        if conclusion.placed.is_some() {
            notes.argue_within(self.allowed(notes), argument, conclusion)
        } else {
            [notes.tell_seen_where(conclusion, |_, _| true), argument].concat()
        }
    }

    fn effort(&self, notes: &Notes) -> usize {
        self.others(notes).len()
    }
}
