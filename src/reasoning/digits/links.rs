//! Following a supposed digit from rule to rule.

use super::{
    Group, Notes, arrangeable, terms,
    words::{all_of, joined, so_not},
};
use crate::{
    basics::{Cell, Digits, Message, Rule, Value, message},
    reasoning::{Candidate, Conclusion, Position, contradiction::Suppose, length, shortening::MAX_LINK_LENGTH},
};

/// In a run with no more undecided cells than this, every arrangement can be seen at a glance.
const FEW_CELLS: usize = 3;

/// So many ways to fill a run's cells can be listed.
const FEW_WAYS: usize = 4;

impl Notes {
    /// The digits that are alone in a cell of the group, and those of them that are alone in two.
    fn settled_in(&self, group: &Group) -> (Digits, Digits) {
        let alone = group.cells.iter().map(|&cell| self.at(cell)).filter(|digits| digits.len() == 1);
        alone.fold((Digits::NONE, Digits::NONE), |(once, twice), digit| (once | digit, twice | once & digit))
    }

    /// Each cell's candidates after naked singles, the run's combinations and hidden singles are applied once.
    fn at_a_glance(&self, group: &Group) -> [Digits; 9] {
        let (settled, twice) = self.settled_in(group);
        let fitting = self.fitting(group).filter(|set| set.includes(settled - self.written_in(group)));
        let (usable, needed) = (Digits::in_any(fitting.clone()), Digits::in_all(fitting));
        let homed_once: Digits = needed.iter().filter(|&digit| self.homes(group, digit).count() == 1).collect();
        let mut left = [Digits::NONE; 9];
        for (left, &cell) in left.iter_mut().zip(&group.cells) {
            let digits = self.at(cell);
            *left = match (digits & homed_once).len() {
                _ if !self.is_empty(cell) => digits - twice,
                _ if digits.len() == 1 => (digits & usable) - twice,
                0 => (digits & usable) - settled,
                1 => digits & homed_once,
                _ => Digits::NONE,
            };
        }
        left
    }

    /// The locked set behind eliminations that are not seen at a glance.
    fn locked_set_behind(&self, group: &Group, removed: &[Candidate]) -> Option<(Vec<Cell>, Digits)> {
        let (mut plain, gone) = (Vec::new(), self.by_cell(removed));
        self.enforce(group.rule, false, &mut plain);
        let explains = |cells: &[Cell], digits: Digits| {
            cells.len() == digits.len()
                && gone.iter().all(|(cell, gone)| digits.includes(*gone) && !cells.contains(cell))
        };
        removed
            .iter()
            .any(|candidate| !plain.contains(candidate))
            .then(|| self.fewest_cells(&group.cells, Digits::ALL, &explains))?
    }

    /// Why the empty cells of a run cannot make what it lacks: too much, too little, or none of their few ways.
    fn tell_missed_sum(&self, run: &Group) -> Message {
        let (cells, lacking) = (self.empty_in(run).collect::<Vec<_>>(), self.lacking(run).unwrap_or(0));
        let [most, least] = [true, false].map(|highest| self.extreme_filling(&cells, highest));
        let bound = |id: &'static str, filling: [u8; 9]| {
            let total: u8 = filling.iter().sum();
            message!(id, cells = Value::all(cells.iter().copied()), terms = terms(&cells, filling), total = total)
                .into()
        };
        let written = self.written_in(run);
        if cells.is_empty() || run.sum.is_some_and(|sum| written.total() >= sum) {
            let id = if cells.is_empty() { "step-broken-total" } else { "step-broken-full" };
            return run.named_in(message!(id, total = written.total()));
        }
        if let ([cell], true) = (&cells[..], run.sum.is_some()) {
            return run.named_in(message!("step-broken-last", cell = *cell, lacking = lacking));
        }
        let ways = self.fillings(&cells);
        let what: Value = if ways.len() <= FEW_WAYS {
            let sets = Value::any(ways.into_iter().map(Value::Sum));
            message!("step-others-make", cells = Value::all(cells), sets = sets).into()
        } else if most.iter().sum::<u8>() < lacking {
            bound("step-others-at-most", most)
        } else if least.iter().sum::<u8>() > lacking {
            bound("step-others-at-least", least)
        } else {
            let sets: Vec<_> = self.completions(run).collect();
            let by_sets = self.tell_obstacles("step-broken-with", &cells, &sets, None);
            let by_notes = self.tell_notes(cells, self.digits() - self.written_in(run), &Conclusion::default());
            joined(if length(&by_sets) <= length(&by_notes) { by_sets } else { by_notes })
        };
        let id = if self.written_in(run).is_empty() { "step-broken-whole" } else { "step-broken-rest" };
        let told = run.named_in(message!(id, lacking = lacking, what = what));
        if length(std::slice::from_ref(&told)) <= MAX_LINK_LENGTH {
            told
        } else {
            run.named_in(message!("step-broken-sum"))
        }
    }

    /// Why one cell of a run loses one digit, if few sums could go with it.
    fn tell_unfit_rest(&self, run: &Group, gone: &[(Cell, Digits)]) -> Option<Message> {
        let &[(cell, digits)] = gone else { return None };
        let digit = digits.single().filter(|_| run.sum.is_some())?;
        let rests: Vec<_> = self.completions(run).filter(|set| set.contains(digit)).map(|set| set - digits).collect();
        let sets = Value::any(rests.iter().copied().map(Value::Sum));
        (1..=2).contains(&rests.len()).then(|| message!("step-by-rest", cell = cell, digit = digit, sets = sets))
    }

    /// What a sign leaves of its smaller cell and of its larger one.
    fn across_sign(&self, smaller: Cell, larger: Cell) -> [Digits; 2] {
        let below = Digits::up_to(self.at(larger).largest().unwrap_or(1) - 1);
        [self.at(smaller) & below, self.at(larger) - Digits::up_to(self.at(smaller).smallest().unwrap_or(9))]
    }

    fn keep_only(&self, cells: &[Cell], left: &[Digits], out: &mut Vec<Candidate>) -> bool {
        cells.iter().zip(left).all(|(&cell, &left)| {
            self.confine(cell, left, out);
            !left.is_empty()
        })
    }
}

impl Suppose for Notes {
    const TELLS_STRIKES: bool = true;

    fn displaced_by(&self, supposed: Candidate) -> Vec<Candidate> {
        let ((cell, digit), mut displaced) = (self.locate(supposed), Vec::new());
        self.confine(cell, Digits::only(digit), &mut displaced);
        displaced
    }

    fn rules_over(&self, candidate: Candidate, found: &mut Vec<Rule>) {
        let (cell, _) = self.locate(candidate);
        found.extend(self.groups_at(cell).map(|group| group.rule));
        let signs = self.signs().iter().filter(|&&(smaller, larger)| cell == smaller || cell == larger);
        found.extend(signs.map(|&(smaller, larger)| Rule::Sign(smaller, larger)));
    }

    fn enforce(&self, rule: Rule, thorough: bool, out: &mut Vec<Candidate>) -> bool {
        if let Rule::Sign(smaller, larger) = rule {
            return self.keep_only(&[smaller, larger], &self.across_sign(smaller, larger), out);
        }
        self.group_of(rule).is_none_or(|group| {
            let undecided = group.cells.iter().filter(|&&cell| self.at(cell).len() > 1).count();
            let is_plain = group.sum.is_some() && undecided <= FEW_CELLS;
            let left = if thorough || is_plain { arrangeable(self, group) } else { self.at_a_glance(group) };
            self.keep_only(&group.cells, &left, out)
        })
    }

    fn forced_moves(&self, _: Rule, removed: &[Candidate]) -> Vec<Candidate> {
        let last_of = |slot| {
            let mut left = self.live(slot).filter(|one| !removed.contains(one));
            left.next().filter(|_| left.next().is_none())
        };
        self.slots_of(removed).into_iter().filter_map(last_of).collect()
    }

    fn tell_supposed(&self, supposed: Candidate) -> Message {
        let (cell, digit) = self.locate(supposed);
        message!("step-suppose-digit", cell = cell, digit = digit)
    }

    fn tell_forced(&self, rule: Rule, removed: &[Candidate]) -> Message {
        let (what, gone) = (joined(self.tell_narrowed(removed)), self.by_cell(removed));
        let Some(group) = self.group_of(rule) else {
            let Rule::Sign(smaller, larger) = rule else { unreachable!("digits obey only groups and signs") };
            let (cell, other, way) =
                if gone[0].0 == larger { (larger, smaller, "above") } else { (smaller, larger, "below") };
            return message!("step-by-sign", cell = cell, way = way, other = other, what = what);
        };
        let (all_gone, (settled, _)) = (Digits::in_any(gone.iter().map(|&(_, digits)| digits)), self.settled_in(group));
        let needed = Digits::in_all(self.completions(group));
        let only_home = |&(cell, gone): &(Cell, Digits)| {
            let is_only_home = |&digit: &u8| needed.contains(digit) && self.homes(group, digit).count() == 1;
            Some((cell, (self.at(cell) - gone).single().filter(is_only_home)?))
        };
        group.named_in(if settled.includes(all_gone) {
            message!("step-by-repeat", digits = all_of(all_gone), what = what)
        } else if group.sum.is_some() && self.empty_in(group).count() == 1 {
            message!("step-by-sum", what = what)
        } else if let Some((cell, digit)) = only_home(&gone[0]).filter(|_| gone.len() == 1) {
            message!("step-by-home", cell = cell, digit = digit)
        } else if let Some((cells, digits)) = self.locked_set_behind(group, removed) {
            message!("step-by-set", what = what, cells = Value::all(cells), digits = all_of(digits))
        } else {
            self.tell_unfit_rest(group, &gone).unwrap_or_else(|| message!("step-by-sum", what = what))
        })
    }

    fn tell_broken(&self, rule: Rule) -> Message {
        let Some(group) = self.group_of(rule) else {
            let Rule::Sign(smaller, larger) = rule else { unreachable!("digits obey only groups and signs") };
            return match [smaller, larger].into_iter().find(|&cell| self.at(cell).is_empty()) {
                Some(cell) => message!("step-broken-empty", cell = cell),
                None => message!("step-broken-sign", smaller = smaller, larger = larger),
            };
        };
        let (settled, twice) = self.settled_in(group);
        let homeless = (Digits::in_all(self.completions(group)) - self.noted_in(group)).smallest();
        let is_last = group.sum.is_some() && self.empty_in(group).count() == 1;
        let emptied = self.empty_in(group).find(|&cell| self.at(cell).is_empty());
        let starved = self.empty_in(group).find(|&cell| self.at(cell).len() > 1 && settled.includes(self.at(cell)));
        let crowded = self.fewest_cells(&group.cells, Digits::ALL, &|cells, digits| digits.len() < cells.len());
        group.named_in(match (emptied, twice.smallest(), starved, homeless.filter(|_| !is_last), crowded) {
            (Some(cell), ..) => message!("step-broken-empty", cell = cell),
            (_, Some(digit), ..) => message!("step-broken-twice", digit = digit),
            (_, _, Some(cell), ..) => message!("step-broken-cell", cell = cell),
            (.., Some(digit), _) => message!("step-broken-no-home", digit = digit),
            (.., Some((cells, digits))) => {
                message!("step-broken-crowded", cells = Value::all(cells), digits = all_of(digits))
            }
            _ => return self.tell_missed_sum(group),
        })
    }

    fn tell_refuted(&self, supposed: Candidate, conclusion: &Conclusion) -> Vec<Message> {
        let (cell, digit) = self.locate(supposed);
        let left = |placed| message!("step-leaves-bound", bound = self.locate(placed).1, cell = cell);
        [so_not(cell, digit)].into_iter().chain(conclusion.placed.map(left)).collect()
    }
}
