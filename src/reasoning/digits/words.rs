//! The phrases that the digit techniques share.

use super::{Group, Notes};
use crate::{
    basics::{Cell, Digits, Message, Rule, Value, message},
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

impl Group {
    /// Lets a message name this group, through `$way` and `$label`: its number or its sum.
    pub fn named_in(&self, mut message: Message) -> Message {
        let (way, label) = match self.rule {
            Rule::Row(row) => ("row", row + 1),
            Rule::Column(col) => ("column", col + 1),
            _ => (if self.is_horizontal() { "across" } else { "down" }, self.sum.unwrap_or(0)),
        };
        message.values.extend([("way".into(), way.into()), ("label".into(), label.into())]);
        message
    }
}

/// One clause for each different thing to say, with all the cells that it is said of.
fn clauses(facts: impl IntoIterator<Item = (Cell, &'static str, Digits)>) -> Vec<Message> {
    let mut alike: Vec<(&'static str, Digits, Vec<Cell>)> = Vec::new();
    for (cell, id, digits) in facts {
        match alike.iter_mut().find(|other| (other.0, other.1) == (id, digits)) {
            Some((.., cells)) => cells.push(cell),
            None => alike.push((id, digits, vec![cell])),
        }
    }
    let clause = |(id, digits, cells): (&'static str, Digits, Vec<Cell>)| {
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
    /// "r1c2 and r1c3 can only be 1 or 2", as the notes stand.
    pub fn tell_notes(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<Message> {
        clauses(cells.into_iter().map(|cell| (cell, "step-cells-only", self.at(cell))))
    }

    /// What these eliminations leave or take, whichever is shorter to say.
    pub fn tell_narrowed(&self, removed: &[Candidate]) -> Vec<Message> {
        clauses(self.by_cell(removed).into_iter().map(|(cell, gone)| match self.at(cell) - gone {
            left if left.len() == 1 => (cell, "step-cell-is", left),
            left if !left.is_empty() && left.len() <= gone.len().max(2) => (cell, "step-cells-only", left),
            _ => (cell, "step-cells-not", gone),
        }))
    }

    /// "So r3c4 is 5.", or what is ruled out.
    pub fn tell_conclusion(&self, conclusion: &Conclusion) -> Message {
        match conclusion.placed.map(|placed| self.locate(placed)) {
            Some((cell, digit)) => message!("step-so-placed", cell = cell, digit = digit),
            None => message!("step-so", what = joined(self.tell_narrowed(&conclusion.removed))),
        }
    }

    /// An argument with its conclusion. If it places a digit by ruling out the rest, it first says what the rest are.
    pub fn argue(&self, mut argument: Vec<Message>, conclusion: &Conclusion) -> Vec<Message> {
        if let Some((cell, _)) = conclusion.placed.map(|placed| self.locate(placed))
            && self.at(cell) != self.digits()
        {
            argument.insert(0, message!("step-so-far", cell = cell, digits = any_of(self.at(cell))));
        }
        argument.push(self.tell_conclusion(conclusion));
        argument
    }

    /// Why a digit cannot go in the other empty cells of a group.
    pub fn tell_no_other_home(&self, group: &Group, digit: u8) -> Option<Message> {
        let others = self.empty_in(group).filter(|&cell| !self.at(cell).contains(digit));
        let (crossed, ruled_out): (Vec<_>, Vec<_>) =
            others.partition(|&cell| self.written_in(self.crossing(group, cell)).contains(digit));
        let id = match (crossed.is_empty(), ruled_out.is_empty()) {
            (true, true) => return None,
            (false, true) => "step-no-home-crossed",
            (true, false) => "step-no-home-shown",
            (false, false) => "step-no-home-both",
        };
        let count = crossed.len();
        let (crossed, shown) = (Value::any(crossed), Value::any(ruled_out));
        Some(group.named_in(message!(id, digit = digit, count = count, crossed = crossed, shown = shown)))
    }
}
