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
    basics::{Cell, Digits, Technique},
    reasoning::{
        Finder, Reasoner, contradiction,
        digits::{Group, Notes, naked_set, naked_single},
    },
};

/// Tier 0 finishes exactly the easy grids, and tier 1 the medium ones.
pub(crate) const TECHNIQUES: &[Finder<Notes>] = &[
    Finder::new(Technique::LastCell, 0, 10, last_cell::find),
    Finder::new(Technique::NakedSingle, 0, 12, naked_single::find),
    Finder::new(Technique::Crossing, 0, 14, crossing::find),
    Finder::new(Technique::Combinations, 1, 10, combinations::find_plain),
    Finder::new(Technique::NeededDigit, 1, 16, needed_digit::find),
    Finder::new(Technique::Pair, 1, 12, pair::find_in_short_runs),
    Finder::new(Technique::NotesCombinations, 1, 18, combinations::find_by_notes),
    Finder::new(Technique::Pair, 2, 14, pair::find_in_long_runs),
    Finder::new(Technique::HighLow, 2, 20, high_low::find),
    Finder::new(Technique::NakedPair, 2, 22, |notes, finds| naked_set::find(notes, finds, 2)),
    Finder::new(Technique::NakedSet, 2, 30, |notes, finds| naked_set::find(notes, finds, 3)),
    Finder::new(Technique::NakedSet, 2, 36, |notes, finds| naked_set::find(notes, finds, 4)),
    Finder::new(Technique::Arrangement, 2, 34, arrangement::find),
    Finder::new(Technique::SumDifference, 3, 30, area::find),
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

/// The indices of a white cell's run across and its run down.
fn indices_at(notes: &Notes, cell: Cell) -> [usize; 2] {
    let indices = notes.indices_at(cell);
    [indices[0], indices[1]]
}

fn runs_at(notes: &Notes, cell: Cell) -> [&Group; 2] {
    indices_at(notes, cell).map(|index| notes.group(index))
}

/// The runs that have a sum and an empty cell, with their indices.
fn open_sums(notes: &Notes) -> impl Iterator<Item = (usize, &Group)> {
    notes.open_groups().filter(|(_, run)| run.sum.is_some())
}
