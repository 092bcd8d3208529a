//! Proofs about the moves that a player chose.
//!
//! A right move is proved by the simplest steps found that place it. A supposition in such a proof has four rules at
//! most, unless it is the hint's own.

use super::{foreign, holds};
use crate::{
    basics::{Advice, Budget, Entries, Error, Hint, Move, MoveVerdict, Outcome, Reviewed, message},
    puzzle::Puzzle,
};

impl Puzzle {
    /// Says of each move of a game, in the order played, whether it followed from the right moves before it, and how.
    /// A right move that is made again gets its first verdict again.
    ///
    /// # Errors
    ///
    /// If a move could not be written on this board, or the puzzle has no solution.
    pub fn review(&self, moves: &[Move]) -> Result<Vec<Reviewed>, Error> {
        self.review_within(moves, &mut Budget::unlimited())
    }

    /// [`Self::review`], which leaves the remaining moves undecided if the budget runs out.
    ///
    /// # Errors
    ///
    /// As [`Self::review`].
    pub fn review_within(&self, moves: &[Move], budget: &mut Budget) -> Result<Vec<Reviewed>, Error> {
        self.review_from(moves, 0, budget)
    }

    /// The part of a review that starts at the move with this index.
    pub(crate) fn review_from(
        &self,
        moves: &[Move],
        first: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Reviewed>, Error> {
        self.check_moves(moves)?;
        let outcome = self.solve_briefly(&[], budget);
        if outcome == Outcome::None {
            return Err(foreign(message!("step-review-unsolvable")));
        }
        let (mut reasoner, mut right, mut review) = (self.reasoner(), Vec::new(), Vec::<Reviewed>::new());
        for (index, &played) in moves.iter().enumerate() {
            if let Some(made) = moves.iter().position(|&earlier| earlier == played).filter(|_| right.contains(&played))
            {
                match made.checked_sub(first) {
                    Some(reviewed) => review.push(review[reviewed].clone()),
                    None if index >= first => review.extend(self.review_from(&moves[..=made], made, budget)?),
                    None => {}
                }
                continue;
            }
            let is_right = self.goes_with(played, &right, &outcome, budget);
            let steps = reasoner.as_mut().zip(is_right).filter(|_| index >= first).map(|(reasoner, is_right)| {
                if is_right { reasoner.prove(played, budget) } else { reasoner.refute(played, budget) }
            });
            let verdict = match (is_right, &steps) {
                (Some(true), Some(steps)) if !steps.is_empty() => MoveVerdict::Proved,
                (Some(false), Some(steps)) if !steps.is_empty() || !budget.is_spent() => MoveVerdict::Wrong,
                (Some(true), Some(_)) if !budget.is_spent() => MoveVerdict::Leap,
                _ => MoveVerdict::Undecided,
            };
            if is_right == Some(true) {
                right.push(played);
                reasoner.as_mut().map(|reasoner| reasoner.enter(played));
            }
            review.extend((index >= first).then(|| Reviewed { played, verdict, steps: steps.unwrap_or_default() }));
        }
        Ok(review)
    }

    /// [`Self::hint_within`], and for a mistake the steps that show why it is one.
    ///
    /// # Errors
    ///
    /// If the entries are for a board of another kind or size.
    pub fn advice_within(&self, entries: &Entries, budget: &mut Budget) -> Result<Advice, Error> {
        let mut advice = Advice::from(self.hint_within(entries, budget)?);
        if let Hint::Mistake(mistake) = advice.hint
            && let Some(mut reasoner) = self.reasoner()
        {
            let entered = self.moves_in(entries)?;
            let mut right = self.right_among(entered.iter().copied().filter(|&entry| entry != mistake), budget);
            right.retain(|&entry| reasoner.enter(entry));
            advice.wrong = entered.into_iter().filter(|entry| !right.contains(entry)).collect();
            advice.why_wrong =
                Some(reasoner.refute(mistake, budget)).filter(|steps| !steps.is_empty() || !budget.is_spent());
        }
        Ok(advice)
    }

    /// Each of these entries that some solution is known to have, with the right ones before it.
    pub(crate) fn right_among(&self, entries: impl Iterator<Item = Move>, budget: &mut Budget) -> Vec<Move> {
        let (outcome, mut right) = (self.solve_briefly(&[], budget), Vec::new());
        for entry in entries {
            if self.goes_with(entry, &right, &outcome, budget) == Some(true) {
                right.push(entry);
            }
        }
        right
    }

    /// Whether some solution has this move with the `right` ones; none if the budget runs out. `outcome` is the board's.
    fn goes_with(&self, played: Move, right: &[Move], outcome: &Outcome, budget: &mut Budget) -> Option<bool> {
        if let Outcome::Unique(solution) = outcome {
            return Some(holds(solution, played));
        }
        match self.solve_briefly(&[right, &[played]].concat(), budget) {
            Outcome::Undecided => None,
            outcome => Some(outcome != Outcome::None),
        }
    }
}
