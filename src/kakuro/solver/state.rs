//! The candidates of a whole board, narrowed run by run, with a trail to go back along.

use super::{
    narrow,
    queue::Queue,
    sums::{ANY, Mask, Sum, is_open},
    sweep::sweep,
};
use crate::{
    basics::Way,
    kakuro::{Kakuro, Run, Square},
};

/// A run, with its cells as indices in reading order.
#[derive(Clone, Copy)]
pub(super) struct Line {
    first: u16,
    stride: u8,
    pub len: u8,
    pub way: Way,
    pub sum: Option<&'static Sum>,
}

impl Line {
    pub fn cell(self, place: usize) -> usize {
        usize::from(self.first) + place * usize::from(self.stride)
    }

    pub fn cells(self) -> impl Iterator<Item = usize> {
        (0..usize::from(self.len)).map(move |place| self.cell(place))
    }
}

pub(super) struct State {
    /// None on black cells.
    pub masks: Vec<Mask>,
    pub lines: Vec<Line>,
    pub lines_at: Vec<[u16; 2]>,
    /// Work done since the budget was last charged.
    pub work: u64,
    /// The run that clashed last.
    pub culprit: usize,
    /// Cells with their earlier candidates.
    trail: Vec<(u16, Mask)>,
    /// Every run gets the quick reasoning, and only then the exact one.
    quick: Queue,
    exact: Queue,
}

impl State {
    /// Each cell with the digits that both its sums allow.
    pub fn new(board: &Kakuro) -> Self {
        let size = board.size();
        let line = |run: &Run| Line {
            first: size.index(run.way.step(run.clue, 1)) as u16,
            stride: if run.way == Way::Across { 1 } else { size.cols },
            len: run.len,
            way: run.way,
            sum: run.sum.map(|total| Sum::of(run.len, total)),
        };
        let (lines, lines_at): (Vec<_>, _) =
            (board.runs().iter().map(line).collect(), board.all_run_indices().to_vec());
        let allowed = |index: u16| lines[usize::from(index)].sum.map_or(ANY, |sum| sum.allowed);
        let masks =
            board.squares().values().iter().zip(&lines_at).map(|(&square, &[across, down])| {
                Mask::from(square == Square::White) * (allowed(across) & allowed(down))
            });
        Self {
            trail: Vec::new(),
            masks: masks.collect(),
            lines_at,
            work: 0,
            culprit: 0,
            quick: Queue::empty(lines.len()),
            exact: Queue::empty(lines.len()),
            lines,
        }
    }

    /// The first narrowing. False on a clash.
    pub fn settle_blank(&mut self) -> bool {
        if !sweep(self) {
            return false;
        }
        if self.masks.iter().any(|&mask| is_open(mask)) || self.lines.iter().any(|line| line.sum.is_none()) {
            (0..self.lines.len() as u16).for_each(|line| self.exact.push(line));
        }
        self.settle()
    }

    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn changed_since(&self, mark: usize) -> impl Iterator<Item = usize> {
        self.trail[mark..].iter().map(|&(cell, _)| usize::from(cell))
    }

    pub fn undo(&mut self, mark: usize) {
        for (cell, mask) in self.trail.drain(mark..).rev() {
            self.masks[usize::from(cell)] = mask;
        }
    }

    /// Keeps only these candidates in a cell, and follows that up. False on a clash.
    pub fn restrict(&mut self, cell: usize, keep: Mask) -> bool {
        self.set(cell, self.masks[cell] & keep);
        for line in self.lines_at[cell] {
            self.wake(line);
        }
        self.settle()
    }

    /// Narrows until no run has more to say. False on a clash.
    fn settle(&mut self) -> bool {
        loop {
            let (index, holds) = if let Some(index) = self.quick.pop() {
                (index, self.narrow_quickly(self.lines[usize::from(index)]))
            } else if let Some(index) = self.exact.pop() {
                (index, self.narrow_exactly(self.lines[usize::from(index)]))
            } else {
                return true;
            };
            if !holds {
                self.culprit = index.into();
                self.quick.clear();
                self.exact.clear();
                return false;
            }
        }
    }

    fn narrow_quickly(&mut self, line: Line) -> bool {
        if line.sum.is_none() {
            return true;
        }
        self.work += 1;
        // Most runs are short, and their loops unroll.
        match line.len {
            2 => self.narrow(line, &mut [0; 2], false),
            3 => self.narrow(line, &mut [0; 3], false),
            4 => self.narrow(line, &mut [0; 4], false),
            len => self.narrow(line, &mut [0; 9][..usize::from(len)], false),
        }
    }

    fn narrow_exactly(&mut self, line: Line) -> bool {
        // With a sum, the quick reasoning leaves nothing to find in a pair or in a full run.
        if line.sum.is_some() && (line.len == 2 || !line.cells().any(|cell| is_open(self.masks[cell]))) {
            return true;
        }
        self.work += 1 + u64::from(line.len / 3);
        self.narrow(line, &mut [0; 9][..usize::from(line.len)], true)
    }

    #[inline(always)]
    fn narrow(&mut self, line: Line, masks: &mut [Mask], is_exact: bool) -> bool {
        for (place, mask) in masks.iter_mut().enumerate() {
            *mask = self.masks[line.cell(place)];
        }
        match line.sum {
            Some(sum) if !is_exact => narrow::with_notes(sum, masks),
            sum => narrow::arrangements(sum, masks),
        }
        for (place, &mask) in masks.iter().enumerate() {
            let cell = line.cell(place);
            if mask == 0 {
                return false;
            }
            if mask != self.masks[cell] {
                self.set(cell, mask);
                self.wake(self.lines_at[cell][1 - line.way as usize]);
            }
        }
        true
    }

    #[inline]
    fn set(&mut self, cell: usize, mask: Mask) {
        self.trail.push((cell as u16, std::mem::replace(&mut self.masks[cell], mask)));
    }

    #[inline]
    fn wake(&mut self, line: u16) {
        self.quick.push(line);
        self.exact.push(line);
    }
}
