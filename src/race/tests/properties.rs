//! Whole games in which people do anything at all, legal or not, beside bots.

use proptest::proptest;

use super::race;
use crate::{
    basics::{Cell, Random, Way, testing},
    race::{Action, Board, Clock, Millis, Play, Race, Seed, Setup, Strength, TileRow, Verdict, finder, house},
};

fn any_action(race: &Race, seat: usize, random: &mut Random) -> Action {
    let [at, with] =
        [(); 2].map(|()| Cell::new(random.below(10) as u8, random.pick(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 255])));
    let way = random.pick(&Way::BOTH);
    let view = race.view(&[seat]);
    match random.below(16) {
        0..3 => Action::Call,
        3 => Action::Pass,
        4 => Action::Ready,
        5 => Action::TakeBack,
        6 => Action::Point(TileRow { from: at, way, length: random.below(256) as u8 }),
        7 => Action::Play(Play::field(at)),
        8 => Action::Play(Play::Swap { at, with }),
        9 => Action::Play(Play::Change { at, to: random.below(11) as u8 }),
        10 => Action::Play(Play::Twin { at }),
        11 => Action::Show { from: at, way, cards: vec![Play::field(with)] },
        _ => {
            let hand = view.players.get(seat).and_then(|player| player.hand);
            let find = view.floor().zip(hand).filter(|(floor, _)| floor.player == seat);
            find.and_then(|(floor, hand)| finder::simplest(&view.board.with(&floor.cards), hand, view.sum, 1)).map_or(
                Action::GiveUp,
                |find| Action::Show { from: find.row.from, way: find.row.way, cards: find.cards },
            )
        }
    }
}

fn wild_game(seed: u64) -> Race {
    let mut random = Random::new(seed, 7);
    let seats: Vec<_> = (0..=seed % 6).map(|_| random.chance(1, 4).then(|| random.pick(&Strength::ALL))).collect();
    let mut race = race(seed, random.pick(&Clock::ALL), &seats);
    for _ in 0..20_000 {
        race.advance(race.now() + random.below(900) as Millis);
        let seat = random.below(seats.len() + 1);
        if race.is_over() {
            return race;
        } else if seats.get(seat).is_some_and(Option::is_some) {
            continue;
        } else if random.chance(1, 20) {
            race.set_away(seat, random.chance(1, 4));
        }
        let before = race.game.clone();
        if race.act(seat, any_action(&race, seat, &mut random)).is_err() {
            assert_eq!(race.game, before, "a refused action changed the game");
        }
    }
    panic!("game {seed} did not end");
}

#[test]
fn every_game_ends_with_tiles_cards_and_points_accounted_for() {
    let rows_won = std::cell::Cell::new(0);
    proptest!(testing::config(60), |(seed: u64)| {
        let end = wild_game(seed);
        let start = Race::new(end.setup().clone()).game;
        let (mut board, mut hands) = (start.board, start.players.iter().map(|player| player.hand).collect::<Vec<_>>());
        let mut deck = house::sum_cards();
        let mut tiles = house::tiles();
        for round in end.game.past.iter().chain([&end.game.round]).skip(1) {
            deck.remove(deck.iter().position(|&sum| sum == round.sum).unwrap());
            for call in round.calls.iter().filter(|call| matches!(call.verdict, Verdict::Points(_))) {
                for &play in &call.cards {
                    hands[call.player].spend(play).unwrap();
                    if let Play::Field { at, .. } | Play::Change { at, .. } = play {
                        tiles.remove(tiles.iter().position(|&digit| Some(digit) == board.digit(at)).unwrap());
                    }
                    if let Play::Change { to, .. } = play {
                        tiles.push(to);
                    }
                    board.play(play).unwrap();
                }
            }
            hands.iter_mut().zip(&round.dealt).for_each(|(hand, &front)| hand.add(front));
        }
        let view = end.view(&[0, 1, 2, 3, 4, 5]);
        let mut on_board: Vec<u8> = Board::places().filter_map(|at| view.board.digit(at)).collect();
        on_board.sort_unstable();
        tiles.sort_unstable();
        assert_eq!(on_board, tiles);
        assert_eq!(view.players.iter().map(|player| player.hand.unwrap()).collect::<Vec<_>>(), hands);
        assert_eq!(view.board.claims.len() + view.misses.len() + deck.len(), 45);
        assert!(view.misses.len() == 3 || deck.is_empty());
        let points: usize = view.players.iter().map(|player| usize::from(player.score)).sum();
        assert_eq!(points, Board::places().filter(|&at| view.board.is_red(at)).count());
        assert!(view.board.claims.iter().all(|claim| view.board.total(claim.row) == claim.sum));
        rows_won.set(rows_won.get() + view.board.claims.len());
    });
    assert!(rows_won.get() > 120, "{rows_won:?}");
}

#[test]
fn a_log_replays_without_the_bots_that_made_it() {
    proptest!(testing::config(20), |(seed: u64)| {
        let played = wild_game(seed);
        let log = serde_json::from_str(&serde_json::to_string(played.log()).unwrap()).unwrap();
        let setup = Setup { seats: vec![None; played.setup().seats.len()], ..played.setup().clone() };
        assert_eq!(Race::replay(setup, log).unwrap().game, played.game);
    });
}

#[test]
fn a_bot_game_resumed_at_any_point_ends_the_same() {
    let mut whole = race(5, Clock::Standard, &Strength::ALL.map(Some));
    whole.advance(Millis::MAX);
    for cut in (0..whole.log().len()).step_by(3) {
        let mut resumed = Race::replay(whole.setup().clone(), whole.log()[..cut].to_vec()).unwrap();
        resumed.advance(Millis::MAX);
        assert_eq!(resumed.game.board, whole.game.board, "cut at {cut}");
    }
}

#[test]
fn a_view_does_not_depend_on_other_hands_or_on_the_deck() {
    proptest!(testing::config(20), |(seed: u64)| {
        let views = [0, 1].map(|other| {
            let mut seed = Seed::open(seed, 0);
            seed.hands[1] ^= other;
            let mut race = Race::new(Setup { seed, clock: Clock::Off, seats: vec![None; 2] });
            let mut views = Vec::new();
            while let Some(due) = race.due() {
                race.advance(due);
                let field = Action::Play(Play::field(Cell::new(4, 4)));
                let show = Action::Show { from: Cell::new(0, 0), way: Way::Down, cards: Vec::new() };
                for (seat, action) in [(1, Action::Call), (1, field), (1, show), (0, Action::Pass)] {
                    race.act(seat, action).unwrap();
                    views.extend([race.view(&[0]), race.view(&[])]);
                }
            }
            views
        });
        assert_eq!(views[0].len(), 24);
        assert_eq!(views[0], views[1]);
    });
    let before_first_card = |deck| {
        let setup = Setup { seed: Seed { deck, ..Seed::open(0, 0) }, clock: Clock::Off, seats: vec![None] };
        Race::new(setup).view(&[0])
    };
    assert_eq!(before_first_card(1), before_first_card(2));
}
