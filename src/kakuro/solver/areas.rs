//! Groups of undecided cells that share no run with the rest, and so are solved apart.

use super::{
    state::State,
    sums::{digit_of, is_open},
};
use crate::kakuro::Way;

/// The undecided among these cells, by area. None if the sums across and down of an area disagree,
/// which is what most typing errors lead to, and what a search would take longest to see.
pub(super) fn split(state: &State, cells: impl Iterator<Item = usize>) -> Option<Vec<Vec<usize>>> {
    let mut areas = Vec::new();
    let mut seen = vec![false; state.lines.len()];
    let mut todo = Vec::new();
    for start in cells.filter(|&cell| is_open(state.masks[cell])) {
        let (mut area, mut excess, mut has_every_sum) = (Vec::new(), 0, true);
        todo.push(state.lines_at[start][0]);
        while let Some(index) = todo.pop() {
            if std::mem::replace(&mut seen[usize::from(index)], true) {
                continue;
            }
            let line = state.lines[usize::from(index)];
            has_every_sum &= line.sum.is_some();
            let mut lacking = line.sum.map_or(0, |sum| i32::from(sum.total));
            for cell in line.cells() {
                if is_open(state.masks[cell]) {
                    todo.push(state.lines_at[cell][1 - line.way as usize]);
                    area.extend((line.way == Way::Across).then_some(cell));
                } else {
                    lacking -= i32::from(digit_of(state.masks[cell]));
                }
            }
            excess += if line.way == Way::Across { lacking } else { -lacking };
        }
        if has_every_sum && excess != 0 {
            return None;
        }
        if !area.is_empty() {
            areas.push(area);
        }
    }
    Some(areas)
}
