//! Moving anchors until the techniques of its grade finish a draft.
//!
//! A pass solves the draft. Where it sticks, an anchor moves within its patch and the pass carries on as
//! if the anchor had always been there. That may have undone an earlier deduction, so passes repeat until
//! one needs no move.

use super::draft::Draft;
use crate::{
    basics::{Budget, Grade, Random, Recipe, Rect, Size},
    shikaku::{
        Anchor,
        solver::{Candidates, Halt},
    },
};

pub(super) struct Repairer {
    grade: Grade,
    /// How often an anchor may move before its surroundings are cut anew.
    pub moves_per_anchor: u8,
    pub candidates: Candidates,
}

impl Repairer {
    pub fn new(size: Size, grade: Grade) -> Self {
        // Few places suit an easy board's anchor, so it gets many tries before its patch is given up.
        Self { grade, moves_per_anchor: if grade == Grade::Easy { 30 } else { 4 }, candidates: Candidates::new(size) }
    }

    /// Cuts the draft anew and repairs it. Says whether it ends up with exactly the grade wanted.
    pub fn remake(
        &mut self,
        recipe: &Recipe,
        draft: &mut Draft,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<bool, Halt> {
        if !draft.cut(recipe.blocks as usize, recipe.numberless as usize, random, budget) {
            return Ok(false);
        }
        let (mut moves, mut hopeless) = (vec![0; draft.anchors.len()], Vec::<Rect>::new());
        for _ in 0..20 + draft.anchors.len() {
            if let Some(is_exact) = self.solve(draft, budget)? {
                return Ok(is_exact);
            }
            while let Some(index) = self.nearly_decided(random) {
                let (candidates, patch) = (&mut self.candidates, draft.patches[index]);
                moves[index] += 1;
                if moves[index] > self.moves_per_anchor {
                    hopeless.push(patch);
                    candidates.narrow(index, |rect| rect == patch, budget)?;
                } else {
                    Self::move_anchor(candidates, index, &mut draft.anchors[index], patch, random, budget)?;
                }
                candidates.settle(budget)?;
            }
            if !hopeless.is_empty() {
                hopeless.drain(..).for_each(|patch| draft.recut_around(patch, random, budget));
                moves.clear();
                moves.resize(draft.anchors.len(), 0);
            }
        }
        Ok(false)
    }

    /// Reasons about the draft from the start. If that finishes it, says whether the grade below would not have.
    pub fn solve(&mut self, draft: &Draft, budget: &mut Budget) -> Result<Option<bool>, Halt> {
        let grade_below = Grade::BY_TIER.into_iter().rfind(|&grade| grade < self.grade);
        let candidates = &mut self.candidates;
        candidates.load(&draft.anchors, &draft.blocks, grade_below.unwrap_or(self.grade), budget)?;
        candidates.settle(budget)?;
        if candidates.open().is_empty() {
            return Ok(Some(grade_below.is_none()));
        }
        candidates.raise(self.grade);
        candidates.settle(budget)?;
        Ok(candidates.open().is_empty().then_some(true))
    }

    /// Moves an open anchor to another cell of its patch: one where only the patch fits, if there is one.
    pub fn move_anchor(
        candidates: &mut Candidates,
        index: usize,
        anchor: &mut Anchor,
        patch: Rect,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let (from, area) = (anchor.cell, usize::from(patch.area()));
        for cell in patch.cells().cycle().skip(random.below(area)).take(area).filter(|&cell| cell != from) {
            anchor.cell = cell;
            candidates.replace(index, *anchor, budget)?;
            if candidates.live(index).len() == 1 {
                break;
            }
        }
        Ok(())
    }

    /// An open anchor with few rectangles left.
    pub fn nearly_decided(&self, random: &mut Random) -> Option<usize> {
        let open = self.candidates.open();
        let sample = (0..open.len().min(4)).map(|_| random.pick(open));
        sample.min_by_key(|&index| self.candidates.live(index).len())
    }
}
