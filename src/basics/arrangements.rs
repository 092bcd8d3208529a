//! Which digits can stand where, in cells that all differ.

use super::Digits;

/// A family of digit sets: bit `n` stands for the set whose [number] is `n`. The digits 1 to 6 choose the bit in a word,
/// and 7 to 9 the word, so {1, 3, 7} is bit 5 of word 1.
type Family = [u64; 8];

/// For each of the digits 1 to 6, the places in a word of the sets that lack it. For the 1 those are the even places,
/// `…0101`; for the 2 they are `…0011`; and `k` ones followed by `k` zeros, over and over, are `u64::MAX / (2^k + 1)`.
const LACKING: [u64; 6] = [u64::MAX / 3, u64::MAX / 5, u64::MAX / 17, u64::MAX / 257, u64::MAX / 65_537, 0xffff_ffff];

/// Keeps in each of up to nine cells the digits that it has in some filling of them all. With the digits that are
/// `written` elsewhere, a filling must make one of the `sets`, if there are any to make.
///
/// `before[i]` is the sets that the cells before cell `i` can hold, and `wanted` the sets from which the cells after it
/// can reach one of `sets`. A digit stays in a cell if it leads from a set of the first kind to one of the second.
pub(crate) fn arrange(cells: &mut [Digits], written: Digits, sets: Option<&[Digits]>) {
    let mut before = [[0; 8]; 9];
    include(&mut before[0], written);
    for index in 1..cells.len() {
        let last = before[index - 1];
        cells[index - 1].iter().for_each(|digit| unite(&mut before[index], moved::<false>(&last, digit)));
    }
    let mut wanted = [if sets.is_some() { 0 } else { u64::MAX }; 8];
    sets.into_iter().flatten().for_each(|&set| include(&mut wanted, set));
    for (cell, before) in cells.iter_mut().zip(&before).rev() {
        let after = std::mem::take(&mut wanted);
        for digit in cell.iter() {
            let sources = moved::<true>(&after, digit);
            let shared = sources.iter().zip(before).fold(0, |shared, (source, before)| shared | source & before);
            *cell -= if shared == 0 { Digits::only(digit) } else { Digits::NONE };
            unite(&mut wanted, sources);
        }
    }
}

/// The different digits, cell by cell and then zeros, that make the highest total, or the lowest.
///
/// Digits are taken best first, and each is kept if the cells can shift to make room for it (bipartite matching).
pub(crate) fn extreme_filling(cells: &[Digits], highest: bool) -> [u8; 9] {
    let (mut taken, mut filled) = ([0; 9], 0);
    let noted = Digits::in_any(cells.iter().copied());
    for digit in (1..=9).map(|nth| if highest { 10 - nth } else { nth }).filter(|&digit| noted.contains(digit)) {
        filled += usize::from(make_room(digit, cells, &mut taken, &mut [false; 9]));
        if filled == cells.len() {
            break;
        }
    }
    taken
}

fn make_room(digit: u8, cells: &[Digits], taken: &mut [u8; 9], asked: &mut [bool; 9]) -> bool {
    let fits = |&index: &usize| cells[index].contains(digit);
    let free = (0..cells.len()).filter(fits).find(|&index| taken[index] == 0);
    let home = free.or_else(|| {
        (0..cells.len())
            .filter(fits)
            .find(|&index| !std::mem::replace(&mut asked[index], true) && make_room(taken[index], cells, taken, asked))
    });
    home.map(|index| taken[index] = digit).is_some()
}

fn number(set: Digits) -> usize {
    usize::from(set.bits() >> 1)
}

fn include(family: &mut Family, set: Digits) {
    family[number(set) >> 6 & 7] |= 1 << (number(set) & 63);
}

/// Adds the digit to each set that lacks it, or (`BACK`) takes it from each set that holds it.
///
/// Adding a digit adds its number to a set's, so the whole family shifts by that much: adding the 3 (number 4) moves
/// {1} from bit 1 to bit 5, which is {1, 3}. For 7 to 9 whole words change places instead.
#[inline]
fn moved<const BACK: bool>(family: &Family, digit: u8) -> Family {
    let shift = number(Digits::only(digit));
    let mut moved = [0; 8];
    if let Some(&lacking) = LACKING.get(usize::from(digit) - 1) {
        for (to, word) in moved.iter_mut().zip(family) {
            *to = if BACK { word >> shift & lacking } else { (word & lacking) << shift };
        }
    } else {
        let words = shift >> 6;
        for (word, to) in moved.iter_mut().enumerate() {
            *to = if (word & words == 0) == BACK { family[(word ^ words) & 7] } else { 0 };
        }
    }
    moved
}

fn unite(family: &mut Family, more: Family) {
    family.iter_mut().zip(more).for_each(|(word, more)| *word |= more);
}
