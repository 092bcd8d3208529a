//! A cell with one candidate left.

use super::{Notes, words::all_of};
use crate::{
    basics::{Cell, Digits, Message, Rule, message},
    reasoning::{Candidate, Conclusion, Finds, Reason, Slot},
};

pub(crate) fn find(notes: &Notes, finds: &mut Finds<Notes>) {
    for cell in notes.empty_cells().filter(|&cell| notes.at(cell).len() == 1) {
        finds.offer(NakedSingle(cell));
    }
}

struct NakedSingle(Cell);

impl NakedSingle {
    /// The cell's groups that account for its other digits, each with its share of them: the fuller one first.
    fn shares<'a>(&self, notes: &'a Notes) -> impl Iterator<Item = (&'a super::Group, Digits)> {
        let [mut first, mut second] = notes.groups_at(self.0).map(|group| (group, notes.written_in(group)));
        if second.1.len() > first.1.len() {
            (first, second) = (second, first);
        }
        second.1 -= first.1;
        [first, second].into_iter().filter(|(_, digits)| !digits.is_empty())
    }

    fn ruled_out_earlier(&self, notes: &Notes) -> Digits {
        notes.digits() - notes.at(self.0) - Digits::in_any(self.shares(notes).map(|(_, digits)| digits))
    }
}

impl Reason<Notes> for NakedSingle {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        self.shares(notes).map(|(group, _)| group.rule).collect()
    }

    fn rule_out(&self, _: &Notes, _: &mut Vec<Candidate>) {}

    fn settles(&self, notes: &Notes) -> Option<Slot> {
        Some(notes.slot(self.0))
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let earlier = self.ruled_out_earlier(notes);
        let left = notes.digits() - earlier;
        let recalled = message!("step-narrowed-earlier", cell = self.0, digits = super::words::any_of(left));
        let held = self.shares(notes).map(|(group, digits)| {
            group.named_in(message!("step-group-has", digits = all_of(digits), count = digits.len()))
        });
        let recalled = (!earlier.is_empty()).then_some(recalled);
        recalled.into_iter().chain(held).chain([notes.tell_conclusion(conclusion)]).collect()
    }

    fn effort(&self, notes: &Notes) -> usize {
        3 * self.shares(notes).count() + if self.ruled_out_earlier(notes).is_empty() { 0 } else { 4 }
    }
}
