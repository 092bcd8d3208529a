//! The filled cells that a step leans on from outside its rules, and how it names them.

use super::{Notes, words::all_of};
use crate::{
    basics::{Cell, Digits, Message, Rule, Value, message},
    reasoning::{Candidate, Conclusion, sorted},
};

/// Past this many sentences, one sums them up, and the notes on the board show the rest.
const MAX_SENTENCES: usize = 2;

impl Notes {
    /// A few filled cells that between them exclude these candidates.
    pub(super) fn filled_behind(&self, excluded: &[Candidate]) -> Vec<Cell> {
        let holders = |&candidate: &Candidate| -> Vec<Cell> {
            let (cell, digit) = self.locate(candidate);
            let peers = self.groups_at(cell).flat_map(|group| &group.cells);
            peers.copied().filter(|&peer| self.written[peer] == digit).collect()
        };
        let mut choices: Vec<_> = excluded.iter().map(holders).collect();
        let mut causes = Vec::new();
        // A candidate that only one cell excludes goes first; otherwise the cell that excludes the most is taken.
        while let Some(fewest) = choices.iter().min_by_key(|cells| cells.len()) {
            let uses = |cell: &&Cell| choices.iter().filter(|cells| cells.contains(cell)).count();
            let Some(&best) = fewest.iter().max_by_key(uses) else { break };
            choices.retain(|cells| !cells.contains(&best));
            causes.push(best);
        }
        sorted(causes)
    }

    /// The digits that a step sees to be excluded from a cell.
    pub fn seen_at(&self, cell: Cell, conclusion: &Conclusion) -> Digits {
        let seen = conclusion.seen.iter().map(|&candidate| self.locate(candidate));
        seen.filter(|&(other, _)| other == cell).map(|(_, digit)| digit).collect()
    }

    /// "r1c5 cannot be 2 or 3 (already in its row)", for those of the seen candidates that are `wanted`.
    pub fn tell_seen_where(&self, conclusion: &Conclusion, wanted: impl Fn(Cell, u8) -> bool) -> Vec<Message> {
        let seen = &conclusion.seen;
        let causes = self.filled_behind(seen);
        let placed = conclusion.placed.map(|placed| self.locate(placed).0);
        let is_wanted = |&candidate: &Candidate| {
            let (cell, digit) = self.locate(candidate);
            wanted(cell, digit) && (!conclusion.is_drawn || placed == Some(cell))
        };
        let by_cell = self.by_cell(&seen.iter().copied().filter(is_wanted).collect::<Vec<_>>());
        let mut alike: Vec<((Digits, &str), Vec<Cell>)> = Vec::new();
        for &(cell, digits) in &by_cell {
            let fact = (digits, self.lines_holding(cell, digits, &causes));
            match alike.iter_mut().find(|(other, _)| *other == fact) {
                Some((_, cells)) => cells.push(cell),
                None => alike.push((fact, vec![cell])),
            }
        }
        if alike.len() > if conclusion.is_terse { 1 } else { MAX_SENTENCES } {
            let digits = Digits::in_any(by_cell.iter().map(|&(_, digits)| digits));
            let is_runs = matches!(self.group(0).rule, Rule::Across(_) | Rule::Down(_));
            let id = if is_runs { "step-seen-in-runs" } else { "step-seen-in-lines" };
            return vec![message!(id, digits = all_of(digits), count = digits.len())];
        }
        let sentence = |((digits, lines), cells): ((Digits, &str), Vec<Cell>)| {
            // Never a range: each digit that is lit is named.
            let digits = Value::any(digits.iter());
            message!("step-seen", count = cells.len(), cells = Value::all(cells), digits = digits, lines = lines)
        };
        alike.into_iter().map(sentence).collect()
    }

    /// Which of a cell's groups have the `causes` that hold these digits.
    fn lines_holding(&self, cell: Cell, digits: Digits, causes: &[Cell]) -> &'static str {
        let holds_all = |group: &&super::Group| {
            let held = causes.iter().filter(|cause| group.cells.contains(cause)).map(|&cause| self.written[cause]);
            held.collect::<Digits>().includes(digits)
        };
        self.groups_at(cell).find(holds_all).map_or("both", |group| group.way())
    }
}
