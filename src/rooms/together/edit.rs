//! What one spot of a board becomes. Stored rooms hold these as JSON, so names here are part of the data format.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    basics::{Cell, Digits, Rect},
    position::{Action, PencilLine, Position, anchor_of},
    puzzle::Puzzle,
};

/// Unlike an [`Action`], which may toggle, it means the same however often it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Edit {
    /// 0 for none.
    Digit(Cell, u8),
    /// Whether the cell has these notes. Its others stay as they are.
    Notes(Cell, Digits, bool),
    /// Whether a run's combination is struck out.
    Struck(u16, Digits, bool),
    /// The patch of the anchor in this cell.
    Patch(Cell, Option<Rect>),
    /// The pencil line between two neighbours in reading order: true if it joins them, false for a border.
    Line(Cell, Cell, Option<bool>),
}

impl Edit {
    /// The edit that empties the same spot, and so names it.
    pub(super) fn spot(self) -> Self {
        match self {
            Self::Digit(cell, _) => Self::Digit(cell, 0),
            Self::Notes(cell, notes, _) => Self::Notes(cell, notes, false),
            Self::Struck(run, set, _) => Self::Struck(run, set, false),
            Self::Patch(anchor, _) => Self::Patch(anchor, None),
            Self::Line(first, second, _) => Self::Line(first, second, None),
        }
    }

    /// Each note is a spot of its own, so that two people can note in one cell.
    pub(super) fn singly(self) -> Vec<Self> {
        match self {
            Self::Notes(cell, notes, on) => {
                notes.iter().map(|note| Self::Notes(cell, Digits::only(note), on)).collect()
            }
            _ => vec![self],
        }
    }

    /// Whether it is about a digit or a patch, and not a pencil mark.
    pub fn is_entry(self) -> bool {
        matches!(self, Self::Digit(..) | Self::Patch(..))
    }

    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Digit(cell, _) | Self::Notes(cell, ..) | Self::Patch(cell, _) | Self::Line(cell, ..) => Some(cell),
            Self::Struck(..) => None,
        }
    }

    /// What makes a single edit true of the position, if it is not so already. That action may be against the rules.
    pub(super) fn action(self, puzzle: &Puzzle, position: &Position) -> Option<Action> {
        let (digits, patches) = (position.digits(), position.patches());
        match self {
            Self::Digit(cell, 0) => (*digits?.digits.get(cell)? > 0).then_some(Action::Erase(cell)),
            Self::Digit(cell, digit) => (*digits?.digits.get(cell)? != digit).then_some(Action::Write(cell, digit)),
            Self::Notes(cell, note, on) => {
                (digits?.notes.get(cell)?.includes(note) != on).then_some(Action::Note(cell, note.single()?))
            }
            Self::Struck(run, set, on) => {
                (digits?.struck.contains(&(run, set)) != on).then_some(Action::Strike(run, set))
            }
            Self::Patch(anchor, wanted) => {
                let laid = patches?.patch_at(anchor).filter(|&laid| wanted != Some(laid));
                let is_its = |rect| anchor_of(puzzle, rect).is_some_and(|found| found.cell == anchor);
                match wanted {
                    Some(rect) => (is_its(rect) && !patches?.patches.contains(&rect)).then_some(Action::Lay(rect)),
                    None => is_its(laid?).then_some(Action::Lift(anchor)),
                }
            }
            Self::Line(first, second, wanted) => {
                let cells = [first, second];
                let drawn = patches?.lines.iter().find(|line| line.cells == cells).map(|line| line.joins);
                Some(PencilLine { cells, joins: wanted.or(drawn)? }.toggle()).filter(|_| drawn != wanted)
            }
        }
    }

    /// All that players have put on the board, as single edits.
    pub(super) fn all_of(puzzle: &Puzzle, position: &Position) -> BTreeSet<Self> {
        match position {
            Position::Digits(position) => {
                let written = position.digits.iter().filter(|&(cell, &digit)| digit > 0 && puzzle.takes_digit(cell));
                let notes = position.notes.iter().flat_map(|(cell, &notes)| Self::Notes(cell, notes, true).singly());
                let struck = position.struck.iter().map(|&(run, set)| Self::Struck(run, set, true));
                written.map(|(cell, &digit)| Self::Digit(cell, digit)).chain(notes).chain(struck).collect()
            }
            Position::Patches(position) => {
                let patch = |&rect: &Rect| Some(Self::Patch(anchor_of(puzzle, rect)?.cell, Some(rect)));
                let line = |line: &PencilLine| Self::Line(line.cells[0], line.cells[1], Some(line.joins));
                position.patches.iter().filter_map(patch).chain(position.lines.iter().map(line)).collect()
            }
        }
    }

    /// The edits that lead from one position to another: what goes before what comes, and digits before notes.
    pub fn between(puzzle: &Puzzle, from: &Position, to: &Position) -> Vec<Self> {
        let (before, after) = (Self::all_of(puzzle, from), Self::all_of(puzzle, to));
        let refilled: BTreeSet<Self> = after.difference(&before).map(|edit| edit.spot()).collect();
        let gone = before.difference(&after).map(|edit| edit.spot()).filter(|spot| !refilled.contains(spot));
        let mut edits: Vec<Self> = Vec::new();
        for edit in gone.chain(after.difference(&before).copied()) {
            match (edits.last_mut(), edit) {
                (Some(Self::Notes(last, notes, was_on)), Self::Notes(cell, note, on))
                    if (*last, *was_on) == (cell, on) =>
                {
                    *notes |= note;
                }
                _ => edits.push(edit),
            }
        }
        edits
    }
}

/// The actions that turn one position into the other, for a game's own history.
pub(crate) fn actions_between(puzzle: &Puzzle, from: &Position, to: &Position) -> Vec<Action> {
    let (mut position, mut actions) = (from.clone(), Vec::new());
    let mut make = |edits: Vec<Edit>, position: &mut Position| {
        for edit in edits.into_iter().flat_map(Edit::singly) {
            actions.extend(edit.action(puzzle, position).filter(|&action| position.apply(puzzle, action)));
        }
    };
    // Two patches can each be in the way of the other's new shape.
    let changing = Edit::between(puzzle, from, to).into_iter().filter(|edit| matches!(edit, Edit::Patch(..)));
    let lifted: Vec<Edit> = changing.map(Edit::spot).collect();
    if lifted.len() > 1 {
        make(lifted, &mut position);
    }
    // Writing a digit strikes notes, which the second round puts back.
    for _ in 0..2 {
        make(Edit::between(puzzle, &position, to), &mut position);
    }
    actions
}
