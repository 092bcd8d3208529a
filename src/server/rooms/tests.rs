//! The store, in ways that take too long in real time. The rest is tried over sockets, in `tests/rooms`.

use rusqlite::Connection;

use super::{
    limits,
    store::{self, Change, Store},
};
use crate::race::protocol::{Closure, Code};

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
