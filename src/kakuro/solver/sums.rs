//! Tables that tell which combinations of a sum fit some candidates.

use std::sync::OnceLock;

use crate::{basics::Digits, kakuro::combos::combos};

/// Candidates, with the digit 1 as bit 0, so that they index tables of 512.
pub(crate) type Mask = u16;

pub(crate) const ANY: Mask = 0x1ff;

pub(crate) const fn mask_of(digit: u8) -> Mask {
    1 << (digit - 1)
}

pub(crate) const fn digit_of(single: Mask) -> u8 {
    single.trailing_zeros() as u8 + 1
}

/// 0 if there is none.
pub(crate) const fn largest(mask: Mask) -> u8 {
    (Mask::BITS - mask.leading_zeros()) as u8
}

/// The candidates of up to nine cells as sets, and then none.
#[inline]
pub(crate) fn as_digits(masks: &[Mask]) -> [Digits; 9] {
    let mut each = [Digits::NONE; 9];
    each.iter_mut().zip(masks).for_each(|(digits, mask)| *digits = Digits::from_bits(mask << 1));
    each
}

/// Whether there is more than one candidate: `mask & (mask - 1)` is the mask without its lowest.
pub(crate) const fn is_open(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) != 0
}

/// Each candidate on its own, smallest first.
pub(crate) fn singles(mut mask: Mask) -> impl Iterator<Item = Mask> {
    std::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The combinations of one sum in one length. There are at most twelve, so a choice of them is a `u16`.
///
/// Both tables are unions over the bits of their index, so each is split in two small ones whose entries are ORed. For
/// 10 in two cells the combinations are {1, 9}, {2, 8}, {3, 7} and {4, 6}. The candidates {2, 7} meet the second (by the
/// low table) and the third (by the high one); that choice allows {2, 3, 7, 8}, and needs no digit.
pub(crate) struct Sum {
    pub total: u8,
    pub sets: &'static [Digits],
    /// The digits in any of them.
    pub allowed: Mask,
    /// By the low five and the high four bits of a mask: the combinations that share a digit with it.
    meeting: ([u16; 32], [u16; 16]),
    /// By each half of a choice: the digits that some combination holds and, 16 bits up, that some lacks.
    digits: [[u32; 64]; 2],
}

impl Sum {
    /// The sum must be possible in the length.
    pub fn of(len: u8, total: u8) -> &'static Self {
        static SUMS: [[OnceLock<Box<Sum>>; 46]; 10] = [const { [const { OnceLock::new() }; 46] }; 10];
        SUMS[usize::from(len)][usize::from(total)].get_or_init(|| Box::new(Self::new(len, total)))
    }

    fn new(len: u8, total: u8) -> Self {
        let combos = combos(len, Some(total));
        let sets: Vec<Mask> = combos.iter().map(|set| set.bits() >> 1).collect();
        let meeting =
            |mask: usize| sets.iter().rev().fold(0, |choice, set| choice << 1 | u16::from(set & mask as Mask != 0));
        let digits = |choice: usize| {
            let chosen = sets.iter().enumerate().filter(|(index, _)| choice >> index & 1 == 1);
            chosen.fold(0, |digits, (_, &set)| digits | u32::from(set) | u32::from(ANY ^ set) << 16)
        };
        Self {
            total,
            allowed: sets.iter().fold(0, |allowed, set| allowed | set),
            meeting: (std::array::from_fn(meeting), std::array::from_fn(|high| meeting(high << 5))),
            digits: [0, 6].map(|shift| std::array::from_fn(|half| digits(half << shift))),
            sets: combos,
        }
    }

    /// The combinations that hold at least one of these digits.
    #[inline]
    pub fn meeting(&self, mask: Mask) -> u16 {
        self.meeting.0[usize::from(mask & 31)] | self.meeting.1[usize::from(mask >> 5 & 15)]
    }

    /// The digits that some of the chosen combinations hold, and the digits that all of them hold: those that
    /// none of them lacks.
    #[inline]
    pub fn allowed_and_needed(&self, choice: u16) -> (Mask, Mask) {
        let digits = self.digits[0][usize::from(choice & 63)] | self.digits[1][usize::from(choice >> 6 & 63)];
        (digits as Mask, ANY ^ (digits >> 16) as Mask)
    }
}
