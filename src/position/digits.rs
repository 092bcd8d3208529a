//! A position of digits and notes.

use super::{Action, Position, kakuro};
use crate::{
    basics::{Cell, Digits, Grid, Move, Rule},
    puzzle::Puzzle,
};

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct DigitPosition {
    /// Givens too.
    pub digits: Grid<u8>,
    pub notes: Grid<Digits>,
    /// Combinations that the player has struck out, by the position of their run among the runs.
    pub struck: Vec<(u16, Digits)>,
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
        let fits = |cell, digit| Position::admits(puzzle, Move::Digit(cell, digit));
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
            let notes = self.unused_around(puzzle, cell) & kakuro::allowed_by_sums(self, puzzle, cell);
            self.notes[cell] = notes;
            changed |= !notes.is_empty();
        }
        changed
    }

    fn strike(&mut self, puzzle: &Puzzle, run: u16, set: Digits) -> bool {
        if !kakuro::is_combination(puzzle, run, set) {
            return false;
        }
        match self.struck.iter().position(|&struck| struck == (run, set)) {
            Some(index) => drop(self.struck.remove(index)),
            None => self.struck.push((run, set)),
        }
        true
    }
}
