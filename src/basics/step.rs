//! Deductions as data. Wording and highlighting are made from them elsewhere.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Message, Move, Rule};

/// One deduction: a technique, the rules that prove it, and what it concludes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub(crate) technique: Cow<'static, str>,
    pub(crate) uses: Vec<Rule>,
    pub(crate) place: Vec<Move>,
    pub(crate) remove: Vec<Move>,
    /// The argument, a sentence at a time, ending with the conclusion.
    pub(crate) argument: Vec<Message>,
}

impl Step {
    /// The technique's name, such as `naked-single`.
    pub fn technique(&self) -> &str {
        &self.technique
    }

    /// The rules from which the conclusion follows.
    pub fn uses(&self) -> &[Rule] {
        &self.uses
    }

    /// The moves that it proves right.
    pub fn placements(&self) -> &[Move] {
        &self.place
    }

    /// The moves that it rules out.
    pub fn removals(&self) -> &[Move] {
        &self.remove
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
