//! Rooms in SQLite. One thread owns the file, and commits whatever is waiting in one transaction.

use std::{
    fs,
    path::Path,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant, SystemTime},
};

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use tokio::sync::oneshot;

use super::limits;
use crate::race::protocol::{Closure, Code};

pub(super) const FILE: &str = "rooms.sqlite";

const VERSION: i64 = 1;

const SCHEMA: &str = "
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        touched INTEGER NOT NULL, -- seconds since 1970
        record TEXT NOT NULL      -- JSON: seats, clock and the set-up of the game
    ) STRICT;
    CREATE TABLE log (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        entry TEXT NOT NULL,      -- JSON: a time and an event
        PRIMARY KEY (code, number)
    ) STRICT, WITHOUT ROWID;
";

const SWEEP: Duration = Duration::from_secs(60);

/// A room as it is on disk.
pub(super) struct Stored {
    pub record: String,
    pub log: Vec<String>,
}

/// What has happened to a room since it was last stored.
#[derive(Debug, Default)]
pub(super) struct Change {
    pub is_new: bool,
    pub record: Option<String>,
    /// How many entries of the stored log come before `entries`. With none, a new game replaces the old.
    pub kept: usize,
    pub entries: Vec<String>,
}

/// Runs in a transaction, and returns what to do once it is known whether that was committed.
type Job = Box<dyn FnOnce(&Connection) -> Box<dyn FnOnce(bool)> + Send>;

pub(super) struct Store(mpsc::Sender<Job>);

impl Store {
    pub fn open(folder: &Path) -> Result<Self, String> {
        let path = folder.join(FILE);
        let database = prepare(&path).map_err(|why| format!("cannot keep rooms in {}: {why}", path.display()))?;
        let (jobs, queue) = mpsc::channel();
        thread::Builder::new().spawn(move || work(database, &queue)).map_err(|error| error.to_string())?;
        Ok(Self(jobs))
    }

    pub async fn load(&self, code: &Code) -> Result<Option<Stored>, Closure> {
        let code = code.clone();
        self.run(move |database| {
            let mut touch =
                database.prepare_cached("UPDATE rooms SET touched = ?2 WHERE code = ?1 RETURNING record")?;
            let Some(record) = touch.query_row(params![code.as_str(), seconds()], |row| row.get(0)).optional()? else {
                return Ok(None);
            };
            let mut entries = database.prepare_cached("SELECT entry FROM log WHERE code = ?1 ORDER BY number")?;
            let log = entries.query_map([code.as_str()], |row| row.get(0))?.collect::<Result<_, _>>()?;
            Ok(Some(Stored { record, log }))
        })
        .await
    }

    /// Returns once the change would survive the death of this process.
    pub async fn save(&self, code: &Code, change: Change) -> Result<(), Closure> {
        let code = code.clone();
        self.run(move |database| {
            let values = params![code.as_str(), seconds(), change.record];
            if change.is_new {
                let rooms: i64 = database.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
                if rooms >= limits::ROOMS as i64 {
                    return Ok(Err(Closure::TooManyRooms));
                }
                let added =
                    database.prepare_cached("INSERT OR IGNORE INTO rooms VALUES (?1, ?2, ?3)")?.execute(values)?;
                return Ok(if added == 1 { Ok(()) } else { Err(Closure::CodeTaken) });
            }
            let update = "UPDATE rooms SET touched = ?2, record = coalesce(?3, record) WHERE code = ?1";
            if database.prepare_cached(update)?.execute(values)? == 0 {
                return Ok(Err(Closure::NoSuchRoom));
            }
            if change.kept == 0 {
                database.prepare_cached("DELETE FROM log WHERE code = ?1")?.execute([code.as_str()])?;
            }
            let mut append = database.prepare_cached("INSERT INTO log VALUES (?1, ?2, ?3)")?;
            for (number, entry) in (change.kept as i64..).zip(&change.entries) {
                append.execute(params![code.as_str(), number, entry])?;
            }
            Ok(Ok(()))
        })
        .await?
    }

    async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Closure> {
        let (reply, result) = oneshot::channel();
        let job: Job = Box::new(move |database| {
            let outcome = all_or_nothing(database, job).inspect_err(report).ok();
            Box::new(move |committed| _ = reply.send(outcome.filter(|_| committed)))
        });
        self.0.send(job).map_err(|_| Closure::Unavailable)?;
        result.await.ok().flatten().ok_or(Closure::Unavailable)
    }
}

/// One room's failure must neither leave half a change nor undo another room's.
fn all_or_nothing<T>(
    database: &Connection,
    job: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    database.prepare_cached("SAVEPOINT job")?.execute([])?;
    let outcome = job(database);
    if outcome.is_err() {
        database.execute_batch("ROLLBACK TO job").ok();
    }
    let released = database.prepare_cached("RELEASE job").and_then(|mut release| release.execute([]));
    outcome.and_then(|value| released.map(|_| value))
}

fn prepare(path: &Path) -> Result<Connection, Box<dyn std::error::Error>> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = fs::OpenOptions::new();
    // It holds the seats' tokens and the decks.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)?;

    let mut database = Connection::open(path)?;
    database.busy_timeout(Duration::from_secs(5))?;
    let setting_up = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    match setting_up.query_row("PRAGMA user_version", [], |row| row.get(0))? {
        0 => setting_up.execute_batch(&format!("{SCHEMA} PRAGMA user_version = {VERSION};"))?,
        VERSION => {}
        other => {
            let why = format!("the file has format {other}, from a newer Quadrille; this one reads format {VERSION}");
            return Err(format!("{why}. Upgrade, or choose another folder with --data").into());
        }
    }
    setting_up.commit()?;
    database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;")?;
    sweep(&database)?;
    Ok(database)
}

fn work(mut database: Connection, queue: &mpsc::Receiver<Job>) {
    let mut swept = Instant::now();
    loop {
        match queue.recv_timeout(SWEEP) {
            // A job that is dropped unrun tells its room that it failed.
            Ok(first) => {
                _ = commit(&mut database, [first].into_iter().chain(queue.try_iter().take(255))).inspect_err(report)
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if swept.elapsed() >= SWEEP {
            sweep(&database).inspect_err(report).ok();
            swept = Instant::now();
        }
    }
}

fn commit(database: &mut Connection, jobs: impl Iterator<Item = Job>) -> rusqlite::Result<()> {
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // A full disk can end the transaction early.
    let replies: Vec<_> = jobs.take_while(|_| !transaction.is_autocommit()).map(|job| job(&transaction)).collect();
    let outcome = transaction.commit();
    replies.into_iter().for_each(|reply| reply(outcome.is_ok()));
    outcome
}

fn sweep(database: &Connection) -> rusqlite::Result<usize> {
    database.execute("DELETE FROM rooms WHERE touched < ?1", [seconds() - limits::IDLE_ROOM.as_secs() as i64])
}

fn seconds() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |span| span.as_secs() as i64)
}

fn report(error: &rusqlite::Error) {
    tracing::error!(%error, "the room store failed");
}
