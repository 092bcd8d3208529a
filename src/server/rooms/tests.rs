//! What takes too long in real time. The rest is tried over sockets, in `tests/rooms`.

use rusqlite::Connection;

use super::{
    limits,
    room::Room,
    store::{self, Change, Store},
};
use crate::race::{
    Action, Phase, Refusal, Strength, View,
    house::AWAY_AFTER,
    protocol::{Closure, Code, Hello, Request},
};

/// Members 0, 1, … are in the seats of the same numbers, and the first sum card has been turned.
fn playing(people: u64) -> Room {
    let mut room = Room::default();
    for member in 0..people {
        room.join(member, &Hello { name: Some(format!("P{member}")), ..Hello::default() }).unwrap();
    }
    room.request(0, Request::Start).unwrap();
    run_to_next_event(&mut room);
    room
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
    room.part(1);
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
    room.part(0);
    room.part(1);
    assert_eq!(room.due(), None);
    room.advance(3_600_000);
    room.join(0, &hello).unwrap();
    room.advance(3_600_000 + AWAY_AFTER - 1);
    assert_eq!(game(&room), before);
}

#[test]
fn the_host_passes_on_and_a_rematch_does_not_wait_for_someone_away() {
    let mut room = playing(3);
    while game(&room).phase != Phase::Over {
        (0..3).for_each(|member| pass(&mut room, member));
        room.due().inspect(|&due| room.advance(due));
    }
    room.part(0);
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

#[tokio::test]
async fn the_store_limits_rooms_and_forgets_idle_ones() {
    let folder = tempfile::tempdir().unwrap();
    let [idle, fresh] = ["BBBBBB", "CCCCCC"].map(|code| Code::parse(code).unwrap());
    let opening = || Change { is_new: true, record: Some("{}".into()), ..Change::default() };
    let store = Store::open(folder.path()).unwrap();
    store.save(&idle, opening()).await.unwrap();
    store.save(&idle, Change { entries: vec!["[]".into()], ..Change::default() }).await.unwrap();

    let database = Connection::open(folder.path().join(store::FILE)).unwrap();
    let fill = "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
                INSERT INTO rooms SELECT i, unixepoch() - 86000, '{}' FROM n";
    database.execute(fill, [limits::ROOMS as i64]).unwrap();
    assert_eq!(store.save(&fresh, opening()).await, Err(Closure::TooManyRooms));

    database.execute("UPDATE rooms SET touched = touched - 86401 WHERE code = 'BBBBBB'", []).unwrap();
    let store = Store::open(folder.path()).unwrap();
    assert!(store.load(&idle).await.unwrap().is_none());
    assert_eq!(database.query_row("SELECT count(*) FROM log", [], |row| row.get(0)), Ok(0));
    assert_eq!(store.save(&fresh, opening()).await, Ok(()));
    assert_eq!(store.save(&idle, opening()).await, Err(Closure::TooManyRooms));
}

#[tokio::test]
async fn a_change_that_fails_halfway_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (store, code) = (Store::open(folder.path()).unwrap(), Code::parse("BBBBBB").unwrap());
    let change = |is_new, record: &str, kept, entries| Change {
        is_new,
        record: Some(record.into()),
        kept,
        entries: vec!["entry".into(); entries],
    };
    store.save(&code, change(true, "first", 0, 0)).await.unwrap();
    store.save(&code, change(false, "second", 0, 2)).await.unwrap();
    assert_eq!(store.save(&code, change(false, "clashes", 1, 3)).await, Err(Closure::Unavailable));
    let stored = store.load(&code).await.unwrap().unwrap();
    assert_eq!((stored.record.as_str(), stored.log.len()), ("second", 2));
}
