//! The ladder and the dailies.

#[cfg(test)]
mod tests;

use super::{Futoshiki, generator::VERSION_1, solver::Candidates};
use crate::basics::{Budget, Date, Kind, Random, Recipe};

const LEVEL_SEED: u64 = u64::from_be_bytes(*b"futolev\0") + VERSION_1.number;
const DAILY_SEED: u64 = u64::from_be_bytes(*b"futoday\0") + VERSION_1.number;

/// How many boards are made for each that is played: the one nearest to the difficulty wanted.
const LEVEL_AUDITIONS: usize = 200;
const DAILY_AUDITIONS: usize = 20;

/// Levels of one size. Each pair runs from the band's first level to its last.
struct Band {
    levels: [u32; 2],
    side: u32,
    signs: [u32; 2],
    givens: [u32; 2],
    difficulty: [u32; 2],
}

const BANDS: [Band; 4] = [
    Band { levels: [1, 15], side: 4, signs: [12, 8], givens: [6, 2], difficulty: [2, 18] },
    Band { levels: [16, 45], side: 5, signs: [18, 13], givens: [8, 3], difficulty: [12, 56] },
    Band { levels: [46, 80], side: 6, signs: [26, 20], givens: [11, 6], difficulty: [30, 100] },
    Band { levels: [81, 100], side: 7, signs: [34, 28], givens: [14, 10], difficulty: [75, 175] },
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

pub(crate) fn level_recipe(level: u32) -> Recipe {
    let band = Band::of(level);
    recipe(band.side, band.along(band.signs, level), band.along(band.givens, level))
}

pub(crate) fn daily_recipe(_: Date) -> Recipe {
    recipe(6, 23, 9)
}

pub(crate) fn level(level: u32) -> Futoshiki {
    let band = Band::of(level);
    nearest(
        &level_recipe(level),
        band.along(band.difficulty, level),
        LEVEL_AUDITIONS,
        Random::new(LEVEL_SEED, level.into()),
    )
}

pub(crate) fn daily(date: Date) -> Futoshiki {
    nearest(&daily_recipe(date), DAILY_DIFFICULTY, DAILY_AUDITIONS, Random::new(DAILY_SEED, date.stream()))
}

fn nearest(recipe: &Recipe, wanted: u32, auditions: usize, mut random: Random) -> Futoshiki {
    let boards = std::iter::repeat_with(|| VERSION_1.generate(recipe, &mut random, &mut Budget::unlimited())).flatten();
    boards.take(auditions).min_by_key(|board| difficulty(board).abs_diff(wanted)).expect("the supply is endless")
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
