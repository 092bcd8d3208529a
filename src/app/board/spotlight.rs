//! What a hint, a step or a lesson points at.

use super::rectangles;
use crate::{
    basics::{Cell, Digits, Move, Rect, Rule, Step},
    position::{Position, anchor_of},
    puzzle::Puzzle,
};

/// A step on a large board can rule out hundreds of rectangles.
const MOST_STRUCK_PATCHES: usize = 24;

#[derive(Default)]
pub(in crate::app) struct Spotlight {
    /// The evidence.
    pub rules: Vec<Rule>,
    /// The filled cells outside those rules that it leans on.
    pub seen: Vec<Cell>,
    /// The cells, or the anchors, that it is all about.
    pub targets: Vec<Cell>,
    /// Digits and rectangles that are ruled out.
    pub struck: Vec<Move>,
    /// The digits that a proof has left so far, in the cells that it has narrowed.
    pub candidates: Vec<(Cell, Digits)>,
    /// The cells that the earlier steps of a proof have given to an anchor.
    pub claimed: Vec<Rect>,
    /// The rectangles that it argues from.
    pub rectangles: Vec<Rect>,
    /// The one of [`Self::rectangles`] that is drawn alone.
    pub picked: Option<usize>,
    /// Where a patch goes.
    pub outline: Option<Rect>,
    /// An entry that is wrong.
    pub wrong: Option<Move>,
    pub rulers: bool,
}

impl Spotlight {
    /// Only where to look.
    pub fn on_evidence(step: &Step) -> Self {
        Self { rules: step.uses().to_vec(), seen: step.sees().to_vec(), rulers: true, ..Self::default() }
    }

    /// It marks where the step places something, but not what.
    pub fn on_step(step: &Step, puzzle: &Puzzle) -> Self {
        Self {
            targets: step.placements().iter().map(|&placed| Self::home_of(placed, puzzle)).collect(),
            struck: step.removals().to_vec(),
            rectangles: step.rectangles.clone(),
            ..Self::on_evidence(step)
        }
    }

    /// The last of the steps, with what all of them have found from this position.
    pub fn on_proof(steps: &[Step], puzzle: &Puzzle, position: &Position) -> Self {
        let mut candidates: Vec<(Cell, Digits)> = Vec::new();
        for &(cell, left) in steps.iter().rev().flat_map(|step| &step.candidates) {
            let is_empty = position.digits().is_some_and(|position| position.digits[cell] == 0);
            if is_empty && candidates.iter().all(|&(at, _)| at != cell) {
                candidates.push((cell, left));
            }
        }
        let Some((step, earlier)) = steps.split_last() else { return Self::default() };
        let claimed = position.patches().map(|position| rectangles::claimed_by(earlier, puzzle, &position.patches));
        Self { candidates, claimed: claimed.unwrap_or_default(), ..Self::on_step(step, puzzle) }
    }

    /// Those that the step argues from, and then those that it rules out, which have `true`.
    pub(super) fn rectangles(&self) -> Vec<(Rect, bool)> {
        let struck = self.struck.iter().filter_map(|&struck| match struck {
            Move::Patch(rect) => Some((rect, true)),
            Move::Digit(..) => None,
        });
        self.rectangles.iter().map(|&rect| (rect, false)).chain(struck.take(MOST_STRUCK_PATCHES)).collect()
    }

    /// A digit's cell, or a patch's anchor.
    pub fn home_of(placed: Move, puzzle: &Puzzle) -> Cell {
        match placed {
            Move::Digit(cell, _) => cell,
            Move::Patch(rect) => anchor_of(puzzle, rect).map_or(rect.first(), |anchor| anchor.cell),
        }
    }

    /// The cell under discussion.
    pub fn subject(&self, puzzle: &Puzzle) -> Option<Cell> {
        let home = |moved: &Move| Self::home_of(*moved, puzzle);
        self.wrong.as_ref().map(home).or(self.targets.first().copied()).or(self.struck.first().map(home))
    }

    /// The subject, and then the cells that bound all that is lit.
    pub(super) fn cells(&self, puzzle: &Puzzle) -> Vec<Cell> {
        let ends = |rect: Rect| [rect.first(), rect.last()];
        let of_rules = self.rules.iter().flat_map(|&rule| match rule {
            Rule::Across(clue) | Rule::Down(clue) => [clue, puzzle.extent_of(rule).last()],
            _ => ends(puzzle.extent_of(rule)),
        });
        let rectangles = self.outline.into_iter().chain(self.rectangles().into_iter().map(|(rect, _)| rect));
        let marked = self.targets.iter().chain(&self.seen).copied();
        self.subject(puzzle).into_iter().chain(marked).chain(of_rules).chain(rectangles.flat_map(ends)).collect()
    }
}
