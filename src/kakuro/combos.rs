//! The sets of different digits that make a sum.

use std::{ops::RangeInclusive, sync::LazyLock};

use crate::basics::Digits;

/// The sums that a run of up to nine cells can have.
pub(crate) const fn sums(len: u8) -> RangeInclusive<u8> {
    len * (len + 1) / 2..=len * (19 - len) / 2
}

/// By length and then by sum; sum 0 holds the sets of any sum.
static TABLE: LazyLock<[[Vec<Digits>; 46]; 10]> = LazyLock::new(|| {
    let mut table: [[Vec<Digits>; 46]; 10] = std::array::from_fn(|_| std::array::from_fn(|_| Vec::new()));
    // Counting down with the digit 1 as the top bit gives the order in which people list them.
    for reversed in (1..512u16).rev() {
        let set = Digits::from_bits(reversed.reverse_bits() >> 6);
        table[set.len()][usize::from(set.total())].push(set);
        table[set.len()][0].push(set);
    }
    table
});

/// Every set of `len` digits with this sum (or any, if there is none): 1+4 before 2+3.
pub(crate) fn combos(len: u8, sum: Option<u8>) -> &'static [Digits] {
    let by_sum = TABLE.get(usize::from(len)).filter(|_| sum != Some(0));
    by_sum.and_then(|by_sum| by_sum.get(usize::from(sum.unwrap_or(0)))).map_or(&[], Vec::as_slice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_come_in_reading_order() {
        let listed: Vec<Vec<u8>> = combos(3, Some(9)).iter().map(|set| set.iter().collect()).collect();
        assert_eq!(listed, [[1, 2, 6], [1, 3, 5], [2, 3, 4]]);
    }

    #[test]
    fn a_sum_is_possible_exactly_within_its_range() {
        for len in 1..=9 {
            for sum in 0..=60 {
                assert_eq!(!combos(len, Some(sum)).is_empty(), sums(len).contains(&sum), "{sum} in {len}");
            }
        }
        assert_eq!(combos(2, None).len(), 36);
    }
}
