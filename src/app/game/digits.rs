//! A position of digits and notes.

use super::Action;
use crate::{
    basics::{Cell, Digits, Grid, Rule},
    kakuro::{Run, combos::combos},
    puzzle::{Board, Puzzle},
};

#[derive(Clone, PartialEq, Eq)]
pub(in crate::app) struct DigitPosition {
    /// Givens too.
    pub digits: Grid<u8>,
    pub notes: Grid<Digits>,
    /// Combinations that the player has struck out, by the position of their run among the runs.
    pub struck: Vec<(u16, Digits)>,
}

/// The runs that have sums to make.
fn runs_of(puzzle: &Puzzle) -> &[Run] {
    match &puzzle.0 {
        Board::Kakuro(board) => board.runs(),
        Board::Futoshiki(_) | Board::Shikaku(_) => &[],
    }
}

/// Those through this cell, across and then down, each with its position among the runs.
pub(in crate::app) fn runs_through(puzzle: &Puzzle, cell: Cell) -> Vec<(u16, Run)> {
    match &puzzle.0 {
        Board::Kakuro(board) if board.is_white(cell) => {
            board.run_indices(cell).map(|index| (index as u16, board.runs()[index])).to_vec()
        }
        Board::Kakuro(_) | Board::Futoshiki(_) | Board::Shikaku(_) => Vec::new(),
    }
}

impl DigitPosition {
    pub(super) fn new(digits: Grid<u8>) -> Self {
        Self { notes: Grid::filled(digits.size(), Digits::NONE), digits, struck: Vec::new() }
    }

    pub fn written_in(&self, puzzle: &Puzzle, line: Rule) -> Digits {
        puzzle.extent_of(line).cells().map(|cell| self.digits[cell]).collect()
    }

    /// The digits that are not yet in either of the cell's lines.
    pub fn unused_around(&self, puzzle: &Puzzle, cell: Cell) -> Digits {
        let lines = puzzle.lines_through(cell).into_iter();
        lines.fold(Digits::up_to(puzzle.top_digit()), |left, line| left - self.written_in(puzzle, line))
    }

    pub(super) fn apply(&mut self, puzzle: &Puzzle, action: Action) -> bool {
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

    /// The toggles that leave exactly these notes in the cell.
    pub fn noting(&self, cell: Cell, wanted: Digits) -> impl Iterator<Item = Action> + use<> {
        let notes = self.notes[cell];
        ((notes - wanted) | (wanted - notes)).iter().map(move |digit| Action::Note(cell, digit))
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
            for (_, run) in runs_through(puzzle, cell) {
                let written = self.written_in(puzzle, run.rule());
                let sets = combos(run.len, run.sum).iter().filter(|set| set.includes(written));
                notes &= sets.fold(Digits::NONE, |all, &set| all | set);
            }
            self.notes[cell] = notes;
            changed |= !notes.is_empty();
        }
        changed
    }

    fn strike(&mut self, puzzle: &Puzzle, run: u16, set: Digits) -> bool {
        if !runs_of(puzzle).get(usize::from(run)).is_some_and(|run| combos(run.len, run.sum).contains(&set)) {
            return false;
        }
        match self.struck.iter().position(|&struck| struck == (run, set)) {
            Some(index) => drop(self.struck.remove(index)),
            None => self.struck.push((run, set)),
        }
        true
    }
}
