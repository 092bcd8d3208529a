//! How a person solves a Futoshiki.

mod fish;
mod hidden_set;
mod hidden_single;
mod signs;

use super::Futoshiki;
use crate::{
    basics::{Cell, Digits, Move, Rule},
    reasoning::{
        Reasoner, Technique, contradiction,
        digits::{Group, Notes, naked_set, naked_single},
    },
};

/// Tier 0 is the four techniques that finish every generated board.
pub(crate) const TECHNIQUES: &[Technique<Notes>] = &[
    Technique { name: "naked-single", tier: 0, cost: 7, find: naked_single::find },
    Technique { name: "sign", tier: 0, cost: 12, find: signs::find_single },
    Technique { name: "sign-chain", tier: 0, cost: 12, find: signs::find_chains },
    Technique { name: "hidden-single", tier: 0, cost: 12, find: hidden_single::find },
    Technique { name: "naked-pair", tier: 0, cost: 26, find: |notes, finds| naked_set::find(notes, finds, 2) },
    Technique { name: "hidden-pair", tier: 0, cost: 30, find: |notes, finds| hidden_set::find(notes, finds, 2) },
    Technique { name: "naked-set", tier: 1, cost: 36, find: |notes, finds| naked_set::find(notes, finds, 3) },
    Technique { name: "hidden-set", tier: 1, cost: 40, find: |notes, finds| hidden_set::find(notes, finds, 3) },
    Technique { name: "fish", tier: 1, cost: 44, find: |notes, finds| fish::find(notes, finds, 2) },
    Technique { name: "naked-set", tier: 2, cost: 46, find: |notes, finds| naked_set::find(notes, finds, 4) },
    Technique { name: "hidden-set", tier: 2, cost: 50, find: |notes, finds| hidden_set::find(notes, finds, 4) },
    Technique { name: "fish", tier: 2, cost: 60, find: |notes, finds| fish::find(notes, finds, 3) },
    Technique { name: "fish", tier: 2, cost: 80, find: |notes, finds| fish::find(notes, finds, 4) },
    contradiction::tier(3, 0),
    contradiction::tier(3, 1),
    contradiction::tier(3, 2),
];

pub(crate) fn reasoner(board: &Futoshiki) -> Reasoner<Notes> {
    let (side, digits) = (board.side(), Digits::up_to(board.side()));
    let line = |rule, cells| Group { rule, cells, sum: None, combos: vec![digits] };
    let rows = (0..side).map(|row| line(Rule::Row(row), (0..side).map(|col| Cell::new(row, col)).collect()));
    let columns = (0..side).map(|col| line(Rule::Column(col), (0..side).map(|row| Cell::new(row, col)).collect()));
    let signs = board.signs().iter().map(|sign| (sign.smaller, sign.larger)).collect();
    let notes = Notes::new(board.givens().size(), digits, rows.chain(columns).collect(), signs);
    let mut reasoner = Reasoner::new(notes, TECHNIQUES);
    for (cell, &given) in board.givens().iter().filter(|(_, given)| **given > 0) {
        reasoner.give(Move::Digit(cell, given));
    }
    reasoner
}

/// Where along a row or column a digit can still go, counted from 1.
fn places(notes: &Notes, line: &Group, digit: u8) -> Digits {
    (1..).zip(&line.cells).filter(|&(_, &cell)| notes.at(cell).contains(digit)).map(|(place, _)| place).collect()
}
