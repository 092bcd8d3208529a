//! Boards of which no two have the same answer.

use std::collections::BTreeSet;

use crate::{
    basics::{Budget, Entries, Error, Outcome, Recipe, message},
    genre::Genre,
    puzzle::{Puzzle, with_kind},
};

/// The search ends after so many repeats in a row, and so many more for each answer found. Were `n` answers equally
/// likely, the last would take `n` draws on average, and `20n` draws would miss it once in e²⁰ times.
const PATIENCE: u64 = 2_000;
const PATIENCE_PER_ANSWER: u64 = 20;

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
    seed: u64,
    /// How many boards have been drawn, repeats included.
    drawn: u64,
    repeats_in_a_row: u64,
    /// A hash of each answer. If two collide, a good board is passed over; a repeat never gets through.
    answers: BTreeSet<u64>,
    /// The hash of the latest recipe, and how many boards it has given.
    latest: (u64, u64),
}

/// A board that may turn out to be a repeat.
pub(crate) struct Drawn {
    puzzle: Puzzle,
    recipe: u64,
    answer: u64,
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
            Some(most) if count > most => {
                Err(message!("generate-too-few-squares", side = recipe.cols, most = most, count = count.to_string())
                    .into())
            }
            _ => Ok(()),
        }
    }

    /// The next board whose answer is new.
    ///
    /// # Errors
    /// If the recipe cannot be met or has no more answers to be found, or if the budget runs out.
    pub fn generate(&mut self, recipe: &Recipe, mut budget: Budget) -> Result<Puzzle, Error> {
        loop {
            let drawn = Self::draw(recipe, self.seed, self.drawn, &mut budget)?;
            if let Some(puzzle) = self.admit(drawn)? {
                return Ok(puzzle);
            }
        }
    }

    /// The `n`th board to consider. It depends on no other, so that threads can share the work.
    pub(crate) fn draw(recipe: &Recipe, seed: u64, n: u64, budget: &mut Budget) -> Result<Drawn, Error> {
        // Without the recipe in the seed, every Futoshiki recipe would draw the same squares.
        let recipe_hash = hash_of(recipe);
        let puzzle = Puzzle::generate_nth(recipe, seed ^ recipe_hash, n, budget)?;
        let answer = match puzzle.solve_assuming(&[], budget) {
            Outcome::Unique(Entries::Digits(digits)) => hash(digits.values().iter().copied()),
            Outcome::Unique(Entries::Patches(patches)) => hash(patches.into_iter().flat_map(<[u8; 4]>::from)),
            _ => return Err(message!("generate-cancelled").into()),
        };
        Ok(Drawn { puzzle, recipe: recipe_hash, answer })
    }

    /// The board, unless it is a repeat. Boards must come in the order in which they were numbered.
    pub(crate) fn admit(&mut self, Drawn { puzzle, recipe, answer }: Drawn) -> Result<Option<Puzzle>, Error> {
        self.drawn += 1;
        if self.latest.0 != recipe {
            (self.latest, self.repeats_in_a_row) = ((recipe, 0), 0);
        }
        if self.answers.insert(answer) {
            (self.latest.1, self.repeats_in_a_row) = (self.latest.1 + 1, 0);
            return Ok(Some(puzzle));
        }
        self.repeats_in_a_row += 1;
        if self.repeats_in_a_row > PATIENCE + PATIENCE_PER_ANSWER * self.answers.len() as u64 {
            return Err(message!("generate-too-few-answers", found = self.latest.1).into());
        }
        Ok(None)
    }
}

/// Field by field, so that a field added later need not change these boards.
fn hash_of(recipe: &Recipe) -> u64 {
    let optional = |count: Option<u32>| count.map_or(0, |count| count.wrapping_add(1));
    let numbers =
        [recipe.cols, recipe.rows, optional(recipe.signs), optional(recipe.givens), recipe.numberless, recipe.blocks];
    let grade = recipe.promised_grade().map_or("", |grade| grade.name());
    let names = [recipe.kind.name(), grade, recipe.needs.as_deref().unwrap_or_default()];
    let layout = recipe.layout.iter().flat_map(|white| white.values().iter().copied());
    let flags = [recipe.shapes, recipe.symmetric, recipe.large_patches].into_iter().chain(layout).map(u8::from);
    hash(numbers.into_iter().flat_map(u32::to_le_bytes).chain(names.into_iter().flat_map(str::bytes)).chain(flags))
}

/// FNV-1a, which is the same on every machine.
fn hash(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
