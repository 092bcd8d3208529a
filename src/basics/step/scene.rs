//! One picture of a proof, with the sentences that go with it.

use serde::{Deserialize, Serialize};

use super::Technique;
use crate::basics::{Cell, Digits, Message, Move, Rect, Rule, Value};

/// What the sentences point at is in their values: cells, lines and patches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Scene {
    pub technique: Technique,
    pub role: Role,
    /// The last of them concludes.
    pub sentences: Vec<Message>,
    pub rules: Vec<Rule>,
    /// The filled cells outside those rules that it leans on.
    pub seen: Vec<Cell>,
    /// The digits that it is about, wherever they are candidates.
    pub stressed: Digits,
    /// What it rules out or, under a supposition, what that has ruled out so far.
    pub struck: Vec<Move>,
    pub placed: Option<Move>,
    /// The supposed move, and those that it has forced.
    pub trial: Vec<Move>,
    /// Exactly the digits that are left after it, in the cells that it reads and those that the proof has narrowed.
    pub candidates: Vec<(Cell, Digits)>,
    /// What each of its runs that is partly filled still lacks.
    pub remainders: Vec<(Rule, u8)>,
    /// The ways to complete its run, if it has just one, each with whether the candidates allow it.
    pub combinations: Vec<(Digits, bool)>,
    /// The rectangles that it argues from.
    pub rectangles: Vec<Rect>,
    /// Those that it does without, because earlier scenes ruled them out.
    pub lost: Vec<Rect>,
    /// Cells that are known after it to be in one patch.
    pub claimed: Vec<Rect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    /// What it concludes holds from then on.
    Deduction,
    /// It holds only under a supposition.
    Trial,
    /// Under the supposition, its rule cannot be kept.
    Broken,
}

impl Scene {
    /// With nothing drawn but its rules.
    pub fn new(technique: Technique, role: Role, sentences: Vec<Message>, rules: Vec<Rule>) -> Self {
        let (seen, stressed, struck, placed, trial) = Default::default();
        let (candidates, remainders, combinations, rectangles, lost, claimed) = Default::default();
        Self {
            technique,
            role,
            sentences,
            rules,
            seen,
            stressed,
            struck,
            placed,
            trial,
            candidates,
            remainders,
            combinations,
            rectangles,
            lost,
            claimed,
        }
    }

    pub fn named_cells(&self) -> Vec<Cell> {
        self.values()
            .into_iter()
            .filter_map(|value| if let Value::Cell(cell) = value { Some(*cell) } else { None })
            .collect()
    }

    /// The values of its sentences, with those within them.
    pub fn values(&self) -> Vec<&Value> {
        let mut values: Vec<&Value> = self.sentences.iter().flat_map(|it| &it.values).map(|(_, value)| value).collect();
        let mut opened = 0;
        while let Some(&value) = values.get(opened) {
            match value {
                Value::All(items) | Value::Any(items) => values.extend(items),
                Value::Message(message) => values.extend(message.values.iter().map(|(_, value)| value)),
                _ => {}
            }
            opened += 1;
        }
        values
    }

    #[cfg(any(feature = "app", test))]
    pub fn struck_at(&self, cell: Cell) -> Digits {
        (1..=9).filter(|&digit| self.struck.contains(&Move::Digit(cell, digit))).collect()
    }

    /// Whether it draws anything that a player can pencil in.
    #[cfg(feature = "app")]
    pub fn has_notes(&self) -> bool {
        self.role == Role::Deduction && !(self.candidates.is_empty() && self.claimed.is_empty())
    }
}
