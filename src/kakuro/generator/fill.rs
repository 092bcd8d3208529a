//! Changes digits until the reasoning of a grade finishes the board.

use super::{
    answer::{Answer, distance},
    estimate::{self, Quota},
    notes::Notes,
    slack,
};
use crate::{
    basics::{Budget, Grade, Random},
    kakuro::solver::sums::{Mask, singles},
};

/// After so many tries for each white cell, the layout is taken to be a bad one.
const TRIES_PER_CELL: usize = 20;
/// A cell that stays undecided gains weight, which multiplies its doubt, so that the search leaves a local minimum by
/// deciding it at the cost of others. Past this weight, the digits around it are drawn afresh.
const HEAVIEST: u8 = 5;

/// The heats (see `slack`) at which digits are drawn: mostly by their estimated cost, almost at random, and as a change
/// to try. One more undecided cell costs about 30, so it is chosen about one time in six at the first, and nine in ten
/// at the second.
const COOL: i32 = 12;
const MOLTEN: i32 = 200;
const WARM: i32 = 16;
/// The heat at which a change is kept although it adds doubt: one more cell with two candidates, one time in five.
const TOLERANCE: i32 = 4;

/// False if the digits would not settle, or the budget ran out.
pub(super) fn pin_down(answer: &mut Answer, grade: Grade, random: &mut Random, budget: &mut Budget) -> bool {
    let white = answer.white.clone();
    let mut filler = Filler { quota: Quota::new(answer, grade), answer, random };
    filler.redraw(&white, &[COOL, COOL]);
    let mut notes = Notes::new(filler.answer, grade);
    let mut tries = 0;
    while notes.doubt() > 0 {
        for &cell in &white {
            if notes.is_open(cell) {
                tries += 1;
                if tries > TRIES_PER_CELL * white.len() || !budget.spend(30) {
                    return false;
                }
                filler.work_on(cell, &mut notes);
            }
        }
    }
    true
}

/// A new digit for one cell, or an exchange with its `partner` in a run. Either way two sums change.
#[derive(Clone, Copy)]
struct Change {
    cell: usize,
    partner: usize,
    lines: [u16; 2],
    digits: Mask,
}

impl Change {
    fn new_digit(answer: &Answer, cell: usize) -> Self {
        Self { cell, partner: cell, lines: answer.lines_at[cell], digits: answer.free(cell) }
    }

    fn make(self, answer: &mut Answer, digit: Mask) {
        if answer.digits[self.cell] != digit {
            answer.write(self.partner, answer.digits[self.cell]);
            answer.write(self.cell, digit);
        }
    }
}

struct Filler<'a> {
    answer: &'a mut Answer,
    random: &'a mut Random,
    quota: Quota,
}

impl Filler<'_> {
    fn work_on(&mut self, open: usize, notes: &mut Notes) {
        let weight = notes.weight(open) + u8::from(self.random.chance(1, 5));
        if weight > HEAVIEST {
            return self.shake(open, notes);
        }
        notes.weigh(open, weight);
        let change = self.change_near(open);
        let (own, worth) = (self.answer.digits[change.cell], self.quota.worth());
        // Reasoning again is the slow part, so a change whose estimate is much worse is not tried. The longer the cell
        // has resisted, the worse it may be.
        let tolerated = estimate::cost(self.answer, change.lines, worth) + 20 + 10 * i32::from(weight);
        self.quota.count(self.answer, &change.lines, -1);
        if self.make_best(change, worth, WARM, tolerated) != own {
            let limit = notes.doubt() + slack(TOLERANCE, self.random);
            let mark = notes.suspend(self.answer, &change.lines);
            notes.resume(self.answer, &change.lines);
            if notes.doubt() > limit {
                change.make(self.answer, own);
                notes.undo(mark);
                notes.resume(self.answer, &change.lines);
            }
        }
        self.quota.count(self.answer, &change.lines, 1);
    }

    fn change_near(&mut self, mut cell: usize) -> Change {
        let (answer, random) = (&*self.answer, &mut *self.random);
        if random.chance(1, 5) {
            let line = answer.line(random.pick(&answer.lines_at[cell]));
            cell = line.cell(random.below(line.len.into()));
        }
        let mut change = Change::new_digit(answer, cell);
        if random.chance(3, 5) {
            let line = answer.line(random.pick(&answer.lines_at[cell]));
            let fits =
                |from: usize, to: usize| answer.line(answer.crossing(line, to)).digits & answer.digits[from] == 0;
            for (seen, partner) in line.cells().filter(|&other| fits(cell, other) && fits(other, cell)).enumerate() {
                if random.chance(1, seen + 1) {
                    let lines = [answer.crossing(line, cell), answer.crossing(line, partner)];
                    change = Change { cell, partner, lines, digits: answer.digits[partner] };
                }
            }
        }
        change
    }

    /// Makes the change with the digit that seems best, if one costs less than `tolerated`. Gives the cell's digit.
    fn make_best(&mut self, change: Change, worth: i32, heat: i32, tolerated: i32) -> Mask {
        let mut best = (tolerated, self.answer.digits[change.cell]);
        for digit in singles(change.digits) {
            change.make(self.answer, digit);
            let cost = estimate::cost(self.answer, change.lines, worth) - slack(heat, self.random);
            best = if cost < best.0 { (cost, digit) } else { best };
        }
        change.make(self.answer, best.1);
        best.1
    }

    /// Draws each cell's digit again by its estimated cost alone, once at each heat.
    fn redraw(&mut self, cells: &[usize], heats: &[i32]) {
        for &heat in heats {
            for &cell in cells {
                let (mut change, worth) = (Change::new_digit(self.answer, cell), self.quota.worth());
                change.digits |= self.answer.digits[cell];
                self.quota.count(self.answer, &change.lines, -1);
                self.make_best(change, worth, heat, i32::MAX);
                self.quota.count(self.answer, &change.lines, 1);
            }
        }
    }

    /// Draws the digits near a cell afresh.
    fn shake(&mut self, centre: usize, notes: &mut Notes) {
        let radius = 2 + self.random.below(2);
        let cells: Vec<usize> =
            self.answer.white.iter().copied().filter(|&cell| distance(centre, cell) <= radius).collect();
        let lines: Vec<u16> = cells.iter().flat_map(|&cell| self.answer.lines_at[cell]).collect();
        self.redraw(&cells, &[MOLTEN, COOL, COOL]);
        lines.iter().flat_map(|&line| self.answer.line(line).cells()).for_each(|cell| notes.weigh(cell, 1));
        notes.suspend(self.answer, &lines);
        notes.resume(self.answer, &lines);
    }
}
