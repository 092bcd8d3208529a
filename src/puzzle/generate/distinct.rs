//! Boards of which no two have the same answer.

use std::{
    collections::BTreeSet,
    hash::{DefaultHasher, Hash, Hasher},
};

use crate::{
    basics::{Budget, Error, ErrorKind, Outcome, Recipe, message},
    genre::Generator,
    puzzle::{Puzzle, with_kind},
};

/// The search ends after so many repeats in a row, and so many more for each answer found. Were `n` answers equally
/// likely, the last would take `n` draws on average, and `20n` draws would miss it once in e²⁰ times.
const PATIENCE: u64 = 2_000;
const PATIENCE_PER_ANSWER: u64 = 20;

/// With so many bits to an answer, even four billion boards are all but sure to differ, and need not be remembered.
const PLENTY_OF_BITS: u32 = 96;

/// Makes boards of any recipes, and never two with the same answer: what a book needs.
///
/// ```
/// use quadrille::{Budget, Distinct, Kind, Recipe};
///
/// let mut recipe = Recipe::new(Kind::Futoshiki);
/// (recipe.cols, recipe.rows) = (3, 3);
/// let mut boards = Distinct::new(1);
/// // There are only twelve answers.
/// assert!((0..12).all(|_| boards.generate(&recipe, Budget::unlimited()).is_ok()));
/// assert!(boards.generate(&recipe, Budget::unlimited()).is_err());
/// ```
#[derive(Clone, Debug)]
pub struct Distinct {
    pub(super) seed: u64,
    /// How many boards have been drawn, repeats included.
    pub(super) drawn: u64,
    repeats_in_a_row: u64,
    /// A hash of each answer. If two collide, a good board is passed over; a repeat never gets through.
    answers: BTreeSet<u64>,
    /// The hash of the latest recipe, and how many boards it has given.
    latest: (u64, u64),
}

/// A board that may turn out to be a repeat.
pub(crate) struct Drawn {
    pub(super) puzzle: Puzzle,
    recipe: u64,
    /// None where answers are too many to repeat.
    answer: Option<u64>,
}

impl Drawn {
    /// The `n`th board to consider. It depends on no other, so that threads can share the work.
    pub(super) fn new(recipe: &Recipe, seed: u64, n: u64, budget: &mut Budget) -> Result<Self, Error> {
        let (puzzle, answer) = recipe.draw(seed, n, budget)?;
        let solve = || answer.map_or_else(|| puzzle.solve_assuming(&[], budget), Outcome::Unique);
        let answer = match (recipe.answer_bits() < PLENTY_OF_BITS).then(solve) {
            None => None,
            Some(Outcome::Unique(answer)) => Some(hash(&answer)),
            Some(_) => return Err(Error::cancelled()),
        };
        Ok(Self { puzzle, recipe: recipe.fingerprint(recipe.promised_grade()), answer })
    }
}

impl Distinct {
    /// The same seed and the same recipes, in the same order, give the same boards.
    pub fn new(seed: u64) -> Self {
        Self { seed, drawn: 0, repeats_in_a_row: 0, answers: BTreeSet::new(), latest: (0, 0) }
    }

    /// Tells at once, where that is known, that a recipe does not have so many answers.
    ///
    /// # Errors
    /// If it does not. The message gives the number that there are.
    pub fn check(&self, recipe: &Recipe, count: u64) -> Result<(), Error> {
        match with_kind!(recipe.kind, G => G::answer_count(recipe)) {
            Some(most) if count > most => Err(Error::new(
                ErrorKind::Unmet,
                message!(
                    "generate-too-few-squares",
                    side = recipe.cols,
                    most = most.to_string(),
                    count = count.to_string()
                ),
            )),
            _ => Ok(()),
        }
    }

    /// The next board whose answer is new.
    ///
    /// # Errors
    /// If the recipe cannot be met or has no more answers to be found, or if the budget runs out.
    pub fn generate(&mut self, recipe: &Recipe, mut budget: Budget) -> Result<Puzzle, Error> {
        loop {
            let drawn = Drawn::new(recipe, self.seed, self.drawn, &mut budget)?;
            if self.admit(&drawn)? {
                return Ok(drawn.puzzle);
            }
        }
    }

    /// Whether the answer is new; an error once they have run out. Boards must come in the order of their numbers.
    pub(super) fn admit(&mut self, drawn: &Drawn) -> Result<bool, Error> {
        self.drawn += 1;
        if self.latest.0 != drawn.recipe {
            (self.latest, self.repeats_in_a_row) = ((drawn.recipe, 0), 0);
        }
        if drawn.answer.is_none_or(|answer| self.answers.insert(answer)) {
            (self.latest.1, self.repeats_in_a_row) = (self.latest.1 + 1, 0);
            return Ok(true);
        }
        self.repeats_in_a_row += 1;
        if self.repeats_in_a_row > PATIENCE + PATIENCE_PER_ANSWER * self.answers.len() as u64 {
            return Err(Error::new(ErrorKind::Unmet, message!("generate-too-few-answers", found = self.latest.1)));
        }
        Ok(false)
    }
}

/// Only ever compared within one run, so it need not be the same on every machine.
pub(super) fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
