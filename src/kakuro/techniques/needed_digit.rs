//! A digit that every remaining combination needs has one place.

use super::words::{effort, is_short, listed, run_needs, tell_obstacles};
use crate::{
    basics::{Cell, Digits, Message, Rule, message},
    reasoning::{Candidate, Conclusion, Finds, Reason, digits::Notes},
};

pub(super) fn find(notes: &Notes, finds: &mut Finds<Notes>) {
    for (run, group) in notes.open_groups() {
        for digit in Digits::in_all(notes.fitting(group)).iter() {
            finds.offer(NeededDigit { run, digit });
        }
    }
}

struct NeededDigit {
    run: usize,
    digit: u8,
}

impl Reason<Notes> for NeededDigit {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        vec![notes.group(self.run).rule]
    }

    fn rule_out(&self, notes: &Notes, out: &mut Vec<Candidate>) {
        let run = notes.group(self.run);
        let mut homes = notes.homes(run, self.digit);
        if let (Some(home), None) = (homes.next(), homes.next())
            && notes.fitting(run).all(|set| set.contains(self.digit))
        {
            notes.confine(home, Digits::only(self.digit), out);
        }
    }

    fn argues_from(&self, notes: &Notes, named: Vec<Cell>) -> Vec<Cell> {
        let is_plain = notes.completions(notes.group(self.run)).all(|set| set.contains(self.digit));
        if is_plain { Vec::new() } else { named }
    }

    fn stressed(&self) -> Digits {
        Digits::only(self.digit)
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let run = notes.group(self.run);
        let (obstacles, sets) = tell_obstacles(notes, run, |set| !set.contains(self.digit));
        let is_listed = is_short(sets.iter().copied());
        let needs =
            if is_listed { listed(sets.iter().copied()) } else { message!("step-sets-all-have", digit = self.digit) };
        let mut argument = notes.tell_seen_where(conclusion, |_, digit| digit != self.digit);
        argument.extend(run_needs(notes, run, obstacles, needs));
        argument.extend((is_listed && sets.len() > 1).then(|| message!("step-each-has", digit = self.digit)));
        argument.extend(notes.tell_no_other_home(run, self.digit, conclusion));
        argument.push(notes.tell_conclusion(conclusion));
        argument
    }

    fn effort(&self, notes: &Notes) -> usize {
        effort(notes, notes.group(self.run))
    }
}
