//! A board taken apart into its clues, to find the one that was mistyped.

use crate::basics::{Budget, Cell, Entries, Grid, Message, Rule, message};

pub(crate) trait Clues: Sized {
    type Clue: Clue;

    fn clues(&self) -> Vec<Self::Clue>;

    /// The same board with these clues only.
    fn with_only(&self, clues: &[Self::Clue]) -> Option<Self>;

    /// The clashes that plain adding up shows.
    fn wrong_totals(&self) -> Vec<Message> {
        Vec::new()
    }

    /// The boards on which a clue stands one cell further, each with that correction in words.
    fn with_moved(&self, _clue: Self::Clue) -> Vec<(Self, Message)> {
        Vec::new()
    }

    /// For a board that must be covered: the cells without a clue, which take part in a clash too.
    fn cells_to_cover(&self) -> Option<Vec<Self::Clue>> {
        None
    }

    /// For such a board: a test of whether these cells cannot all be covered. None if the board is too open to test.
    fn cover_test(&self) -> Option<impl Fn(&[Cell], &mut Budget) -> bool> {
        None::<fn(&[Cell], &mut Budget) -> bool>
    }
}

pub(crate) trait Clue: Copy + Eq {
    fn cell(self) -> Cell;

    /// The rule and the cell to light up.
    fn highlight(self) -> (Option<Rule>, Option<Cell>);

    fn name(self) -> Message;

    /// "if it were 15": what the clue would have to be to agree with this solution.
    fn corrected(self, solution: &Entries) -> Option<Message>;

    /// What to say of a clue that is impossible all by itself.
    fn impossible(self) -> Option<Message> {
        None
    }

    fn if_it_were(self, number: u16) -> Message {
        message!("clash-if-number", clue = self.name(), number = number)
    }
}

/// A clue of a puzzle of digits: a printed digit, or one of that puzzle's own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Given<Own> {
    Digit(Cell, u8),
    Own(Own),
}

impl<Own: Copy> Given<Own> {
    pub fn list(givens: &Grid<u8>, own: impl Iterator<Item = Own>) -> Vec<Self> {
        let digits = givens.iter().filter(|(_, digit)| **digit > 0).map(|(cell, &digit)| Self::Digit(cell, digit));
        digits.chain(own.map(Self::Own)).collect()
    }

    /// Undoes [`Self::list`], into an empty grid.
    pub fn split(clues: &[Self], mut givens: Grid<u8>) -> (Grid<u8>, Vec<Own>) {
        let mut own = Vec::new();
        for &clue in clues {
            match clue {
                Self::Digit(cell, digit) => givens[cell] = digit,
                Self::Own(clue) => own.push(clue),
            }
        }
        (givens, own)
    }
}

impl<Own: Clue> Clue for Given<Own> {
    fn cell(self) -> Cell {
        match self {
            Self::Digit(cell, _) => cell,
            Self::Own(clue) => clue.cell(),
        }
    }

    fn highlight(self) -> (Option<Rule>, Option<Cell>) {
        match self {
            Self::Digit(cell, _) => (None, Some(cell)),
            Self::Own(clue) => clue.highlight(),
        }
    }

    fn name(self) -> Message {
        match self {
            Self::Digit(cell, digit) => message!("clash-given", digit = digit, cell = cell),
            Self::Own(clue) => clue.name(),
        }
    }

    fn corrected(self, solution: &Entries) -> Option<Message> {
        match self {
            Self::Digit(cell, _) => Some(self.if_it_were(solution.digits()?[cell].into())),
            Self::Own(clue) => clue.corrected(solution),
        }
    }
}
