//! What one run says about the candidates of its cells. A clash leaves some cell without any.

use super::sums::{ANY, Mask, Sum, digit_of, is_open, singles};
use crate::basics::Grade;

/// The reasoning that finishes generated boards of this grade, until it gives no more.
#[inline(always)]
pub(crate) fn by_grade(grade: Grade, sum: &Sum, masks: &mut [Mask]) {
    match grade {
        Grade::Easy => no_notes(sum, masks),
        Grade::Hard if masks.len() > 2 => arrangements(Some(sum), masks),
        Grade::Medium | Grade::Hard => with_notes(sum, masks),
    }
}

/// The digits of the decided cells.
#[inline]
fn placed(masks: &[Mask]) -> Mask {
    masks.iter().fold(0, |placed, &mask| placed | if is_open(mask) { 0 } else { mask })
}

/// The digits that make `total` with a different digit among `others`.
///
/// The digit `d` is bit `d - 1`, and its partner is bit `total - d - 1`. Mirroring the nine bits moves `d` to bit
/// `9 - d`, and a shift by `total - 10` does the rest; it is made as up by `total` and down by 10, so that it is never
/// negative. Half of an even total would be its own partner, so that bit, `total / 2 - 1`, is cleared.
///
/// For 12 and {3, 6, 8}: bits 2, 5 and 7 mirror to 6, 3 and 1, and shift to 8, 5 and 3, the digits 9, 6 and 4.
/// Without the 6 that is {4, 9}.
#[inline]
fn partners(others: Mask, total: u8) -> Mask {
    const MIRRORED: [Mask; 512] = {
        let (mut table, mut mask) = ([0; 512], 0);
        while mask < 512 {
            table[mask] = (mask as Mask).reverse_bits() >> 7;
            mask += 1;
        }
        table
    };
    let is_even = u64::from(!total & 1);
    let half = is_even << (total / 2) >> 1;
    (u64::from(MIRRORED[usize::from(others & ANY)]) << total >> 10 & !half) as Mask & ANY
}

/// The reasoning of the easy grade, until it gives no more.
#[inline(always)]
fn no_notes(sum: &Sum, masks: &mut [Mask]) {
    loop {
        let written = placed(masks);
        let choice =
            masks.iter().fold(u16::MAX, |choice, &mask| choice & sum.meeting(if is_open(mask) { ANY } else { mask }));
        let allowed = sum.allowed_and_needed(choice).0 & !written;
        for mask in masks.iter_mut() {
            *mask &= if is_open(*mask) { allowed } else { ANY };
        }
        if placed(masks) == written {
            return;
        }
    }
}

/// The reasoning of the medium grade, until it gives no more.
///
/// A combination stays if it meets every cell's candidates and has no digit that is in none (`!once`). A digit that
/// all such combinations need, and that only one cell has (`!twice`), goes there. For 7 in three cells with {1, 2},
/// {1, 2} and {1, 2, 4}, the one combination needs the 4, so the third cell takes it.
#[inline(always)]
pub(super) fn with_notes(sum: &Sum, masks: &mut [Mask]) {
    if let [first, second] = masks {
        *first &= partners(*second, sum.total);
        *second &= partners(*first, sum.total);
        return;
    }
    let mut written = placed(masks);
    loop {
        let (mut once, mut twice, mut choice) = (0, 0, u16::MAX);
        for mask in masks.iter_mut() {
            *mask &= if is_open(*mask) { !written } else { ANY };
            twice |= once & *mask;
            once |= *mask;
            choice &= sum.meeting(*mask);
        }
        let (allowed, needed) = sum.allowed_and_needed(choice & !sum.meeting(!once));
        let lone = allowed & needed & !twice;
        let mut now_written = 0;
        for mask in masks.iter_mut() {
            *mask &= if *mask & lone == 0 { allowed } else { lone };
            now_written |= if is_open(*mask) { 0 } else { *mask };
        }
        if now_written & !written == 0 {
            return;
        }
        written |= now_written;
    }
}

/// Keeps only the candidates that take part in some filling of the whole run.
pub(crate) fn arrangements(sum: Option<&Sum>, masks: &mut [Mask]) {
    let (mut written, mut written_total, mut repeated) = (0, 0, false);
    let (mut open, mut count) = ([0; 9], 0);
    for &mask in masks.iter() {
        if is_open(mask) {
            open[count] = mask;
            count += 1;
        } else {
            repeated |= mask == 0 || written & mask != 0;
            written |= mask;
            written_total += digit_of(mask);
        }
    }
    let lacking = sum.map(|sum| sum.total.wrapping_sub(written_total));
    if repeated || lacking.is_some_and(|lacking| lacking > 45 || (lacking == 0) != (count == 0)) {
        return masks.fill(0);
    }
    open = open.map(|mask| mask & !written);
    match (&mut open[..count], lacking) {
        ([], _) => {}
        ([first, second], Some(lacking)) => {
            *first &= partners(*second, lacking);
            *second &= partners(*first, lacking);
        }
        ([first, second, third], Some(lacking)) => {
            [*first, *second, *third] = triple([*first, *second, *third], lacking)
        }
        (open, _) => by_subsets(sum, written, open),
    }
    for (mask, kept) in masks.iter_mut().filter(|mask| is_open(**mask)).zip(open) {
        *mask = kept;
    }
}

/// The arrangements of three cells: for each digit of the first, the other two are a pair.
fn triple([first, second, third]: [Mask; 3], total: u8) -> [Mask; 3] {
    let mut kept = [0; 3];
    for single in singles(first) {
        let rest = total.saturating_sub(digit_of(single));
        let seconds = second & !single & partners(third & !single, rest);
        kept[0] |= if seconds == 0 { 0 } else { single };
        kept[1] |= seconds;
        kept[2] |= partners(seconds, rest);
    }
    kept
}

/// A family of digit sets: bit `mask` stands for the set `mask`. The digits 1 to 6 choose the bit in a word, and 7 to 9
/// the word, so {1, 3, 7} is bit 5 of word 1.
type Family = [u64; 8];

/// For each of the digits 1 to 6, the places in a word of the sets that lack it. For the 1 those are the even places,
/// `…0101`; for the 2 they are `…0011`; and `k` ones followed by `k` zeros, over and over, are `u64::MAX / (2^k + 1)`.
const LACKING: [u64; 6] = [u64::MAX / 3, u64::MAX / 5, u64::MAX / 17, u64::MAX / 257, u64::MAX / 65_537, 0xffff_ffff];

fn include(family: &mut Family, set: Mask) {
    family[usize::from(set >> 6 & 7)] |= 1 << (set & 63);
}

/// Adds the digit to each set that lacks it, or (`BACK`) takes it from each set that holds it.
///
/// Adding a digit adds its mask to a set's number, so the whole family shifts by that much: adding the 3 (mask 4) moves
/// {1} from bit 1 to bit 5, which is {1, 3}. For 7 to 9 whole words change places instead.
#[inline]
fn moved<const BACK: bool>(family: &Family, single: Mask) -> Family {
    if let Some(&lacking) = LACKING.get(single.trailing_zeros() as usize) {
        family.map(|word| if BACK { word >> single & lacking } else { (word & lacking) << single })
    } else {
        let words = usize::from(single >> 6);
        std::array::from_fn(|word| if (word & words == 0) == BACK { family[(word ^ words) & 7] } else { 0 })
    }
}

fn unite(family: &mut Family, more: Family) {
    *family = std::array::from_fn(|word| family[word] | more[word]);
}

/// Follows the sets that the cells can hold from the first cell to the last, then back from the combinations.
///
/// `before[i]` is the sets that the cells before cell `i` can hold, and `wanted` the sets from which the cells after it
/// can reach a combination. A digit stays in a cell if it leads from a set of the first kind to one of the second.
fn by_subsets(sum: Option<&Sum>, written: Mask, open: &mut [Mask]) {
    let mut before = [[0; 8]; 9];
    include(&mut before[0], written);
    for index in 1..open.len() {
        let last = before[index - 1];
        singles(open[index - 1]).for_each(|single| unite(&mut before[index], moved::<false>(&last, single)));
    }
    let mut wanted = [if sum.is_some() { 0 } else { u64::MAX }; 8];
    sum.iter().flat_map(|sum| &sum.sets).for_each(|&set| include(&mut wanted, set));
    for (mask, before) in open.iter_mut().zip(&before).rev() {
        let after = std::mem::take(&mut wanted);
        for single in singles(*mask) {
            let sources = moved::<true>(&after, single);
            let shared = sources.iter().zip(before).fold(0, |shared, (source, before)| shared | source & before);
            *mask &= if shared == 0 { !single } else { ANY };
            unite(&mut wanted, sources);
        }
    }
}
