//! Rows, columns and runs: cells that hold different digits.

use super::Notes;
use crate::basics::{Cell, Digits, Rule, arrange};

pub(crate) struct Group {
    pub rule: Rule,
    pub cells: Vec<Cell>,
    pub sum: Option<u8>,
    /// The sets of digits that it may hold.
    pub combos: Vec<Digits>,
}

impl Group {
    pub fn is_horizontal(&self) -> bool {
        matches!(self.rule, Rule::Row(_) | Rule::Across(_))
    }
}

impl Notes {
    /// The sets of digits that complete a group, going by what is written in it.
    pub fn completions(&self, group: &Group) -> impl Iterator<Item = Digits> + Clone {
        let written = self.written_in(group);
        group.combos.iter().filter(move |combo| combo.includes(written)).map(move |&combo| combo - written)
    }

    /// The completions that give every empty cell a digit, and have a cell for every digit.
    pub fn fitting(&self, group: &Group) -> impl Iterator<Item = Digits> + Clone {
        let noted = self.noted_in(group);
        let serves_all = |set: Digits| self.empty_in(group).all(|cell| !(self.at(cell) & set).is_empty());
        self.completions(group).filter(move |&set| noted.includes(set) && serves_all(set))
    }

    /// The digits that some empty cell of the group can take.
    pub fn noted_in(&self, group: &Group) -> Digits {
        Digits::in_any(self.empty_in(group).map(|cell| self.at(cell)))
    }

    /// What the empty cells of a run must add up to.
    pub fn lacking(&self, group: &Group) -> Option<u8> {
        group.sum?.checked_sub(self.written_in(group).total())
    }
}

/// For each cell of a group, the digits that it has in some way of filling the whole group.
pub(crate) fn arrangeable(notes: &Notes, group: &Group) -> [Digits; 9] {
    let mut kept = notes.at_each(&group.cells);
    arrange(&mut kept[..group.cells.len()], Digits::NONE, Some(&group.combos));
    kept
}

/// Every choice of `size` keys whose sets have only `size` members between them. Keys and members run from 1 to 9.
pub(crate) fn locked_sets(size: usize, sets: impl Iterator<Item = (u8, Digits)>) -> Vec<Digits> {
    let mut partial = vec![(Digits::NONE, Digits::NONE)];
    for (key, set) in sets.filter(|(_, set)| (2..=size).contains(&set.len())) {
        for index in 0..partial.len() {
            let (keys, members) = partial[index];
            if keys.len() < size && (members | set).len() <= size {
                partial.push((keys | Digits::only(key), members | set));
            }
        }
    }
    partial.into_iter().map(|(keys, _)| keys).filter(|keys| keys.len() == size).collect()
}
