//! A slow, obviously right solver: the oracle of the tests.

use super::Futoshiki;
use crate::basics::{Cell, Grid};

/// The first `limit` solutions, found by trying every digit in every cell.
pub(crate) fn solutions(puzzle: &Futoshiki, limit: usize) -> Vec<Grid<u8>> {
    let mut found = Vec::new();
    fill(puzzle, &mut puzzle.givens().clone(), 0, limit, &mut found);
    found
}

fn fill(puzzle: &Futoshiki, grid: &mut Grid<u8>, index: usize, limit: usize, found: &mut Vec<Grid<u8>>) {
    if found.len() == limit {
        return;
    }
    if index == grid.size().area() {
        return found.push(grid.clone());
    }
    let cell = grid.size().cell(index);
    let given = puzzle.givens()[cell];
    for digit in (1..=puzzle.side()).filter(|&digit| given == 0 || digit == given) {
        grid[cell] = digit;
        if is_allowed(puzzle, grid, cell) {
            fill(puzzle, grid, index + 1, limit, found);
        }
    }
    grid[cell] = given;
}

fn is_allowed(puzzle: &Futoshiki, grid: &Grid<u8>, cell: Cell) -> bool {
    let mut lines = (0..puzzle.side()).flat_map(|at| [Cell::new(cell.row, at), Cell::new(at, cell.col)]);
    lines.all(|other| other == cell || grid[other] != grid[cell])
        && puzzle.signs().iter().all(|sign| grid[sign.larger] == 0 || grid[sign.smaller] < grid[sign.larger])
}
