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

    pub fn tell_has(&self, digits: Digits) -> Message {
        self.named_in(message!("step-group-has", digits = all_of(digits)))
    }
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
    /// Which of the digits in question these cells of a group can take, or cannot: whichever is shorter to say.
    pub fn tell_notes(&self, group: &Group, cells: impl IntoIterator<Item = Cell>, among: Digits) -> Vec<Message> {
        let fact = |cell| match (self.at(cell) & among, among - self.at(cell)) {
            (_, out) if out.is_empty() => None,
            (left, _) if left.len() == 1 => Some(("step-cell-is", left)),
            (left, out) if !left.is_empty() && left.len() <= out.len() => Some(("step-cells-only", left)),
            (_, out) if self.written_in(self.crossing(group, cell)).includes(out) => Some(("step-cells-crossed", out)),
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
    pub fn holders(&self, cell: Cell, digits: Digits) -> impl Iterator<Item = (&Group, Digits)> {
        let [mut first, mut second] = self.groups_at(cell).map(|group| (group, self.written_in(group) & digits));
        if second.1.len() > first.1.len() {
            (first, second) = (second, first);
        }
        second.1 -= first.1;
        [first, second].into_iter().filter(|(_, share)| !share.is_empty())
    }

    /// Those of the digits that only earlier steps keep out of a cell.
    pub fn ruled_out_earlier(&self, cell: Cell, digits: Digits) -> Digits {
        digits - self.at(cell) - Digits::in_any(self.holders(cell, digits).map(|(_, share)| share))
    }

    /// Why a cell cannot take those of the digits that it cannot.
    pub fn tell_excluded(&self, cell: Cell, digits: Digits) -> Vec<Message> {
        let earlier = self.ruled_out_earlier(cell, digits);
        let (id, named) = match digits - earlier {
            left if left.len() < earlier.len() && digits == self.digits() => ("step-narrowed-earlier", any_of(left)),
            _ => ("step-excluded-earlier", all_of(earlier)),
        };
        let recalled = (!earlier.is_empty()).then(|| message!(id, cell = cell, digits = named));
        recalled.into_iter().chain(self.holders(cell, digits).map(|(group, share)| group.tell_has(share))).collect()
    }

    /// "So r3c4 is 5.", or what is ruled out.
    pub fn tell_conclusion(&self, conclusion: &Conclusion) -> Message {
        match conclusion.placed.map(|placed| self.locate(placed)) {
            Some((cell, digit)) => message!("step-so-placed", cell = cell, digit = digit),
            None => message!("step-so", what = joined(self.tell_narrowed(&conclusion.removed))),
        }
    }

    /// An argument that rules digits out, with its conclusion. To place a digit, it first says what there was.
    pub fn argue(&self, mut argument: Vec<Message>, conclusion: &Conclusion) -> Vec<Message> {
        if let Some((cell, _)) = conclusion.placed.map(|placed| self.locate(placed))
            && self.at(cell) != self.digits()
        {
            argument.insert(0, message!("step-so-far", cell = cell, digits = any_of(self.at(cell))));
        }
        argument.push(self.tell_conclusion(conclusion));
        argument
    }

    /// The cell that is placed, if it is shorter to say why it cannot take the rest of `allowed` than what it could.
    pub fn placed_within(&self, allowed: Digits, conclusion: &Conclusion) -> Option<Cell> {
        let (cell, _) = self.locate(conclusion.placed?);
        ((allowed & self.at(cell)).len() == 1 && allowed.len() <= self.at(cell).len() + 1).then_some(cell)
    }

    /// An argument that allows only some digits, with its conclusion.
    pub fn argue_within(&self, allowed: Digits, mut argument: Vec<Message>, conclusion: &Conclusion) -> Vec<Message> {
        let Some(cell) = self.placed_within(allowed, conclusion) else { return self.argue(argument, conclusion) };
        argument.extend(self.tell_excluded(cell, allowed));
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
        let (crossed, shown) = (Value::any(crossed), Value::all(ruled_out));
        Some(group.named_in(message!(id, digit = digit, count = count, crossed = crossed, shown = shown)))
    }
}
