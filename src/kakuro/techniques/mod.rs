//! How a person solves a Kakuro.

mod area;
mod arrangement;
mod combinations;
mod crossing;
mod high_low;
mod last_cell;
mod needed_digit;
mod pair;
mod words;

use super::{Kakuro, Run, combos::combos};
use crate::{
    basics::Digits,
    reasoning::{
        Reasoner, Technique, contradiction,
        digits::{Group, Notes, naked_set, naked_single},
    },
};

/// Tier 0 finishes exactly the easy grids, and tier 1 the medium ones.
pub(crate) const TECHNIQUES: &[Technique<Notes>] = &[
    Technique { name: "last-cell", tier: 0, cost: 10, find: last_cell::find },
    Technique { name: "naked-single", tier: 0, cost: 12, find: naked_single::find },
    Technique { name: "crossing", tier: 0, cost: 14, find: crossing::find },
    Technique { name: "combinations", tier: 1, cost: 10, find: combinations::find_plain },
    Technique { name: "needed-digit", tier: 1, cost: 16, find: needed_digit::find },
    Technique { name: "pair", tier: 1, cost: 12, find: pair::find_in_short_runs },
    Technique { name: "notes-combinations", tier: 1, cost: 18, find: combinations::find_by_notes },
    Technique { name: "pair", tier: 2, cost: 14, find: pair::find_in_long_runs },
    Technique { name: "high-low", tier: 2, cost: 20, find: high_low::find },
    Technique { name: "naked-pair", tier: 2, cost: 22, find: |notes, finds| naked_set::find(notes, finds, 2) },
    Technique { name: "naked-set", tier: 2, cost: 30, find: |notes, finds| naked_set::find(notes, finds, 3) },
    Technique { name: "naked-set", tier: 2, cost: 36, find: |notes, finds| naked_set::find(notes, finds, 4) },
    Technique { name: "arrangement", tier: 2, cost: 34, find: arrangement::find },
    Technique { name: "sum-difference", tier: 3, cost: 30, find: area::find },
    contradiction::tier(4, 0),
    contradiction::tier(4, 1),
    contradiction::tier(4, 2),
];

pub(crate) fn reasoner(board: &Kakuro) -> Reasoner<Notes> {
    let group = |run: &Run| Group {
        rule: run.rule(),
        cells: run.cells().collect(),
        sum: run.sum,
        combos: combos(run.len, run.sum).to_vec(),
    };
    let notes = Notes::new(board.size(), Digits::ALL, board.runs().iter().map(group).collect(), Vec::new());
    Reasoner::new(notes, TECHNIQUES)
}

/// The runs that have a sum and an empty cell, with their indices.
fn open_sums(notes: &Notes) -> impl Iterator<Item = (usize, &Group)> {
    notes.open_groups().filter(|(_, run)| run.sum.is_some())
}
