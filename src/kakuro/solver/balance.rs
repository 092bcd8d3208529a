//! Whether the sums can be met at all, if digits could repeat.
//!
//! Each cell adds the same to a run across and a run down, so this is a flow between the runs. It sees what
//! no single run can: that the sums of a whole region disagree, as they do after most typing errors.
//!
//! Each cell has a trial value, and a run that is off its sum passes the difference on. If a run across is one over, a
//! cell of it goes down by one, which leaves that cell's run down one short; another cell of that run goes up, and so
//! on, until a run is reached that was off the other way. If there is no such path, the sums cannot be met.

use super::{
    state::State,
    sums::{Mask, digit_of, largest},
};

pub(super) struct Balance {
    /// Between each cell's smallest and largest candidate. Going back only widens those, so it needs no undoing.
    pub values: Vec<u8>,
    /// How far each run's values are over its sum.
    excess: Vec<i16>,
    unbalanced: Vec<u16>,
    /// For each run that the search for a path has reached, the cell that it came through.
    via: Vec<u16>,
    reached: Vec<u16>,
}

const UNREACHED: u16 = u16::MAX;

fn smallest(mask: Mask) -> u8 {
    digit_of(mask)
}

impl Balance {
    pub fn new(state: &State) -> Self {
        let values: Vec<u8> = state.masks.iter().map(|&mask| smallest(mask).midpoint(largest(mask))).collect();
        let excess = state.lines.iter().map(|line| {
            line.cells().map(|cell| i16::from(values[cell])).sum::<i16>() - line.sum.map_or(0, |sum| sum.total.into())
        });
        Self {
            excess: excess.collect(),
            values,
            unbalanced: (0..state.lines.len() as u16).collect(),
            via: vec![UNREACHED; state.lines.len()],
            reached: Vec::with_capacity(state.lines.len()),
        }
    }

    /// Follows the candidates' changes since the mark. False if the sums cannot be met.
    pub fn holds(&mut self, state: &mut State, mark: usize) -> bool {
        for cell in state.changed_since(mark) {
            let (mask, value) = (state.masks[cell], self.values[cell]);
            let nearest = value.max(smallest(mask)).min(largest(mask));
            if nearest != value {
                self.add(state, cell, nearest as i8 - value as i8);
                self.unbalanced.extend(state.lines_at[cell]);
            }
        }
        while let Some(&line) = self.unbalanced.last() {
            if self.excess[usize::from(line)] == 0 || state.lines[usize::from(line)].sum.is_none() {
                self.unbalanced.pop();
            } else if !self.pass_on(state, line) {
                state.culprit = line.into();
                return false;
            }
        }
        true
    }

    fn add(&mut self, state: &State, cell: usize, change: i8) {
        self.values[cell] = self.values[cell].wrapping_add_signed(change);
        for line in state.lines_at[cell] {
            self.excess[usize::from(line)] += i16::from(change);
        }
    }

    /// Brings a run one nearer to its sum, by lowering and raising cells in turn along a path to a run that gains too.
    fn pass_on(&mut self, state: &mut State, start: u16) -> bool {
        let way = state.lines[usize::from(start)].way;
        let first_change = -self.excess[usize::from(start)].signum() as i8;
        let change_in =
            |line: u16| if state.lines[usize::from(line)].way == way { first_change } else { -first_change };
        // A cell has two runs, and XOR with one of them leaves the other.
        let other = |line: u16, cell: usize| state.lines_at[cell][0] ^ state.lines_at[cell][1] ^ line;
        self.via[usize::from(start)] = 0;
        self.reached.push(start);
        let (mut visited, mut end) = (0, None);
        'search: while let Some(&line) = self.reached.get(visited) {
            visited += 1;
            let change = change_in(line);
            for cell in state.lines[usize::from(line)].cells() {
                let (mask, next) = (state.masks[cell], other(line, cell));
                let limit = if change > 0 { largest(mask) } else { smallest(mask) };
                if self.values[cell] != limit && self.via[usize::from(next)] == UNREACHED {
                    self.via[usize::from(next)] = cell as u16;
                    self.reached.push(next);
                    if self.excess[usize::from(next)] * i16::from(change) < 0
                        || state.lines[usize::from(next)].sum.is_none()
                    {
                        end = Some(next);
                        break 'search;
                    }
                }
            }
        }
        let mut line = end.unwrap_or(start);
        while line != start {
            let cell = usize::from(self.via[usize::from(line)]);
            line = other(line, cell);
            self.add(state, cell, change_in(line));
        }
        state.work += 1 + visited as u64 / 4;
        self.reached.drain(..).for_each(|line| self.via[usize::from(line)] = UNREACHED);
        end.is_some()
    }
}
