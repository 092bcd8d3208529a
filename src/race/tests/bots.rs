use super::race;
use crate::{
    basics::Random,
    race::{
        Action, Clock, Entry, Event, Millis, Phase, Play, Race, Standing,
        Strength::{self, Easy, Hard, Medium},
        Verdict,
        bot::{Bot, Skill},
    },
};

const GAMES: u64 = 40;

/// In what percentage of the games seat 0 has more points than seat 1.
fn wins(mut play: impl FnMut(u64) -> Race) -> usize {
    (0..GAMES).map(|seed| play(seed).view(&[])).filter(|end| end.leaders() == [0]).count() * 100 / GAMES as usize
}

fn duel(skill: Skill, opponent: Strength) -> usize {
    wins(|seed| {
        let mut race = race(seed, Clock::Standard, &[Some(opponent); 2]);
        race.bots[0] = Some(Bot::new(0, skill, seed));
        race.advance(Millis::MAX);
        race
    })
}

#[test]
fn a_stronger_bot_wins_clearly() {
    for (stronger, weaker, least) in [(Medium, Easy, 75), (Hard, Medium, 75), (Hard, Easy, 90)] {
        let won = duel(stronger.into(), weaker);
        println!("{stronger:?} beat {weaker:?} in {won}%");
        assert!(won >= least);
    }
}

#[test]
fn a_newcomer_can_beat_the_weakest() {
    // Slow, blind to half the rows, sometimes adds up wrongly, and uses cards only as fields.
    let newcomer = Skill {
        warm_up: 10_000,
        sweep: 45_000,
        per_tile: 1_500,
        per_trick: 0,
        max_tricks: 0,
        overlooks: 50,
        slips: 10,
        second_look: 0,
        card_value: 0,
        patience: 60_000,
        touch: 2_000,
    };
    let won = duel(newcomer, Easy);
    println!("the newcomer won {won}%");
    assert!(won >= 50);
    assert!(duel(newcomer, Hard) <= 10);
}

/// Seat 0 calls the moment that each card is turned, lays `stalling` cards to gain time, and searches as fast as
/// its opponent does.
fn snatch(seed: u64, strength: Strength, stalling: usize) -> Race {
    let mut race = race(seed, Clock::Standard, &[None, Some(strength)]);
    let mut random = Random::new(seed, 1);
    while let Some(due) = race.due() {
        race.advance(due);
        let view = race.view(&[0]);
        if view.phase != Phase::Search || view.players[0].standing != Standing::In {
            continue;
        }
        race.act(0, Action::Call).unwrap();
        let hand = view.players[0].hand.unwrap();
        let laid = (1..=8)
            .filter_map(|row| (1..=8).rev().map(|col| [row, col].into()).find(|&at| view.board.silver(at).is_some()));
        for at in laid.take(stalling.min(hand.len())) {
            race.act(0, Action::Play(Play::field(at))).unwrap();
        }
        let mut view = race.view(&[0]);
        view.board = view.board.with(&view.floor().unwrap().cards);
        let skill = Skill { second_look: 0, card_value: 0, ..strength.into() };
        let plan = skill.search(&view, view.players[0].hand.unwrap(), &mut random);
        let shown_at = view.since + plan.after + skill.touch;
        if let Some(find) = plan.find.filter(|_| Some(shown_at) < view.deadline) {
            race.advance(shown_at);
            race.act(0, Action::Show { from: find.row.from, way: find.row.way, cards: find.cards }).unwrap();
        }
    }
    assert!(race.is_over());
    race
}

#[test]
fn calling_at_once_and_searching_afterwards_loses() {
    for (strength, stalling) in [(Medium, 0), (Hard, 0), (Medium, 2), (Hard, 1)] {
        let won = wins(|seed| snatch(seed, strength, stalling));
        println!("against {strength:?}, with {stalling} cards laid for time, it won {won}%");
        assert!(won <= 15);
    }
}

#[test]
fn good_players_last_about_nineteen_rounds() {
    let rounds = (0..40).map(|seed| {
        let mut race = race(seed, Clock::Standard, &[Some(Hard); 3]);
        race.advance(Millis::MAX);
        race.round()
    });
    let mean = rounds.sum::<usize>() as f64 / 40.0;
    println!("{mean} rounds");
    assert!((16.0..=22.0).contains(&mean));
}

#[test]
fn bots_take_human_time_and_only_the_weaker_call_wrongly() {
    let mut wrong = [0; 3];
    for seed in 0..30 {
        let mut race = race(seed, Clock::Standard, &Strength::ALL.map(Some));
        while let Some(due) = race.due() {
            race.advance(due);
            if let Some(Entry(at, Event::Act(_, Action::Call))) = race.log().last() {
                assert!(at - race.view(&[]).turned_at >= 4_000);
            }
        }
        let calls = race.game.past.iter().flat_map(|round| &round.calls);
        calls.filter(|call| matches!(call.verdict, Verdict::Wrong(_))).for_each(|call| wrong[call.player] += 1);
    }
    assert!(wrong[0] > 0 && wrong[1] > 0 && wrong[2] == 0, "{wrong:?}");
}
