//! A room on a clock of the test's own.

mod dead_ends;

use super::RaceTable;
use crate::{
    race::{
        Action, Clock, Phase, Refusal, Standing, Strength, View,
        house::{AWAY_AFTER, HURRY, HURRY_AGAIN_AFTER, LONGEST_STALL},
    },
    rooms::{
        Hello,
        race::{Request, RoomView, Unseated},
    },
    server::rooms::{limits, room},
};

type Room = room::Room<RaceTable>;

impl Default for Room {
    fn default() -> Self {
        Self::new(RaceTable::default())
    }
}

impl Room {
    fn view(&self, member: u64) -> RoomView {
        self.state(member, None)
    }
}

fn named(name: &str) -> Hello {
    Hello { name: Some(name.into()), ..Hello::default() }
}

/// Members 0, 1, … are in the seats of the same numbers, and bots in those after. There is no clock.
fn lobby(people: u64, bots: usize) -> Room {
    let mut room = Room::default();
    (0..people).for_each(|member| _ = room.join(member, &named(&format!("P{member}"))).unwrap());
    (0..bots).for_each(|_| room.request(0, Request::AddBot(Strength::Easy)).unwrap());
    room.request(0, Request::Clock(Clock::Off)).unwrap();
    room
}

fn started(mut room: Room) -> Room {
    room.request(0, Request::Start).unwrap();
    run_to_next_event(&mut room);
    room
}

fn finish(room: &mut Room, people: u64) {
    while game(room).phase != Phase::Over {
        let round = game(room).round;
        (0..people).for_each(|member| _ = room.request(member, Request::Act { round, action: Action::Pass }));
        room.due().inspect(|&due| room.advance(due));
    }
}

fn names(room: &Room) -> Vec<String> {
    room.view(0).seats.into_iter().map(|seat| seat.name).collect()
}

/// Members 0, 1, … are in the seats of the same numbers, and the first sum card has been turned.
fn playing(people: u64) -> Room {
    let mut room = lobby(people, 0);
    room.request(0, Request::Clock(Clock::Standard)).unwrap();
    started(room)
}

fn run_to_next_event(room: &mut Room) -> u64 {
    let due = room.due().unwrap();
    room.advance(due);
    due
}

fn game(room: &Room) -> View {
    room.view(0).game.unwrap()
}

fn pass(room: &mut Room, member: u64) {
    room.request(member, Request::Act { round: game(room).round, action: Action::Pass }).unwrap();
}

fn returning(room: &Room, member: u64) -> Hello {
    Hello { token: room.view(member).token, ..Hello::default() }
}

#[test]
fn someone_who_stays_away_counts_as_passed_and_can_come_back() {
    let mut room = playing(2);
    let (hello, left) = (returning(&room, 1), room.view(0).now);
    room.part(1, false);
    pass(&mut room, 0);
    assert_eq!(run_to_next_event(&mut room), left + AWAY_AFTER);
    assert_eq!(game(&room).misses.len(), 1);
    room.join(7, &hello).unwrap();
    assert_eq!((room.view(7).you, game(&room).players[1].away), (Some(1), false));
}

#[test]
fn a_game_stands_still_while_nobody_is_there_and_the_first_back_waits_for_the_others() {
    let mut room = playing(2);
    let hello = returning(&room, 0);
    pass(&mut room, 0);
    let before = game(&room);
    room.join(9, &Hello::default()).unwrap();
    room.part(0, false);
    room.part(1, false);
    run_to_next_event(&mut room);
    assert_eq!((room.due(), room.view(9).paused, room.view(9).host), (None, true, None));
    room.advance(3_600_000);
    room.join(0, &hello).unwrap();
    room.advance(3_600_000 + AWAY_AFTER - 1);
    assert_eq!(game(&room), before);
}

#[test]
fn the_host_passes_on_and_a_rematch_does_not_wait_for_someone_away() {
    let mut room = playing(3);
    finish(&mut room, 3);
    room.part(0, false);
    assert_eq!(room.request(1, Request::Lobby), Err(Refusal::NotHost));
    room.request(1, Request::Rematch).unwrap();
    room.request(2, Request::Rematch).unwrap();
    assert_eq!(game(&room).phase, Phase::Over);
    run_to_next_event(&mut room);
    assert_eq!((game(&room).round, room.view(1).host, room.view(1).seats.len()), (0, Some(1), 3));
}

#[test]
fn seats_watchers_and_windows_are_limited() {
    let mut room = Room::default();
    let named = Hello { name: Some("Ana".into()), ..Hello::default() };
    let admitted = (0..100).take_while(|&member| room.join(member, &named).is_ok()).count();
    assert_eq!(admitted, 6 + limits::WATCHERS_PER_ROOM);
    assert_eq!(room.request(0, Request::AddBot(Strength::Easy)), Err(Refusal::NoRoom));
    let hello = returning(&room, 0);
    assert_eq!([200, 201, 202].map(|member| room.join(member, &hello)), [Ok(None), Ok(None), Ok(Some(0))]);
}

#[test]
fn a_watcher_takes_over_a_game_once_its_players_are_away() {
    let mut room = started(lobby(1, 5));
    room.join(9, &named("Late")).unwrap();
    room.part(0, false);
    assert_eq!(room.request(9, Request::Lobby), Err(Refusal::NoSeat));
    run_to_next_event(&mut room);
    room.request(9, Request::Lobby).unwrap();
    assert_eq!((room.view(9).you, room.view(9).host), (Some(5), Some(5)));
    assert_eq!(names(&room), ["P0", "", "", "", "", "Late"]);
}

#[test]
fn a_full_lobby_has_a_queue_which_the_host_lets_in() {
    let mut room = lobby(1, 5);
    room.join(8, &Hello::default()).unwrap();
    room.join(9, &named("First")).unwrap();
    room.request(8, Request::Sit("Second".into())).unwrap();
    assert_eq!((room.view(0).queue, room.view(8).place), (vec!["First".into(), "Second".into()], Some(1)));
    room.request(0, Request::Unseat(room.view(0).seats[1].id)).unwrap();
    assert_eq!((room.view(9).you, room.view(8).place), (Some(5), Some(0)));
    room.request(8, Request::Leave).unwrap();
    assert!(room.view(0).queue.is_empty());
}

#[test]
fn a_rematch_seats_latecomers_on_free_seats_then_on_those_of_bots_and_of_people_away() {
    let mut room = started(lobby(4, 1));
    (10..14).for_each(|member| _ = room.join(member, &named(&format!("L{member}"))).unwrap());
    finish(&mut room, 4);
    let hello = returning(&room, 1);
    room.part(1, false);
    run_to_next_event(&mut room);
    [0, 2, 3].into_iter().for_each(|member| room.request(member, Request::Rematch).unwrap());
    assert_eq!(names(&room), ["P0", "L12", "P2", "P3", "L11", "L10"]);
    assert_eq!((game(&room).players.len(), room.view(13).place), (6, Some(0)));
    room.join(1, &hello).unwrap();
    assert_eq!((room.view(1).you, room.view(1).unseated), (None, Some(Unseated::Away)));
}

#[test]
fn removing_names_the_person_who_is_then_told() {
    let mut room = lobby(3, 0);
    let id = room.view(0).seats[1].id;
    assert_eq!([(); 2].map(|()| room.request(0, Request::Unseat(id))), [Ok(()), Err(Refusal::NotNow)]);
    assert_eq!((names(&room), room.view(1).unseated), (vec!["P0".into(), "P2".into()], Some(Unseated::Removed)));
    room.request(2, Request::Leave).unwrap();
    assert_eq!(room.view(2).unseated, None);
}

#[test]
fn a_ticket_finds_a_seat_whose_token_was_lost_and_then_expires() {
    let ticket = Hello { ticket: Some("0123456789abcdef".into()), ..Hello::default() };
    let asking = Hello { name: Some("Bo".into()), ..ticket.clone() };
    for (first, then) in [(&asking, None), (&ticket, Some(Request::Sit("Bo".into())))] {
        let mut room = lobby(1, 0);
        room.join(1, first).unwrap();
        then.into_iter().for_each(|request| room.request(1, request).unwrap());
        let mut room = room.restarted();
        room.join(2, first).unwrap();
        assert_eq!((room.view(2).you, names(&room).len()), (Some(1), 2));
        room.request(2, Request::Here).unwrap();
        assert!(!room.seating.has_seat_for(&ticket));
    }
    let mut room = started(lobby(1, 0));
    [1, 2].into_iter().for_each(|member| _ = room.join(member, &asking).unwrap());
    assert_eq!((room.view(0).queue.len(), room.view(0).watchers), (1, 1));
}

#[test]
fn with_no_clock_the_others_go_on_without_a_player_who_never_passes() {
    let mut room = started(lobby(2, 0));
    assert_eq!(room.request(0, Request::Hurry), Err(Refusal::NotNow));
    pass(&mut room, 0);
    assert_eq!((room.due(), room.view(0).awaited, room.view(1).may_hurry), (None, vec![1], false));
    room.request(0, Request::Hurry).unwrap();
    room.request(1, Request::Here).unwrap();
    let asked = room.seating.now;
    assert_eq!(run_to_next_event(&mut room), asked + HURRY);
    assert_eq!((game(&room).misses.len(), room.view(1).seats[1].idle), (1, true));

    run_to_next_event(&mut room);
    room.request(1, Request::Act { round: 2, action: Action::Call }).unwrap();
    assert!(!game(&room).players[1].away && game(&room).floor().is_some());
    room.request(0, Request::Hurry).unwrap();
    run_to_next_event(&mut room);
    assert_eq!(game(&room).players[1].standing, Standing::Out);
}

#[test]
fn an_answer_calls_off_a_hurry_from_a_watcher_a_guest_or_a_minority() {
    let mut minority = started(lobby(3, 0));
    pass(&mut minority, 1);
    let mut watched = started(lobby(1, 0));
    watched.join(1, &Hello::default()).unwrap();
    for mut room in [lobby(2, 0), minority, watched] {
        room.request(1, Request::Hurry).unwrap();
        room.request(0, Request::Here).unwrap();
        assert_eq!((room.view(1).hurry, room.request(1, Request::Hurry)), (None, Err(Refusal::NotNow)));
        let answered = room.seating.now;
        assert_eq!(run_to_next_event(&mut room), answered + HURRY_AGAIN_AFTER);
        assert!(room.view(1).may_hurry && room.view(1).host == Some(0));
    }
}

#[test]
fn players_who_are_done_need_not_wait_for_a_bot() {
    let mut room = started(lobby(2, 1));
    pass(&mut room, 0);
    pass(&mut room, 1);
    room.join(9, &Hello::default()).unwrap();
    assert_eq!([9, 1].map(|member| room.request(member, Request::Hurry)), [Err(Refusal::NotNow), Ok(())]);
    assert_ne!(game(&room).phase, Phase::Search);
    assert_eq!(game(&room.restarted()).calls, game(&room).calls);
}

#[test]
fn a_latecomer_keeps_the_promised_seat_through_a_short_cut() {
    let late = Hello { ticket: Some("0123456789abcdef".into()), ..named("Late") };
    for (cut, seat) in [(AWAY_AFTER - 1, Some(1)), (AWAY_AFTER, None)] {
        let mut room = started(lobby(1, 0));
        room.join(9, &late).unwrap();
        finish(&mut room, 1);
        room.part(9, false);
        room.advance(room.seating.now + cut);
        room.request(0, Request::Rematch).unwrap();
        room.join(10, &late).unwrap();
        assert_eq!(room.view(10).you, seat);
    }
}

#[test]
fn a_vote_for_a_rematch_outlasts_a_restart() {
    let mut room = started(lobby(2, 0));
    finish(&mut room, 2);
    room.request(0, Request::Rematch).unwrap();
    let hellos = [0, 1].map(|member| returning(&room, member));
    let mut room = room.restarted();
    (0..).zip(&hellos).for_each(|(member, hello)| _ = room.join(member, hello).unwrap());
    assert_eq!(game(&room).phase, Phase::Over);
    room.request(1, Request::Rematch).unwrap();
    assert_eq!(game(&room).round, 0);
}

#[test]
fn someone_who_has_left_the_lobby_is_not_dealt_in_but_a_short_cut_costs_no_seat() {
    let mut room = lobby(4, 1);
    room.part(1, false);
    room.advance(AWAY_AFTER);
    room.part(2, true);
    room.part(3, false);
    room.request(0, Request::Start).unwrap();
    assert_eq!((names(&room), game(&room).players.len()), (vec!["P0".into(), "P3".into(), String::new()], 3));
}

#[test]
fn the_floor_lasts_its_seconds_of_a_working_connection_and_a_stall_is_limited() {
    let stall = limits::STALL.as_millis() as u64;
    // How long the caller is silent after the call, and how long the floor then lasts.
    for (silence, floor) in [(0, 6_000), (4_000 + stall, 10_000), (60_000, 6_000 + LONGEST_STALL)] {
        let mut room = playing(2);
        let called = room.seating.now;
        room.request(1, Request::Act { round: 1, action: Action::Call }).unwrap();
        assert_eq!([0, 1].map(|member| room.is_timed(member)), [false, true]);
        let mut probes = (called + silence..).step_by(250).peekable();
        while game(&room).floor().is_some() {
            let due = room.due().unwrap();
            let answered = probes.next_if(|&probe| probe < due);
            room.advance(answered.unwrap_or(due));
            answered.inspect(|_| _ = room.seating.hear(1));
        }
        assert_eq!(room.seating.now - called, floor);
    }
}
