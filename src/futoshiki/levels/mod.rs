//! The ladder and the dailies.

#[cfg(test)]
mod tests;

use super::{Futoshiki, solver::Candidates};
use crate::{
    basics::{Date, Kind, Recipe},
    genre::Levels,
};

/// Levels of one size. Each pair runs from the band's first level to its last.
struct Band {
    levels: [u32; 2],
    side: u32,
    signs: [u32; 2],
    givens: [u32; 2],
}

const BANDS: [Band; 4] = [
    Band { levels: [1, 15], side: 4, signs: [12, 8], givens: [6, 2] },
    Band { levels: [16, 45], side: 5, signs: [18, 13], givens: [8, 3] },
    Band { levels: [46, 80], side: 6, signs: [26, 20], givens: [11, 6] },
    Band { levels: [81, 100], side: 7, signs: [34, 28], givens: [14, 10] },
];

const DAILY_DIFFICULTY: u32 = 72;

impl Band {
    fn of(level: u32) -> &'static Self {
        BANDS.iter().rfind(|band| band.levels[0] <= level).unwrap_or(&BANDS[0])
    }

    /// The level's point on a straight line, with halves rounded up.
    fn along(&self, [from, to]: [u32; 2], level: u32) -> u32 {
        let [first, last] = self.levels;
        let level = level.clamp(first, last);
        (2 * (from * (last - level) + to * (level - first)) + last - first) / (2 * (last - first))
    }
}

fn recipe(side: u32, signs: u32, givens: u32) -> Recipe {
    Recipe { cols: side, rows: side, signs: Some(signs), givens: Some(givens), ..Recipe::new(Kind::Futoshiki) }
}

impl Levels for Futoshiki {
    const LEVEL_SEED: u64 = u64::from_be_bytes(*b"futlevel");
    const DAILY_SEED: u64 = u64::from_be_bytes(*b"futdaily");
    const STREAMS: [u16; 100] = [
        14, 4, 3, 3, 8, 4, 7, 4, 11, 0, 0, 1, 30, 1, 1, 4, 12, 2, 23, 8, 23, 8, 44, 10, 35, 3, 13, 80, 88, 108, 82, 8,
        0, 1767, 59, 197, 82, 137, 107, 14, 110, 32, 721, 4, 275, 4, 3, 8, 8, 4, 16, 3, 5, 36, 13, 482, 227, 121, 11,
        108, 38, 130, 322, 52, 256, 446, 3, 19, 83, 163, 19, 256, 23, 97, 79, 367, 7, 11, 194, 141, 215, 89, 917, 362,
        137, 346, 62, 75, 71, 94, 58, 209, 194, 75, 1, 479, 212, 24, 77, 130,
    ];

    fn level_recipe(level: u32) -> Recipe {
        let band = Band::of(level);
        recipe(band.side, band.along(band.signs, level), band.along(band.givens, level))
    }

    fn daily_recipe(_: Date) -> Recipe {
        recipe(6, 23, 9)
    }

    fn daily(date: Date) -> Self {
        Self::auditioned(date, |board| difficulty(board).abs_diff(DAILY_DIFFICULTY))
    }
}

/// The wrong candidates left after a first look at the givens and signs. Those that also outlast
/// naked singles count twice.
pub(super) fn difficulty(board: &Futoshiki) -> u32 {
    wrong_candidates(board).iter().sum()
}

/// How many are left after a first look, and how many once signs and naked singles give no more.
fn wrong_candidates(board: &Futoshiki) -> [u32; 2] {
    let mut candidates = Candidates::<u64>::of(board);
    let mut look = || {
        candidates.strike_decided();
        candidates.follow_signs();
        candidates.doubt()
    };
    let first = look();
    let (mut before, mut left) = (first, look());
    while left < before {
        (before, left) = (left, look());
    }
    [first, left]
}
