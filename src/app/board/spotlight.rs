//! What a proof or a lesson points at.

use super::proof::{Mark, Target};
use crate::{
    basics::{Cell, Move, Rect, Rule, Scene},
    position::anchor_of,
    puzzle::Puzzle,
};

/// A step on a large board can rule out hundreds of rectangles.
const MOST_STRUCK_PATCHES: usize = 24;

#[derive(Default)]
pub(in crate::app) struct Spotlight {
    /// Lit with the highlighter.
    pub rules: Vec<Rule>,
    /// Ringed cells or anchors.
    pub targets: Vec<Cell>,
    /// An entry that is wrong.
    pub wrong: Option<Move>,
    /// Entries that are left out, since the proof does without them.
    pub hidden: Vec<Move>,
    /// The picture of a proof's page.
    pub scene: Option<Scene>,
    /// What that page's sentences point at.
    pub marks: Vec<Mark>,
    /// The one of [`Self::rectangles`] that is drawn alone.
    pub picked: Option<usize>,
    /// The cells that show the player's notes, whatever the scene has there.
    pub noted: Vec<Cell>,
}

/// How a rectangle comes into a scene.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    /// The scene argues from it.
    Left,
    /// The scene rules it out.
    Struck,
    /// An earlier scene did.
    Lost,
}

impl Spotlight {
    pub(super) fn rectangles(&self) -> Vec<(Rect, Fate)> {
        let Some(scene) = &self.scene else { return Vec::new() };
        let struck = scene.struck.iter().filter_map(|&struck| match struck {
            Move::Patch(rect) => Some((rect, Fate::Struck)),
            Move::Digit(..) => None,
        });
        let gone = struck.chain(scene.lost.iter().map(|&rect| (rect, Fate::Lost))).take(MOST_STRUCK_PATCHES);
        let mut all: Vec<_> = scene.rectangles.iter().map(|&rect| (rect, Fate::Left)).chain(gone).collect();
        // The shorter list comes first, so that a phone shows some of both without scrolling.
        if scene.struck.len() < scene.rectangles.len() {
            all.sort_by_key(|&(_, fate)| fate != Fate::Struck);
        }
        all
    }

    /// A digit's cell, or a patch's anchor.
    pub fn home_of(placed: Move, puzzle: &Puzzle) -> Cell {
        match placed {
            Move::Digit(cell, _) => cell,
            Move::Patch(rect) => anchor_of(puzzle, rect).map_or(rect.first(), |anchor| anchor.cell),
        }
    }

    /// The cell or anchor that the proof settles.
    pub(super) fn goal(&self) -> Option<Cell> {
        self.marks.iter().find_map(|mark| match mark.target {
            Target::Cell(cell) if mark.is_goal() => Some(cell),
            _ => None,
        })
    }

    /// The cells that bound all that is lit. The goal leads, if the page is about it.
    pub(super) fn cells(&self, puzzle: &Puzzle) -> Vec<Cell> {
        let ends = |rect: Rect| [rect.first(), rect.last()];
        let of_rule = |rule: Rule| match rule {
            Rule::Across(clue) | Rule::Down(clue) => [clue, puzzle.extent_of(rule).last()],
            _ => ends(puzzle.extent_of(rule)),
        };
        let of_marks = self.marks.iter().rev().filter(|mark| !mark.is_goal()).flat_map(|mark| match mark.target {
            Target::Cell(cell) => [cell; 2],
            Target::Line(rule) => of_rule(rule),
            Target::Patch(rect) => ends(rect),
        });
        let mut cells = Vec::from_iter(self.wrong.map(|wrong| Self::home_of(wrong, puzzle)));
        cells.extend(self.targets.iter().copied().chain(of_marks).chain(self.rules.iter().copied().flat_map(of_rule)));
        cells.extend(self.scene.iter().flat_map(|scene| &scene.seen));
        cells.extend(self.rectangles().into_iter().flat_map(|(rect, _)| ends(rect)));
        let is_named =
            self.scene.as_ref().is_some_and(|scene| scene.named_cells().iter().any(|&cell| Some(cell) == self.goal()));
        if let Some(goal) = self.goal().filter(|_| is_named || cells.is_empty()) {
            cells.insert(0, goal);
        }
        cells
    }
}
