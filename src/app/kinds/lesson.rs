//! The lessons: a small board each, and the moves that the player makes on it, a stage at a time.

use crate::basics::{Cell, Digits, Kind, Move, Rect, Rule};

pub(in crate::app) struct Lesson {
    /// The board, as in a link: the starter cannot read any other format.
    pub code: &'static str,
    /// The same board, typed.
    #[cfg(test)]
    pub board: &'static str,
    /// What the message `lesson-<kind>-intro` points at. It explains the words, until a cell is picked.
    pub intro: Option<Stage>,
    /// Stage `n`, from 1, is told by the message `lesson-<kind>-<n>`.
    pub stages: &'static [Stage],
}

pub(in crate::app) struct Stage {
    pub goal: Goal,
    /// What to highlight.
    pub rules: &'static [Rule],
}

pub(in crate::app) enum Goal {
    Moves(&'static [Move]),
    Notes(Cell, Digits),
    AskForHint,
    Finish,
}

pub(in crate::app) fn of(kind: Kind) -> &'static Lesson {
    &super::of(kind).lesson
}

pub(super) const fn at(row: u8, col: u8) -> Cell {
    Cell::new(row, col)
}

pub(super) const fn put(row: u8, col: u8, digit: u8) -> Move {
    Move::Digit(at(row, col), digit)
}

pub(super) const fn lay(row: u8, col: u8, height: u8, width: u8) -> Move {
    Move::Patch(Rect::new(row, col, height, width))
}

pub(super) const fn moves(moves: &'static [Move], rules: &'static [Rule]) -> Stage {
    Stage { goal: Goal::Moves(moves), rules }
}

#[test]
fn each_code_is_the_board_that_is_drawn_beside_it() {
    for kind in Kind::ALL {
        assert_eq!(crate::formats::code::decode(of(kind).code), of(kind).board.parse());
    }
}
