//! Deductions as data. Wording and highlighting are made from them elsewhere.

mod technique;

use serde::{Deserialize, Serialize};
pub(crate) use technique::Technique;

use super::{Cell, Digits, Message, Move, Rect, Rule, Value};

/// One deduction: a technique, the rules that prove it, and what it concludes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub(crate) technique: Technique,
    pub(crate) uses: Vec<Rule>,
    pub(crate) place: Vec<Move>,
    pub(crate) remove: Vec<Move>,
    #[serde(default)]
    pub(crate) sees: Vec<Cell>,
    /// Shikaku: the rectangles that it argues from, besides those that it places or rules out.
    #[serde(default)]
    pub(crate) rectangles: Vec<Rect>,
    /// Futoshiki and Kakuro: the digits left after it, in the empty cells that it narrows or argues from.
    #[serde(default)]
    pub(crate) candidates: Vec<(Cell, Digits)>,
    /// The argument, a sentence at a time, ending with the conclusion.
    pub(crate) argument: Vec<Message>,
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

    /// The cells that the argument names, in the order that it first does. A run's clue is not one of them.
    pub(crate) fn cells_named(&self) -> Vec<Cell> {
        fn collect(value: &Value, cells: &mut Vec<Cell>) {
            match value {
                Value::Cell(cell) if !cells.contains(cell) => cells.push(*cell),
                Value::All(items) | Value::Any(items) => items.iter().for_each(|item| collect(item, cells)),
                Value::Message(message) => collect_in(message, cells),
                _ => {}
            }
        }
        fn collect_in(message: &Message, cells: &mut Vec<Cell>) {
            message.values.iter().filter(|(name, _)| name != "at").for_each(|(_, value)| collect(value, cells));
        }
        let mut cells = Vec::new();
        self.argument.iter().for_each(|sentence| collect_in(sentence, &mut cells));
        cells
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
