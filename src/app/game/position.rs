//! What is on the board, and the moves that change it.

use serde::{Deserialize, Serialize};

use crate::{
    basics::{Cell, Digits, Entries, Grid, Kind, Rect, Rule},
    kakuro::combos::combos,
    puzzle::{Board, Puzzle},
    shikaku::rules::sole_anchor,
};

/// One step of Undo. A save is the list of these, so what each does must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::app) enum Action {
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
    Clear,
}

#[derive(Clone, PartialEq, Eq)]
pub(in crate::app) struct Position {
    /// Givens too.
    pub digits: Grid<u8>,
    pub notes: Grid<Digits>,
    pub patches: Vec<Rect>,
    pub struck: Vec<(u16, Digits)>,
}

impl Position {
    pub fn start(puzzle: &Puzzle) -> Self {
        let digits = match puzzle.start() {
            Entries::Digits(givens) => givens,
            Entries::Patches(_) => Grid::filled(puzzle.size(), 0),
        };
        Self { digits, notes: Grid::filled(puzzle.size(), Digits::NONE), patches: Vec::new(), struck: Vec::new() }
    }

    /// None if one of the actions cannot be done.
    pub fn after(puzzle: &Puzzle, actions: &[Action]) -> Option<Self> {
        let mut position = Self::start(puzzle);
        actions.iter().all(|&action| position.apply(puzzle, action)).then_some(position)
    }

    pub fn entries(&self, puzzle: &Puzzle) -> Entries {
        if puzzle.kind() == Kind::Shikaku {
            Entries::Patches(self.patches.clone())
        } else {
            Entries::Digits(self.digits.clone())
        }
    }

    pub fn patch_at(&self, cell: Cell) -> Option<Rect> {
        self.patches.iter().copied().find(|patch| patch.contains(cell))
    }

    pub fn written_in(&self, puzzle: &Puzzle, line: Rule) -> Digits {
        puzzle.extent_of(line).cells().map(|cell| self.digits[cell]).collect()
    }

    /// False, with nothing changed, if the action cannot be done or would change nothing.
    pub fn apply(&mut self, puzzle: &Puzzle, action: Action) -> bool {
        let fits = |cell, digit| puzzle.takes_digit(cell) && (1..=puzzle.top_digit()).contains(&digit);
        match action {
            Action::Write(cell, digit) if fits(cell, digit) && self.digits[cell] != digit => {
                self.write(puzzle, cell, digit)
            }
            Action::Erase(cell) if puzzle.takes_digit(cell) && !self.is_blank(cell) => {
                self.digits[cell] = 0;
                self.notes[cell] = Digits::NONE;
            }
            Action::Note(cell, digit) if fits(cell, digit) && self.digits[cell] == 0 => {
                let (notes, note) = (self.notes[cell], Digits::only(digit));
                self.notes[cell] = if notes.includes(note) { notes - note } else { notes | note };
            }
            Action::FillNotes => return self.fill_notes(puzzle),
            Action::Strike(run, set) => return self.strike(puzzle, run, set),
            Action::Lay(rect) => return self.lay(puzzle, rect),
            Action::Lift(cell) if self.patch_at(cell).is_some() => self.patches.retain(|patch| !patch.contains(cell)),
            Action::Clear if *self != Self::start(puzzle) => *self = Self::start(puzzle),
            _ => return false,
        }
        true
    }

    /// Notes across a sign stay: that inference is the player's.
    pub fn write(&mut self, puzzle: &Puzzle, cell: Cell, digit: u8) {
        self.digits[cell] = digit;
        self.notes[cell] = Digits::NONE;
        for line in puzzle.lines_through(cell) {
            for peer in puzzle.extent_of(line).cells() {
                self.notes[peer] -= Digits::only(digit);
            }
        }
    }

    /// The digits that are not yet in either of the cell's lines.
    pub fn unused_around(&self, puzzle: &Puzzle, cell: Cell) -> Digits {
        let lines = puzzle.lines_through(cell).into_iter();
        lines.fold(Digits::up_to(puzzle.top_digit()), |left, line| left - self.written_in(puzzle, line))
    }

    fn is_blank(&self, cell: Cell) -> bool {
        self.digits[cell] == 0 && self.notes[cell].is_empty()
    }

    /// Cells that have notes keep them.
    fn fill_notes(&mut self, puzzle: &Puzzle) -> bool {
        let mut changed = false;
        for cell in puzzle.size().cells() {
            if !puzzle.takes_digit(cell) || !self.is_blank(cell) {
                continue;
            }
            let mut notes = self.unused_around(puzzle, cell);
            if let Board::Kakuro(board) = &puzzle.0 {
                for run in board.runs_at(cell) {
                    let written = self.written_in(puzzle, run.rule());
                    let sets = combos(run.len, run.sum).iter().filter(|set| set.includes(written));
                    notes &= sets.fold(Digits::NONE, |all, &set| all | set);
                }
            }
            self.notes[cell] = notes;
            changed |= !notes.is_empty();
        }
        changed
    }

    fn strike(&mut self, puzzle: &Puzzle, run: u16, set: Digits) -> bool {
        let Board::Kakuro(board) = &puzzle.0 else { return false };
        if !board.runs().get(usize::from(run)).is_some_and(|run| combos(run.len, run.sum).contains(&set)) {
            return false;
        }
        match self.struck.iter().position(|&struck| struck == (run, set)) {
            Some(index) => drop(self.struck.remove(index)),
            None => self.struck.push((run, set)),
        }
        true
    }

    fn lay(&mut self, puzzle: &Puzzle, rect: Rect) -> bool {
        let Board::Shikaku(board) = &puzzle.0 else { return false };
        let Ok(index) = sole_anchor(board, rect) else { return false };
        let anchor = board.anchors()[index].cell;
        if self.patches.iter().any(|&patch| patch == rect || (patch.overlaps(rect) && !patch.contains(anchor))) {
            return false;
        }
        self.patches.retain(|patch| !patch.contains(anchor));
        self.patches.push(rect);
        true
    }
}
