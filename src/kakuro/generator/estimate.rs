//! An estimate, from the sums alone, of how hard digits will be to deduce; and the quota of runs with one combination.
//!
//! The weights were found by trial, and the boards of levels and seeds depend on every one of them.

use super::answer::Answer;
use crate::{
    basics::Grade,
    kakuro::solver::sums::{ANY, Mask},
};

/// How far a cell with these candidates is from being decided: about 10 + 10 ln(n/2) for `n` of them. The last step,
/// from two to one, counts most, so a change that decides one cell (-10) beats one that takes three from 5 to 4 (-6).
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

/// Steers the share of runs with one combination, which are a solver's ways in, to what suits the grade.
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
            Grade::Hard | Grade::Expert => (36, -9),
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

    /// What a run with a single combination is worth just now: one more for each percent that is lacking. On a medium
    /// board with 40 runs and 4 too few, that is -4 + 10 = 6.
    pub fn worth(&self) -> i32 {
        (self.usual_worth + 100 * self.lacking / self.runs).min(12)
    }
}

/// Lower where these runs have few combinations, and share few digits with the runs that cross them.
///
/// A run costs 4 × (0, 3, 6 or 8) for two, three, four or more combinations, and gains 4 × `worth` for one. Each cell
/// adds 3 × the doubt of the digits that both its sums allow. So 16 in two cells (7+9), crossed by 17 in two (8+9) and
/// by 10 in two, costs -4 × `worth`, nothing for the first cell, which must be 9, and 30 for the second.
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
