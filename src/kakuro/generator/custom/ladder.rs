//! The first techniques of the hard grade, one more on each rung.

use crate::{
    basics::{Grade, extreme_filling},
    kakuro::{
        generator::{
            answer::{Answer, SLOTS},
            estimate::doubt,
        },
        solver::{
            narrow,
            queue::Queue,
            sums::{ANY, Mask, Sum, as_digits, is_open, largest},
        },
    },
};

/// Each rung has the reasoning of the medium grade, and the techniques of the rungs before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rung {
    LastTwoCells,
    HighLow,
    NakedPairs,
    NakedTriples,
}

impl Rung {
    /// The rung below a technique, and its own.
    pub fn around(technique: &str) -> Option<[Self; 2]> {
        match technique {
            "high-low" => Some([Self::LastTwoCells, Self::HighLow]),
            "naked-pair" => Some([Self::HighLow, Self::NakedPairs]),
            "naked-set" => Some([Self::NakedPairs, Self::NakedTriples]),
            _ => None,
        }
    }

    /// The fewest open cells of a run in which it can strike more than the rung below. Beside a naked set, a single
    /// cell is settled by the sum.
    pub fn least_open(self) -> usize {
        match self {
            Self::LastTwoCells => 2,
            Self::HighLow => 3,
            Self::NakedPairs => 4,
            Self::NakedTriples => 5,
        }
    }

    /// Reasons on from these candidates until nothing moves, and gives the doubt that is left.
    pub fn doubt_left(self, answer: &Answer, masks: &mut [Mask; SLOTS]) -> i32 {
        let mut queue = Queue::full(answer.lines.len());
        while let Some(index) = queue.pop() {
            let line = answer.line(index);
            let run = &mut std::array::from_fn::<_, 9, _>(|place| masks[line.cell(place)])[..line.len.into()];
            self.narrow(line.sum(), run);
            for (cell, &mask) in line.cells().zip(&*run) {
                if std::mem::replace(&mut masks[cell], mask) != mask {
                    answer.lines_at[cell].into_iter().for_each(|index| queue.push(index));
                }
            }
        }
        answer.white.iter().map(|&cell| doubt(masks[cell])).sum()
    }

    fn narrow(self, sum: &Sum, masks: &mut [Mask]) {
        narrow::by_grade(Grade::Medium, sum, masks);
        // No technique of one run strikes more than this, and it is much quicker than they are.
        let exact = &mut [0; 9][..masks.len()];
        exact.copy_from_slice(masks);
        narrow::arrangements(Some(sum), exact);
        if exact == masks || masks.iter().filter(|&&mask| is_open(mask)).count() <= 2 {
            return masks.copy_from_slice(exact);
        }
        if self >= Self::HighLow {
            (0..masks.len()).for_each(|place| high_low(sum.total, masks, place, exact[place]));
        }
        match self {
            Self::LastTwoCells | Self::HighLow => {}
            Self::NakedPairs => naked_sets(2, masks),
            Self::NakedTriples => naked_sets(3, masks),
        }
    }
}

/// A cell is at least what the others leave at their highest, and at most what they leave at their lowest. It is known
/// to keep the digits of `exact`.
fn high_low(total: u8, masks: &mut [Mask], place: usize, exact: Mask) {
    let rest = |masks: &[Mask], highest: bool| {
        let cells = &mut as_digits(masks)[..masks.len()];
        cells.swap(0, place);
        total.saturating_sub(extreme_filling(&cells[1..], highest).iter().sum())
    };
    if exact.trailing_zeros() > masks[place].trailing_zeros() {
        masks[place] &= ANY << (rest(masks, true).max(1) - 1);
    }
    if largest(exact) < largest(masks[place]) {
        masks[place] &= ANY >> 9u8.saturating_sub(rest(masks, false));
    }
}

/// Up to `most` cells that have only as many digits between them keep those from the others.
fn naked_sets(most: u32, masks: &mut [Mask]) {
    let is_small = |place: &usize| is_open(masks[*place]) && masks[*place].count_ones() <= most;
    let small = (0..masks.len()).filter(is_small).fold(0u16, |places, place| places | 1 << place);
    // `(places - 1) & small` is the next subset of `small`, counting down.
    for places in std::iter::successors(Some(small), |places| Some(places.checked_sub(1)? & small)) {
        let is_in = |place: &usize| places >> place & 1 == 1;
        let digits = (0..masks.len()).filter(is_in).fold(0, |digits, place| digits | masks[place]);
        if digits.count_ones() == places.count_ones() && places.count_ones() <= most {
            (0..masks.len()).filter(|place| !is_in(place)).for_each(|place| masks[place] &= !digits);
        }
    }
}
