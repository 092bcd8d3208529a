//! A quick guess, from the sums alone, at how well digits will do; and the wish for one-combination runs.

use super::answer::Answer;
use crate::{
    basics::Grade,
    kakuro::solver::sums::{ANY, Mask},
};

/// How far a cell with these candidates is from being decided.
pub(super) fn doubt(mask: Mask) -> i32 {
    const DOUBT: [u8; 512] = {
        let (mut table, mut mask) = ([0; 512], 0usize);
        while mask < 512 {
            table[mask] = [0, 0, 10, 14, 17, 19, 21, 22, 23, 24][mask.count_ones() as usize];
            mask += 1;
        }
        table
    };
    DOUBT[usize::from(mask & ANY)].into()
}

pub(super) struct Quota {
    /// How many more runs should have a single combination.
    lacking: i32,
    /// What such a run is worth when there are just enough.
    usual_worth: i32,
    runs: i32,
}

impl Quota {
    pub fn new(answer: &Answer, grade: Grade) -> Self {
        let (percent, usual_worth) = match grade {
            Grade::Easy => (50, 3),
            Grade::Medium => (44, -4),
            Grade::Hard => (36, -9),
        };
        let runs = answer.lines.len() as i32;
        let mut quota = Self { lacking: (runs * percent + 50) / 100, usual_worth, runs };
        (0..runs as u16).for_each(|line| quota.count(answer, &[line], 1));
        quota
    }

    /// Counts runs out (-1) before their sums change, and in again (1) after.
    pub fn count(&mut self, answer: &Answer, lines: &[u16], sign: i32) {
        self.lacking -= sign * lines.iter().filter(|&&line| answer.line(line).sum().sets.len() == 1).count() as i32;
    }

    /// What a run with a single combination is worth just now.
    pub fn worth(&self) -> i32 {
        (self.usual_worth + 100 * self.lacking / self.runs).min(12)
    }
}

/// Lower where these runs have few combinations, and share few digits with the runs that cross them.
pub(super) fn cost(answer: &Answer, lines: [u16; 2], worth: i32) -> i32 {
    let mut cost = 0;
    for line in lines.map(|line| answer.line(line)) {
        let sum = line.sum();
        cost += 4 * [0, -worth, 0, 3, 6, 8][sum.sets.len().min(5)];
        for cell in line.cells() {
            cost += 3 * doubt(sum.allowed & answer.line(answer.crossing(line, cell)).sum().allowed);
        }
    }
    cost
}
