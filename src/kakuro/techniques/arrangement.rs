//! Which digits can really be arranged in a run, given the notes of all its cells.

use super::words::{is_short, tell_completions, tell_facts};
use crate::{
    basics::{Digits, Message, Rule, Value, message},
    reasoning::{
        Candidate, Conclusion, Finds, Reason,
        digits::{Notes, arrangeable, words::any_of},
    },
};

pub(super) fn find(notes: &Notes, finds: &mut Finds<Notes>) {
    notes.open_groups().for_each(|(run, _)| finds.offer(Arrangement(run)));
}

struct Arrangement(usize);

impl Reason<Notes> for Arrangement {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        vec![notes.group(self.0).rule]
    }

    fn rule_out(&self, notes: &Notes, out: &mut Vec<Candidate>) {
        let run = notes.group(self.0);
        run.cells.iter().zip(arrangeable(notes, run)).for_each(|(&cell, digits)| notes.confine(cell, digits, out));
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let run = notes.group(self.0);
        let gone = notes.by_cell(&conclusion.removed);
        let usable = Digits::in_any(notes.completions(run));
        let narrows = is_short(notes.completions(run)) || usable != Digits::ALL - notes.written_in(run);
        let mut argument = if run.sum.is_some() && narrows { tell_completions(notes, run) } else { Vec::new() };
        let others = notes.empty_in(run).filter(|&cell| !matches!(gone[..], [(only, _)] if only == cell));
        argument.extend(tell_facts(run, notes.tell_notes(run, others, usable)));
        let tried = gone.iter().filter(|&&(_, digits)| !(digits & usable).is_empty());
        let tried: Vec<_> = tried
            .map(|&(cell, digits)| message!("step-digits-in-cell", digits = any_of(digits & usable), cell = cell))
            .collect();
        argument.extend((!tried.is_empty()).then(|| message!("step-no-arrangement", tried = Value::any(tried))));
        notes.argue(argument, conclusion)
    }

    fn effort(&self, notes: &Notes) -> usize {
        3 * notes.empty_in(notes.group(self.0)).count()
    }
}
