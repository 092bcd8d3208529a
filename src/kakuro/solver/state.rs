//! The candidates of a whole board, narrowed run by run, with a trail to go back along.

use std::collections::VecDeque;

use super::{
    narrow,
    sums::{ANY, Mask, Sum, is_open},
};
use crate::kakuro::{Kakuro, Square, Way};

/// A run, with its cells as indices in reading order.
#[derive(Clone, Copy)]
pub(super) struct Line {
    first: u16,
    stride: u8,
    len: u8,
    pub way: Way,
    pub sum: Option<&'static Sum>,
}

impl Line {
    pub fn cells(self) -> impl Iterator<Item = usize> {
        (0..usize::from(self.len)).map(move |place| usize::from(self.first) + place * usize::from(self.stride))
    }
}

/// A run waits for the quick reasoning, for the exact one, or for both.
const QUICK: u8 = 1;
const EXACT: u8 = 2;

pub(super) struct State {
    /// None on black cells.
    pub masks: Vec<Mask>,
    pub lines: Vec<Line>,
    pub lines_at: Vec<[u16; 2]>,
    /// Work done since the budget was last charged.
    pub work: u64,
    /// The run that clashed last.
    pub culprit: usize,
    trail: Vec<(u16, Mask)>,
    waiting: Vec<u8>,
    quick: VecDeque<u16>,
    exact: VecDeque<u16>,
}

impl State {
    /// Every digit everywhere, with every run waiting.
    pub fn new(board: &Kakuro) -> Self {
        let size = board.size();
        let mut lines_at = vec![[0; 2]; size.area()];
        let mut lines = Vec::with_capacity(board.runs().len());
        let mut masks: Vec<Mask> =
            board.squares().values().iter().map(|&square| if square == Square::White { ANY } else { 0 }).collect();
        for run in board.runs() {
            let line = Line {
                first: size.index(run.way.from(run.clue, 1)) as u16,
                stride: if run.way == Way::Across { 1 } else { size.cols },
                len: run.len,
                way: run.way,
                sum: run.sum.map(|total| Sum::of(run.len, total)),
            };
            let allowed = line.sum.map_or(ANY, |sum| sum.allowed);
            for cell in line.cells() {
                lines_at[cell][run.way as usize] = lines.len() as u16;
                masks[cell] &= allowed;
            }
            lines.push(line);
        }
        let all = || (0..lines.len() as u16).collect();
        Self {
            trail: Vec::with_capacity(4 * masks.len()),
            masks,
            lines_at,
            work: 0,
            culprit: 0,
            waiting: vec![QUICK | EXACT; lines.len()],
            quick: all(),
            exact: all(),
            lines,
        }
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
    pub fn settle(&mut self) -> bool {
        loop {
            let (line, stage) = match self.quick.pop_front() {
                Some(line) => (usize::from(line), QUICK),
                None => match self.exact.pop_front() {
                    Some(line) => (usize::from(line), EXACT),
                    None => return true,
                },
            };
            self.waiting[line] &= !stage;
            if !self.narrow(self.lines[line], stage) {
                self.culprit = line;
                for line in self.quick.drain(..).chain(self.exact.drain(..)) {
                    self.waiting[usize::from(line)] = 0;
                }
                return false;
            }
        }
    }

    fn narrow(&mut self, line: Line, stage: u8) -> bool {
        let mut masks = [0; 9];
        let masks = &mut masks[..usize::from(line.len)];
        for (mask, cell) in masks.iter_mut().zip(line.cells()) {
            *mask = self.masks[cell];
        }
        self.work += 1;
        match line.sum {
            Some(sum) if stage == QUICK => narrow::with_notes(sum, masks),
            // The quick reasoning is exact for these.
            Some(_) if line.len <= 2 || !masks.iter().any(|&mask| is_open(mask)) => return true,
            None if stage == QUICK => return true,
            sum => {
                self.work += u64::from(line.len / 3);
                narrow::arrangements(sum, masks);
            }
        }
        for (&mask, cell) in masks.iter().zip(line.cells()) {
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

    fn set(&mut self, cell: usize, mask: Mask) {
        self.trail.push((cell as u16, std::mem::replace(&mut self.masks[cell], mask)));
    }

    fn wake(&mut self, line: u16) {
        let waiting = std::mem::replace(&mut self.waiting[usize::from(line)], QUICK | EXACT);
        if waiting & QUICK == 0 {
            self.quick.push_back(line);
        }
        if waiting & EXACT == 0 {
            self.exact.push_back(line);
        }
    }
}
