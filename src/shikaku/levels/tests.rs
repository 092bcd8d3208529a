use std::collections::HashSet;

use super::*;
use crate::{basics::LEVELS, shikaku::generator::tests::assert_sound};

fn fits_a_phone(recipe: &Recipe) -> bool {
    recipe.cols <= 10 && recipe.rows <= 12 && recipe.grade != Some(Grade::Hard)
}

#[test]
fn the_ladder_brings_in_shapes_then_blocks_then_question_marks() {
    let first = |has: fn(&Recipe) -> bool| (1..=LEVELS).find(|&number| has(&Shikaku::level_recipe(number)));
    let firsts = [first(|it| it.shapes), first(|it| it.blocks > 0), first(|it| it.numberless > 0)];
    assert_eq!(firsts, [8, 24, 36].map(Some));
    assert!((1..=LEVELS).map(Shikaku::level_recipe).all(|recipe| fits_a_phone(&recipe)));
}

#[test]
fn levels_are_sound_and_differ() {
    let boards: Vec<Shikaku> = (1..=LEVELS).map(Shikaku::level).collect();
    boards.iter().zip(1..).for_each(|(board, number)| assert_sound(board, &Shikaku::level_recipe(number)));
    assert_eq!(boards.iter().collect::<HashSet<_>>().len(), 100);
}

#[test]
fn difficulty_climbs_along_the_curve() {
    Shikaku::assert_streams(|level, board| difficulty(board) == 3 + level + level * level / 88);
}

#[test]
fn dailies_follow_the_weekday() {
    let allowed = [0..=0, 1..=1, 1..=2, 2..=2, 2..=3, 3..=4, 4..=5];
    let extremes = [Date::new(1, 1, 1), Date::new(9999, 12, 31)].map(Option::unwrap);
    let days: Vec<Date> = Date::new(2028, 3, 5).unwrap().going_back().take(56).collect();
    let mut difficulties = [0; 7];
    for &date in days.iter().chain(&extremes) {
        let (board, recipe) = (Shikaku::daily(date), Shikaku::daily_recipe(date));
        assert_sound(&board, &recipe);
        assert!(recipe.shapes && fits_a_phone(&recipe) && allowed[date.weekday()].contains(&recipe.numberless));
        difficulties[date.weekday()] += if days.contains(&date) { difficulty(&board) } else { 0 };
    }
    assert!(difficulties.is_sorted(), "{difficulties:?}");
    assert!(days.windows(7).all(|week| week.iter().any(|&date| Shikaku::daily_recipe(date).blocks > 0)));
}
