use std::collections::BTreeMap;

use super::race;
use crate::{
    basics::{Cell, Random},
    race::{Board, Clock, Front, Hand, Play, Strength, TileRow, Way, finder},
};

/// Boards from every stage of a game.
fn board(seed: u64) -> Board {
    let mut race = race(seed, Clock::Standard, &[Some(Strength::Hard); 2]);
    race.advance(seed % 10 * 30_000);
    race.view(&[]).board
}

#[test]
fn every_find_is_playable_and_valid() {
    let mut random = Random::new(1, 0);
    let mut found = 0;
    for seed in 0..150 {
        let (board, sum) = (board(seed), 4 + random.below(37) as u8);
        let hand = Hand([(); 3].map(|()| random.below(5) as u8));
        for find in finder::rows(&board, hand, sum, usize::MAX) {
            let (mut board, mut hand) = (board.clone(), hand);
            for &play in &find.cards {
                hand.spend(play).unwrap();
                board.play(play).unwrap();
            }
            assert_eq!(board.row_from(find.row.from, find.row.way), find.row);
            assert_eq!(board.judge(find.row, &find.cards, sum), Ok(()));
            found += 1;
        }
    }
    assert!(found > 3_000, "{found}");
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
    let mut random = Random::new(2, 0);
    for seed in 0..14 {
        // Few silver tiles keep the exhaustive search short.
        let (cards, silver_left) = if seed % 2 == 0 { (2, 12) } else { (3, 5) };
        let mut board = board(seed);
        let silver: Vec<Cell> = Board::places().filter(|&at| board.silver(at).is_some()).collect();
        silver.iter().skip(silver_left).for_each(|&at| board.play(Play::field(at)).unwrap());
        let mut hand = Hand::default();
        (0..cards).for_each(|_| hand.add(random.pick(&Front::ALL)));

        let mut expected = Cheapest::new();
        try_everything(&board, hand, &mut Vec::new(), &mut expected);
        let finds = (2..=72).flat_map(|sum| {
            finder::rows(&board, hand, sum, usize::MAX)
                .into_iter()
                .map(move |find| (key(sum, find.row), find.cards.len()))
        });
        assert!(!expected.is_empty());
        assert_eq!(finds.collect::<Cheapest>(), expected, "seed {seed}");
    }
}
