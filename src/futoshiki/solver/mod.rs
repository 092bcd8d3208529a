//! The exact solver.

mod candidates;
mod plane;
#[cfg(test)]
mod tests;

pub(super) use candidates::Candidates;
pub(super) use plane::Plane;

use super::Futoshiki;
use crate::basics::{Budget, Grid, Move, Outcome};

const STEPS_PER_NODE: u64 = 16;
/// What one clash adds to the blame of the cells where it shows, between them. The guess before it gets half as much,
/// and so does every cell at the start, so that a single clash does not outweigh the signs.
const BLAME_PER_CLASH: u64 = 32;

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
    let mut weight = [1; 81];
    for cell in puzzle.signs().iter().flat_map(|sign| [sign.smaller, sign.larger]) {
        weight[P::position(cell)] += 1;
    }
    let mut search = Search { found: Vec::new(), weight, blame: [BLAME_PER_CLASH / 2; 81], nodes_left: 0, budget };
    // Starting over lets the cells that keep failing come first, so a clash in one corner is not
    // found again under every filling of the rest.
    let mut nodes = 200u64;
    loop {
        search.nodes_left = nodes;
        let finished = !search.survives(&mut start, 0) || search.explore(start);
        if finished || search.found.len() == 2 || search.budget.is_spent() {
            return Outcome::of_search(search.found, finished);
        }
        nodes = nodes.saturating_mul(8);
    }
}

struct Search<'a, 'b> {
    found: Vec<Grid<u8>>,
    /// For each position, one more than its number of signs: a guess there reaches further.
    weight: [u64; 81],
    /// For each position, its share of the clashes so far.
    blame: [u64; 81],
    nodes_left: u64,
    budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    /// Applies the four techniques after a guess at this position; false, with blame laid, on a clash.
    fn survives<P: Plane>(&mut self, candidates: &mut Candidates<P>, guessed: usize) -> bool {
        let open = candidates.open();
        let Err(broken) = candidates.settle() else { return true };
        let suspects = broken & open;
        let share = BLAME_PER_CLASH.div_ceil(u64::from(suspects.count()).max(1));
        suspects.positions().for_each(|position| self.blame[position] += share);
        self.blame[guessed] += BLAME_PER_CLASH / 2;
        false
    }

    /// Whether everything below this position was seen. Each call fills a cell, so it nests at most 81 deep.
    fn explore<P: Plane>(&mut self, mut candidates: Candidates<P>) -> bool {
        while let Some((position, digit)) = self.next_guess(&candidates) {
            if self.nodes_left == 0 || !self.budget.spend(STEPS_PER_NODE) {
                return false;
            }
            self.nodes_left -= 1;
            let mut guess = candidates;
            guess.place(P::ONE << position, digit);
            if self.survives(&mut guess, position) && !self.explore(guess) {
                return false;
            }
            candidates.strike(P::ONE << position, digit);
            if !self.survives(&mut candidates, position) {
                return true;
            }
        }
        let solution = candidates.solution();
        if !self.found.contains(&solution) {
            self.found.push(solution);
        }
        self.found.len() < 2
    }

    /// An open cell with many signs, much blame and few candidates, and its smallest digit.
    ///
    /// This is the "weighted degree over domain size" rule, with the size squared; 64 keeps the quotient from rounding
    /// to nothing. Before any clash, a cell with one sign and two candidates scores 64·2·16/4 = 512, and one with
    /// three signs and three candidates 64·4·16/9 = 455.
    fn next_guess<P: Plane>(&self, candidates: &Candidates<P>) -> Option<(usize, u8)> {
        let promise = |&position: &usize| {
            64 * self.weight[position] * self.blame[position] / (candidates.digits(position).len() as u64).pow(2)
        };
        let position = candidates.open().positions().max_by_key(promise)?;
        Some((position, candidates.digits(position).smallest()?))
    }
}
