//! A digit with one place left in a row or column.

use crate::{
    basics::{Cell, Digits, Message, Rule, message},
    reasoning::{Candidate, Conclusion, Finds, Reason, digits::Notes},
};

pub(super) fn find(notes: &Notes, finds: &mut Finds<Notes>) {
    for (line, group) in notes.open_groups() {
        for digit in notes.noted_in(group).iter() {
            finds.offer(HiddenSingle { line, digit });
        }
    }
}

struct HiddenSingle {
    line: usize,
    digit: u8,
}

impl Reason<Notes> for HiddenSingle {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        vec![notes.group(self.line).rule]
    }

    fn rule_out(&self, notes: &Notes, out: &mut Vec<Candidate>) {
        let mut homes = notes.homes(notes.group(self.line), self.digit);
        if let (Some(home), None) = (homes.next(), homes.next()) {
            notes.confine(home, Digits::only(self.digit), out);
        }
    }

    fn argues_from(&self, _: &Notes, _: Vec<Cell>) -> Vec<Cell> {
        Vec::new()
    }

    fn stressed(&self) -> Digits {
        Digits::only(self.digit)
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let line = notes.group(self.line);
        let needs = line.named_in(message!("step-line-needs", digit = self.digit));
        let elsewhere = notes.tell_no_other_home(line, self.digit, conclusion);
        [needs].into_iter().chain(elsewhere).chain([notes.tell_conclusion(conclusion)]).collect()
    }

    fn effort(&self, notes: &Notes) -> usize {
        notes.empty_in(notes.group(self.line)).count()
    }
}
