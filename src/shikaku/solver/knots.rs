//! Places where the hard techniques stop, and a short supposition gets them going again.

use super::{Candidates, Halt};
use crate::basics::{Budget, Grade, Rect};

/// A supposition must lead to a clash before it has narrowed anchors more often than this.
const SUPPOSED_NARROWINGS: usize = 10;

impl Candidates {
    /// How many short suppositions it takes to finish a settled board, which proves that `answer`, a patch for each
    /// anchor, is its only solution. None if they do not finish it.
    pub fn count_knots(&mut self, answer: &[Rect], budget: &mut Budget) -> Result<Option<usize>, Halt> {
        let mut knots = 0;
        while self.open_count > 0 {
            let live = self.open().iter().flat_map(|&at| self.live(at).iter().map(move |&rect| (at, rect)));
            let mut wrong: Vec<_> = live.filter(|&(at, rect)| rect != answer[at]).collect();
            wrong.sort_by_key(|&(at, _)| self.live(at).len());
            let Some((at, refuted)) = wrong.into_iter().find(|&(at, rect)| self.refutes(at, rect, budget)) else {
                return Ok(None);
            };
            self.narrow(at, |rect| rect != refuted, budget)?;
            self.settle(budget)?;
            knots += 1;
        }
        Ok(Some(knots))
    }

    fn refutes(&mut self, index: usize, supposed: Rect, budget: &mut Budget) -> bool {
        let (mark, start, grade) = (self.mark(), self.trail.len(), std::mem::replace(&mut self.grade, Grade::Medium));
        let ending = self.narrow(index, |rect| rect == supposed, budget).and_then(|()| self.settle(budget));
        let is_refuted = matches!(ending, Err(Halt::Clash(_))) && self.trail.len() - start <= SUPPOSED_NARROWINGS;
        self.undo(mark);
        self.grade = grade;
        is_refuted
    }
}
