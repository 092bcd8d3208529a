//! Groups of undecided cells that share no run with the rest, and so are solved apart.

use super::{state::State, sums::is_open};
use crate::basics::Way;

/// The undecided among these cells, by area.
pub(super) fn split(state: &State, cells: impl Iterator<Item = usize>) -> Vec<Vec<usize>> {
    let mut areas = Vec::new();
    let mut seen = vec![false; state.lines.len()];
    let mut todo = Vec::new();
    for start in cells.filter(|&cell| is_open(state.masks[cell])) {
        let mut area = Vec::new();
        todo.push(state.lines_at[start][0]);
        while let Some(index) = todo.pop() {
            if std::mem::replace(&mut seen[usize::from(index)], true) {
                continue;
            }
            let line = state.lines[usize::from(index)];
            for cell in line.cells().filter(|&cell| is_open(state.masks[cell])) {
                todo.push(state.lines_at[cell][1 - line.way as usize]);
                area.extend((line.way == Way::Across).then_some(cell));
            }
        }
        if !area.is_empty() {
            areas.push(area);
        }
    }
    areas
}
