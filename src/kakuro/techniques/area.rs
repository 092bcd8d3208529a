//! The runs across and the runs down of a small area cover the same cells but for one or two, so the difference of
//! their sums tells about those.

use super::{indices_at, open_sums};
use crate::{
    basics::{Cell, Digits, Message, Rule, Value, message},
    reasoning::{Candidate, Conclusion, Finds, Reason, digits::Notes, sorted},
};

/// More sums than this are too many to add up in the head.
const MAX_RUNS: usize = 8;

pub(super) fn find(notes: &Notes, finds: &mut Finds<Notes>) {
    for (first, _) in open_sums(notes) {
        grow(notes, finds, &mut vec![first], &mut Vec::new());
    }
}

/// Takes an empty cell that only one of the runs covers, and either adds its other run or leaves it sticking out.
fn grow(notes: &Notes, finds: &mut Finds<Notes>, runs: &mut Vec<usize>, left_out: &mut Vec<Cell>) {
    let next = loose_cells(notes, runs).find(|(cell, _)| !left_out.contains(cell));
    let Some((cell, _)) = next else {
        if runs.len() > 2 && loose_cells(notes, runs).count() == left_out.len() {
            finds.offer(Area(runs.clone()));
        }
        return;
    };
    let other = indices_at(notes, cell).into_iter().find(|run| !runs.contains(run)).unwrap_or(0);
    // An area is found from its first run only.
    if runs.len() < MAX_RUNS && other > runs[0] && notes.group(other).sum.is_some() && finds.spend() {
        runs.push(other);
        grow(notes, finds, runs, left_out);
        runs.pop();
    }
    if left_out.len() < 2 {
        left_out.push(cell);
        grow(notes, finds, runs, left_out);
        left_out.pop();
    }
}

/// The empty cells that only one of the runs covers, each with 1 if that run goes across and -1 if it goes down.
fn loose_cells(notes: &Notes, runs: &[usize]) -> impl Iterator<Item = (Cell, i16)> {
    let cells = runs.iter().flat_map(|&run| notes.empty_in(notes.group(run)));
    cells.filter_map(|cell| match indices_at(notes, cell).map(|run| runs.contains(&run)) {
        [true, true] => None,
        [is_across, _] => Some((cell, if is_across { 1 } else { -1 })),
    })
}

struct Area(Vec<usize>);

impl Area {
    /// What each run that goes this way still lacks.
    fn lacking(&self, notes: &Notes, across: bool) -> impl Iterator<Item = i16> {
        let runs = self.0.iter().map(|&run| notes.group(run)).filter(move |run| run.is_horizontal() == across);
        runs.map(|run| notes.lacking(run).unwrap_or(0).into())
    }

    fn difference(&self, notes: &Notes) -> i16 {
        self.lacking(notes, true).sum::<i16>() - self.lacking(notes, false).sum::<i16>()
    }

    /// "The runs across at r2c1 and r3c1 still need 7+12 = 19."
    fn tell_total(&self, notes: &Notes, across: bool, is_terse: bool) -> Message {
        let runs = self.0.iter().map(|&run| notes.group(run)).filter(|run| run.is_horizontal() == across);
        let (rules, terms): (Vec<_>, Vec<_>) =
            sorted(runs.map(|run| (run.rule, notes.lacking(run).unwrap_or(0).to_string())).collect())
                .into_iter()
                .unzip();
        let total: i16 = self.lacking(notes, across).sum();
        let total =
            if terms.len() > 1 && !is_terse { format!("{} = {total}", terms.join("+")) } else { total.to_string() };
        let id = if across { "step-area-across" } else { "step-area-down" };
        message!(id, count = rules.len(), at = Value::Lines(rules), apart = "yes", total = total)
    }
}

impl Reason<Notes> for Area {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        self.0.iter().map(|&run| notes.group(run).rule).collect()
    }

    fn rule_out(&self, notes: &Notes, out: &mut Vec<Candidate>) {
        let loose: Vec<_> = loose_cells(notes, &self.0).collect();
        for (index, &(cell, sign)) in loose.iter().enumerate() {
            let rest = |digit: u8| self.difference(notes) - sign * i16::from(digit);
            let works = |&digit: &u8| match loose.get(1 - index) {
                Some(&(other, sign)) => notes.at(other).iter().any(|theirs| sign * i16::from(theirs) == rest(digit)),
                None => rest(digit) == 0,
            };
            notes.confine(cell, notes.at(cell).iter().filter(works).collect::<Digits>(), out);
        }
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let mut argument = [true, false].map(|across| self.tell_total(notes, across, conclusion.is_terse)).to_vec();
        let loose: Vec<_> = loose_cells(notes, &self.0).collect();
        let difference = self.difference(notes) * loose[0].1;
        let totals = [true, false].map(|across| self.lacking(notes, across).sum::<i16>());
        let subtraction = format!("{}−{} = {}", totals[0].max(totals[1]), totals[0].min(totals[1]), difference.abs());
        let subtraction = if conclusion.is_terse { difference.abs().to_string() } else { subtraction };
        let [(first, first_sign), (second, second_sign)] = loose[..] else {
            argument.push(message!("step-area-one", cell = loose[0].0, difference = subtraction));
            return argument;
        };
        let (id, first, second) = match difference {
            _ if first_sign == second_sign => ("step-area-sum", first, second),
            0 => ("step-area-equal", first, second),
            1.. => ("step-area-more", first, second),
            _ => ("step-area-more", second, first),
        };
        argument.push(message!(id, first = first, second = second, difference = subtraction));
        for (cell, gone) in notes.by_cell(&conclusion.removed).into_iter().filter(|_| !conclusion.is_terse) {
            let [(_, sign), (other, other_sign)] =
                if cell == loose[0].0 { [loose[0], loose[1]] } else { [loose[1], loose[0]] };
            // Only what the other cell would have to be for these digits is a reason.
            let partner =
                |digit: u8| u8::try_from((self.difference(notes) - sign * i16::from(digit)) * other_sign).ok();
            let partners = gone.iter().filter_map(partner).filter(|digit| (1..=9).contains(digit)).collect();
            let facts = notes.tell_notes([other], partners, conclusion);
            argument.extend(facts.into_iter().map(|fact| message!("step-other-cell", what = fact)));
        }
        notes.argue(argument, conclusion)
    }

    fn effort(&self, notes: &Notes) -> usize {
        3 * self.0.len() + 6 * loose_cells(notes, &self.0).count()
    }
}
