//! Explanations, hints and grades.

mod difficulty;
#[cfg(feature = "app")]
mod practice;
#[cfg(test)]
mod tests;

pub use difficulty::Difficulty;

use super::{Puzzle, with_board};
use crate::{
    basics::{Budget, Ending, Entries, Error, Explanation, Hint, Move, Outcome, Value, message},
    genre::Genre,
    reasoning::Reasoning,
};

/// The most steps for reasoning, and for each question to the exact solver: a few seconds in all.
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

    /// [`Self::explain`], which ends as stuck if the budget runs out.
    pub fn explain_within(&self, budget: &mut Budget) -> Explanation {
        let mut outcome = self.solve_briefly(&[], budget);
        let mut reasoner = self.reasoner();
        let steps = budget.limited(reasoning_steps(&outcome), |budget| reasoner.as_mut().map(|it| it.explain(budget)));
        let steps = steps.unwrap_or_default();
        if outcome == Outcome::Undecided {
            // The placements hold in every solution, so they lose none, and they shorten the search.
            let placed: Vec<Move> = steps.iter().flat_map(|step| step.placements()).copied().collect();
            outcome = self.solve_briefly(&placed, budget);
        }
        Explanation { steps, ending: ending(&outcome, reasoner.is_some_and(|reasoner| reasoner.is_finished())) }
    }

    /// [`Self::hint`], which has nothing to give if the budget runs out.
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
            return Ok(Hint::Nothing(ending(&outcome, self.is_solved_by(entries))));
        };
        if let Some(&impossible) = entered.iter().find(|&&entry| !reasoner.enter(entry)) {
            return Ok(Hint::Mistake(impossible));
        }
        let steps = budget.limited(reasoning_steps(&outcome), |budget| reasoner.hint(budget));
        Ok(if steps.is_empty() { Hint::Nothing(ending(&outcome, reasoner.is_finished())) } else { Hint::Steps(steps) })
    }

    /// None if the board has too many candidates to reason about.
    fn reasoner(&self) -> Option<Box<dyn Reasoning>> {
        with_board!(self, board => board.reasoner())
    }

    fn solve_briefly(&self, assumed: &[Move], budget: &mut Budget) -> Outcome {
        budget.limited(SOLVING_STEPS, |budget| self.solve_assuming(assumed, budget))
    }

    /// The board with these moves made, which must be moves of its kind.
    #[cfg(any(feature = "app", feature = "cli", test))]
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
    fn moves_in(&self, entries: &Entries) -> Result<Vec<Move>, Error> {
        let size = self.size();
        let (digits, start) = match (entries, self.start()) {
            (Entries::Digits(digits), Entries::Digits(start)) => (digits, start),
            (Entries::Patches(patches), Entries::Patches(_)) => {
                return match patches.iter().find(|&&patch| !size.holds(patch)) {
                    Some(patch) => Err(message!("step-hint-patch-outside", place = Value::Place(patch.first())).into()),
                    None => Ok(patches.iter().copied().map(Move::Patch).collect()),
                };
            }
            (Entries::Digits(_), _) => return Err(message!("step-hint-needs-patches").into()),
            (Entries::Patches(_), _) => return Err(message!("step-hint-needs-digits").into()),
        };
        if digits.size() != size {
            let (rows, cols) = (digits.size().rows, digits.size().cols);
            return Err(message!(
                "step-hint-other-size",
                rows = rows,
                cols = cols,
                height = size.rows,
                width = size.cols
            )
            .into());
        }
        let added = digits.iter().filter(|&(cell, &digit)| digit != 0 && digit != start[cell]);
        let checked = added.map(|(cell, &digit)| {
            let (place, most) = (Value::Place(cell), self.top_digit());
            if self.lines_through(cell).is_empty() {
                return Err(Error::at(cell, message!("step-hint-black-cell", place = place)));
            }
            if digit > most {
                return Err(Error::at(
                    cell,
                    message!("step-hint-no-such-digit", digit = digit, place = place, most = most),
                ));
            }
            Ok(Move::Digit(cell, digit))
        });
        checked.collect()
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

fn holds(solution: &Entries, entry: Move) -> bool {
    match (solution, entry) {
        (Entries::Digits(digits), Move::Digit(cell, digit)) => digits[cell] == digit,
        (Entries::Patches(patches), Move::Patch(patch)) => patches.binary_search(&patch).is_ok(),
        _ => false,
    }
}

/// A board that cannot be finished is worth less effort.
fn reasoning_steps(outcome: &Outcome) -> u64 {
    if matches!(outcome, Outcome::None | Outcome::Multiple(..)) { REASONING_STEPS / 4 } else { REASONING_STEPS }
}

fn ending(outcome: &Outcome, is_finished: bool) -> Ending {
    match outcome {
        Outcome::None => Ending::None,
        Outcome::Multiple(..) => Ending::Multiple,
        _ if is_finished => Ending::Solved,
        _ => Ending::Stuck,
    }
}
