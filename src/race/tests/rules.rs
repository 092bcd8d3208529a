use super::table;
use crate::{
    basics::Cell,
    race::{Action, Clock, Fault, Hand, Millis, Phase, Play, Refusal, Standing, Table, Verdict, Way},
};

/// People at a table whose top rows are known, with two cards of each front, just after `sum` is turned.
fn round(players: usize, clock: Clock, sum: u8) -> Table {
    let mut table = table(1, clock, &vec![None; players]);
    table.game.board.tiles[0] = [1, 2, 3, 3, 9, 8, 7, 6];
    table.game.board.tiles[1] = [4, 5, 6, 7, 8, 9, 1, 2];
    table.game.players.iter_mut().for_each(|player| player.hand = Hand([2, 2, 2]));
    next_card(&mut table, sum);
    table
}

fn next_card(table: &mut Table, sum: u8) {
    let due = table.due().unwrap();
    table.advance(due);
    table.game.round.sum = sum;
}

fn at(row: u8, col: u8) -> Cell {
    Cell::new(row, col)
}

fn call(table: &mut Table, seat: usize, from: Cell, way: Way, cards: &[Play]) -> Verdict {
    table.act(seat, Action::Call).unwrap();
    table.act(seat, Action::Show { from, way, cards: cards.to_vec() }).unwrap();
    table.view(&[]).calls.last().unwrap().verdict
}

fn time_left(table: &Table) -> Option<Millis> {
    table.view(&[]).deadline.map(|deadline| deadline - table.now())
}

#[test]
fn hands_are_dealt_by_the_number_of_players() {
    let dealt = (1..=6).map(|players| table(0, Clock::Standard, &vec![None; players]).view(&[]).players[0].cards);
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
    let mut table = round(2, Clock::Standard, 6);
    call(&mut table, 0, at(1, 0), Way::Across, &[Play::field(at(1, 4))]);
    next_card(&mut table, 6);
    assert_eq!(call(&mut table, 0, at(1, 0), Way::Across, &[]), Verdict::Wrong(Fault::ArrowTaken));
    table.game.round.sum = 7;
    table.act(1, Action::Call).unwrap();
    for play in [Play::field(at(1, 1)), Play::Twin { at: at(1, 1) }, Play::Swap { at: at(5, 5), with: at(1, 1) }] {
        assert_eq!(table.act(1, Action::Play(play)), Err(Refusal::NotSilver));
    }
    table.act(1, Action::Show { from: at(0, 2), way: Way::Down, cards: vec![Play::field(at(3, 2))] }).unwrap();
    assert_eq!(table.view(&[]).players.iter().map(|player| player.score).collect::<Vec<_>>(), [3, 1]);
}

#[test]
fn a_wrong_call_restores_board_and_cards_and_locks_the_caller_out_for_one_card() {
    let mut table = round(3, Clock::Standard, 8);
    let before = table.view(&[0]);
    call(&mut table, 0, at(1, 0), Way::Across, &[Play::field(at(1, 4))]);
    let after = table.view(&[0]);
    assert_eq!((&after.board, after.players[0].hand), (&before.board, before.players[0].hand));
    assert_eq!(table.act(0, Action::Call), Err(Refusal::Out));
    table.act(1, Action::Pass).unwrap();
    table.act(2, Action::Pass).unwrap();
    next_card(&mut table, 6);
    assert_eq!(table.act(0, Action::Call), Ok(()));
    assert_eq!(table.act(1, Action::Call), Err(Refusal::FloorTaken));
}

#[test]
fn the_floor_lasts_six_seconds_and_four_per_card_up_to_twenty() {
    for (clock, factor) in [(Clock::Standard, Some(1)), (Clock::Slow, Some(2)), (Clock::Off, None)] {
        let mut table = round(2, clock, 8);
        table.act(0, Action::Call).unwrap();
        for (col, seconds) in (1..).zip([6, 10, 14, 18, 20, 20]) {
            assert_eq!(time_left(&table), factor.map(|factor| factor * seconds * 1_000));
            table.act(0, Action::Play(Play::field(at(5, col)))).unwrap();
        }
        assert_eq!(table.act(0, Action::Play(Play::field(at(6, 1)))), Err(Refusal::NoCard));
    }
    let mut table = round(2, Clock::Standard, 8);
    table.act(0, Action::Call).unwrap();
    table.act(0, Action::Play(Play::field(at(5, 5)))).unwrap();
    table.advance(table.now() + 9_999);
    assert_eq!(table.act(0, Action::TakeBack), Err(Refusal::TooLate));
    table.advance(table.now() + 1);
    let view = table.view(&[]);
    assert_eq!((view.calls[0].verdict, view.players[0].cards), (Verdict::Wrong(Fault::TimeUp), 6));
}

#[test]
fn half_having_passed_leaves_thirty_seconds_which_stand_still_during_a_call() {
    let mut table = round(4, Clock::Standard, 8);
    table.act(0, Action::Pass).unwrap();
    assert_eq!(time_left(&table), None);
    table.act(1, Action::Pass).unwrap();
    assert_eq!(time_left(&table), Some(30_000));
    table.advance(table.now() + 10_000);
    table.act(0, Action::Call).unwrap();
    table.advance(table.now() + 6_000);
    assert_eq!(time_left(&table), Some(20_000));
    table.advance(table.now() + 20_000);
    assert_eq!(table.view(&[]).misses, [8]);
}

#[test]
fn only_an_odd_miss_deals_cards_and_the_third_ends_the_game_in_a_shared_win() {
    let mut table = round(2, Clock::Standard, 6);
    for (next, cards) in [(Some(7), 6), (Some(8), 7), (None, 7)] {
        table.act(0, Action::Pass).unwrap();
        table.act(1, Action::Pass).unwrap();
        let view = table.view(&[0]);
        assert!(view.players.iter().all(|player| player.cards == cards));
        let missed = view.missed.unwrap();
        assert_eq!(view.board.with(&missed.cards).judge(missed.row, &missed.cards, view.sum), Ok(()));
        next.inspect(|&sum| next_card(&mut table, sum));
    }
    assert!(table.is_over());
    assert_eq!(table.view(&[]).leaders(), [0, 1]);
}

#[test]
fn someone_away_counts_as_passed_and_loses_the_floor() {
    let mut table = round(2, Clock::Off, 8);
    table.act(0, Action::Call).unwrap();
    table.set_away(0, true);
    assert_eq!(table.view(&[]).players[0].standing, Standing::Out);
    table.act(1, Action::Pass).unwrap();
    table.act(1, Action::Ready).unwrap();
    assert_eq!(table.view(&[]).phase, Phase::Search);
    table.act(1, Action::Pass).unwrap();
    assert_eq!(table.view(&[]).misses.len(), 2);
}
