//! The last empty cell of a run takes what the run still lacks.

use super::open_sums;
use crate::{
    basics::{Cell, Digits, Message, Rule, message},
    reasoning::{Candidate, Conclusion, Finds, Reason, Slot, digits::Notes},
};

pub(super) fn find(notes: &Notes, finds: &mut Finds<Notes>) {
    for (run, group) in open_sums(notes) {
        let mut empty = notes.empty_in(group);
        if let (Some(cell), None) = (empty.next(), empty.next()) {
            finds.offer(LastCell { run, cell });
        }
    }
}

struct LastCell {
    run: usize,
    cell: Cell,
}

impl Reason<Notes> for LastCell {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        vec![notes.group(self.run).rule]
    }

    fn rule_out(&self, notes: &Notes, out: &mut Vec<Candidate>) {
        if notes.is_empty(self.cell) {
            notes.confine(self.cell, Digits::in_any(notes.completions(notes.group(self.run))), out);
        }
    }

    fn settles(&self, notes: &Notes) -> Option<Slot> {
        Some(notes.slot(self.cell))
    }

    fn tell(&self, notes: &Notes, _: &Conclusion) -> Vec<Message> {
        let run = notes.group(self.run);
        let (so_far, digit) = (notes.written_in(run), notes.lacking(run).unwrap_or(0));
        let id = if so_far.is_empty() { "step-only-cell" } else { "step-last-cell" };
        vec![run.named_in(message!(id, total = so_far.total(), cell = self.cell, digit = digit))]
    }
}
