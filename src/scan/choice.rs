//! Lets the rules choose among the readings of the clues.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{
    basics::{Budget, Cell, Entries, Outcome},
    puzzle::Puzzle,
};

/// One thing to read, such as a sum or a gap that may hold a sign.
pub(super) struct Slot {
    /// What a player must look at to check it.
    pub cells: Vec<Cell>,
    /// Values with their chances, the likeliest first.
    readings: Vec<(u8, f32)>,
}

impl Slot {
    /// There must be a reading. The chances need not add up to 1: what is missing counts as doubt.
    pub fn new(cells: Vec<Cell>, readings: impl IntoIterator<Item = (u8, f32)>) -> Self {
        let mut readings: Vec<_> = readings.into_iter().map(|(value, chance)| (value, chance.max(1e-9))).collect();
        readings.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self { cells, readings }
    }

    pub fn likeliest(&self) -> u8 {
        self.readings[0].0
    }

    pub fn confidence(&self) -> f32 {
        self.readings[0].1
    }

    /// How much less likely than the first a reading is, as a logarithm.
    fn cost(&self, reading: usize) -> f32 {
        (self.confidence() / self.readings[reading].1).ln()
    }
}

pub(super) struct Choice {
    pub values: Vec<u8>,
    pub puzzle: Puzzle,
    /// If there is exactly one.
    pub solution: Option<Entries>,
    /// Whether there is at least one.
    pub is_solvable: bool,
    pub doubts: Vec<Cell>,
    /// What the corrections cost.
    pub cost: f32,
    /// The least sure cells, which are in doubt however sure they are if there is not exactly one solution.
    pub suspects: Vec<Cell>,
}

/// How well a reading agrees with the rules, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Unique,
    Corrected,
    Solvable,
    Unsolved,
}

impl Choice {
    pub fn standing(&self) -> Standing {
        match self.solution {
            Some(_) if self.cost == 0.0 => Standing::Unique,
            Some(_) => Standing::Corrected,
            None if self.is_solvable => Standing::Solvable,
            None => Standing::Unsolved,
        }
    }
}

/// What corrections may cost when the first reading has no solution. Beyond it, the puzzle is taken to be printed so.
const TO_MEND: f32 = 7.0;
/// And when it has several, as some printed puzzles do.
const TO_MAKE_UNIQUE: f32 = 3.0;
/// Another correction that costs at most this much more makes its cells doubtful too.
const RIVALRY: f32 = 2.0;
const MOST_TRIES: usize = 4000;
const MOST_SOLVES: usize = 60;

/// The likeliest values that make a puzzle with one solution, or else the likeliest of all.
///
/// `adds_up` rules out values cheaply. A slot that is less sure than `sure` is doubtful even if the rules agree with it.
pub(super) fn choose(
    slots: &[Slot],
    sure: f32,
    adds_up: impl Fn(&[u8]) -> bool,
    build: impl Fn(&[u8]) -> Option<Puzzle>,
) -> Option<Choice> {
    let values: Vec<u8> = slots.iter().map(Slot::likeliest).collect();
    let puzzle = build(&values)?;
    let outcome =
        if adds_up(&values) { puzzle.solve(Budget::steps(20_000 * slots.len().max(25) as u64)) } else { Outcome::None };
    let (allowance, is_solvable, solution) = match outcome {
        Outcome::Unique(solution) => (0.0, true, Some(solution)),
        Outcome::Multiple(..) => (TO_MAKE_UNIQUE, true, None),
        Outcome::Undecided => (0.0, false, None),
        Outcome::None => (TO_MEND, false, None),
    };
    let mut choice =
        Choice { values, puzzle, solution, is_solvable, doubts: Vec::new(), cost: 0.0, suspects: Vec::new() };
    let mut doubtful = correct(slots, allowance, &mut choice, adds_up, build);
    doubtful.extend((0..slots.len()).filter(|&slot| slots[slot].confidence() < sure));
    if choice.solution.is_none() {
        let mut ranked: Vec<usize> = (0..slots.len()).collect();
        ranked.sort_by(|&a, &b| slots[a].confidence().total_cmp(&slots[b].confidence()));
        let suspects =
            ranked.iter().take(4).enumerate().filter(|&(rank, &slot)| rank == 0 || slots[slot].confidence() < 0.97);
        choice.suspects = suspects.flat_map(|(_, &slot)| slots[slot].cells.iter().copied()).collect();
    }
    choice.doubts = doubtful.into_iter().flat_map(|slot| slots[slot].cells.iter().copied()).collect();
    Some(choice)
}

/// Tries sets of changes from the cheapest up. Gives the slots that the best set and its rivals change.
fn correct(
    slots: &[Slot],
    mut allowance: f32,
    choice: &mut Choice,
    adds_up: impl Fn(&[u8]) -> bool,
    build: impl Fn(&[u8]) -> Option<Puzzle>,
) -> Vec<usize> {
    let all = slots.iter().enumerate().flat_map(|(index, slot)| {
        (1..slot.readings.len()).map(move |reading| (slot.cost(reading), index, slot.readings[reading].0))
    });
    let mut changes: Vec<(f32, usize, u8)> = all.filter(|change| change.0 < allowance).collect();
    changes.sort_by(|a, b| a.0.total_cmp(&b.0));
    // Each change costs a little besides, so that two are not preferred to one.
    let cost = |set: &[usize]| set.iter().map(|&change| changes[change].0 + 0.3).sum::<f32>();
    let queued = |set: Vec<usize>| Reverse((cost(&set).to_bits(), set));
    let mut queue: BinaryHeap<_> = changes.first().map(|_| queued(vec![0])).into_iter().collect();
    let (first_values, mut changed, mut solves) = (choice.values.clone(), Vec::new(), 0);
    for _ in 0..MOST_TRIES {
        let Some(Reverse((_, set))) = queue.pop().filter(|next| cost(&next.0.1) < allowance && solves < MOST_SOLVES)
        else {
            break;
        };
        // Every set is reached once: by adding the next change to a smaller set, or by moving its last change on.
        let next = set[set.len() - 1] + 1;
        if next < changes.len() {
            queue.extend([&set[..], &set[..set.len() - 1]].map(|start| queued([start, &[next]].concat())));
        }
        let mut values = first_values.clone();
        set.iter().for_each(|&change| values[changes[change].1] = changes[change].2);
        let is_distinct = values.iter().zip(&first_values).filter(|(new, old)| new != old).count() == set.len();
        let Some(puzzle) = (is_distinct && adds_up(&values)).then(|| build(&values)).flatten() else { continue };
        solves += 1;
        if let Outcome::Unique(solution) = puzzle.solve(Budget::steps(150_000)) {
            if changed.is_empty() {
                allowance = allowance.min(cost(&set) + RIVALRY);
                *choice = Choice {
                    values,
                    puzzle,
                    solution: Some(solution),
                    is_solvable: true,
                    doubts: Vec::new(),
                    cost: cost(&set),
                    suspects: Vec::new(),
                };
            }
            changed.extend(set.iter().map(|&change| changes[change].1));
        }
    }
    changed
}
