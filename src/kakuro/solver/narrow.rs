//! What one run says about the candidates of its cells. A clash leaves some cell without any.

use std::hint::select_unpredictable;

use super::sums::{ANY, Mask, Sum, as_digits, digit_of, is_open, singles};
use crate::basics::{Digits, Grade, arrange};

/// The reasoning that finishes generated boards of this grade, until it gives no more.
#[inline(always)]
pub(crate) fn by_grade(grade: Grade, sum: &Sum, masks: &mut [Mask]) {
    match grade {
        Grade::Easy => no_notes(sum, masks),
        _ if grade >= Grade::Hard && masks.len() > 2 => arrangements(Some(sum), masks),
        _ => with_notes(sum, masks),
    }
}

/// The digits of the decided cells.
#[inline]
fn placed(masks: &[Mask]) -> Mask {
    masks.iter().fold(0, |placed, &mask| placed | select_unpredictable(is_open(mask), 0, mask))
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
    while with_notes_once(sum, masks) {}
}

/// One pass of that. Says whether it decided a new digit, so that another may give more.
#[inline(always)]
pub(super) fn with_notes_once(sum: &Sum, masks: &mut [Mask]) -> bool {
    if let [first, second] = masks {
        *first &= partners(*second, sum.total);
        *second &= partners(*first, sum.total);
        return false;
    }
    let written = placed(masks);
    let (mut once, mut twice, mut choice) = (0, 0, u16::MAX);
    for mask in masks.iter_mut() {
        *mask &= select_unpredictable(is_open(*mask), !written, ANY);
        twice |= once & *mask;
        once |= *mask;
        choice &= sum.meeting(*mask);
    }
    let (allowed, needed) = sum.allowed_and_needed(choice & !sum.meeting(!once));
    let lone = allowed & needed & !twice;
    for mask in masks.iter_mut() {
        *mask &= select_unpredictable(*mask & lone == 0, allowed, lone);
    }
    placed(masks) & !written != 0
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
        ([first, second, third, fourth], Some(lacking)) => {
            [*first, *second, *third, *fourth] = quadruple([*first, *second, *third, *fourth], lacking)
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

/// The same for four cells, of which the last three are a triple. From five on, [`arrange`] is quicker.
fn quadruple([first, others @ ..]: [Mask; 4], total: u8) -> [Mask; 4] {
    let mut kept = [0; 4];
    for single in singles(first) {
        let rest = triple(others.map(|mask| mask & !single), total.saturating_sub(digit_of(single)));
        kept[0] |= if rest[0] == 0 { 0 } else { single };
        kept[1..].iter_mut().zip(rest).for_each(|(kept, mask)| *kept |= mask);
    }
    kept
}

fn by_subsets(sum: Option<&Sum>, written: Mask, open: &mut [Mask]) {
    let cells = &mut as_digits(open)[..open.len()];
    arrange(cells, Digits::from_bits(written << 1), sum.map(|sum| sum.sets));
    open.iter_mut().zip(cells).for_each(|(mask, cell)| *mask = cell.bits() >> 1);
}
