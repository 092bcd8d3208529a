//! Following a supposed digit from rule to rule.

use super::{
    Group, Notes, arrangeable, terms,
    words::{all_of, joined},
};
use crate::{
    basics::{Cell, Digits, Message, Rule, Value, message},
    reasoning::{Candidate, Conclusion, contradiction::Suppose, length},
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
            message!(id, cells = Value::all(cells.iter().copied()), terms = terms(filling), total = total).into()
        };
        let ways = self.fillings(&cells);
        let what: Value = if cells.len() > 1 && ways.len() <= FEW_WAYS {
            let sets = Value::any(ways.into_iter().map(Value::Sum));
            message!("step-others-make", cells = Value::all(cells), sets = sets).into()
        } else if cells.len() > 1 && most.iter().sum::<u8>() < lacking {
            bound("step-others-at-most", most)
        } else if cells.len() > 1 && least.iter().sum::<u8>() > lacking {
            bound("step-others-at-least", least)
        } else {
            let sets: Vec<_> = self.completions(run).collect();
            let by_sets = self.tell_obstacles("step-broken-with", &cells, &sets, None);
            let by_notes = self.tell_notes(cells, self.digits() - self.written_in(run), &Conclusion::default());
            joined(if length(&by_sets) <= length(&by_notes) { by_sets } else { by_notes })
        };
        let id = if self.written_in(run).is_empty() { "step-broken-whole" } else { "step-broken-rest" };
        message!(id, lacking = lacking, what = what)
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

    fn tell_forced(&self, rule: Rule, removed: &[Candidate]) -> Vec<Message> {
        let what = Value::all(self.tell_narrowed(removed));
        let Some(group) = self.group_of(rule) else {
            return vec![message!("step-by-sign", what = what)];
        };
        let because = match self.locked_set_behind(group, removed) {
            Some((cells, digits)) => {
                message!("step-by-set", what = what, cells = Value::all(cells), digits = all_of(digits))
            }
            None => message!("step-by-group", what = what),
        };
        vec![group.named_in(because)]
    }

    fn tell_broken(&self, rule: Rule) -> Message {
        let Some(group) = self.group_of(rule) else {
            let Rule::Sign(smaller, larger) = rule else { unreachable!("digits obey only groups and signs") };
            return message!("step-broken-sign", smaller = smaller, larger = larger);
        };
        let (settled, twice) = self.settled_in(group);
        let homeless = Digits::in_all(self.completions(group)) - self.noted_in(group);
        let starved = self.empty_in(group).find(|&cell| self.at(cell).len() > 1 && settled.includes(self.at(cell)));
        let crowded = self.fewest_cells(&group.cells, Digits::ALL, &|cells, digits| digits.len() < cells.len());
        group.named_in(match (twice.smallest(), starved, homeless.smallest(), crowded) {
            (Some(digit), ..) => message!("step-broken-twice", digit = digit),
            (_, Some(cell), ..) => message!("step-broken-cell", cell = cell),
            (.., Some(digit), _) => message!("step-broken-no-home", digit = digit),
            (.., Some((cells, digits))) => {
                message!("step-broken-crowded", cells = Value::all(cells), digits = all_of(digits))
            }
            _ => self.tell_missed_sum(group),
        })
    }

    fn tell_supposed(&self, supposed: Candidate, mut story: Vec<Message>, conclusion: &Conclusion) -> Vec<Message> {
        let (cell, digit) = self.locate(supposed);
        story.insert(0, message!("step-suppose-digit", cell = cell, digit = digit));
        if conclusion.placed.is_some() {
            return self.argue(story, conclusion);
        }
        story.push(message!("step-so", what = message!("step-cells-not", count = 1, cells = cell, digits = digit)));
        [self.tell_seen_where(conclusion, |_, _| true), story].concat()
    }
}
