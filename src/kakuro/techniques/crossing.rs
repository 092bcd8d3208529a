//! The combinations of a cell's two runs have one digit in common.

use super::{
    runs_at,
    words::{effort, tell_completions},
};
use crate::{
    basics::{Cell, Digits, Grid, Message, Rule, message},
    reasoning::{
        Candidate, Conclusion, Finds, Reason, Slot,
        digits::{Group, Notes},
    },
};

pub(super) fn find(notes: &Notes, finds: &mut Finds<Notes>) {
    let mut usable_at = Grid::filled(notes.size(), Digits::ALL);
    for (_, run) in notes.open_groups() {
        let digits = usable(notes, run);
        run.cells.iter().for_each(|&cell| usable_at[cell] &= digits);
    }
    for cell in notes.empty_cells().filter(|&cell| usable_at[cell].len() <= 1) {
        finds.offer(Crossing(cell));
    }
}

fn usable(notes: &Notes, run: &Group) -> Digits {
    Digits::in_any(notes.completions(run))
}

struct Crossing(Cell);

impl Crossing {
    /// The run whose combinations decide the cell as soon as the digits in the other are struck, and that other.
    fn one_sided<'a>(&self, notes: &'a Notes) -> Option<[&'a Group; 2]> {
        let [across, down] = runs_at(notes, self.0);
        let decides = |[run, other]: &[&Group; 2]| (usable(notes, run) - notes.written_in(other)).len() == 1;
        [[across, down], [down, across]].into_iter().filter(decides).min_by_key(|[run, _]| effort(notes, run))
    }
}

impl Reason<Notes> for Crossing {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        runs_at(notes, self.0).map(|run| run.rule).to_vec()
    }

    fn rule_out(&self, notes: &Notes, out: &mut Vec<Candidate>) {
        let [across, down] = runs_at(notes, self.0).map(|run| usable(notes, run));
        if notes.is_empty(self.0) {
            notes.confine(self.0, across & down, out);
        }
    }

    fn settles(&self, notes: &Notes) -> Option<Slot> {
        Some(notes.slot(self.0))
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let already_has =
            |run: &Group, digits: Digits| Vec::from_iter((!digits.is_empty()).then(|| run.tell_has(digits)));
        let premises = match self.one_sided(notes).filter(|[run, _]| run.sum.is_some()) {
            Some([run, other]) => {
                [tell_completions(notes, run), already_has(other, notes.written_in(other) & usable(notes, run))]
            }
            None => runs_at(notes, self.0).map(|run| match run.sum {
                Some(_) => tell_completions(notes, run),
                None => already_has(run, notes.written_in(run)),
            }),
        };
        let shared =
            conclusion.placed.map(|placed| message!("step-so-shared", cell = self.0, digit = notes.locate(placed).1));
        premises.into_iter().flatten().chain([shared.unwrap_or_else(|| notes.tell_conclusion(conclusion))]).collect()
    }

    fn effort(&self, notes: &Notes) -> usize {
        match self.one_sided(notes) {
            Some([run, _]) => effort(notes, run),
            None => runs_at(notes, self.0).into_iter().map(|run| effort(notes, run)).sum(),
        }
    }
}
