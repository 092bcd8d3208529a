//! What is on the board, and the moves that change it.

mod digits;
mod kakuro;
mod patches;
pub(crate) mod progress;

pub(crate) use digits::DigitPosition;
pub(crate) use kakuro::runs_through;
pub(crate) use patches::{PatchPosition, PencilLine, anchor_of, board_of};
use serde::{Deserialize, Serialize};

use crate::{
    basics::{Cell, Digits, Entries, Move, Rect},
    puzzle::Puzzle,
};

/// One change to the board. A save is the list of these, so what each does must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Action {
    Write(Cell, u8),
    Erase(Cell),
    /// Toggles the note.
    Note(Cell, u8),
    FillNotes,
    /// Toggles a combination of a Kakuro run, which is known by its position among the runs.
    Strike(u16, Digits),
    /// Takes the place of its anchor's earlier patch.
    Lay(Rect),
    /// Removes the patch on this cell.
    Lift(Cell),
    /// Toggles the pencil line that says two neighbours, in reading order, are in one patch.
    Join(Cell, Cell),
    /// Toggles the pencil line that says they are not.
    Border(Cell, Cell),
    Clear,
}

impl Action {
    /// The digit or the patch, if it places one.
    pub fn placed(self) -> Option<Move> {
        match self {
            Self::Write(cell, digit) => Some(Move::Digit(cell, digit)),
            Self::Lay(rect) => Some(Move::Patch(rect)),
            _ => None,
        }
    }

    /// The cells to look at to see what it did.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::Write(cell, _) | Self::Erase(cell) | Self::Note(cell, _) | Self::Lift(cell) => vec![cell],
            Self::Lay(rect) => vec![rect.first(), rect.last()],
            Self::Join(first, second) | Self::Border(first, second) => vec![first, second],
            Self::FillNotes | Self::Strike(..) | Self::Clear => Vec::new(),
        }
    }
}

impl From<Move> for Action {
    fn from(placed: Move) -> Self {
        match placed {
            Move::Digit(cell, digit) => Self::Write(cell, digit),
            Move::Patch(rect) => Self::Lay(rect),
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Position {
    Digits(DigitPosition),
    Patches(PatchPosition),
}

impl Position {
    pub fn start(puzzle: &Puzzle) -> Self {
        Self::showing(puzzle.start())
    }

    /// With no pencil marks.
    pub fn showing(entries: Entries) -> Self {
        match entries {
            Entries::Digits(digits) => Self::Digits(DigitPosition::new(digits)),
            Entries::Patches(patches) => Self::Patches(PatchPosition { patches, lines: Vec::new() }),
        }
    }

    /// None if one of the actions cannot be done.
    pub fn after(puzzle: &Puzzle, actions: &[Action]) -> Option<Self> {
        let mut position = Self::start(puzzle);
        actions.iter().all(|&action| position.apply(puzzle, action)).then_some(position)
    }

    /// Whether the move could be made on the empty board.
    pub fn admits(puzzle: &Puzzle, placed: Move) -> bool {
        match placed {
            Move::Digit(cell, digit) => puzzle.takes_digit(cell) && (1..=puzzle.top_digit()).contains(&digit),
            Move::Patch(rect) => anchor_of(puzzle, rect).is_some(),
        }
    }

    pub fn digits(&self) -> Option<&DigitPosition> {
        match self {
            Self::Digits(position) => Some(position),
            Self::Patches(_) => None,
        }
    }

    pub fn patches(&self) -> Option<&PatchPosition> {
        match self {
            Self::Digits(_) => None,
            Self::Patches(position) => Some(position),
        }
    }

    pub fn entries(&self) -> Entries {
        match self {
            Self::Digits(position) => Entries::Digits(position.digits.clone()),
            Self::Patches(position) => Entries::Patches(position.patches.clone()),
        }
    }

    /// Its digits, givens too, or its patches, in reading order.
    pub fn moves(&self) -> Vec<Move> {
        match self {
            Self::Digits(position) => {
                let filled = position.digits.iter().filter(|&(_, &digit)| digit > 0);
                filled.map(|(cell, &digit)| Move::Digit(cell, digit)).collect()
            }
            Self::Patches(position) => {
                let mut moves: Vec<Move> = position.patches.iter().copied().map(Move::Patch).collect();
                moves.sort_unstable();
                moves
            }
        }
    }

    pub fn has(&self, placed: Move) -> bool {
        match placed {
            Move::Digit(cell, digit) => self.digits().is_some_and(|position| position.digits[cell] == digit),
            Move::Patch(rect) => self.patches().is_some_and(|position| position.patches.contains(&rect)),
        }
    }

    /// The actions that leave exactly these entries on the board.
    pub fn actions_to(&self, entries: Entries) -> Vec<Action> {
        let wanted = Self::showing(entries);
        let removals = self.moves().into_iter().filter(|&placed| !wanted.has(placed)).map(|placed| match placed {
            Move::Digit(cell, _) => Action::Erase(cell),
            Move::Patch(rect) => Action::Lift(rect.first()),
        });
        removals.chain(wanted.moves().into_iter().filter(|&placed| !self.has(placed)).map(Action::from)).collect()
    }

    /// The actions that make it on an empty board, with all its pencil marks.
    pub fn actions(&self, puzzle: &Puzzle) -> Vec<Action> {
        let mut actions = Self::start(puzzle).actions_to(self.entries());
        match self {
            Self::Digits(position) => {
                for (cell, notes) in position.notes.iter() {
                    actions.extend(notes.iter().map(|digit| Action::Note(cell, digit)));
                }
                actions.extend(position.struck.iter().map(|&(run, set)| Action::Strike(run, set)));
            }
            Self::Patches(position) => actions.extend(position.lines.iter().map(|line| line.toggle())),
        }
        actions
    }

    /// Whether it has all the other's entries and pencil marks. A digit stands for the notes in its cell.
    pub fn covers(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Digits(ours), Self::Digits(theirs)) => {
                let covers = |(cell, &digit): (Cell, &u8)| match (ours.digits.get(cell), theirs.notes[cell]) {
                    (Some(0), notes) if !notes.is_empty() => ours.notes[cell] == notes,
                    (written, _) => digit == 0 || written == Some(&digit),
                };
                theirs.digits.iter().all(covers) && theirs.struck.iter().all(|set| ours.struck.contains(set))
            }
            (Self::Patches(ours), Self::Patches(theirs)) => {
                theirs.patches.iter().all(|patch| ours.patches.contains(patch))
                    && theirs.lines.iter().all(|line| ours.lines.contains(line))
            }
            _ => false,
        }
    }

    /// False, with nothing changed, if the action cannot be done or would change nothing.
    pub fn apply(&mut self, puzzle: &Puzzle, action: Action) -> bool {
        match (action, self) {
            (Action::Clear, position) => std::mem::replace(position, Self::start(puzzle)) != *position,
            (_, Self::Digits(position)) => position.apply(puzzle, action),
            (_, Self::Patches(position)) => position.apply(puzzle, action),
        }
    }
}
