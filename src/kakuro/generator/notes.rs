//! What the reasoning of a grade makes of the sums, kept exact as they change.

use super::{
    answer::{Answer, SLOTS},
    estimate::doubt,
};
use crate::{
    basics::Grade,
    kakuro::solver::{
        narrow,
        queue::Queue,
        sums::{ANY, Mask, is_open},
    },
};

/// Candidates that one run struck from one cell.
#[derive(Clone, Copy)]
struct Strike {
    cell: u16,
    digits: Mask,
    by: u16,
    crossing: u16,
}

pub(super) struct Notes {
    grade: Grade,
    masks: [Mask; SLOTS],
    weights: [u8; SLOTS],
    doubt: i32,
    /// In the order in which they were made, so each rests only on those before it.
    strikes: Vec<Strike>,
    queue: Queue,
}

impl Notes {
    pub fn new(answer: &Answer, grade: Grade) -> Self {
        let mut notes = Self {
            grade,
            masks: [ANY; SLOTS],
            weights: [1; SLOTS],
            doubt: doubt(ANY) * answer.white.len() as i32,
            strikes: Vec::with_capacity(8 * answer.white.len()),
            queue: Queue::full(answer.lines.len()),
        };
        notes.settle(answer);
        notes
    }

    /// The weighted doubt of all cells: none once the board is finished.
    pub fn doubt(&self) -> i32 {
        self.doubt
    }

    pub fn masks(&self) -> [Mask; SLOTS] {
        self.masks
    }

    pub fn is_open(&self, cell: usize) -> bool {
        is_open(self.masks[cell])
    }

    pub fn weight(&self, cell: usize) -> u8 {
        self.weights[cell]
    }

    pub fn weigh(&mut self, cell: usize, weight: u8) {
        self.doubt += (i32::from(weight) - i32::from(self.weights[cell])) * doubt(self.masks[cell]);
        self.weights[cell] = weight;
    }

    /// Forgets all that rests on the sums of these runs, and reasons on without them. Gives a mark to undo to.
    ///
    /// One pass over the strikes is enough. A run whose strike is taken back puts the crossing run in the queue, so
    /// that every later strike by that run, which may have rested on it, is taken back too.
    pub fn suspend(&mut self, answer: &Answer, lines: &[u16]) -> usize {
        self.queue.bar(lines, true);
        let mut kept = self.strikes.iter().take_while(|strike| !self.queue.is_waiting(strike.by)).count();
        let first_in_doubt = kept;
        for index in first_in_doubt..self.strikes.len() {
            let strike = self.strikes[index];
            if self.queue.is_waiting(strike.by) {
                self.restore(strike);
                self.queue.push(strike.crossing);
            } else {
                self.strikes[kept] = strike;
                kept += 1;
            }
        }
        self.strikes.truncate(kept);
        self.settle(answer);
        self.strikes.len()
    }

    /// Takes in the sums of the suspended runs, as they are now.
    pub fn resume(&mut self, answer: &Answer, lines: &[u16]) {
        self.queue.bar(lines, false);
        lines.iter().for_each(|&line| self.queue.push(line));
        self.settle(answer);
    }

    /// Takes back a `resume`, so that another can follow.
    pub fn undo(&mut self, mark: usize) {
        (mark..self.strikes.len()).for_each(|index| self.restore(self.strikes[index]));
        self.strikes.truncate(mark);
    }

    fn restore(&mut self, strike: Strike) {
        let cell = usize::from(strike.cell) % SLOTS;
        self.set(cell, self.masks[cell] | strike.digits);
    }

    fn set(&mut self, cell: usize, mask: Mask) {
        self.doubt += i32::from(self.weights[cell]) * (doubt(mask) - doubt(self.masks[cell]));
        self.masks[cell] = mask;
    }

    fn settle(&mut self, answer: &Answer) {
        while let Some(index) = self.queue.pop() {
            // Most runs are short, and their loops unroll.
            match answer.line(index).len {
                2 => self.narrow(answer, index, &mut [0; 2]),
                3 => self.narrow(answer, index, &mut [0; 3]),
                4 => self.narrow(answer, index, &mut [0; 4]),
                len => self.narrow(answer, index, &mut [0; 9][..usize::from(len)]),
            }
        }
    }

    #[inline(always)]
    fn narrow(&mut self, answer: &Answer, index: u16, masks: &mut [Mask]) {
        let line = answer.line(index);
        for (place, mask) in masks.iter_mut().enumerate() {
            *mask = self.masks[line.cell(place)];
        }
        narrow::by_grade(self.grade, line.sum(), masks);
        for (place, &mask) in masks.iter().enumerate() {
            let cell = line.cell(place);
            if mask != self.masks[cell] {
                let crossing = answer.crossing(line, cell);
                self.strikes.push(Strike { cell: cell as u16, digits: mask ^ self.masks[cell], by: index, crossing });
                self.set(cell, mask);
                self.queue.push(crossing);
            }
        }
    }
}
