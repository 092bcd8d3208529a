//! Explanations, hints and grades.

mod difficulty;
#[cfg(feature = "app")]
mod practice;
mod review;
#[cfg(test)]
mod tests;

pub use difficulty::Difficulty;
#[cfg(feature = "app")]
pub(crate) use practice::{Drill, Judgement};

use super::{Puzzle, with_board};
use crate::{
    basics::{
        Budget, Ending, Entries, Error, ErrorKind, Explanation, Hint, Message, Move, Outcome, Size, Value, message,
    },
    genre::Genre,
    reasoning::Reasoning,
};

/// The most steps for reasoning that only has to satisfy a generator, and for each question to the exact solver.
const REASONING_STEPS: u64 = 40_000_000;
const SOLVING_STEPS: u64 = 10_000_000;

impl Puzzle {
    /// The solution as steps that a person can follow, simplest first. No step guesses, or looks at the answer.
    pub fn explain(&self) -> Explanation {
        self.explain_within(&mut Budget::unlimited())
    }

    /// A wrong entry if there is one; otherwise the placement with the simplest proof, and what it rests on.
    ///
    /// # Errors
    ///
    /// If the entries are for a board of another kind or size.
    pub fn hint(&self, entries: &Entries) -> Result<Hint, Error> {
        self.hint_within(entries, &mut Budget::unlimited())
    }

    /// [`Self::explain`], which ends as undecided if the budget runs out.
    pub fn explain_within(&self, budget: &mut Budget) -> Explanation {
        self.explain_after(&[], budget)
    }

    /// The rest of the solution, once these right moves are made.
    pub(crate) fn explain_after(&self, made: &[Move], budget: &mut Budget) -> Explanation {
        let mut outcome = self.solve_briefly(made, budget);
        let Some(mut reasoner) = self.reasoner() else {
            return Explanation { steps: Vec::new(), ending: ending(&outcome, false, true) };
        };
        made.iter().for_each(|&entry| _ = reasoner.enter(entry));
        let steps = reason_about(&outcome, budget, |budget| reasoner.explain(budget));
        let placed: Vec<Move> = made.iter().chain(steps.iter().flat_map(|step| step.placements())).copied().collect();
        if outcome == Outcome::Undecided {
            // The placements hold in every solution, so they lose none, and they shorten the search.
            outcome = self.solve_briefly(&placed, budget);
        }
        let is_solved = self.is_solved_by(&self.entries_after(placed));
        Explanation { steps, ending: ending(&outcome, is_solved, budget.is_spent()) }
    }

    /// [`Self::hint`], which is undecided if the budget runs out.
    ///
    /// # Errors
    ///
    /// If the entries are for a board of another kind or size.
    pub fn hint_within(&self, entries: &Entries, budget: &mut Budget) -> Result<Hint, Error> {
        let entered = self.moves_in(entries)?;
        let outcome = self.solve_briefly(&entered, budget);
        if outcome == Outcome::None {
            return Ok(self.mistake_among(&entered, budget).map_or(Hint::Nothing(Ending::None), Hint::Mistake));
        }
        let Some(mut reasoner) = self.reasoner() else {
            return Ok(Hint::Nothing(ending(&outcome, self.is_solved_by(entries), true)));
        };
        if let Some(&impossible) = entered.iter().find(|&&entry| !reasoner.enter(entry)) {
            return Ok(Hint::Mistake(impossible));
        }
        let steps = reason_about(&outcome, budget, |budget| reasoner.hint(budget));
        let nothing = || Hint::Nothing(ending(&outcome, self.is_solved_by(entries), budget.is_spent()));
        Ok(if steps.is_empty() { nothing() } else { Hint::Steps(steps) })
    }

    /// None if the board has too many candidates to reason about.
    fn reasoner(&self) -> Option<Box<dyn Reasoning>> {
        with_board!(self, board => board.reasoner())
    }

    fn solve_briefly(&self, assumed: &[Move], budget: &mut Budget) -> Outcome {
        budget.limited(SOLVING_STEPS, |budget| self.solve_assuming(assumed, budget))
    }

    /// The board with these moves made, which must be moves of its kind.
    pub(crate) fn entries_after(&self, moves: impl IntoIterator<Item = Move>) -> Entries {
        let mut entries = self.start();
        for made in moves {
            match (&mut entries, made) {
                (Entries::Digits(digits), Move::Digit(cell, digit)) => digits[cell] = digit,
                (Entries::Patches(patches), Move::Patch(patch)) => patches.push(patch),
                (Entries::Digits(_), Move::Patch(_)) | (Entries::Patches(_), Move::Digit(..)) => {}
            }
        }
        entries
    }

    /// What the player has added to the board.
    pub(crate) fn moves_in(&self, entries: &Entries) -> Result<Vec<Move>, Error> {
        let size = self.size();
        let moves: Vec<Move> = match (entries, self.start()) {
            (Entries::Digits(digits), Entries::Digits(start)) if digits.size() == size => {
                let added = digits.iter().filter(|&(cell, &digit)| digit != 0 && digit != start[cell]);
                added.map(|(cell, &digit)| Move::Digit(cell, digit)).collect()
            }
            (Entries::Digits(digits), Entries::Digits(_)) => {
                let Size { rows, cols } = digits.size();
                let why =
                    message!("step-hint-other-size", rows = rows, cols = cols, height = size.rows, width = size.cols);
                return Err(foreign(why));
            }
            (Entries::Patches(patches), Entries::Patches(_)) => patches.iter().copied().map(Move::Patch).collect(),
            (Entries::Digits(_), _) => return Err(foreign(message!("step-hint-needs-patches"))),
            (Entries::Patches(_), _) => return Err(foreign(message!("step-hint-needs-digits"))),
        };
        self.check_moves(&moves).map(|()| moves)
    }

    /// Refuses a move that could not be written on this board, right or wrong.
    fn check_moves(&self, moves: &[Move]) -> Result<(), Error> {
        let (takes_digits, most) = (self.start().digits().is_some(), self.top_digit());
        moves.iter().try_for_each(|&made| match made {
            Move::Digit(..) if !takes_digits => Err(foreign(message!("step-hint-needs-patches"))),
            Move::Patch(_) if takes_digits => Err(foreign(message!("step-hint-needs-digits"))),
            Move::Patch(patch) if self.size().holds(patch) => Ok(()),
            Move::Patch(patch) => {
                Err(foreign(message!("step-hint-patch-outside", place = Value::Place(patch.first()))))
            }
            Move::Digit(cell, digit) => {
                let id = match () {
                    () if !self.size().contains(cell) => "step-hint-off-board",
                    () if self.lines_through(cell).is_empty() => "step-hint-black-cell",
                    () if !(1..=most).contains(&digit) => "step-hint-no-such-digit",
                    () => return Ok(()),
                };
                Err(foreign(message!(id, digit = digit, place = Value::Place(cell), most = most)).in_cell(cell))
            }
        })
    }

    /// The one to blame among entries that no solution holds together; none if the puzzle has no solution anyway.
    fn mistake_among(&self, entered: &[Move], budget: &mut Budget) -> Option<Move> {
        let known = match self.solve_briefly(&[], budget) {
            Outcome::None => return None,
            Outcome::Unique(only) => return entered.iter().copied().find(|&entry| !holds(&only, entry)),
            Outcome::Multiple(first, second) => vec![first, second],
            Outcome::Undecided => Vec::new(),
        };
        // Halving finds the first entry that does not go with those before it.
        let culprit = budget.limited(SOLVING_STEPS, |budget| {
            let counts: Vec<usize> = (1..entered.len()).collect();
            counts.partition_point(|&count| self.solve_assuming(&entered[..count], budget) != Outcome::None)
        });
        // But an entry that is wrong whatever the others are comes first.
        let suspects = entered.get(culprit..)?.iter().chain(&entered[..culprit]).copied();
        let mut suspects = suspects.filter(|&entry| !known.iter().any(|solution| holds(solution, entry)));
        let wrong_alone = budget.limited(SOLVING_STEPS, |budget| {
            suspects.find(|&entry| !budget.is_spent() && self.solve_assuming(&[entry], budget) == Outcome::None)
        });
        wrong_alone.or(entered.get(culprit).copied())
    }
}

fn foreign(why: Message) -> Error {
    Error::new(ErrorKind::WrongEntries, why)
}

fn holds(solution: &Entries, entry: Move) -> bool {
    match (solution, entry) {
        (Entries::Digits(digits), Move::Digit(cell, digit)) => digits[cell] == digit,
        (Entries::Patches(patches), Move::Patch(patch)) => patches.binary_search(&patch).is_ok(),
        _ => false,
    }
}

/// A board that cannot be finished is worth only so much effort. Any other gets all of the budget.
fn reason_about<T>(outcome: &Outcome, budget: &mut Budget, work: impl FnOnce(&mut Budget) -> T) -> T {
    match outcome {
        Outcome::None | Outcome::Multiple(..) => budget.limited(REASONING_STEPS / 4, work),
        Outcome::Unique(_) | Outcome::Undecided => work(budget),
    }
}

fn ending(outcome: &Outcome, is_solved: bool, was_cut_short: bool) -> Ending {
    match outcome {
        Outcome::None => Ending::None,
        Outcome::Multiple(..) => Ending::Multiple,
        _ if is_solved => Ending::Solved,
        _ if was_cut_short => Ending::Undecided,
        _ => Ending::Stuck,
    }
}
