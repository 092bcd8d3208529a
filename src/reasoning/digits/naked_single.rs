//! A cell with one candidate left.

use super::Notes;
use crate::{
    basics::{Cell, Digits, Message, Rule},
    reasoning::{Candidate, Conclusion, Finds, Reason, Slot},
};

pub(crate) fn find(notes: &Notes, finds: &mut Finds<Notes>) {
    for cell in notes.empty_cells().filter(|&cell| notes.at(cell).len() == 1) {
        finds.offer(NakedSingle(cell));
    }
}

struct NakedSingle(Cell);

impl Reason<Notes> for NakedSingle {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        notes.holders(self.0, notes.digits()).into_iter().map(|(group, _)| group.rule).collect()
    }

    fn rule_out(&self, _: &Notes, _: &mut Vec<Candidate>) {}

    fn settles(&self, notes: &Notes) -> Option<Slot> {
        Some(notes.slot(self.0))
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        [notes.tell_excluded(self.0, notes.digits(), conclusion), vec![notes.tell_conclusion(conclusion)]].concat()
    }

    fn effort(&self, notes: &Notes) -> usize {
        let held = Digits::in_any(notes.holders(self.0, notes.digits()).into_iter().map(|(_, share)| share));
        let recalls = held | notes.at(self.0) != notes.digits();
        3 * notes.holders(self.0, notes.digits()).len() + 4 * usize::from(recalls)
    }
}
