//! Deductions as data. Wording and highlighting are made from them elsewhere.

mod scene;
mod technique;

pub(crate) use scene::{Role, Scene};
use serde::{Deserialize, Serialize};
pub(crate) use technique::Technique;

use super::{Cell, Message, Move, Rule};

/// One deduction: a technique, the rules that prove it, and what it concludes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub(crate) technique: Technique,
    pub(crate) uses: Vec<Rule>,
    pub(crate) place: Vec<Move>,
    pub(crate) remove: Vec<Move>,
    #[serde(default)]
    pub(crate) sees: Vec<Cell>,
    #[serde(default)]
    pub(crate) links: Vec<Step>,
    /// The argument, a sentence at a time, ending with the conclusion.
    pub(crate) argument: Vec<Message>,
    /// The same argument for a reader who sees the candidates drawn.
    #[serde(default)]
    pub(crate) scenes: Vec<Scene>,
}

impl Step {
    /// The technique's name, such as `naked-single`.
    pub fn technique(&self) -> &str {
        self.technique.name()
    }

    /// The rules from which the conclusion follows.
    pub fn uses(&self) -> &[Rule] {
        &self.uses
    }

    /// The filled cells outside those rules whose digits the argument leans on. Its text names the digits.
    pub fn sees(&self) -> &[Cell] {
        &self.sees
    }

    /// The moves that it proves right.
    pub fn placements(&self) -> &[Move] {
        &self.place
    }

    /// The moves that it rules out.
    pub fn removals(&self) -> &[Move] {
        &self.remove
    }

    /// A contradiction, a piece at a time; empty for any other step. The first link places the move that is supposed,
    /// each next one follows from its rules under that supposition, and the last has the rule that cannot be kept.
    pub fn links(&self) -> &[Self] {
        &self.links
    }

    /// A step that says and concludes nothing yet.
    pub(crate) fn citing(technique: Technique, uses: Vec<Rule>) -> Self {
        let (place, remove, sees, links, argument, scenes) = Default::default();
        Self { technique, uses, place, remove, sees, links, argument, scenes }
    }
}

/// Where reasoning came to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// The board is finished.
    Solved,
    /// No technique gets further.
    Stuck,
    /// Nothing more can be proved, because the puzzle has several solutions.
    Multiple,
    /// The puzzle has no solution.
    None,
    /// The budget ran out first. A larger one gets further.
    Undecided,
}

impl Ending {
    /// Its name in JSON.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Stuck => "stuck",
            Self::Multiple => "multiple",
            Self::None => "none",
            Self::Undecided => "undecided",
        }
    }
}

/// A solution as human steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation {
    /// Every placement found, and the steps that those rest on.
    pub steps: Vec<Step>,
    /// Whether the steps finish the board, and if not, why.
    pub ending: Ending,
}

/// Help from a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Hint {
    /// This entry is in no solution.
    Mistake(Move),
    /// The last step places exactly one new digit or patch; it rests on the others.
    Steps(Vec<Step>),
    /// There is nothing to give.
    Nothing(Ending),
}

/// What a review says of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reviewed {
    /// The move as it was made.
    pub played: Move,
    /// Whether it was right, and followed from the board.
    pub verdict: MoveVerdict,
    /// From the right moves before it, the simplest steps that place it or, if it is wrong, rule it out. A wrong move
    /// without steps was a guess.
    pub steps: Vec<Step>,
}

impl Reviewed {
    /// The name of the hardest technique among the steps.
    pub fn technique(&self) -> Option<&str> {
        Technique::hardest_in(&self.steps).map(Technique::name)
    }
}

/// How a move stands to the right moves before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum MoveVerdict {
    /// It follows from them in twelve steps or fewer.
    Proved,
    /// It is right, but no such proof was found.
    Leap,
    /// No solution has it with them.
    Wrong,
    /// The budget ran out first.
    Undecided,
}

/// A [`Hint`], with the reason for a mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// As [`Puzzle::hint`](crate::Puzzle::hint) gives it.
    pub hint: Hint,
    /// The steps that rule a mistake out from the right entries alone. They are empty if no proof of twelve steps does,
    /// which makes the entry a guess. None for any other hint, and if the budget ran out.
    pub why_wrong: Option<Vec<Step>>,
    /// The entries that those steps do without: the mistake, and any others.
    pub(crate) wrong: Vec<Move>,
}

impl From<Hint> for Advice {
    fn from(hint: Hint) -> Self {
        Self { hint, why_wrong: None, wrong: Vec::new() }
    }
}

impl Advice {
    /// The steps to the placement, or against the mistake.
    pub fn steps(&self) -> &[Step] {
        match &self.hint {
            Hint::Steps(steps) => steps,
            Hint::Mistake(_) | Hint::Nothing(_) => self.why_wrong.as_deref().unwrap_or_default(),
        }
    }
}
