//! The store, in ways that take too long in real time. The rest is tried over sockets, in `tests/rooms`.

use rusqlite::Connection;

use super::{
    limits,
    store::{self, Change, Store},
};
use crate::rooms::{Closure, Code, Plays};

#[tokio::test]
async fn the_store_limits_rooms_and_forgets_idle_ones() {
    let folder = tempfile::tempdir().unwrap();
    let [idle, fresh] = ["BBBBBB", "CCCCCC"].map(|code| Code::parse(code).unwrap());
    let opening = || Change { opens: Some(Plays::Race), record: Some("{}".into()), ..Change::default() };
    let store = Store::open(folder.path()).unwrap();
    store.save(&idle, opening()).await.unwrap();
    store.save(&idle, Change { entries: vec!["[]".into()], ..Change::default() }).await.unwrap();

    let database = Connection::open(folder.path().join(store::FILE)).unwrap();
    let fill = "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
                INSERT INTO rooms SELECT i, unixepoch() - 86000, '{}', 'race' FROM n";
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
    let change = |is_new: bool, record: &str, kept, entries| Change {
        opens: is_new.then_some(Plays::Race),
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

#[tokio::test]
async fn a_room_that_solves_together_lasts_a_week() {
    let folder = tempfile::tempdir().unwrap();
    drop(Store::open(folder.path()).unwrap());
    let rooms = "INSERT INTO rooms VALUES ('BBBBBB', unixepoch() - 7 * 86400 + 600, '{}', 'together'),
                                          ('CCCCCC', unixepoch() - 7 * 86400 - 1, '{}', 'together')";
    Connection::open(folder.path().join(store::FILE)).unwrap().execute(rooms, []).unwrap();
    let store = Store::open(folder.path()).unwrap();
    for (code, is_kept) in [("BBBBBB", true), ("CCCCCC", false)] {
        assert_eq!(store.load(&Code::parse(code).unwrap()).await.unwrap().is_some(), is_kept);
    }
}
