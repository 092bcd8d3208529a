//! The exact solver.

mod areas;
mod balance;
pub(super) mod narrow;
pub(super) mod queue;
mod search;
mod state;
pub(super) mod sums;
mod sweep;
#[cfg(test)]
pub(super) mod tests;

use std::collections::VecDeque;

use super::Kakuro;
use crate::basics::{Budget, Grid, Move, Outcome};
use search::{End, Search};
use state::State;
use sums::{Mask, is_open, largest, mask_of};

/// How many clashes the first search of an area may meet. Each restart allows half as many again.
const FIRST_PATIENCE: u64 = 40;

/// Counts, up to two, the solutions that hold all the `assumed` moves.
pub(crate) fn solve(board: &Kakuro, assumed: &[Move], budget: &mut Budget) -> Outcome<Grid<u8>> {
    solve_with(board, assumed, budget, FIRST_PATIENCE)
}

fn solve_with(board: &Kakuro, assumed: &[Move], budget: &mut Budget, patience: u64) -> Outcome<Grid<u8>> {
    let mut state = State::new(board);
    let holds = |state: &mut State, assumption: Move| match assumption {
        Move::Digit(cell, digit @ 1..=9) if board.is_white(cell) => {
            state.restrict(board.size().index(cell), mask_of(digit))
        }
        _ => false,
    };
    if !state.settle_blank() || !assumed.iter().all(|&assumption| holds(&mut state, assumption)) {
        return Outcome::None;
    }
    let outcome = if state.masks.iter().any(|&mask| is_open(mask)) {
        Search::new(state, budget).map_or(Outcome::None, |search| search_areas(search, patience))
    } else {
        // The answer stands even if this was the last of the budget.
        let _ = budget.spend(state.work);
        Outcome::Unique(state.masks)
    };
    outcome.map(|masks| Grid::from_vec(board.size(), masks.into_iter().map(largest).collect()))
}

/// The areas take turns, so that a hard one does not hide a plain clash in another.
fn search_areas(mut search: Search, patience: u64) -> Outcome<Vec<Mask>> {
    let mut first = search.state.masks.clone();
    let areas = areas::split(&search.state, 0..first.len());
    let mut turns: VecDeque<_> = areas.into_iter().map(|area| (area, patience)).collect();
    // Where a second solution differs from the first.
    let mut differences: Vec<(usize, Mask)> = Vec::new();
    while let Some((area, patience)) = turns.pop_front() {
        let mut is_solved = !is_open(first[area[0]]);
        if is_solved && !differences.is_empty() {
            continue;
        }
        let end = search.run(&area, patience, |masks| {
            if is_solved {
                differences
                    .extend(area.iter().map(|&cell| (cell, masks[cell])).filter(|&(cell, mask)| mask != first[cell]));
            } else {
                area.iter().for_each(|&cell| first[cell] = masks[cell]);
                is_solved = true;
            }
            !differences.is_empty()
        });
        match end {
            End::Exhausted if !is_solved => return Outcome::None,
            End::Exhausted | End::Found => {}
            End::Paused if !search.may_go_on() => return Outcome::Undecided,
            End::Paused => {
                if !search.probe(&area) {
                    return Outcome::None;
                }
                let parts = areas::split(&search.state, area.iter().copied());
                if !is_solved {
                    area.iter().for_each(|&cell| first[cell] = search.state.masks[cell]);
                }
                turns.extend(parts.into_iter().map(|part| (part, patience + patience.div_ceil(2))));
            }
        }
    }
    if differences.is_empty() {
        return Outcome::Unique(first);
    }
    let mut second = first.clone();
    differences.into_iter().for_each(|(cell, mask)| second[cell] = mask);
    Outcome::Multiple(first, second)
}
