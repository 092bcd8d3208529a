//! How a person solves a Futoshiki.

mod fish;
mod hidden_set;
mod hidden_single;
mod signs;

use super::Futoshiki;
use crate::{
    basics::{Cell, Digits, Move, Rule, Technique},
    reasoning::{
        Finder, Reasoner, contradiction,
        digits::{Group, Notes, naked_set, naked_single},
    },
};

/// Tier 0 is the four techniques that finish every generated board.
pub(crate) const TECHNIQUES: &[Finder<Notes>] = &[
    Finder::new(Technique::NakedSingle, 0, 7, naked_single::find),
    Finder::new(Technique::Sign, 0, 12, signs::find_single),
    Finder::new(Technique::SignChain, 0, 12, signs::find_chains),
    Finder::new(Technique::HiddenSingle, 0, 12, hidden_single::find),
    Finder::new(Technique::NakedPair, 0, 26, |notes, finds| naked_set::find(notes, finds, 2)),
    Finder::new(Technique::HiddenPair, 0, 30, |notes, finds| hidden_set::find(notes, finds, 2)),
    Finder::new(Technique::NakedSet, 1, 36, |notes, finds| naked_set::find(notes, finds, 3)),
    Finder::new(Technique::HiddenSet, 1, 40, |notes, finds| hidden_set::find(notes, finds, 3)),
    Finder::new(Technique::Fish, 1, 44, |notes, finds| fish::find(notes, finds, 2)),
    Finder::new(Technique::NakedSet, 2, 46, |notes, finds| naked_set::find(notes, finds, 4)),
    Finder::new(Technique::HiddenSet, 2, 50, |notes, finds| hidden_set::find(notes, finds, 4)),
    Finder::new(Technique::Fish, 2, 60, |notes, finds| fish::find(notes, finds, 3)),
    Finder::new(Technique::Fish, 2, 80, |notes, finds| fish::find(notes, finds, 4)),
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
