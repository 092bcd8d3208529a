//! The lessons: a small board each, and the moves that the player makes on it, a stage at a time.

use super::{Game, Position};
use crate::basics::{Cell, Digits, Kind, Move, Rect, Rule};

pub(in crate::app) struct Lesson {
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

impl Lesson {
    /// The position in `stages` of the first whose goal is not met.
    pub fn stage_of(&self, game: &Game) -> Option<usize> {
        self.stages.iter().position(|stage| match stage.goal {
            Goal::Moves(moves) => !moves.iter().all(|&wanted| game.position.has(wanted)),
            Goal::Notes(cell, notes) => !had_notes(game, cell, notes),
            Goal::AskForHint => game.saved.score.hints == 0,
            Goal::Finish => !game.is_won(),
        })
    }
}

/// Whether the cell has held these notes at some time, since the later stages write over them.
fn had_notes(game: &Game, cell: Cell, notes: Digits) -> bool {
    let mut position = Position::start(&game.puzzle);
    game.done().iter().any(|&action| {
        position.apply(&game.puzzle, action) && position.digits().is_some_and(|position| position.notes[cell] == notes)
    })
}

pub(in crate::app) fn of(kind: Kind) -> &'static Lesson {
    match kind {
        Kind::Futoshiki => &FUTOSHIKI,
        Kind::Kakuro => &KAKURO,
        Kind::Shikaku => &SHIKAKU,
    }
}

const fn at(row: u8, col: u8) -> Cell {
    Cell::new(row, col)
}

const fn put(row: u8, col: u8, digit: u8) -> Move {
    Move::Digit(at(row, col), digit)
}

const fn lay(row: u8, col: u8, height: u8, width: u8) -> Move {
    Move::Patch(Rect::new(row, col, height, width))
}

const fn moves(moves: &'static [Move], rules: &'static [Rule]) -> Stage {
    Stage { goal: Goal::Moves(moves), rules }
}

static FUTOSHIKI: Lesson = Lesson {
    board: r#"{"kind":"futoshiki","size":4,"givens":[[0,0,0,0],[0,0,0,0],[0,0,1,0],[0,0,0,0]],
        "less":[[0,0,0,1],[0,1,0,2],[0,2,0,3],[1,1,0,1],[0,2,1,2],[2,0,1,0]]}"#,
    intro: None,
    stages: &[
        moves(
            &[put(0, 0, 1), put(0, 1, 2), put(0, 2, 3), put(0, 3, 4)],
            &[Rule::Sign(at(0, 0), at(0, 1)), Rule::Sign(at(0, 1), at(0, 2)), Rule::Sign(at(0, 2), at(0, 3))],
        ),
        moves(&[put(1, 1, 1), put(1, 2, 4)], &[Rule::Sign(at(1, 1), at(0, 1)), Rule::Sign(at(0, 2), at(1, 2))]),
        moves(&[put(3, 3, 1)], &[Rule::Row(3), Rule::Column(3)]),
        Stage { goal: Goal::Notes(at(1, 3), Digits::from_bits(0b1100)), rules: &[Rule::Row(1)] },
        Stage { goal: Goal::AskForHint, rules: &[] },
        Stage { goal: Goal::Finish, rules: &[] },
    ],
};

static KAKURO: Lesson = Lesson {
    board: r"Kakuro
        #     #     11\   4\    #     #
        #     14\5  .     .     10\   #
        \17   .     .     .     .     3\
        \6    .     .     3\4   .     .
        #     \10   .     .     .     .
        #     #     \3    .     .     #",
    intro: Some(moves(&[put(3, 5, 1)], &[Rule::Across(at(3, 3))])),
    stages: &[
        moves(&[put(3, 5, 1), put(3, 4, 3), put(4, 5, 2)], &[Rule::Across(at(3, 3)), Rule::Down(at(2, 5))]),
        moves(&[put(4, 3, 1), put(5, 3, 2), put(5, 4, 1)], &[Rule::Down(at(3, 3)), Rule::Across(at(5, 2))]),
        moves(&[put(4, 4, 4), put(4, 2, 3), put(2, 4, 2)], &[Rule::Across(at(4, 1)), Rule::Down(at(1, 4))]),
        moves(&[put(3, 1, 5), put(2, 1, 9), put(3, 2, 1)], &[Rule::Down(at(1, 1)), Rule::Across(at(3, 0))]),
        moves(&[put(1, 2, 2), put(1, 3, 3)], &[Rule::Across(at(1, 1)), Rule::Down(at(0, 2))]),
        moves(&[put(2, 2, 5), put(2, 3, 1)], &[Rule::Down(at(0, 2)), Rule::Down(at(0, 3))]),
    ],
};

static SHIKAKU: Lesson = Lesson {
    board: "Shikaku
        5   .  .  .  .
        4s  .  #  .  .
        .   .  #  .  ?t
        .   3  .  .  .",
    intro: None,
    stages: &[
        moves(&[lay(0, 0, 1, 5)], &[Rule::Cover(at(0, 0))]),
        moves(&[lay(1, 0, 2, 2)], &[Rule::Cover(at(1, 0))]),
        moves(&[lay(3, 0, 1, 3)], &[Rule::Cover(at(3, 0)), Rule::Cover(at(3, 1))]),
        moves(&[lay(1, 3, 3, 2)], &[Rule::Cover(at(2, 4))]),
    ],
};
