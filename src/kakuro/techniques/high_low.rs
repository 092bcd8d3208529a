//! The other cells of a run can make only so much, or so little: that bounds this one.

use super::open_sums;
use crate::{
    basics::{Cell, Digits, Message, Rule, Value, message},
    reasoning::{Candidate, Conclusion, Finds, Reason, digits::Notes},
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
    /// The other empty cells, each at its highest or its lowest.
    fn others(&self, notes: &Notes) -> impl Iterator<Item = (Cell, u8)> {
        let extreme = |digits: Digits| if self.others_high { digits.largest() } else { digits.smallest() };
        let others = notes.empty_in(notes.group(self.run)).filter(|&cell| cell != self.cell);
        others.map(move |cell| (cell, extreme(notes.at(cell)).unwrap_or(0)))
    }

    fn total(&self, notes: &Notes) -> u8 {
        self.others(notes).map(|(_, digit)| digit).sum()
    }
}

impl Reason<Notes> for HighLow {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        vec![notes.group(self.run).rule]
    }

    fn rule_out(&self, notes: &Notes, out: &mut Vec<Candidate>) {
        let bound = notes.lacking(notes.group(self.run)).unwrap_or(0).saturating_sub(self.total(notes));
        if !notes.is_empty(self.cell) {
            return;
        }
        if self.others_high {
            notes.exclude(self.cell, Digits::up_to(bound.saturating_sub(1).min(9)), out);
        } else {
            notes.confine(self.cell, Digits::up_to(bound.min(9)), out);
        }
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let run = notes.group(self.run);
        let terms: Vec<_> = self.others(notes).map(|(_, digit)| digit.to_string()).collect();
        let bounded = message!(
            if self.others_high { "step-others-at-most" } else { "step-others-at-least" },
            cells = Value::all(self.others(notes).map(|(cell, _)| cell)),
            terms = terms.join("+"),
            total = self.total(notes),
            lacking = notes.lacking(run).unwrap_or(0),
        );
        notes.argue(vec![run.named_in(bounded)], conclusion)
    }

    fn effort(&self, notes: &Notes) -> usize {
        self.others(notes).count()
    }
}
