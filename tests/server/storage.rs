//! A data folder that cannot be written to.

use std::{fs, thread::sleep, time::Duration};

use crate::support::Server;

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..300).any(|_| {
        holds() || {
            sleep(Duration::from_millis(100));
            false
        }
    })
}

#[test]
fn the_health_check_fails_for_as_long_as_writes_do() {
    let server = Server::start(&[]);
    let database = rusqlite::Connection::open(server.data.path().join("rooms.sqlite")).unwrap();
    assert_eq!(server.get("/healthz", "").status, 200);
    assert_eq!(database.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0)), Ok(0));
    database.execute_batch("CREATE TRIGGER fail BEFORE INSERT ON log BEGIN SELECT raise(ABORT, 'full'); END").unwrap();
    assert!(eventually(|| server.get("/healthz", "").status == 503));
    database.execute_batch("DROP TRIGGER fail").unwrap();
    assert!(eventually(|| server.get("/healthz", "").status == 200));
}

#[test]
fn solo_play_needs_no_data_folder_and_rooms_open_once_there_is_one() {
    // Permissions would not stop a test that runs as root.
    for blocked in ["rooms.lock", "rooms.sqlite"] {
        let data = tempfile::tempdir().unwrap();
        let obstacle = data.path().join(blocked);
        fs::create_dir(&obstacle).unwrap();
        let server = Server::start_in(data, &[]);
        let text = |path| String::from_utf8(server.get(path, "").body).unwrap();
        assert!(text("/").contains("quadrille-no-rooms") && text("/healthz").contains("solo play only"));
        fs::remove_dir(obstacle).unwrap();
        assert!(eventually(|| text("/healthz") == "ok\n") && !text("/").contains("quadrille-no-rooms"));
    }
}
