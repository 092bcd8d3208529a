//! Which digits can really be arranged in a run, given the notes of all its cells.

use super::words::{is_short, tell_completions};
use crate::{
    basics::{Digits, Message, Rule, Value, message},
    reasoning::{
        Candidate, Conclusion, Finds, Reason,
        digits::{
            Notes, arrangeable,
            words::{any_of, joined},
        },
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
        let is_telling = |&cell: &_| !notes.at(cell).includes(usable) && (gone.len() > 1 || gone[0].0 != cell);
        let facts = notes.tell_notes(notes.empty_in(run).filter(is_telling));
        let mut argument = Vec::new();
        if run.sum.is_some() && is_short(notes.completions(run)) {
            argument.push(tell_completions(notes, run));
        }
        if !facts.is_empty() {
            argument.push(run.named_in(message!("step-in-group", what = joined(facts))));
        }
        let tried =
            gone.iter().map(|&(cell, digits)| message!("step-digits-in-cell", digits = any_of(digits), cell = cell));
        let lacking = notes.lacking(run).unwrap_or(0);
        argument.push(message!("step-no-arrangement", tried = Value::any(tried), lacking = lacking));
        notes.argue(argument, conclusion)
    }

    fn effort(&self, notes: &Notes) -> usize {
        3 * notes.empty_in(notes.group(self.0)).count()
    }
}
