//! The two empty cells of a run complement each other.

use super::open_sums;
use crate::{
    basics::{Cell, Digits, Message, Rule, message},
    reasoning::{Candidate, Conclusion, Finds, Reason, digits::Notes},
};

pub(super) fn find_in_short_runs(notes: &Notes, finds: &mut Finds<Notes>) {
    find(notes, finds, false);
}

pub(super) fn find_in_long_runs(notes: &Notes, finds: &mut Finds<Notes>) {
    find(notes, finds, true);
}

fn find(notes: &Notes, finds: &mut Finds<Notes>, is_long: bool) {
    for (run, group) in open_sums(notes).filter(|(_, group)| (group.cells.len() > 2) == is_long) {
        let mut empty = notes.empty_in(group);
        if let (Some(first), Some(second), None) = (empty.next(), empty.next(), empty.next()) {
            let total = notes.lacking(group).unwrap_or(0);
            finds.offer(Pair { run, total, known: first, other: second });
            finds.offer(Pair { run, total, known: second, other: first });
        }
    }
}

struct Pair {
    run: usize,
    total: u8,
    known: Cell,
    other: Cell,
}

impl Pair {
    fn complements(&self, notes: &Notes) -> Digits {
        notes.at(self.known).iter().map(|digit| self.total.saturating_sub(digit)).filter(|&rest| rest <= 9).collect()
    }

    fn allowed(&self, notes: &Notes) -> Digits {
        self.complements(notes) - self.half() - notes.written_in(notes.group(self.run))
    }

    /// The digit that would have to go in both cells.
    fn half(&self) -> Digits {
        if self.total.is_multiple_of(2) && self.total <= 18 { Digits::only(self.total / 2) } else { Digits::NONE }
    }
}

impl Reason<Notes> for Pair {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        vec![notes.group(self.run).rule]
    }

    fn rule_out(&self, notes: &Notes, out: &mut Vec<Candidate>) {
        notes.confine(self.other, self.allowed(notes), out);
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let run = notes.group(self.run);
        let (first, second) = (self.known.min(self.other), self.known.max(self.other));
        let id = if run.cells.len() == 2 { "step-pair-whole" } else { "step-pair-rest" };
        let mut argument = vec![run.named_in(message!(id, first = first, second = second, total = self.total))];
        let in_range: Digits = (1..=9).filter(|&digit| (1..=9).contains(&self.total.saturating_sub(digit))).collect();
        let twice = self.half() & notes.at(self.known);
        let written = notes.written_in(run);
        let in_question = in_range.iter().filter(|&digit| !written.contains(self.total - digit)).collect::<Digits>();
        let known = notes.tell_notes([self.known], in_question - twice - written, conclusion);
        let held = Some(self.complements(notes) & written).filter(|held| conclusion.is_drawn && !held.is_empty());
        argument.extend(known.into_iter().map(|fact| message!("step-other-cell", what = fact)));
        argument.extend(held.map(|held| run.tell_has(held)));
        let repeat = (twice & notes.at(self.other)).single();
        argument.extend(repeat.map(|digit| message!("step-pair-not-equal", digit = digit)));
        notes.argue_within(self.allowed(notes), argument, conclusion)
    }
}
