//! The quick reasoning on a blank board, which is all that most published puzzles take.
//!
//! Nothing is undone here, and a clash can wait for the end of a round. So a round has hardly a branch that the
//! processor could guess wrongly: its runs are all of one length, and a change only sets a flag.

use super::{
    narrow,
    state::{Line, State},
    sums::Mask,
};

/// Narrows until no run with a sum has more to say. False on a clash.
pub(super) fn sweep(state: &mut State) -> bool {
    let count = state.lines.len();
    // `count` places for the runs of each length. No run has length 0, so those places hold the due runs of a round.
    let (mut by_length, mut counts) = (vec![0; 10 * count], [0; 10]);
    for (index, line) in (0..).zip(&state.lines) {
        let len = usize::from(line.len);
        by_length[len * count + counts[len]] = index;
        counts[len] += 1;
    }
    let (due, by_length) = by_length.split_at_mut(count);
    let mut sweep = Sweep { state, is_due: vec![true; count], due, holds: true };
    loop {
        let before = sweep.state.work;
        for (len, lines) in (1..).zip(by_length.chunks(count)) {
            let lines = &lines[..counts[len]];
            // With a known length, the loops over the cells unroll.
            match len {
                _ if lines.is_empty() => {}
                2 => sweep.round(lines, &mut [0; 2]),
                3 => sweep.round(lines, &mut [0; 3]),
                4 => sweep.round(lines, &mut [0; 4]),
                5 => sweep.round(lines, &mut [0; 5]),
                6 => sweep.round(lines, &mut [0; 6]),
                7 => sweep.round(lines, &mut [0; 7]),
                _ => sweep.round(lines, &mut [0; 9][..len]),
            }
        }
        if !sweep.holds || sweep.state.work == before {
            return sweep.holds;
        }
    }
}

struct Sweep<'a> {
    state: &'a mut State,
    /// For each run, whether it may have more to say.
    is_due: Vec<bool>,
    /// Room for those of one round.
    due: &'a mut [u16],
    holds: bool,
}

impl Sweep<'_> {
    /// Narrows those of the runs that are due. `masks` has their length.
    #[inline(always)]
    fn round(&mut self, lines: &[u16], masks: &mut [Mask]) {
        let (is_due, all) = (&mut self.is_due[..], &mut self.state.masks[..]);
        let (lines_at, mut count) = (&self.state.lines_at[..all.len()], 0);
        for &index in lines {
            self.due[count] = index;
            count += usize::from(std::mem::take(&mut is_due[usize::from(index)]));
        }
        for &index in &self.due[..count] {
            let line @ Line { sum: Some(sum), .. } = self.state.lines[usize::from(index)] else { continue };
            masks.iter_mut().enumerate().for_each(|(place, mask)| *mask = all[line.cell(place)]);
            is_due[usize::from(index)] = narrow::with_notes_once(sum, masks);
            for (place, &mask) in masks.iter().enumerate() {
                let cell = line.cell(place);
                let has_changed = std::mem::replace(&mut all[cell], mask) != mask;
                is_due[usize::from(lines_at[cell][1 - line.way as usize])] |= has_changed;
                self.holds &= mask != 0;
            }
        }
        self.state.work += count as u64;
    }
}
