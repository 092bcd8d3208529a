//! The first techniques of the hard grade, one more on each rung.

use crate::{
    basics::Grade,
    kakuro::{
        generator::answer::{Answer, SLOTS},
        solver::{
            narrow,
            queue::Queue,
            sums::{ANY, Mask, Sum, digit_of, is_open},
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

    /// Reasons on from these candidates until nothing moves, and says whether that finished the board.
    pub fn finishes(self, answer: &Answer, masks: &mut [Mask; SLOTS]) -> bool {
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
        answer.white.iter().all(|&cell| !is_open(masks[cell]))
    }

    fn narrow(self, sum: &Sum, masks: &mut [Mask]) {
        narrow::by_grade(Grade::Medium, sum, masks);
        if masks.iter().filter(|&&mask| is_open(mask)).count() <= 2 {
            return narrow::arrangements(Some(sum), masks);
        }
        if self >= Self::HighLow {
            high_low(sum.total, masks);
        }
        match self {
            Self::LastTwoCells | Self::HighLow => {}
            Self::NakedPairs => naked_sets(2, masks),
            Self::NakedTriples => naked_sets(3, masks),
        }
    }
}

/// A cell is at least what the others leave at their highest, and at most what they leave at their lowest.
fn high_low(total: u8, masks: &mut [Mask]) {
    let highest = |mask: Mask| (Mask::BITS - mask.leading_zeros()) as u8;
    let most: u8 = masks.iter().map(|&mask| highest(mask)).sum();
    let least: u8 = masks.iter().map(|&mask| digit_of(mask)).sum();
    for mask in masks {
        let (from, to) = (total.saturating_sub(most - highest(*mask)).max(1), total - (least - digit_of(*mask)));
        *mask &= ANY << (from - 1) & ANY >> 9u8.saturating_sub(to);
    }
}

/// Up to `largest` cells that have only as many digits between them keep those from the others.
fn naked_sets(largest: u32, masks: &mut [Mask]) {
    let is_small = |place: &usize| is_open(masks[*place]) && masks[*place].count_ones() <= largest;
    let small = (0..masks.len()).filter(is_small).fold(0u16, |places, place| places | 1 << place);
    // `(places - 1) & small` is the next subset of `small`, counting down.
    for places in std::iter::successors(Some(small), |places| Some(places.checked_sub(1)? & small)) {
        let is_in = |place: &usize| places >> place & 1 == 1;
        let digits = (0..masks.len()).filter(is_in).fold(0, |digits, place| digits | masks[place]);
        if digits.count_ones() == places.count_ones() && places.count_ones() <= largest {
            (0..masks.len()).filter(|place| !is_in(place)).for_each(|place| masks[place] &= !digits);
        }
    }
}
