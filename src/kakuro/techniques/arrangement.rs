//! Which digits a cell keeps when the whole run has to be filled in around it.

use super::words::{is_short, listed, run_needs, tell_completions};
use crate::{
    basics::{Cell, Digits, Message, Rule, Value, message},
    reasoning::{
        Candidate, Conclusion, Finds, Joining, Position, Reason,
        digits::{
            Group, Notes, arrangeable, terms,
            words::{all_of, any_of},
        },
        length,
    },
};

/// The most ways for the other cells that a step goes through one by one.
const MAX_FILLINGS: usize = 5;

pub(super) fn find(notes: &Notes, finds: &mut Finds<Notes>) {
    for (run, group) in notes.open_groups() {
        if !finds.spend() {
            return;
        }
        for (place, (&cell, kept)) in group.cells.iter().zip(arrangeable(notes, group)).enumerate() {
            let mut removed = Vec::new();
            notes.confine(cell, kept, &mut removed);
            finds.offer_with(Arrangement { run, place, cell }, removed);
        }
    }
}

struct Arrangement {
    run: usize,
    /// The cell's index in the run.
    place: usize,
    cell: Cell,
}

impl Arrangement {
    fn others(&self, notes: &Notes) -> Vec<Cell> {
        notes.empty_in(notes.group(self.run)).filter(|&cell| cell != self.cell).collect()
    }

    /// "r3c4 and r3c5 can only make 7+9 or 8+9, which leaves 4 or 5", if the other cells have few ways.
    fn tell_by_rest(&self, notes: &Notes, run: &Group, conclusion: &Conclusion) -> Option<Vec<Message>> {
        let (others, lacking) = (self.others(notes), notes.lacking(run)?);
        let ways = Some(notes.fillings(&others)).filter(|ways| others.len() > 1 && ways.len() <= MAX_FILLINGS)?;
        let rest = |way: &Digits| Digits::only(lacking.saturating_sub(way.total()).min(10));
        let left = Digits::in_any(ways.iter().map(|way| rest(way) - *way - notes.written_in(run)));
        let repeated = Digits::in_any(ways.iter().map(rest)) - left;
        let (cells, sets) = (Value::all(others), Value::any(ways.into_iter().map(Value::Sum)));
        let id = if notes.written_in(run).is_empty() { "step-in-group" } else { "step-lacks-and" };
        let what = message!("step-others-make", cells = cells, sets = sets);
        let leaves = if repeated.is_empty() { "step-leaves-bound" } else { "step-leaves-unrepeated" };
        let argument = vec![
            run.named_in(message!(id, lacking = lacking, what = what)),
            message!(leaves, bound = any_of(left), cell = self.cell, repeated = any_of(repeated)),
        ];
        let mut argument = notes.argue_within(left, argument, conclusion);
        let says_all = (notes.at(self.cell) - left).len() == conclusion.removed.len();
        argument.truncate(argument.len() - usize::from(says_all && conclusion.placed.is_none()));
        Some(argument)
    }

    /// "With 1 to 6 in r8c5, the empty cells make at most 6+5+4+3+2 = 20", if that misses the sum.
    fn tell_by_extreme(&self, notes: &Notes, run: &Group, gone: Digits) -> Option<Vec<Message>> {
        let (lacking, cells) = (notes.lacking(run)?, notes.empty_in(run).collect::<Vec<_>>());
        let (mut supposing, mut kept) = (notes.clone(), Vec::new());
        notes.confine(self.cell, gone, &mut kept);
        supposing.set_all(&kept, false);
        [true, false].into_iter().find_map(|highest| {
            let filling = supposing.extreme_filling(&cells, highest);
            let total: u8 = filling.iter().sum();
            let misses = filling[..cells.len()].iter().all(|&digit| digit > 0)
                && if highest { total < lacking } else { total > lacking };
            let id = if highest { "step-with-at-most" } else { "step-with-at-least" };
            let missed =
                message!(id, digits = any_of(gone), cell = self.cell, terms = terms(&cells, filling), total = total);
            misses
                .then(|| vec![run.named_in(message!("step-run-lacks", lacking = lacking, count = cells.len())), missed])
        })
    }

    /// Goes through the combinations that have a digit that is `gone`, and says what stops it in each.
    fn tell_by_combinations(&self, notes: &Notes, run: &Group, gone: Digits) -> Vec<Message> {
        let others = self.others(notes);
        if run.sum.is_none() {
            let what = notes.obstacle(&others, Digits::ALL, Some((self.cell, gone)));
            return vec![run.named_in(message!("step-in-group", what = what))];
        }
        let with_gone: Vec<_> = notes.completions(run).filter(|&set| !(set & gone).is_empty()).collect();
        let opening = if is_short(notes.completions(run)) || with_gone.is_empty() {
            tell_completions(notes, run)
        } else {
            let sets = Value::any(with_gone.iter().copied().map(Value::Sum));
            run_needs(notes, run, None, message!("step-sets-with", digits = any_of(gone), sets = sets))
        };
        [opening, notes.tell_obstacles("step-with-sets", &others, &with_gone, Some((self.cell, gone)))].concat()
    }

    /// The same after "r3c4 and r3c5 take 8 and 9, which leaves 4", if some of the other cells use digits up.
    fn tell_by_locked(&self, notes: &Notes, run: &Group, gone: Digits) -> Option<Vec<Message>> {
        let mut others = self.others(notes);
        let is_locked = |cells: &[Cell], digits: Digits| cells.len() == digits.len();
        let (cells, taken) = notes.fewest_cells(&others, Digits::ALL, &is_locked)?;
        others.retain(|cell| !cells.contains(cell));
        let rest = notes.lacking(run)?.checked_sub(taken.total()).filter(|_| !others.is_empty())?;
        let sets: Vec<_> = notes.completions(run).filter(|set| set.includes(taken)).map(|set| set - taken).collect();
        let take = message!("step-cells-take", count = cells.len(), cells = Value::all(cells), digits = all_of(taken));
        let mut argument = vec![
            run.named_in(message!("step-in-group", what = take)),
            message!("step-leaves-sum", rest = rest, count = others.len() + 1, what = listed(sets.iter().copied())),
        ];
        let with_gone: Vec<_> = sets.iter().copied().filter(|&set| !(set & gone).is_empty()).collect();
        argument.extend(notes.tell_obstacles("step-with-sets", &others, &with_gone, Some((self.cell, gone))));
        Some(argument)
    }
}

impl Reason<Notes> for Arrangement {
    fn rules(&self, notes: &Notes) -> Vec<Rule> {
        vec![notes.group(self.run).rule]
    }

    fn rule_out(&self, notes: &Notes, out: &mut Vec<Candidate>) {
        notes.confine(self.cell, arrangeable(notes, notes.group(self.run))[self.place], out);
    }

    fn joining(&self) -> Joining {
        Joining::SameRules
    }

    fn is_piecemeal(&self) -> bool {
        true
    }

    fn argues_from(&self, notes: &Notes, _named: Vec<Cell>) -> Vec<Cell> {
        self.others(notes)
    }

    fn tell(&self, notes: &Notes, conclusion: &Conclusion) -> Vec<Message> {
        let run = notes.group(self.run);
        let gone = conclusion.removed.iter().map(|&candidate| notes.locate(candidate).1).collect();
        let supposed = self.tell_by_extreme(notes, run, gone).into_iter().chain(self.tell_by_locked(notes, run, gone));
        let supposed = supposed.chain([self.tell_by_combinations(notes, run, gone)]);
        let supposed = supposed.map(|argument| {
            if conclusion.is_drawn {
                notes.ask_and_refute(self.cell, gone, argument, conclusion)
            } else {
                notes.argue(argument, conclusion)
            }
        });
        let arguments = self.tell_by_rest(notes, run, conclusion).into_iter().chain(supposed);
        arguments.min_by_key(|argument| length(argument)).unwrap_or_default()
    }

    fn effort(&self, notes: &Notes) -> usize {
        let run = notes.group(self.run);
        2 * notes.empty_in(run).count() + notes.completions(run).count().min(8)
    }
}
