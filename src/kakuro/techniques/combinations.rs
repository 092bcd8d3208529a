//! A run's cells take only the digits of its combinations, and the notes can rule combinations out.

use super::{
    open_sums,
    words::{choices, effort, run_needs, tell_obstacles},
};
use crate::{
    basics::{Digits, Message, Rule},
    reasoning::{Candidate, Conclusion, Finds, Reason, digits::Notes},
};

pub(super) fn find_plain(notes: &Notes, finds: &mut Finds<Notes>) {
    open_sums(notes).for_each(|(run, _)| finds.offer(Combinations { run, by_notes: false }));
}

pub(super) fn find_by_notes(notes: &Notes, finds: &mut Finds<Notes>) {
    for (run, group) in notes.open_groups() {
        if Digits::in_any(notes.fitting(group)) != Digits::in_any(notes.completions(group)) & notes.noted_in(group) {
            finds.offer(Combinations { run, by_notes: true });
        }
    }
}

struct Combinations {
    run: usize,
    by_notes: bool,
}

impl Reason<Notes> for Combinations {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        vec![notes.group(self.run).rule]
    }

    fn rule_out(&self, notes: &Notes, out: &mut Vec<Candidate>) {
        let run = notes.group(self.run);
        let usable =
            if self.by_notes { Digits::in_any(notes.fitting(run)) } else { Digits::in_any(notes.completions(run)) };
        notes.empty_in(run).for_each(|cell| notes.confine(cell, usable, out));
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let run = notes.group(self.run);
        let gone = Digits::in_any(notes.by_cell(&conclusion.removed).into_iter().map(|(_, digits)| digits));
        let (obstacles, sets) = tell_obstacles(notes, run, |set| !(set & gone).is_empty());
        let argument = run_needs(notes, run, obstacles, choices(notes, run, sets.iter().copied()));
        notes.argue_within(Digits::in_any(sets), argument, conclusion)
    }

    fn effort(&self, notes: &Notes) -> usize {
        effort(notes, notes.group(self.run))
    }
}
