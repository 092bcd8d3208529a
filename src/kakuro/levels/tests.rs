use std::collections::HashSet;

use crate::{
    basics::{Date, Grade, LEVELS},
    genre::Levels,
    kakuro::{
        Kakuro, Square,
        generator::tests::{assert_sound, grade_and_effort},
    },
};

fn effort(board: &Kakuro) -> usize {
    grade_and_effort(board).unwrap().1
}

fn is_on_the_curve(level: u32, board: &Kakuro) -> bool {
    let wanted = (42 + 4 * level + level.pow(3) / 540) as usize;
    effort(board).abs_diff(wanted) <= wanted / 100
}

fn levels() -> Vec<Kakuro> {
    (1..=LEVELS).map(Kakuro::level).collect()
}

fn year() -> impl Iterator<Item = Date> {
    Date::new(2028, 12, 31).unwrap().going_back().take(366)
}

/// FNV-1a over the sizes and the squares.
fn checksum(boards: impl IntoIterator<Item = Kakuro>) -> u64 {
    let mut bytes = Vec::new();
    for board in boards {
        bytes.extend([board.size().cols, board.size().rows]);
        bytes.extend(board.squares().values().iter().flat_map(|&square| match square {
            Square::White => [255, 255],
            Square::Black { down, across } => [down, across],
        }));
    }
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn levels_climb_along_the_curve() {
    Kakuro::assert_streams(is_on_the_curve);
    let efforts: Vec<usize> = levels().iter().map(effort).collect();
    assert!(efforts.windows(2).all(|pair| pair[0] < pair[1] && 10 * pair[1] < 11 * pair[0]), "{efforts:?}");
}

#[test]
fn levels_go_from_small_and_easy_to_hard_and_fit_a_phone() {
    let recipes: Vec<_> = (1..=LEVELS).map(Kakuro::level_recipe).collect();
    assert_eq!((recipes[0].cols, recipes[0].rows, recipes[0].grade), (6, 6, Some(Grade::Easy)));
    assert_eq!(recipes[99].grade, Some(Grade::Hard));
    assert!(recipes.is_sorted_by_key(|recipe| (recipe.grade, recipe.cols * recipe.rows)));
    assert!(recipes.iter().all(|recipe| recipe.cols <= 10 && recipe.rows <= 12));
    let boards = levels();
    boards.iter().zip(&recipes).for_each(|(board, recipe)| assert_sound(board, recipe));
    assert_eq!(boards.iter().collect::<HashSet<_>>().len(), 100);
}

#[test]
fn dailies_differ_and_grow_harder_through_the_week() {
    let (mut seen, mut efforts) = (HashSet::new(), [0; 7]);
    for date in year().take(364) {
        let (board, recipe) = (Kakuro::daily(date), Kakuro::daily_recipe(date));
        assert_sound(&board, &recipe);
        assert!(recipe.cols <= 10 && recipe.rows <= 12);
        efforts[date.weekday()] += effort(&board);
        assert!(seen.insert(board), "{date} is a repeat");
    }
    assert!(efforts.is_sorted(), "{efforts:?}");
}

#[test]
fn levels_and_dailies_never_change() {
    assert_eq!(
        [checksum(levels()), checksum(year().map(Kakuro::daily))],
        [0xa288_4c40_d419_e553, 0x59af_eefb_1b30_6773]
    );
}
