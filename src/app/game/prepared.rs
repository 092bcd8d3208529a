//! A board made ready to play, which is a job's work.

use serde::{Deserialize, Serialize};

use crate::{
    app::job::{self, Cancelled, Job},
    basics::{Budget, Entries, Error, Grade, Outcome, Recipe},
    formats::code,
    position::{Action, Position},
    puzzle::Puzzle,
};

/// Makes a new board to this recipe, from this seed.
#[derive(Serialize, Deserialize)]
pub(in crate::app) struct Generate(pub Recipe, pub u64);

impl Job for Generate {
    type Output = Prepared;

    fn run(self, cancelled: Cancelled) -> Result<Prepared, Error> {
        let puzzle = Puzzle::generate_nth(&self.0, self.1, 0, &mut job::unlimited(cancelled))?;
        Ok(Prepared::new(&puzzle, self.0.grade, &mut job::limited(cancelled)))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::app) struct Prepared {
    /// The board itself, as in a link.
    pub code: String,
    pub grade: Option<Grade>,
    pub solutions: Solutions,
    /// The digits of the only solution in reading order, for Show mistakes; empty if there are none to show.
    pub answer: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::app) enum Solutions {
    None,
    One,
    Several,
    Unknown,
}

impl Prepared {
    /// A board whose grade has yet to be found.
    pub fn imported(puzzle: &Puzzle, budget: &mut Budget) -> Self {
        let prepared = Self::new(puzzle, None, budget);
        Self { grade: (prepared.solutions == Solutions::One).then(|| puzzle.grade()).flatten(), ..prepared }
    }

    pub fn new(puzzle: &Puzzle, grade: Option<Grade>, budget: &mut Budget) -> Self {
        let outcome = puzzle.solve_assuming(&[], budget);
        let answer = match &outcome {
            Outcome::Unique(Entries::Digits(digits)) => {
                digits.values().iter().map(|digit| char::from(b'0' + digit)).collect()
            }
            _ => String::new(),
        };
        let solutions = match outcome {
            Outcome::None => Solutions::None,
            Outcome::Unique(_) => Solutions::One,
            Outcome::Multiple(..) => Solutions::Several,
            Outcome::Undecided => Solutions::Unknown,
        };
        Self { code: code::encode(puzzle), grade, solutions, answer }
    }

    /// The actions that solve it; none if no solution is found.
    pub fn solution(&self, budget: &mut Budget) -> Vec<Action> {
        let Ok(puzzle) = code::decode(&self.code) else { return Vec::new() };
        match puzzle.solve_assuming(&[], budget) {
            Outcome::Unique(solution) | Outcome::Multiple(solution, _) => Position::start(&puzzle).actions_to(solution),
            Outcome::None | Outcome::Undecided => Vec::new(),
        }
    }
}
