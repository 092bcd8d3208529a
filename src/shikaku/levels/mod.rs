//! The ladder and the dailies.

#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use super::{Shikaku, solver::Candidates};
use crate::{
    basics::{Budget, Date, Grade, Kind, Recipe},
    genre::Levels,
};

/// The first level of each size, with its columns and rows.
const SIZES: [(u32, u32, u32); 9] =
    [(1, 5, 5), (5, 6, 6), (15, 7, 7), (29, 7, 8), (39, 8, 8), (53, 8, 10), (67, 9, 10), (79, 10, 10), (91, 10, 12)];
const FIRST_SHAPES: u32 = 8;
const FIRST_MEDIUM: u32 = 13;
const FIRST_BLOCKS: u32 = 24;
const FIRST_NUMBERLESS: u32 = 36;

/// From Monday to Sunday: columns, rows, blocks, the fewest and the most "?", and the difficulty.
const WEEK: [(u32, u32, u32, [u32; 2], u32); 7] = [
    (7, 7, 0, [0, 0], 30),
    (7, 8, 2, [1, 1], 45),
    (8, 8, 0, [1, 2], 60),
    (8, 9, 4, [2, 2], 75),
    (8, 10, 0, [2, 3], 100),
    (9, 10, 6, [3, 4], 125),
    (10, 12, 5, [4, 5], 180),
];

impl Levels for Shikaku {
    const LEVEL_SEED: u64 = u64::from_be_bytes(*b"shilevel");
    const DAILY_SEED: u64 = u64::from_be_bytes(*b"shidaily");
    const STREAMS: [u16; 100] = [
        19, 2, 2, 4, 25, 3, 1, 26, 3, 1, 1, 14, 16, 43, 70, 37, 25, 1, 11, 7, 48, 34, 1, 46, 14, 150, 29, 2, 105, 3,
        49, 39, 45, 167, 24, 3, 4, 139, 151, 46, 466, 19, 2, 11, 35, 223, 90, 89, 74, 313, 2, 32, 150, 150, 66, 5, 44,
        55, 36, 79, 42, 7, 218, 69, 6, 264, 145, 20, 60, 38, 322, 187, 132, 22, 104, 495, 0, 240, 129, 214, 66, 107,
        221, 23, 414, 234, 235, 7, 68, 112, 23, 54, 7, 406, 19, 169, 111, 20, 65, 26,
    ];

    fn level_recipe(level: u32) -> Recipe {
        let (_, cols, rows) = SIZES.into_iter().rfind(|&(first, ..)| first <= level).unwrap_or(SIZES[0]);
        // Once its first few levels have taught it, each new thing is left out now and then, for variety.
        let uses =
            |first: u32, rests_every: u32| level >= first && (level < first + 6 || !level.is_multiple_of(rests_every));
        Recipe {
            cols,
            rows,
            grade: Some(if level < FIRST_MEDIUM { Grade::Easy } else { Grade::Medium }),
            shapes: uses(FIRST_SHAPES, 7),
            blocks: if uses(FIRST_BLOCKS, 3) { cols * rows / 20 + level % 2 } else { 0 },
            numberless: if level >= FIRST_NUMBERLESS { 1 + (level - FIRST_NUMBERLESS) / 11 } else { 0 },
            ..Recipe::new(Kind::Shikaku)
        }
    }

    fn daily_recipe(date: Date) -> Recipe {
        let (cols, rows, blocks, [fewest, most], _) = WEEK[date.weekday()];
        let numberless = if date.day() % 2 == 0 { fewest } else { most };
        Recipe {
            cols,
            rows,
            grade: Some(Grade::Medium),
            shapes: true,
            blocks,
            numberless,
            ..Recipe::new(Kind::Shikaku)
        }
    }

    fn daily(date: Date) -> Self {
        Self::auditioned(date, |board| difficulty(board).abs_diff(WEEK[date.weekday()].4))
    }
}

/// The wrong rectangles that fit an anchor on the empty board. Those that also outlast "only shape"
/// count twice.
pub(super) fn difficulty(board: &Shikaku) -> u32 {
    let mut fitting = 0;
    for &anchor in board.anchors() {
        let _ = board.for_each_fitting(anchor, |_| {
            fitting += 1;
            ControlFlow::Continue(())
        });
    }
    let outlasting = Candidates::settled(board, Grade::Easy, &mut Budget::unlimited())
        .map_or(0, |left| left.open().iter().map(|&index| left.live(index).len() - 1).sum());
    (fitting - board.anchors().len() + outlasting) as u32
}
