//! The exact solver.

mod candidates;
mod fitting;
mod knots;
mod reasons;
mod rows;
#[cfg(test)]
mod tests;

use candidates::Mark;
pub(super) use candidates::{Candidates, Halt};

use super::{Shikaku, Spot};
use crate::basics::{Budget, Cell, Grade, Move, Outcome, Rect};

/// Counts, up to two, the solutions that hold all the `assumed` moves. The patches come sorted.
pub(crate) fn solve(puzzle: &Shikaku, assumed: &[Move], budget: &mut Budget) -> Outcome<Vec<Rect>> {
    if !areas_can_add_up(puzzle) {
        return Outcome::None;
    }
    let mut found = Vec::new();
    let ending = start(puzzle, assumed, budget).and_then(|candidates| {
        Search { candidates, blame: vec![1; puzzle.anchors().len()], guesses: Vec::new() }.run(&mut found, budget)
    });
    Outcome::of_search(found, !matches!(ending, Err(Halt::OutOfBudget)))
}

/// Catches a mistyped number at once, which a search could take for ever to do.
fn areas_can_add_up(puzzle: &Shikaku) -> bool {
    let free = puzzle.spots().values().iter().filter(|&&spot| spot != Spot::Block).count();
    let least: usize = puzzle.anchors().iter().map(|anchor| anchor.area.map_or(1, usize::from)).sum();
    least == free || least < free && puzzle.anchors().iter().any(|anchor| anchor.area.is_none())
}

fn start(puzzle: &Shikaku, assumed: &[Move], budget: &mut Budget) -> Result<Candidates, Halt> {
    let mut candidates = Candidates::settled(puzzle, Grade::Medium, budget)?;
    for &assumption in assumed {
        let Move::Patch(patch) = assumption else { return Err(Halt::Clash(0)) };
        let owner = puzzle.anchors().iter().position(|anchor| patch.contains(anchor.cell));
        candidates.narrow(owner.unwrap_or(0), |rect| rect == patch, budget)?;
    }
    candidates.settle(budget)?;
    Ok(candidates)
}

/// "This anchor's patch covers this cell."
struct Guess {
    anchor: usize,
    cell: Cell,
    before: Mark,
}

struct Search {
    candidates: Candidates,
    /// For each anchor, how often it took part in a clash.
    blame: Vec<u64>,
    guesses: Vec<Guess>,
}

impl Search {
    /// Ends well with two solutions, or in a clash once there are no more.
    fn run(&mut self, found: &mut Vec<Vec<Rect>>, budget: &mut Budget) -> Result<(), Halt> {
        let (mut clashes, mut restart_at) = (0u64, 50);
        loop {
            let mut result = match self.next_guess() {
                Some(guess @ Guess { anchor, cell, .. }) => {
                    self.guesses.push(guess);
                    self.decide(anchor, cell, true, budget)
                }
                None => {
                    let mut patches: Vec<Rect> = (0..self.blame.len()).map(|at| self.candidates.live(at)[0]).collect();
                    patches.sort_unstable();
                    if !found.contains(&patches) {
                        found.push(patches);
                    }
                    if found.len() == 2 {
                        return Ok(());
                    }
                    Err(Halt::Clash(0))
                }
            };
            while let Err(Halt::Clash(culprit)) = result
                && let Some(Guess { anchor, cell, before }) = self.guesses.pop()
            {
                clashes += 1;
                self.blame[culprit] += 1;
                self.blame[anchor] += 1;
                self.candidates.undo(before);
                result = self.decide(anchor, cell, false, budget);
            }
            result?;
            // Starting over lets the anchors that keep clashing come first, so a clash in one corner
            // is not found again under every filling of the rest.
            if clashes >= restart_at
                && let Some(first) = self.guesses.first()
            {
                self.candidates.undo(first.before);
                self.guesses.clear();
                restart_at = clashes + clashes / 2;
            }
        }
    }

    fn decide(&mut self, anchor: usize, cell: Cell, covers: bool, budget: &mut Budget) -> Result<(), Halt> {
        self.candidates.narrow(anchor, |rect| rect.contains(cell) == covers, budget)?;
        self.candidates.settle(budget)
    }

    /// Guesses where clashes are likeliest: at the anchor with the most clashes per live rectangle. The cell is a
    /// corner of its largest rectangle that not all of them cover, so either answer rules some out.
    fn next_guess(&self) -> Option<Guess> {
        let count = |anchor: usize| self.candidates.live(anchor).len() as u64;
        let open = self.candidates.open().iter().copied();
        let anchor = open.max_by(|&a, &b| (self.blame[a] * count(b)).cmp(&(self.blame[b] * count(a))))?;
        let largest = self.candidates.live(anchor).iter().max_by_key(|rect| rect.area())?;
        let core = self.candidates.choices[anchor].core;
        let cell = if core.contains(largest.first()) { largest.last() } else { largest.first() };
        Some(Guess { anchor, cell, before: self.candidates.mark() })
    }
}
