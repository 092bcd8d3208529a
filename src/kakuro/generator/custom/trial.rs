//! Candidates to reason on from, by any reasoning about one run at a time.

use crate::kakuro::{
    generator::answer::{Answer, SLOTS},
    solver::{
        queue::Queue,
        sums::{Mask, Sum},
    },
};

pub(super) struct Trial<'a> {
    answer: &'a Answer,
    pub masks: [Mask; SLOTS],
    /// Cells with their earlier candidates, since the last `keep`.
    changes: Vec<(usize, Mask)>,
    queue: Queue,
}

impl<'a> Trial<'a> {
    pub fn new(answer: &'a Answer, masks: [Mask; SLOTS]) -> Self {
        Self { answer, masks, changes: Vec::new(), queue: Queue::full(answer.lines.len()) }
    }

    /// Keeps only these candidates in a cell, and makes its two runs the only ones due.
    pub fn keep(&mut self, cell: usize, digits: Mask) {
        self.changes.clear();
        self.queue.clear();
        self.set(cell, self.masks[cell] & digits);
        self.answer.lines_at[cell].into_iter().for_each(|index| self.queue.push(index));
    }

    /// Takes back the last `keep`, and what followed from it.
    pub fn undo(&mut self) {
        self.changes.drain(..).rev().for_each(|(cell, mask)| self.masks[cell] = mask);
    }

    /// Narrows up to so many runs, nearest first. False on a clash.
    pub fn follow(&mut self, most_runs: usize, narrow: impl Fn(&Sum, &mut [Mask])) -> bool {
        for _ in 0..most_runs {
            let Some(index) = self.queue.pop() else { break };
            let line = self.answer.line(index);
            let run = &mut std::array::from_fn::<_, 9, _>(|place| self.masks[line.cell(place)])[..line.len.into()];
            narrow(line.sum(), run);
            for (cell, &mask) in line.cells().zip(&*run) {
                if mask == 0 {
                    return false;
                }
                if mask != self.masks[cell] {
                    self.set(cell, mask);
                    self.queue.push(self.answer.crossing(line, cell));
                }
            }
        }
        true
    }

    fn set(&mut self, cell: usize, mask: Mask) {
        self.changes.push((cell, std::mem::replace(&mut self.masks[cell], mask)));
    }
}
