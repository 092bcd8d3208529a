use proptest::prelude::*;

use super::*;
use crate::{
    basics::{
        Random, Size,
        testing::{Tally, config},
    },
    shikaku::{Anchor, Shape, plain},
};

fn cut(rect: Rect, random: &mut Random, pieces: &mut Vec<Rect>) {
    if usize::from(rect.area()) <= 2 + random.below(9) {
        return pieces.push(rect);
    }
    let Rect { row, col, height, width } = rect;
    let at = random.below(usize::from(height + width) - 2) as u8 + 1;
    let halves = if at < height {
        [Rect::new(row, col, at, width), Rect::new(row + at, col, height - at, width)]
    } else {
        let at = at + 1 - height;
        [Rect::new(row, col, height, at), Rect::new(row, col + at, height, width - at)]
    };
    halves.into_iter().for_each(|half| cut(half, random, pieces));
}

/// Anchors read off a tiling, with shapes, "?" and blocks, and now and then a wrong shape.
fn sloppy_puzzle(size: Size, random: &mut Random) -> Shikaku {
    let (mut pieces, mut anchors, mut blocks) = (Vec::new(), Vec::new(), Vec::new());
    cut(Rect::new(0, 0, size.rows, size.cols), random, &mut pieces);
    let numberless = random.below(4);
    for piece in pieces {
        if !anchors.is_empty() && random.chance(1, 10) {
            blocks.extend(piece.cells());
            continue;
        }
        let cell = random.pick(&piece.cells().collect::<Vec<_>>());
        let shape = if random.chance(1, 5) { random.pick(&Shape::ALL) } else { Shape::of(piece) };
        let area = (!random.chance(numberless, 4)).then_some(piece.area());
        anchors.push(Anchor { cell, area, shape: random.chance(1, 4).then_some(shape) });
    }
    Shikaku::new(size, anchors, &blocks).unwrap()
}

fn numberless(side: u8, cells: impl IntoIterator<Item = Cell>) -> Shikaku {
    let anchors = cells.into_iter().map(|cell| Anchor { cell, area: None, shape: None }).collect();
    Shikaku::new(Size::square(side), anchors, &[]).unwrap()
}

#[test]
fn agrees_with_the_plain_solver() {
    let seen = Tally::<3>::new();
    proptest!(config(900), |(rows in 1..=7u8, cols in 2..=7u8, seed: u64)| {
        let puzzle = sloppy_puzzle(Size { rows, cols }, &mut Random::new(seed, 0));
        let all = plain::solutions(&puzzle, 40);
        seen.count(all.len().min(2));
        match solve(&puzzle, &[], &mut Budget::default()) {
            Outcome::None => assert!(all.is_empty()),
            Outcome::Unique(only) => assert_eq!(all, [only]),
            Outcome::Multiple(first, second) => {
                assert_ne!(first, second);
                assert!(all.len() == 40 || all.contains(&first) && all.contains(&second));
            }
            Outcome::Undecided => panic!("undecided"),
        }
    });
    seen.assert_each_over(50);
}

#[test]
fn only_solutions_with_the_assumed_moves_count() {
    let puzzle = numberless(2, [Cell::new(0, 0), Cell::new(1, 1)]);
    let solve = |patch| solve(&puzzle, &[Move::Patch(patch)], &mut Budget::default());
    assert_eq!(solve(Rect::new(0, 0, 1, 2)), Outcome::Unique(vec![Rect::new(0, 0, 1, 2), Rect::new(1, 0, 1, 2)]));
    for impossible in [[0, 0, 1, 1], [0, 1, 1, 1], [0, 0, 2, 2], [1, 1, 255, 255], [200, 0, 0, 0]] {
        assert_eq!(solve(impossible.into()), Outcome::None);
    }
}

#[test]
fn a_wide_open_board_stays_within_its_budget() {
    let puzzle = numberless(100, [30, 50, 70].map(|at| Cell::new(at, at)));
    assert_eq!(solve(&puzzle, &[], &mut Budget::steps(1000)), Outcome::Undecided);
    assert!(matches!(solve(&puzzle, &[], &mut Budget::default()), Outcome::Multiple(..)));
}

#[test]
fn a_large_board_with_countless_fillings_is_decided_quickly() {
    let crowd = numberless(60, (0..3600).filter(|at| at % 7 == 0).map(|at| Size::square(60).cell(at)));
    assert!(matches!(solve(&crowd, &[], &mut Budget::steps(2_000_000)), Outcome::Multiple(..)));
}
