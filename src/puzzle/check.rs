//! Marking an answer.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Puzzle, with_board};
use crate::{
    basics::{Budget, Entries, Error, ErrorKind, Grid, Move, Outcome, Rule, Value, message},
    genre::Genre,
};

/// What [`Puzzle::check`] makes of an answer. With serde it is the answer of `quadrille check`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marks {
    /// The verdict.
    pub status: CheckStatus,
    /// Partial credit; none unless the puzzle has exactly one solution.
    pub score: Option<Score>,
    /// The rules that the entries visibly break, in order. Wrong entries need not break any.
    pub broken: Vec<Rule>,
}

/// Whether an answer is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CheckStatus {
    /// It fills the board and obeys every rule. Any solution of an ambiguous puzzle will do.
    Solved,
    /// It is part of a solution.
    Incomplete,
    /// It is part of no solution.
    Wrong,
    /// It breaks no rule yet, and the budget ran out before it was known whether it leads to a solution.
    Undecided,
}

/// The cells to fill, or the patches, counted against the only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// How many are as in the solution.
    pub right: usize,
    /// The entries that are not.
    pub wrong: Vec<Move>,
    /// How many are still to be entered.
    pub empty: usize,
}

impl Puzzle {
    /// Marks an answer by the rules. Givens need not be repeated in it.
    ///
    /// ```
    /// # use quadrille::{Budget, CheckStatus, Puzzle};
    /// let puzzle: Puzzle = "3:0R,0R,0,0,0,0,0,0,2,".parse()?;
    /// let marks = puzzle.check(&puzzle.read_answer("3 2 1\n2 1 .\n. . .")?, Budget::default())?;
    /// assert_eq!((marks.status, marks.score.unwrap().right), (CheckStatus::Incomplete, 5));
    /// # Ok::<(), quadrille::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the entries are for a board of another kind or size, or a digit is in a cell that takes none.
    pub fn check(&self, answer: &Entries, mut budget: Budget) -> Result<Marks, Error> {
        let (entries, outcome) = (self.with_givens(answer)?, self.solve_assuming(&[], &mut budget));
        let score = if let Outcome::Unique(solution) = &outcome { Some(self.score(&entries, solution)) } else { None };
        if let Some(Score { wrong, empty, .. }) = &score
            && wrong.is_empty()
        {
            let status = if *empty == 0 { CheckStatus::Solved } else { CheckStatus::Incomplete };
            return Ok(Marks { status, score, broken: Vec::new() });
        }
        let (broken, added) = (self.broken_by(&entries), self.added_by(&entries));
        let changes_a_given = |made: &Move| matches!(*made, Move::Digit(cell, _) if !self.takes_digit(cell));
        let status = match outcome {
            Outcome::Unique(_) | Outcome::None => CheckStatus::Wrong,
            _ if self.is_solved_by(&entries) => CheckStatus::Solved,
            _ if !broken.is_empty() || added.iter().any(changes_a_given) => CheckStatus::Wrong,
            _ => match self.solve_assuming(&added, &mut budget) {
                Outcome::None => CheckStatus::Wrong,
                Outcome::Undecided => CheckStatus::Undecided,
                Outcome::Unique(_) | Outcome::Multiple(..) => CheckStatus::Incomplete,
            },
        };
        Ok(Marks { status, score, broken })
    }

    /// A digit that is too large breaks its lines, which can then not hold each of theirs.
    fn broken_by(&self, entries: &Entries) -> Vec<Rule> {
        let mut broken = BTreeSet::from_iter(with_board!(self, board => board.broken_by(entries)));
        let too_large =
            entries.digits().into_iter().flat_map(Grid::iter).filter(|(_, digit)| **digit > self.top_digit());
        broken.extend(too_large.flat_map(|(cell, _)| self.lines_through(cell)));
        Vec::from_iter(broken)
    }

    /// The answer with the givens that it leaves out, and each patch once.
    fn with_givens(&self, answer: &Entries) -> Result<Entries, Error> {
        let refuse = |cause| Err(Error::new(ErrorKind::WrongEntries, cause));
        match (answer, self.start()) {
            (Entries::Digits(typed), Entries::Digits(mut digits)) if typed.size() == self.size() => {
                for (cell, &digit) in typed.iter().filter(|(_, digit)| **digit > 0) {
                    if digit > 9 || digits[cell] == 0 && !self.takes_digit(cell) {
                        let cause = message!("check-no-place", digit = digit, place = Value::Place(cell));
                        return refuse(cause).map_err(|error| error.in_cell(cell));
                    }
                    digits[cell] = digit;
                }
                Ok(Entries::Digits(digits))
            }
            (Entries::Patches(patches), Entries::Patches(_))
                if patches.iter().all(|&patch| self.size().holds(patch)) =>
            {
                Ok(Entries::Patches(Vec::from_iter(BTreeSet::from_iter(patches.iter().copied()))))
            }
            _ => refuse(message!("check-other-board")),
        }
    }

    /// What the entries have besides the givens, or in place of one.
    pub(crate) fn added_by(&self, entries: &Entries) -> Vec<Move> {
        match (entries, self.start()) {
            (Entries::Digits(digits), start) => {
                let is_given = |cell, digit| start.digits().and_then(|givens| givens.get(cell)) == Some(digit);
                let added = digits.iter().filter(|&(cell, digit)| *digit > 0 && !is_given(cell, digit));
                added.map(|(cell, &digit)| Move::Digit(cell, digit)).collect()
            }
            (Entries::Patches(patches), _) => patches.iter().copied().map(Move::Patch).collect(),
        }
    }

    /// `entries` has its patches in order, as a solution does.
    fn score(&self, entries: &Entries, solution: &Entries) -> Score {
        let wanted = self.added_by(solution);
        if entries == solution {
            return Score { right: wanted.len(), wrong: Vec::new(), empty: 0 };
        }
        let added = self.added_by(entries);
        let wrong: Vec<Move> = added.iter().copied().filter(|made| wanted.binary_search(made).is_err()).collect();
        // A changed given is wrong, but fills no cell.
        let fills = |made: &&Move| !matches!(**made, Move::Digit(cell, _) if !self.takes_digit(cell));
        let empty = wanted.len().saturating_sub(added.iter().filter(fills).count());
        Score { right: added.len() - wrong.len(), wrong, empty }
    }
}
