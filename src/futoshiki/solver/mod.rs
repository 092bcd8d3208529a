//! The exact solver.

mod candidates;
mod plane;
#[cfg(test)]
mod tests;

pub(super) use candidates::Candidates;
pub(super) use plane::Plane;

use super::Futoshiki;
use crate::basics::{Budget, Grid, Move, Outcome};

const STEPS_PER_NODE: u64 = 8;

/// Counts, up to two, the solutions that hold all the `assumed` moves.
pub(crate) fn solve(puzzle: &Futoshiki, assumed: &[Move], budget: &mut Budget) -> Outcome<Grid<u8>> {
    if usize::from(puzzle.side()) <= u64::STRIDE {
        solve_on::<u64>(puzzle, assumed, budget)
    } else {
        solve_on::<u128>(puzzle, assumed, budget)
    }
}

fn solve_on<P: Plane>(puzzle: &Futoshiki, assumed: &[Move], budget: &mut Budget) -> Outcome<Grid<u8>> {
    let mut start = Candidates::<P>::of(puzzle);
    for &assumption in assumed {
        match assumption {
            Move::Digit(cell, digit) if puzzle.givens().size().contains(cell) => start.place(P::of(cell), digit),
            _ => return Outcome::None,
        }
    }
    let mut search = Search { found: Vec::new(), blame: [1; 81], nodes_left: 0, budget };
    // Starting over lets the cells that keep failing come first, so a clash in one corner is not
    // found again under every filling of the rest.
    let mut nodes = 200;
    loop {
        search.nodes_left = nodes;
        let finished = search.explore(start);
        if finished || search.found.len() == 2 || search.budget.is_spent() {
            return Outcome::of_search(search.found, finished);
        }
        nodes *= 2;
    }
}

struct Search<'a, 'b> {
    found: Vec<Grid<u8>>,
    /// For each position, how often a guess there has failed.
    blame: [u64; 81],
    nodes_left: u64,
    budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    /// Whether everything below this position was seen. Each call fills a cell, so it nests at most 81 deep.
    fn explore<P: Plane>(&mut self, mut candidates: Candidates<P>) -> bool {
        if candidates.settle().is_err() {
            return true;
        }
        while candidates.open().any() {
            if self.nodes_left == 0 || !self.budget.spend(STEPS_PER_NODE) {
                return false;
            }
            self.nodes_left -= 1;
            let (position, digit) = self.next_guess(&candidates);
            let mut guess = candidates;
            guess.place(P::ONE << position, digit);
            if guess.settle().is_err() {
                self.blame[position] += 1;
            } else if !self.explore(guess) {
                return false;
            }
            candidates.strike(P::ONE << position, digit);
            if candidates.settle().is_err() {
                self.blame[position] += 1;
                return true;
            }
        }
        let solution = candidates.solution();
        if !self.found.contains(&solution) {
            self.found.push(solution);
        }
        self.found.len() < 2
    }

    /// The open cell with the most blame for each candidate, and its smallest digit.
    fn next_guess<P: Plane>(&self, candidates: &Candidates<P>) -> (usize, u8) {
        let (mut best, mut best_blame, mut best_count) = (0, 0, 1);
        for position in candidates.open().positions() {
            let count = candidates.digits(position).len() as u64;
            if self.blame[position] * best_count > best_blame * count {
                (best, best_blame, best_count) = (position, self.blame[position], count);
            }
        }
        (best, candidates.digits(best).smallest().unwrap_or(1))
    }
}
