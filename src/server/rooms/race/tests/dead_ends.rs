//! From every reachable room, any one connected person can bring about a new round while the others do nothing.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeSet,
};

use proptest::proptest;

use super::{Room, named};
use crate::{
    basics::{Random, testing},
    race::{Action, Clock, Phase, Standing, Strength},
    rooms::{
        Hello,
        race::{Request, RoomView},
    },
    server::rooms::seating::MemberId,
};

/// A room after people have come, gone and asked for things at random, and those who are connected to it.
fn any_room(seed: u64) -> (Room, Vec<MemberId>) {
    let mut random = Random::new(seed, 0);
    let (mut room, mut members, mut tokens) = (Room::default(), vec![0], Vec::new());
    room.join(0, &named("Opener")).unwrap();
    let (crowding, lobby_steps) = (random.below(4), random.below(30) as u64);
    for step in 1..random.pick(&[10, 40, 100, 200]) {
        let member = if members.is_empty() { 0 } else { random.pick(&members) };
        let state = room.view(member);
        let act = |action| Request::Act { round: state.game.as_ref().map_or(0, |game| game.round), action };
        let request = match random.below(40) {
            arrival if arrival <= crowding || members.is_empty() => {
                let token = (!tokens.is_empty() && random.chance(1, 3)).then(|| random.pick(&tokens));
                let name = random.chance(3, 4).then(|| format!("P{step}"));
                let hello = Hello { token: token.map(|token: u128| format!("{token:032x}")), name, ..Hello::default() };
                let replaced = room.join(step, &hello).unwrap();
                members.retain(|&other| Some(other) != replaced);
                members.push(step);
                continue;
            }
            4..7 => {
                tokens.extend(state.token.map(|token| u128::from_str_radix(&token, 16).unwrap()));
                room.part(member, false);
                members.retain(|&other| other != member);
                continue;
            }
            7 if random.chance(1, 8) => {
                (room, members) = (room.restarted(), Vec::new());
                continue;
            }
            7..14 => {
                room.advance(room.seating.now + random.pick(&[500, 5_000, 20_000, 40_000]));
                continue;
            }
            14..17 => Request::AddBot(Strength::Easy),
            17 => Request::Unseat(state.seats.get(random.below(6)).map_or(0, |seat| seat.id)),
            18 => Request::Clock(random.pick(&[Clock::Standard, Clock::Off, Clock::Off])),
            19 => Request::Leave,
            20 => Request::Sit("Sitter".into()),
            21..24 if step > lobby_steps => Request::Start,
            24 => Request::Rematch,
            25 => Request::Lobby,
            26 => Request::Hurry,
            27 => Request::Here,
            28..30 => act(Action::Call),
            30 => act(Action::GiveUp),
            31 => act(Action::Ready),
            _ => act(Action::Pass),
        };
        room.request(member, request).ok();
    }
    // Often the players all go, which chance alone would seldom bring about.
    if random.chance(1, 3) {
        let players: Vec<_> = members.extract_if(.., |member| room.seating.seat_of(*member).is_some()).collect();
        players.into_iter().for_each(|member| room.part(member, false));
        room.advance(room.seating.now + random.pick(&[0, 20_000, 20_000]));
    }
    (room, members)
}

/// What the state offers as a way on. The room must grant it.
fn way_on(state: &RoomView) -> Option<Request> {
    let Some(you) = state.you else {
        return match () {
            () if state.place.is_none() => Some(Request::Sit("Me".into())),
            () if state.host.is_none() => Some(Request::Lobby),
            () => state.may_hurry.then_some(Request::Hurry),
        };
    };
    Some(match &state.game {
        _ if state.seats[you].idle => Request::Here,
        None if state.host == Some(you) => Request::Start,
        Some(game) if game.phase == Phase::Over && !state.seats[you].rematch => Request::Rematch,
        Some(game) if game.floor().is_some_and(|floor| floor.player == you) => {
            Request::Act { round: game.round, action: Action::GiveUp }
        }
        Some(game) if game.phase == Phase::Search && game.players[you].standing == Standing::In => {
            Request::Act { round: game.round, action: Action::Pass }
        }
        _ => return state.may_hurry.then_some(Request::Hurry),
    })
}

/// The game, by its deck, and the number of its sum card, once one is turned.
fn round_of(room: &Room) -> Option<(u64, usize)> {
    room.game.race.as_ref().map(|race| (race.setup().seed.deck, race.round())).filter(|&(_, round)| round > 0)
}

#[test]
fn any_one_connected_person_can_bring_about_a_new_round_and_play_in_it() {
    let (situations, full_and_deserted) = (RefCell::new(BTreeSet::new()), Cell::new(false));
    proptest!(testing::config(400), |(seed: u64)| {
        let (mut room, members) = any_room(seed);
        let mut random = Random::new(seed, 1);
        let me = if members.is_empty() || random.chance(1, 5) { MemberId::MAX } else { random.pick(&members) };
        if me == MemberId::MAX {
            room.join(me, &Hello::default()).unwrap();
        }
        let (start, first) = (room.view(me), round_of(&room));
        let phase = start.game.as_ref().map_or("lobby", |game| match game.phase {
            Phase::Over => "over",
            Phase::Floor(_) => "floor",
            Phase::Search | Phase::Interval => "round",
        });
        situations.borrow_mut().insert((phase, start.you.is_some(), start.host.is_some()));
        full_and_deserted.set(full_and_deserted.get() || (start.host.is_none() && start.seats.len() == 6));

        for step in 0.. {
            let state = room.view(me);
            if state.you.is_some() && round_of(&room).is_some_and(|round| Some(round) != first) {
                break;
            }
            assert!(step < 2_000, "seed {seed} goes round in circles: {state:?}");
            match way_on(&state) {
                Some(request) => room.request(me, request).unwrap_or_else(|why| panic!("{why:?} in {state:?}")),
                None => {
                    let due = room.due().unwrap_or_else(|| panic!("seed {seed} is a dead end: {state:?}"));
                    room.advance(due);
                }
            }
        }
    });
    for phase in ["lobby", "round", "floor", "over"] {
        for (is_seated, has_host) in [(true, true), (false, true), (false, false)] {
            let situation = (phase, is_seated, has_host);
            assert!(situations.borrow().contains(&situation), "never reached {situation:?}");
        }
    }
    assert!(full_and_deserted.get());
}
