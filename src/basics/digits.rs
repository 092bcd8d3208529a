//! Sets of the digits 1 to 9.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// A set of digits: bit `d` stands for the digit `d`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "u16")]
pub(crate) struct Digits(u16);

impl Digits {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self::up_to(9);

    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The set of this digit alone; empty for 0, which marks an empty cell.
    pub const fn only(digit: u8) -> Self {
        Self::from_bits(1 << digit)
    }

    /// 1 to `last`: all the bits below `last + 1`, but for bit 0. For 3 that is `0b10000 - 2 = 0b1110`.
    pub const fn up_to(last: u8) -> Self {
        Self((2 << last) - 2)
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, digit: u8) -> bool {
        self.0 >> digit & 1 == 1
    }

    pub const fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub const fn smallest(self) -> Option<u8> {
        if self.0 == 0 { None } else { Some(self.0.trailing_zeros() as u8) }
    }

    pub const fn largest(self) -> Option<u8> {
        if self.0 == 0 { None } else { Some(self.0.ilog2() as u8) }
    }

    /// The digit, if there is exactly one.
    pub const fn single(self) -> Option<u8> {
        if self.0.is_power_of_two() { self.smallest() } else { None }
    }

    pub const fn total(self) -> u8 {
        let (mut total, mut rest) = (0, self.0);
        while rest != 0 {
            total += rest.trailing_zeros() as u8;
            rest &= rest - 1;
        }
        total
    }

    /// The digits that are in some of these sets.
    pub fn in_any(sets: impl IntoIterator<Item = Self>) -> Self {
        sets.into_iter().fold(Self::NONE, |any, set| any | set)
    }

    /// The digits that are in all of these sets, of which there must be some.
    pub fn in_all(sets: impl IntoIterator<Item = Self>) -> Self {
        sets.into_iter().reduce(|all, set| all & set).unwrap_or_default()
    }

    /// Visits each choice of `size` undecided sets that hold no more than `size` digits between them: the places of
    /// those sets, counted from 1, and the digits. Naked sets, hidden sets and fish are all of this form.
    pub fn for_each_locked(sets: &[Self], size: usize, mut visit: impl FnMut(Self, Self)) {
        fn extend(sets: &[Digits], size: usize, places: Digits, held: Digits, visit: &mut impl FnMut(Digits, Digits)) {
            if places.len() == size {
                return visit(places, held);
            }
            for (&set, place) in sets.iter().zip(1..).skip(places.largest().unwrap_or(0).into()) {
                if set.len() > 1 && (held | set).len() <= size {
                    extend(sets, size, places | Digits::only(place), held | set, visit);
                }
            }
        }
        extend(sets, size, Self::NONE, Self::NONE, &mut visit);
    }

    /// Up to nine sets, less the digits that `size` others of them lock.
    pub fn without_locked(sets: &[Self; 9], size: usize) -> [Self; 9] {
        let mut left = *sets;
        Self::for_each_locked(sets, size, |places, held| {
            (Self::ALL - places).iter().for_each(|place| left[usize::from(place) - 1] -= held);
        });
        left
    }

    /// The digits, smallest first.
    pub fn iter(mut self) -> impl Iterator<Item = u8> + Clone {
        std::iter::from_fn(move || {
            let digit = self.smallest()?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }
}

impl From<u16> for Digits {
    fn from(bits: u16) -> Self {
        Self::from_bits(bits)
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | Self::only(digit))
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $trait for Digits {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign_trait for Digits {
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
