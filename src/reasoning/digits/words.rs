//! The phrases that the digit techniques share.

use super::{Group, Notes};
use crate::{
    basics::{Cell, Digits, Message, Rule, Step, Value, message},
    reasoning::{Candidate, Conclusion},
};

/// "2, 4 or 5", or "1 to 6".
pub(crate) fn any_of(digits: Digits) -> Value {
    match (digits.smallest(), digits.largest()) {
        (Some(least), Some(most)) if digits.len() > 3 && usize::from(most - least) + 1 == digits.len() => {
            message!("step-digit-range", least = least, most = most).into()
        }
        _ => Value::any(digits.iter()),
    }
}

/// "2, 4 and 5".
pub(crate) fn all_of(digits: Digits) -> Value {
    Value::all(digits.iter())
}

/// "So r3c4 cannot be 5."
pub(super) fn so_not(cell: Cell, digit: u8) -> Message {
    message!("step-so", what = message!("step-cells-not", count = 1, cells = cell, digits = digit))
}

impl Group {
    pub fn way(&self) -> &'static str {
        match self.rule {
            Rule::Row(_) => "row",
            Rule::Column(_) => "column",
            _ if self.is_horizontal() => "across",
            _ => "down",
        }
    }

    /// Lets a message name this group, through `$way` and `$label` (its number or its sum). A run is pointed `$at`
    /// where it has to be told `$apart` from another.
    pub fn named_in(&self, mut message: Message) -> Message {
        let line = Value::Lines(vec![self.rule]);
        message.values.push(("way".into(), self.way().into()));
        if matches!(self.rule, Rule::Across(_) | Rule::Down(_)) {
            message.values.extend([("label".into(), self.sum.unwrap_or(0).into()), ("at".into(), line)]);
        } else {
            message.values.push(("label".into(), line));
        }
        message
    }

    pub fn tell_has(&self, digits: Digits) -> Message {
        self.named_in(message!("step-group-has", digits = all_of(digits)))
    }
}

/// Has every mention of this run, in a message and in those within it, give the clue's cell.
fn add_clue(message: &mut Message, run: &Group) {
    fn within(value: &mut Value, run: &Group) {
        match value {
            Value::Message(message) => add_clue(message, run),
            Value::All(items) | Value::Any(items) => items.iter_mut().for_each(|item| within(item, run)),
            _ => {}
        }
    }
    let has = |name: &str, value: Value| message.values.iter().any(|ours| ours.0 == name && ours.1 == value);
    let is_named = has("at", Value::Lines(vec![run.rule])) && has("way", run.way().into());
    if is_named && !has("apart", "yes".into()) {
        message.values.push(("apart".into(), "yes".into()));
    }
    message.values.iter_mut().for_each(|(_, value)| within(value, run));
}

/// What a clause says of a cell: its message, and the digits in it.
type Fact = (&'static str, Digits);

/// One clause for each different fact, with all the cells that it is true of.
fn clauses(facts: impl IntoIterator<Item = (Cell, Fact)>) -> Vec<Message> {
    let mut alike: Vec<(Fact, Vec<Cell>)> = Vec::new();
    for (cell, fact) in facts {
        match alike.iter_mut().find(|(other, _)| *other == fact) {
            Some((_, cells)) => cells.push(cell),
            None => alike.push((fact, vec![cell])),
        }
    }
    let clause = |((id, digits), cells): (Fact, Vec<Cell>)| {
        message!(id, count = cells.len(), cells = Value::all(cells), digits = any_of(digits))
    };
    alike.into_iter().map(clause).collect()
}

/// Joins clauses that have commas and an "and" of their own.
pub(crate) fn joined(clauses: Vec<Message>) -> Value {
    let join = |first, second| message!("step-clauses", first = first, second = second);
    clauses.into_iter().reduce(join).map_or(Value::All(Vec::new()), Value::from)
}

impl Notes {
    /// Tells apart the runs of these steps that go the same way and have the same sum.
    pub(super) fn name_namesakes(&self, steps: &mut [Step]) {
        let runs: Vec<_> = steps.iter().flat_map(Step::uses).filter_map(|&rule| self.group_of(rule)).collect();
        for run in &runs {
            if matches!(run.rule, Rule::Across(_) | Rule::Down(_))
                && runs.iter().any(|other| other.rule != run.rule && (other.way(), other.sum) == (run.way(), run.sum))
            {
                for step in steps.iter_mut() {
                    let of_links = step.links.iter_mut().flat_map(|link| &mut link.argument);
                    of_links.chain(&mut step.argument).for_each(|sentence| add_clue(sentence, run));
                }
            }
        }
    }

    /// All that these cells can take, or which of the digits in question they cannot: whichever is shorter to say. A cell
    /// of which the step has said as much already is left out.
    pub fn tell_notes(&self, cells: impl IntoIterator<Item = Cell>, among: Digits, said: &Conclusion) -> Vec<Message> {
        let fact = |cell| match (self.at(cell), among - self.at(cell)) {
            (_, out) if out.is_empty() || !said.is_drawn && self.seen_at(cell, said).includes(out) => None,
            (left, _) if left.len() == 1 => Some(("step-cell-is", left)),
            (left, out) if !left.is_empty() && (left.len() <= out.len() || said.is_drawn && left.len() <= 4) => {
                Some(("step-cells-only", left))
            }
            (_, out) => Some(("step-cells-not", out)),
        };
        clauses(cells.into_iter().filter_map(|cell| Some((cell, fact(cell)?))))
    }

    /// What these eliminations take away, or what they leave if that is much less.
    pub fn tell_narrowed(&self, removed: &[Candidate]) -> Vec<Message> {
        clauses(self.by_cell(removed).into_iter().map(|(cell, gone)| match self.at(cell) - gone {
            left if left.len() == 1 => (cell, ("step-cell-is", left)),
            left if gone.len() > 2 && (1..=gone.len()).contains(&left.len()) => (cell, ("step-cells-only", left)),
            _ => (cell, ("step-cells-not", gone)),
        }))
    }

    /// The groups of a cell that already hold some of these digits, each with its share: the larger share first.
    pub fn holders(&self, cell: Cell, mut digits: Digits) -> Vec<(&Group, Digits)> {
        let mut holders: Vec<_> = self.groups_at(cell).map(|group| (group, self.written_in(group) & digits)).collect();
        holders.sort_by_key(|(_, share)| std::cmp::Reverse(share.len()));
        holders.retain_mut(|(_, share)| {
            *share &= digits;
            digits -= *share;
            !share.is_empty()
        });
        holders
    }

    /// Why a cell cannot take those of the digits that it cannot: earlier steps, the step's own groups, or what it sees.
    pub fn tell_excluded(&self, cell: Cell, digits: Digits, conclusion: &Conclusion) -> Vec<Message> {
        let mut left = digits - self.at(cell) - self.seen_at(cell, conclusion);
        let mut groups: Vec<_> = self.groups_at(cell).collect();
        groups.sort_by_key(|group| std::cmp::Reverse((self.written_in(group) & digits).len()));
        let mut held = Vec::new();
        for group in groups.into_iter().filter(|group| conclusion.rules.contains(&group.rule)) {
            let share = self.written_in(group) & left;
            held.extend((!share.is_empty()).then(|| group.tell_has(share)));
            left -= share;
        }
        let (id, named) = match digits - left {
            kept if kept.len() < left.len() && digits == self.digits() => ("step-narrowed-earlier", any_of(kept)),
            _ => ("step-excluded-earlier", all_of(left)),
        };
        let recalled = (!left.is_empty()).then(|| message!(id, cell = cell, digits = named));
        recalled.into_iter().chain(held).chain(self.tell_seen_where(conclusion, |at, _| at == cell)).collect()
    }

    /// "So r3c4 is 5.", or what is ruled out.
    pub fn tell_conclusion(&self, conclusion: &Conclusion) -> Message {
        match conclusion.placed.map(|placed| self.locate(placed)) {
            Some((cell, digit)) => message!("step-so-placed", cell = cell, digit = digit),
            None => message!("step-so", what = joined(self.tell_narrowed(&conclusion.removed))),
        }
    }

    /// An argument between what it sees and its conclusion. To place a digit, it first says what the cell could take.
    pub fn argue(&self, argument: Vec<Message>, conclusion: &Conclusion) -> Vec<Message> {
        let placed = conclusion.placed.map(|placed| self.locate(placed).0);
        let narrowed = placed.filter(|&cell| self.at(cell) | self.seen_at(cell, conclusion) != self.digits());
        let so_far = narrowed
            .filter(|_| !conclusion.is_terse)
            .map(|cell| message!("step-so-far", cell = cell, digits = any_of(self.at(cell))));
        let seen = self.tell_seen_where(conclusion, |_, _| true);
        seen.into_iter().chain(so_far).chain(argument).chain([self.tell_conclusion(conclusion)]).collect()
    }

    /// "Could r3c4 be 7?", an argument against that, and the answer.
    pub fn ask_and_refute(
        &self,
        cell: Cell,
        gone: Digits,
        argument: Vec<Message>,
        conclusion: &Conclusion,
    ) -> Vec<Message> {
        let question = message!("step-could-be", cell = cell, digits = any_of(gone));
        let answer =
            message!("step-so", what = message!("step-cells-not", count = 1, cells = cell, digits = any_of(gone)));
        let left =
            conclusion.placed.map(|placed| message!("step-leaves-bound", bound = self.locate(placed).1, cell = cell));
        [question].into_iter().chain(argument).chain([answer]).chain(left).collect()
    }

    /// [`Self::argue`] for an argument that allows only some digits. If that is shorter, it ends with why the cell that it
    /// places cannot take the rest of them.
    pub fn argue_within(&self, allowed: Digits, argument: Vec<Message>, conclusion: &Conclusion) -> Vec<Message> {
        let is_shorter = |&cell: &Cell| {
            let recalled = allowed - self.at(cell) - self.seen_at(cell, conclusion);
            (allowed & self.at(cell)).len() == 1 && recalled.len() <= self.at(cell).len()
        };
        let Some(cell) = conclusion.placed.map(|placed| self.locate(placed).0).filter(is_shorter) else {
            return self.argue(argument, conclusion);
        };
        let seen = self.tell_seen_where(conclusion, |at, _| at != cell);
        [seen, argument, self.tell_excluded(cell, allowed, conclusion), vec![self.tell_conclusion(conclusion)]].concat()
    }

    /// Why a digit cannot go in the other empty cells of a group.
    pub fn tell_no_other_home(&self, group: &Group, digit: u8, conclusion: &Conclusion) -> Vec<Message> {
        let others = self.empty_in(group).filter(|&cell| !self.at(cell).contains(digit));
        let (crossed, ruled_out): (Vec<_>, Vec<_>) =
            others.partition(|&cell| self.seen_at(cell, conclusion).contains(digit));
        let (count, is_shown) = (crossed.len(), !ruled_out.is_empty());
        let crossed = message!("step-no-home-crossed", digit = digit, count = count, crossed = Value::any(crossed));
        let shown = message!("step-no-home-shown", digit = digit, shown = Value::all(ruled_out));
        (count > 0).then(|| group.named_in(crossed)).into_iter().chain(is_shown.then_some(shown)).collect()
    }
}
