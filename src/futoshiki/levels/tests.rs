use std::{collections::HashSet, sync::LazyLock};

use super::*;
use crate::{
    basics::{Budget, LEVELS, Outcome},
    futoshiki::{generator::tests::assert_sound, solver},
};

static LADDER: LazyLock<Vec<Futoshiki>> = LazyLock::new(|| (1..=LEVELS).map(Futoshiki::level).collect());

/// 1 January to 29 February 2028.
fn sixty_days() -> impl Iterator<Item = Date> {
    Date::new(2028, 2, 29).unwrap().going_back().take(60)
}

#[test]
fn counts_fall_in_a_straight_line_with_halves_rounded_up() {
    let counts = |level| {
        let Recipe { rows, signs, givens, .. } = Futoshiki::level_recipe(level);
        [rows, signs.unwrap(), givens.unwrap()]
    };
    let ends = [[4, 12, 6], [4, 8, 2], [5, 18, 8], [5, 13, 3], [6, 26, 11], [6, 20, 6], [7, 34, 14], [7, 28, 10]];
    assert_eq!([1, 15, 16, 45, 46, 80, 81, 100].map(counts), ends);
    // Level 63 is halfway from 11 givens to 6.
    assert_eq!([8, 63, 64].map(counts), [[4, 10, 4], [6, 23, 9], [6, 23, 8]]);
}

#[test]
fn levels_are_sound_and_no_two_share_even_their_answer() {
    let mut answers = HashSet::new();
    for (board, number) in LADDER.iter().zip(1..) {
        assert_sound(board, &Futoshiki::level_recipe(number));
        let Outcome::Unique(answer) = solver::solve(board, &[], &mut Budget::default()) else { panic!("{number}") };
        assert!(answers.insert(answer), "level {number} repeats an answer");
    }
}

#[test]
fn difficulty_climbs_in_a_straight_line_within_each_size() {
    Futoshiki::assert_streams(|level, board| {
        let band = Band::of(level);
        difficulty(board) == band.along([[2, 18], [12, 56], [30, 100], [75, 175]][band.side as usize - 4], level)
    });
}

#[test]
fn every_date_has_a_sound_daily() {
    let extremes = [Date::new(1, 1, 1), Date::new(9999, 12, 31)].map(Option::unwrap);
    for date in sixty_days().chain(extremes) {
        assert_sound(&Futoshiki::daily(date), &recipe(6, 23, 9));
    }
}

/// 0 for signs and naked singles, 1 for hidden singles, 2 for pairs.
fn hardest_technique(board: &Futoshiki) -> usize {
    let mut candidates = Candidates::<u64>::of(board);
    candidates.deduce_singles();
    usize::from(wrong_candidates(board)[1] > 0) + usize::from(candidates.doubt() > 0)
}

#[test]
fn the_manual_tells_which_techniques_the_boards_need() {
    let dailies: Vec<Futoshiki> = sixty_days().map(Futoshiki::daily).collect();
    let everything = [&LADDER[..], &dailies].concat();
    let bands = BANDS.iter().map(|&Band { levels: [first, last], side, .. }| {
        (format!("levels {first}–{last}, {side}×{side}"), &LADDER[first as usize - 1..last as usize])
    });
    let mut table = String::new();
    for (name, boards) in bands.chain([("60 dailies, 6×6".into(), &dailies[..]), ("all 160".into(), &everything[..])])
    {
        let mut counts = [0; 3];
        boards.iter().for_each(|board| counts[hardest_technique(board)] += 1);
        table += &format!("| {name} | {} | {} | {} |\n", counts[0], counts[1], counts[2]);
    }
    assert!(include_str!("../../../docs/generators.md").contains(&table), "docs/generators.md should say:\n{table}");
}
