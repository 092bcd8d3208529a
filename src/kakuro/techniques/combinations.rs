//! A run's cells take only the digits of its combinations, and the notes can rule combinations out.

use super::{
    open_sums,
    words::{choices, effort, is_short, run_needs, tell_obstacles},
};
use crate::{
    basics::{Digits, Message, Rule, Value, message},
    reasoning::{Candidate, Conclusion, Finds, Joining, Reason, Slot, digits::Notes},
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
        // Several of these may share a step, so they are brief: the sums show how many cells there are.
        let argument = if obstacles.is_none() && conclusion.placed.is_none() && is_short(sets.iter().copied()) {
            let sets = Value::any(sets.iter().copied().map(Value::Sum));
            vec![run.named_in(match notes.lacking(run).filter(|_| !notes.written_in(run).is_empty()) {
                Some(lacking) => message!("step-rest-is", lacking = lacking, sets = sets),
                None => message!("step-run-is", sets = sets),
            })]
        } else {
            run_needs(notes, run, obstacles, choices(notes, run, sets.iter().copied()))
        };
        notes.argue_within(Digits::in_any(sets), argument, conclusion)
    }

    fn reads(&self, _: &Notes, _: Slot) -> bool {
        self.by_notes
    }

    fn joining(&self) -> Joining {
        if self.by_notes { Joining::Never } else { Joining::Closing("step-so-combinations") }
    }

    fn effort(&self, notes: &Notes) -> usize {
        effort(notes, notes.group(self.run))
    }
}
