//! The ladder and the dailies.
//!
//! A level is a seed and the number of the first random stream whose board has the effort wanted. For a daily, the date
//! is the stream.

#[cfg(test)]
mod tests;

use super::Kakuro;
use crate::{
    basics::{
        Date,
        Grade::{self, Easy, Hard, Medium},
        Kind, Recipe,
    },
    genre::Levels,
};

/// Columns, rows and grade.
#[derive(Clone, Copy)]
struct Plan(u32, u32, Grade);

/// Each from its first level. A new grade is met on a smaller board than the last.
const STAGES: [(u32, Plan); 12] = [
    (1, Plan(6, 6, Easy)),
    (10, Plan(7, 7, Easy)),
    (17, Plan(8, 8, Easy)),
    (27, Plan(9, 9, Easy)),
    (31, Plan(7, 7, Medium)),
    (36, Plan(8, 8, Medium)),
    (44, Plan(9, 9, Medium)),
    (53, Plan(10, 10, Medium)),
    (63, Plan(10, 12, Medium)),
    (71, Plan(9, 9, Hard)),
    (79, Plan(10, 10, Hard)),
    (90, Plan(10, 12, Hard)),
];

/// From Monday to Sunday.
const WEEK: [Plan; 7] = [
    Plan(8, 8, Easy),
    Plan(10, 10, Easy),
    Plan(9, 9, Medium),
    Plan(10, 10, Medium),
    Plan(10, 12, Medium),
    Plan(10, 10, Hard),
    Plan(10, 12, Hard),
];

fn recipe(Plan(cols, rows, grade): Plan) -> Recipe {
    Recipe { cols, rows, grade: Some(grade), ..Recipe::new(Kind::Kakuro) }
}

impl Levels for Kakuro {
    const LEVEL_SEED: u64 = u64::from_be_bytes(*b"kaklevel");
    const DAILY_SEED: u64 = u64::from_be_bytes(*b"kakdaily");
    const STREAMS: [u16; 100] = [
        174, 23, 1, 17, 7, 86, 84, 19, 46, 233, 181, 23, 99, 9, 14, 30, 14, 8, 40, 2, 14, 4, 0, 43, 186, 71, 20, 55,
        17, 68, 3, 14, 92, 13, 80, 40, 32, 4, 12, 17, 120, 3, 10, 105, 144, 10, 39, 40, 66, 160, 79, 15, 40, 14, 27,
        71, 93, 31, 10, 2, 7, 0, 32, 46, 13, 32, 3, 88, 22, 18, 3, 143, 1, 3, 27, 46, 55, 38, 7, 2, 26, 48, 7, 65, 21,
        43, 40, 40, 16, 85, 31, 122, 12, 15, 1, 118, 20, 73, 41, 24,
    ];

    fn level_recipe(level: u32) -> Recipe {
        recipe(STAGES.into_iter().rfind(|&(first, _)| first <= level).unwrap_or(STAGES[0]).1)
    }

    fn daily_recipe(date: Date) -> Recipe {
        recipe(WEEK[date.weekday()])
    }

    fn daily(date: Date) -> Self {
        Self::drawn(&Self::daily_recipe(date), Self::DAILY_SEED, date.stream())
    }
}
