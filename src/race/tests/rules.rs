use proptest::proptest;

use super::race;
use crate::{
    basics::{Cell, Way, testing},
    race::{Action, Clock, Entry, Event, Fault, Hand, Millis, Phase, Play, Race, Refusal, Standing, Strength, Verdict},
};

/// People in a game whose top rows are known, with two cards of each front, just after `sum` is turned.
fn round(players: usize, clock: Clock, sum: u8) -> Race {
    let mut race = race(1, clock, &vec![None; players]);
    race.game.board.tiles[0] = [1, 2, 3, 3, 9, 8, 7, 6];
    race.game.board.tiles[1] = [4, 5, 6, 7, 8, 9, 1, 2];
    race.game.players.iter_mut().for_each(|player| player.hand = Hand([2, 2, 2]));
    next_card(&mut race, sum);
    race
}

fn next_card(race: &mut Race, sum: u8) {
    let due = race.due().unwrap();
    race.advance(due);
    race.game.round.sum = sum;
}

fn at(row: u8, col: u8) -> Cell {
    Cell::new(row, col)
}

fn call(race: &mut Race, seat: usize, from: Cell, way: Way, cards: &[Play]) -> Verdict {
    race.act(seat, Action::Call).unwrap();
    race.act(seat, Action::Show { from, way, cards: cards.to_vec() }).unwrap();
    race.view(&[]).calls.last().unwrap().verdict
}

fn time_left(race: &Race) -> Option<Millis> {
    race.view(&[]).deadline.map(|deadline| deadline - race.now())
}

#[test]
fn hands_are_dealt_by_the_number_of_players() {
    let dealt = (1..=6).map(|players| race(0, Clock::Standard, &vec![None; players]).view(&[]).players[0].cards);
    assert_eq!(dealt.collect::<Vec<_>>(), [16, 10, 7, 6, 5, 4]);
}

#[test]
fn rows_are_judged_with_a_reason() {
    let field = |col| Play::field(at(1, col));
    let wrong = Verdict::Wrong;
    for (sum, from, cards, verdict) in [
        (6, at(1, 0), vec![field(4)], Verdict::Points(3)),
        (21, at(1, 5), vec![field(5)], Verdict::Points(3)),
        (7, at(1, 0), vec![field(4)], wrong(Fault::AddsUpTo(6))),
        (9, at(1, 0), vec![field(5)], wrong(Fault::Repeats(3))),
        (9, at(1, 0), vec![field(5), Play::Twin { at: at(1, 3) }], Verdict::Points(4)),
        (9, at(1, 0), vec![field(5), Play::Twin { at: at(1, 2) }], wrong(Fault::Repeats(3))),
        (10, at(1, 0), vec![field(5), Play::Change { at: at(1, 3), to: 4 }], Verdict::Points(4)),
        (11, at(1, 0), vec![field(5), Play::Swap { at: at(1, 4), with: at(2, 2) }], Verdict::Points(4)),
        (6, at(1, 7), vec![field(7)], wrong(Fault::TooShort)),
        (13, at(1, 6), vec![], wrong(Fault::NoField)),
    ] {
        assert_eq!(call(&mut round(2, Clock::Standard, sum), 0, from, Way::Across, &cards), verdict, "{cards:?}");
    }
}

#[test]
fn red_tiles_count_in_the_sum_but_score_nothing_and_take_no_cards() {
    let mut race = round(2, Clock::Standard, 6);
    call(&mut race, 0, at(1, 0), Way::Across, &[Play::field(at(1, 4))]);
    next_card(&mut race, 6);
    assert_eq!(call(&mut race, 0, at(1, 0), Way::Across, &[]), Verdict::Wrong(Fault::ArrowTaken));
    race.game.round.sum = 7;
    race.act(1, Action::Call).unwrap();
    for play in [Play::field(at(1, 1)), Play::Twin { at: at(1, 1) }, Play::Swap { at: at(5, 5), with: at(1, 1) }] {
        assert_eq!(race.act(1, Action::Play(play)), Err(Refusal::NotSilver));
    }
    race.act(1, Action::Show { from: at(0, 2), way: Way::Down, cards: vec![Play::field(at(3, 2))] }).unwrap();
    assert_eq!(race.view(&[]).players.iter().map(|player| player.score).collect::<Vec<_>>(), [3, 1]);
}

#[test]
fn a_wrong_call_restores_board_and_cards_and_locks_the_caller_out_for_one_card() {
    let mut race = round(3, Clock::Standard, 8);
    let before = race.view(&[0]);
    call(&mut race, 0, at(1, 0), Way::Across, &[Play::field(at(1, 4))]);
    let after = race.view(&[0]);
    assert_eq!((&after.board, after.players[0].hand), (&before.board, before.players[0].hand));
    assert_eq!(race.act(0, Action::Call), Err(Refusal::Out));
    race.act(1, Action::Pass).unwrap();
    race.act(2, Action::Pass).unwrap();
    next_card(&mut race, 6);
    assert_eq!(race.act(0, Action::Call), Ok(()));
    assert_eq!(race.act(1, Action::Call), Err(Refusal::FloorTaken));
}

#[test]
fn the_floor_lasts_six_seconds_and_four_per_card_up_to_twenty() {
    for (clock, factor) in [(Clock::Standard, Some(1)), (Clock::Slow, Some(2)), (Clock::Off, None)] {
        let mut race = round(2, clock, 8);
        race.act(0, Action::Call).unwrap();
        for (col, seconds) in (1..).zip([6, 10, 14, 18, 20, 20]) {
            assert_eq!(time_left(&race), factor.map(|factor| factor * seconds * 1_000));
            race.act(0, Action::Play(Play::field(at(5, col)))).unwrap();
        }
        assert_eq!(race.act(0, Action::Play(Play::field(at(6, 1)))), Err(Refusal::NoCard));
    }
    let mut race = round(2, Clock::Standard, 8);
    race.act(0, Action::Call).unwrap();
    race.act(0, Action::Play(Play::field(at(5, 5)))).unwrap();
    race.advance(race.now() + 9_999);
    assert_eq!(race.act(0, Action::TakeBack), Err(Refusal::TooLate));
    race.advance(race.now() + 1);
    let view = race.view(&[]);
    assert_eq!((view.calls[0].verdict, view.players[0].cards), (Verdict::Wrong(Fault::TimeUp), 6));
}

#[test]
fn half_having_passed_leaves_thirty_seconds_which_stand_still_during_a_call() {
    let mut race = round(4, Clock::Standard, 8);
    race.act(0, Action::Pass).unwrap();
    assert_eq!(time_left(&race), None);
    race.act(1, Action::Pass).unwrap();
    assert_eq!(time_left(&race), Some(30_000));
    race.advance(race.now() + 10_000);
    race.act(0, Action::Call).unwrap();
    race.advance(race.now() + 6_000);
    assert_eq!(time_left(&race), Some(20_000));
    race.advance(race.now() + 20_000);
    assert_eq!(race.view(&[]).misses, [8]);
}

#[test]
fn only_an_odd_miss_deals_cards_and_the_third_ends_the_game_in_a_shared_win() {
    let mut race = round(2, Clock::Standard, 6);
    for (next, cards) in [(Some(7), 6), (Some(8), 7), (None, 7)] {
        race.act(0, Action::Pass).unwrap();
        race.act(1, Action::Pass).unwrap();
        let view = race.view(&[0]);
        assert!(view.players.iter().all(|player| player.cards == cards));
        let missed = view.missed.unwrap();
        assert_eq!(view.board.with(&missed.cards).judge(missed.row, &missed.cards, view.sum), Ok(()));
        next.inspect(|&sum| next_card(&mut race, sum));
    }
    assert!(race.is_over());
    assert_eq!(race.view(&[]).leaders(), [0, 1]);
}

#[test]
fn someone_away_counts_as_passed_and_loses_the_floor() {
    let mut race = round(2, Clock::Off, 8);
    race.act(0, Action::Call).unwrap();
    race.set_away(0, true);
    assert_eq!(race.view(&[]).players[0].standing, Standing::Out);
    race.act(1, Action::Pass).unwrap();
    race.act(1, Action::Ready).unwrap();
    assert_eq!(race.view(&[]).phase, Phase::Search);
    race.act(1, Action::Pass).unwrap();
    assert_eq!(race.view(&[]).misses.len(), 2);
}

#[test]
fn a_card_that_would_change_nothing_is_refused_but_an_old_log_may_hold_one() {
    let mut race = round(2, Clock::Off, 6);
    race.act(0, Action::Call).unwrap();
    let (equal, twin) = (Play::Swap { at: at(1, 3), with: at(1, 4) }, Play::Twin { at: at(1, 3) });
    let show = |cards: &[Play]| Action::Show { from: at(1, 0), way: Way::Across, cards: cards.to_vec() };
    let made_equal = [Play::Change { at: at(1, 1), to: 2 }, Play::Swap { at: at(1, 1), with: at(1, 2) }];
    for action in [Action::Play(equal), show(&[equal]), show(&made_equal), show(&[twin, twin])] {
        assert_eq!(race.act(0, action), Err(Refusal::NoEffect));
    }

    let fresh = super::race(1, Clock::Off, &[None]);
    let mut fives = crate::race::Board::places().filter(|&at| fresh.game.board.digit(at) == Some(5));
    let swap = Action::Play(Play::Swap { at: fives.next().unwrap(), with: fives.next().unwrap() });
    let log = [Event::TimeUp, Event::Act(0, Action::Call), Event::Act(0, swap)].map(|event| Entry(0, event));
    assert_eq!(Race::replay(fresh.setup().clone(), log.into()).unwrap().view(&[]).players[0].cards, 15);
}

#[test]
fn skipping_the_bots_search_gives_the_game_that_waiting_would() {
    proptest!(testing::config(10), |(seed: u64)| {
        let [waited, skipped] = [false, true].map(|skips| {
            let mut race = super::race(seed, Clock::Standard, &[None, Some(Strength::Easy), Some(Strength::Medium)]);
            while let Some(due) = race.due() {
                race.advance(due);
                race.act(0, Action::Pass).ok();
                if skips {
                    race.skip_bots_search();
                    assert_ne!(race.view(&[]).phase, Phase::Search);
                }
            }
            race
        });
        assert_eq!(waited.log(), skipped.log());
    });
}
