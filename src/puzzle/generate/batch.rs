//! The boards of one recipe and one seed, in order.

use std::collections::BTreeSet;

use super::distinct::{Distinct, Drawn, hash};
use crate::{
    basics::{Budget, Error, ErrorKind, Grade, Recipe, message},
    puzzle::Puzzle,
};

/// Once answers may repeat, the search for a new puzzle ends after so many old ones in a row.
const PATIENCE: u64 = 5_000;

/// With so many bits to an answer they never run out, and no puzzle has to be remembered besides.
const ENDLESS_BITS: u32 = 29;

/// What `quadrille generate` gives: no puzzle twice, and no answer twice while the recipe still has new ones.
///
/// ```
/// use quadrille::{Batch, Budget, Kind, Recipe};
///
/// let mut batch = Batch::new(Recipe::new(Kind::Kakuro), 42);
/// let first = batch.next_within(Budget::default())?;
/// assert!(first.id.starts_with("seed-42-1-"));
/// assert_ne!(first.puzzle, batch.next_within(Budget::default())?.puzzle);
/// # Ok::<(), quadrille::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Batch {
    recipe: Recipe,
    answers: Distinct,
    may_repeat_answers: bool,
    /// None while there are new answers; then how many old puzzles have come in a row.
    repeats_in_a_row: Option<u64>,
    /// A hash of each puzzle given.
    puzzles: BTreeSet<u64>,
    given: u64,
}

/// A board of a [`Batch`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The board.
    pub puzzle: Puzzle,
    /// The seed, the place in the batch and a tag for the recipe, such as `seed-42-3-9f3a1c`.
    pub id: String,
    /// None for a Futoshiki.
    pub grade: Option<Grade>,
}

impl Batch {
    /// The same recipe and seed give the same boards on every machine.
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        let (answers, puzzles) = (Distinct::new(seed), BTreeSet::new());
        Self { recipe, answers, may_repeat_answers: true, repeats_in_a_row: None, puzzles, given: 0 }
    }

    /// The same boards, but with an error in place of the first that would repeat an answer.
    #[must_use]
    pub fn distinct(self) -> Self {
        Self { may_repeat_answers: false, ..self }
    }

    /// Tells at once, where that is known, that the batch cannot be so long.
    ///
    /// # Errors
    /// If it cannot. The message gives the number of answers that there are.
    pub fn check(&self, count: u64) -> Result<(), Error> {
        if self.may_repeat_answers { Ok(()) } else { self.answers.check(&self.recipe, count) }
    }

    /// The next board. After the budget has run out, another call goes on to the same one.
    ///
    /// # Errors
    /// If the recipe cannot be met or has no more to be found, or if the budget runs out.
    pub fn next_within(&mut self, mut budget: Budget) -> Result<Generated, Error> {
        self.next_on(&mut budget)
    }

    pub(super) fn next_on(&mut self, budget: &mut Budget) -> Result<Generated, Error> {
        loop {
            if let Some(next) = self.admit(self.draw(self.answers.drawn, budget)?)? {
                return Ok(next);
            }
        }
    }

    /// The `n`th board to consider, with its grade. It depends on no other, so that threads can share the work.
    pub(crate) fn draw(&self, n: u64, budget: &mut Budget) -> Result<(Drawn, Option<Grade>), Error> {
        let drawn = Drawn::new(&self.recipe, self.answers.seed, n, budget)?;
        let grade = self.recipe.promised_grade().or_else(|| drawn.puzzle.grade());
        Ok((drawn, grade))
    }

    /// The board, unless it is a repeat. Boards must come in the order of their numbers.
    pub(crate) fn admit(&mut self, (drawn, grade): (Drawn, Option<Grade>)) -> Result<Option<Generated>, Error> {
        let has_new_answer = match self.answers.admit(&drawn) {
            Err(_) if self.may_repeat_answers => {
                self.repeats_in_a_row.get_or_insert(0);
                false
            }
            admitted => admitted?,
        };
        let is_new = (has_new_answer || self.repeats_in_a_row.is_some())
            && (self.recipe.answer_bits() >= ENDLESS_BITS || self.puzzles.insert(hash(&drawn.puzzle)));
        if let Some(repeats) = &mut self.repeats_in_a_row {
            *repeats = if is_new { 0 } else { *repeats + 1 };
            if *repeats > PATIENCE {
                return Err(Error::new(ErrorKind::Unmet, message!("generate-too-few-puzzles", found = self.given)));
            }
        }
        Ok(is_new.then(|| {
            self.given += 1;
            // The largest prime of six hexadecimal digits.
            let tag = self.recipe.fingerprint(self.recipe.promised_grade()) % 16_777_213;
            Generated {
                puzzle: drawn.puzzle,
                id: format!("seed-{}-{}-{tag:06x}", self.answers.seed, self.given),
                grade,
            }
        }))
    }
}
