//! Depth-first search in one area, drawn to the runs that clash most.

use super::{
    balance::Balance,
    state::State,
    sums::{Mask, digit_of, is_open, singles},
};
use crate::basics::Budget;

/// How a search of an area ended.
#[derive(PartialEq, Eq)]
pub(super) enum End {
    /// There is no further solution.
    Exhausted,
    /// It found the solutions that were wanted.
    Found,
    /// It met too many clashes, or the budget ran out.
    Paused,
}

struct Guess {
    cell: usize,
    digit: Mask,
    mark: usize,
    /// How many cells at the front of the area may be undecided before the guess.
    open: usize,
}

pub(super) struct Search<'a, 'b> {
    pub state: State,
    balance: Balance,
    budget: &'a mut Budget<'b>,
    clashes: Vec<u32>,
    guesses: Vec<Guess>,
}

impl<'a, 'b> Search<'a, 'b> {
    /// None if the sums cannot be met.
    pub fn new(mut state: State, budget: &'a mut Budget<'b>) -> Option<Self> {
        let (mut balance, mark) = (Balance::new(&state), state.mark());
        let clashes = vec![1; state.lines.len()];
        balance.holds(&mut state, mark).then_some(Self { state, balance, budget, clashes, guesses: Vec::new() })
    }

    pub fn may_go_on(&mut self) -> bool {
        self.budget.spend(std::mem::take(&mut self.state.work))
    }

    /// Hands each solution of the area to `is_enough`, until that says so or `patience` clashes have been met.
    /// Afterwards the candidates lack only digits that were shown to be in no solution.
    pub fn run(&mut self, area: &[usize], patience: u64, mut is_enough: impl FnMut(&[Mask]) -> bool) -> End {
        let mut proved = self.state.mark();
        let end = self.descend(&mut area.to_vec(), patience, &mut is_enough, &mut proved);
        self.state.undo(proved);
        self.guesses.clear();
        end
    }

    fn descend(
        &mut self,
        area: &mut [usize],
        mut patience: u64,
        is_enough: &mut dyn FnMut(&[Mask]) -> bool,
        proved: &mut usize,
    ) -> End {
        let mut has_solution = false;
        let (mut open, mut troubled) = (area.len(), None);
        while patience > 0 && self.may_go_on() {
            let next =
                troubled.filter(|&cell| is_open(self.state.masks[cell])).or_else(|| self.choose(area, &mut open));
            let mut holds = match next {
                Some(cell) => {
                    let digit = self.first_try(cell);
                    self.guesses.push(Guess { cell, digit, mark: self.state.mark(), open });
                    let holds = self.restrict(cell, digit);
                    troubled = (!holds).then_some(cell);
                    holds
                }
                None if is_enough(&self.state.masks) => return End::Found,
                None => {
                    has_solution = true;
                    false
                }
            };
            while !holds {
                let Some(guess) = self.guesses.pop() else { return End::Exhausted };
                patience = patience.saturating_sub(1);
                open = guess.open;
                self.state.undo(guess.mark);
                holds = self.restrict(guess.cell, !guess.digit);
            }
            if self.guesses.is_empty() && !has_solution {
                *proved = self.state.mark();
            }
        }
        End::Paused
    }

    /// Strikes out each candidate that clashes as soon as it is tried. False if the area has no solution.
    pub fn probe(&mut self, area: &[usize]) -> bool {
        for &cell in area {
            for digit in singles(self.state.masks[cell]) {
                let (mask, mark) = (self.state.masks[cell], self.state.mark());
                if is_open(mask) && mask & digit != 0 && self.may_go_on() {
                    let holds = self.state.restrict(cell, digit) && self.balance.holds(&mut self.state, mark);
                    self.state.undo(mark);
                    if !holds && !self.restrict(cell, !digit) {
                        return false;
                    }
                }
            }
        }
        true
    }

    fn restrict(&mut self, cell: usize, keep: Mask) -> bool {
        let mark = self.state.mark();
        let holds = self.state.restrict(cell, keep) && self.balance.holds(&mut self.state, mark);
        if !holds {
            let clashes = &mut self.clashes[self.state.culprit];
            *clashes = clashes.saturating_add(1);
        }
        holds
    }

    /// The cell with the fewest candidates for the clashes of its runs. Moves decided cells behind `open`.
    ///
    /// It maximises clashes ÷ candidates, compared by cross-multiplying: 6 clashes and 3 candidates beat 3 and 2.
    fn choose(&mut self, area: &mut [usize], open: &mut usize) -> Option<usize> {
        self.state.work += *open as u64 / 32;
        let (mut best, mut best_weight, mut best_count) = (None, 0, 1);
        for index in (0..*open).rev() {
            let cell = area[index];
            let mask = self.state.masks[cell];
            if is_open(mask) {
                let [across, down] = self.state.lines_at[cell].map(|line| u64::from(self.clashes[usize::from(line)]));
                let count = u64::from(mask.count_ones());
                if (across + down) * best_count > best_weight * count {
                    (best, best_weight, best_count) = (Some(cell), across + down, count);
                }
            } else {
                *open -= 1;
                area.swap(index, *open);
            }
        }
        best
    }

    /// The candidate nearest to a value that meets the sums.
    fn first_try(&self, cell: usize) -> Mask {
        let mask = self.state.masks[cell];
        singles(mask).min_by_key(|&single| digit_of(single).abs_diff(self.balance.values[cell])).unwrap_or(mask)
    }
}
