use std::collections::BTreeMap;

use proptest::{collection::vec, proptest, sample::select};

use super::race;
use crate::{
    basics::{Cell, Way, testing},
    race::{Board, Clock, Front, Hand, Play, Strength, TileRow, finder},
};

/// Boards from every stage of a game.
fn board(seed: u64) -> Board {
    let mut race = race(seed, Clock::Standard, &[Some(Strength::Hard); 2]);
    race.advance(seed % 10 * 30_000);
    race.view(&[]).board
}

#[test]
fn every_find_is_playable_and_valid() {
    let found = std::cell::Cell::new(0);
    proptest!(testing::config(100), |(seed: u64, sum in 4..=40_u8, hand in [0..5_u8, 0..5, 0..5])| {
        let (board, hand) = (board(seed), Hand(hand));
        for find in finder::rows(&board, hand, sum, usize::MAX) {
            let (mut board, mut hand) = (board.clone(), hand);
            for &play in &find.cards {
                hand.spend(play).unwrap();
                board.play(play).unwrap();
            }
            assert_eq!(board.row_from(find.row.from, find.row.way), find.row);
            assert_eq!(board.judge(find.row, &find.cards, sum), Ok(()));
            found.set(found.get() + 1);
        }
    });
    assert!(found.get() > 1_500, "{found:?}");
}

type Cheapest = BTreeMap<(u8, Cell, bool, u8), usize>;

fn key(sum: u8, row: TileRow) -> (u8, Cell, bool, u8) {
    (sum, row.from, row.way == Way::Across, row.length)
}

/// Plays the hand in every possible way, and notes the fewest cards for each row and sum.
fn try_everything(board: &Board, hand: Hand, played: &mut Vec<Play>, cheapest: &mut Cheapest) {
    for from in Board::places().filter(|&at| board.is_field(at)) {
        for row in Way::BOTH.map(|way| board.row_from(from, way)) {
            let sum = board.total(row);
            if board.judge(row, played, sum).is_ok() {
                let cards = cheapest.entry(key(sum, row)).or_insert(usize::MAX);
                *cards = played.len().min(*cards);
            }
        }
    }
    if hand.len() == 0 {
        return;
    }
    let silver: Vec<Cell> = Board::places().filter(|&at| board.silver(at).is_some()).collect();
    for &at in &silver {
        let fields = Front::ALL.map(|front| Play::Field { at, card: Some(front) });
        let swaps = silver.iter().filter(|&&with| at < with).map(|&with| Play::Swap { at, with });
        let changes = (1..=9).map(|to| Play::Change { at, to });
        for play in fields.into_iter().chain(swaps).chain(changes).chain([Play::Twin { at }]) {
            let (mut board, mut hand) = (board.clone(), hand);
            if hand.spend(play).is_some() && board.play(play).is_ok() {
                played.push(play);
                try_everything(&board, hand, played, cheapest);
                played.pop();
            }
        }
    }
}

#[test]
fn the_finder_agrees_with_trying_every_play() {
    proptest!(testing::config(14), |(seed: u64, fronts in vec(select(&Front::ALL), 2..=3))| {
        // Few silver tiles keep the exhaustive search short.
        let silver_left = if fronts.len() == 2 { 12 } else { 5 };
        let mut board = board(seed);
        let silver: Vec<Cell> = Board::places().filter(|&at| board.silver(at).is_some()).collect();
        silver.iter().skip(silver_left).for_each(|&at| board.play(Play::field(at)).unwrap());
        let mut hand = Hand::default();
        fronts.into_iter().for_each(|front| hand.add(front));

        let mut expected = Cheapest::new();
        try_everything(&board, hand, &mut Vec::new(), &mut expected);
        let finds = (2..=72).flat_map(|sum| {
            finder::rows(&board, hand, sum, usize::MAX)
                .into_iter()
                .map(move |find| (key(sum, find.row), find.cards.len()))
        });
        assert!(!expected.is_empty());
        assert_eq!(finds.collect::<Cheapest>(), expected);
    });
}
