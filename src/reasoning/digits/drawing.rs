//! What a scene shows of the notes.

use super::Notes;
use crate::{
    basics::{Cell, Digits, Rule, Scene},
    reasoning::{Position, sorted},
};

/// More combinations than this do not fit under a sentence.
const MAX_COMBINATIONS: usize = 8;

impl Notes {
    /// Draws these cells, and those within the scene's rules of which more is known than the filled cells say.
    pub(super) fn draw_notes(&self, cells: &[Cell], scene: &mut Scene) {
        let mut under = Vec::new();
        scene.rules.iter().for_each(|&rule| self.candidates_under(rule, &mut under));
        let unused = |cell| self.digits() - Digits::in_any(self.groups_at(cell).map(|group| self.written_in(group)));
        let within = self.slots_of(&under).into_iter().map(|slot| self.cell_of(slot));
        let drawn = sorted(within.filter(|&cell| self.at(cell) != unused(cell)).chain(cells.iter().copied()).collect());
        scene.candidates =
            drawn.into_iter().filter(|&cell| self.is_empty(cell)).map(|cell| (cell, self.at(cell))).collect();
        let groups = scene.rules.iter().filter_map(|&rule| self.group_of(rule));
        scene.remainders = groups
            .filter(|run| !self.written_in(run).is_empty())
            .filter_map(|run| Some((run.rule, self.lacking(run)?)))
            .collect();
    }

    pub(super) fn listed_combinations(&self, rules: &[Rule]) -> Vec<(Digits, bool)> {
        let [rule] = *rules else { return Vec::new() };
        let is_listed = |run: &&super::Group| {
            run.sum.is_some() && self.empty_in(run).count() > 1 && self.completions(run).count() <= MAX_COMBINATIONS
        };
        let Some(run) = self.group_of(rule).filter(is_listed) else { return Vec::new() };
        let fillings = self.fillings(&self.empty_in(run).collect::<Vec<_>>());
        self.completions(run).map(|set| (set, fillings.contains(&set))).collect()
    }
}
