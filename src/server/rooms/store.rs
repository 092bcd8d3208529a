//! Rooms in SQLite. One thread owns the file, and commits whatever is waiting in one transaction.
//!
//! A change is in the write-ahead log before anyone is told of it, so killing the process loses nothing that was
//! acknowledged. A power cut can lose the last actions, but not the file.

use std::{
    error::Error,
    path::Path,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use tokio::sync::{Mutex, oneshot};

use super::{
    file::{self, seconds},
    limits,
};
use crate::{
    rooms::{Closure, Code, Plays},
    server::limit_met,
};

pub(super) const FILE: &str = "rooms.sqlite";

const SWEEP: Duration = Duration::from_secs(60);
/// Anyone can ask for the server's health, and must not keep the disk busy by it.
const TRIAL_LASTS: Duration = Duration::from_millis(250);

/// A room as it is on disk.
pub(super) struct Stored {
    pub plays: String,
    pub record: String,
    pub log: Vec<String>,
}

/// What has happened to a room since it was last stored.
#[derive(Debug, Default)]
pub(super) struct Change {
    /// What the room plays, if it is new.
    pub opens: Option<Plays>,
    pub record: Option<String>,
    /// How many entries of the stored log come before `entries`. With none, a new game replaces the old.
    pub kept: usize,
    pub entries: Vec<String>,
}

/// Runs in a transaction, and returns what to do once that is committed. If either is dropped, its room is told of a failure.
type Query = Box<dyn FnOnce(&Connection) -> rusqlite::Result<Reply> + Send>;
type Reply = Box<dyn FnOnce()>;

pub(super) struct Store {
    queries: mpsc::Sender<Query>,
    /// When a write was last tried out, and whether it worked.
    trial: Mutex<Option<(Instant, bool)>>,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Self, Box<dyn Error>> {
        let path = folder.join(FILE);
        let database = file::open(&path)?;
        let (queries, queue) = mpsc::channel();
        thread::Builder::new().spawn(move || work(database, &path, &queue))?;
        Ok(Self { queries, trial: Mutex::default() })
    }

    /// Finds out by storing a room of some size, under a code that nobody can ask for, and deleting it again.
    pub async fn takes_writes(&self) -> bool {
        const ADD: &str = "REPLACE INTO rooms (code, touched, record) VALUES ('-', 0, hex(randomblob(16384)));
                           REPLACE INTO log VALUES ('-', 0, '')";
        const DELETE: &str = "DELETE FROM rooms WHERE code = '-'";
        let mut trial = self.trial.lock().await;
        if trial.is_none_or(|(when, _)| when.elapsed() > TRIAL_LASTS) {
            let works = async |sql| self.run(move |database| database.execute_batch(sql)).await.is_ok();
            let outcome = works(ADD).await && works(DELETE).await;
            *trial = Some((Instant::now(), outcome));
        }
        trial.is_some_and(|(_, worked)| worked)
    }

    pub async fn load(&self, code: &Code) -> Result<Option<Stored>, Closure> {
        let code = code.clone();
        self.run(move |database| {
            let mut touch =
                database.prepare_cached("UPDATE rooms SET touched = ?2 WHERE code = ?1 RETURNING plays, record")?;
            let found = touch.query_row(params![code.as_str(), seconds()], |row| row.try_into()).optional()?;
            let Some((plays, record)) = found else { return Ok(None) };
            let mut entries = database.prepare_cached("SELECT entry FROM log WHERE code = ?1 ORDER BY number")?;
            let log = entries.query_map([code.as_str()], |row| row.get(0))?.collect::<Result<_, _>>()?;
            Ok(Some(Stored { plays, record, log }))
        })
        .await
    }

    /// Returns once the change would survive the death of this process.
    pub async fn save(&self, code: &Code, change: Change) -> Result<(), Closure> {
        let code = code.clone();
        self.run(move |database| {
            if let Some(plays) = change.opens {
                let rooms: i64 = database.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
                if rooms >= limits::ROOMS as i64 {
                    limit_met("refused a new room, as there are too many", &limits::ROOMS);
                    return Ok(Err(Closure::TooManyRooms));
                }
                let mut add = database.prepare_cached("INSERT OR IGNORE INTO rooms VALUES (?1, ?2, ?3, ?4)")?;
                let added = add.execute(params![code.as_str(), seconds(), change.record, plays.name()])?;
                return Ok(if added == 1 { Ok(()) } else { Err(Closure::CodeTaken) });
            }
            let update = "UPDATE rooms SET touched = ?2, record = coalesce(?3, record) WHERE code = ?1";
            if database.prepare_cached(update)?.execute(params![code.as_str(), seconds(), change.record])? == 0 {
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
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Closure> {
        let (reply, result) = oneshot::channel();
        let query: Query = Box::new(move |database| {
            let value = all_or_nothing(database, query)?;
            Ok(Box::new(move || _ = reply.send(value)))
        });
        self.queries.send(query).map_err(|_| Closure::Unavailable)?;
        result.await.map_err(|_| Closure::Unavailable)
    }
}

/// One room's failure must neither leave half a change nor undo another room's.
fn all_or_nothing<T>(
    database: &Connection,
    query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    database.prepare_cached("SAVEPOINT query")?.execute([])?;
    let outcome = query(database);
    if outcome.is_err() {
        database.execute_batch("ROLLBACK TO query").ok();
    }
    let released = database.prepare_cached("RELEASE query").and_then(|mut release| release.execute([]));
    outcome.and_then(|value| released.map(|_| value))
}

fn work(mut database: Connection, path: &Path, queue: &mpsc::Receiver<Query>) {
    let mut next_sweep = Instant::now();
    loop {
        let outcome = if Instant::now() >= next_sweep {
            next_sweep = Instant::now() + SWEEP;
            sweep(&database)
        } else {
            match queue.recv_timeout(SWEEP) {
                Ok(first) => commit(&mut database, [first].into_iter().chain(queue.try_iter().take(255))),
                Err(RecvTimeoutError::Timeout) => Ok(()),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        };
        match outcome {
            Err(damage) if file::is_damage(&damage) => {
                drop(database);
                match file::replace(path, &damage) {
                    Ok(fresh) => database = fresh,
                    Err(error) => return tracing::error!(%error, "{} is damaged: rooms are closed", path.display()),
                }
            }
            Err(error) => report(&error),
            Ok(()) => {}
        }
    }
}

fn commit(database: &mut Connection, queries: impl Iterator<Item = Query>) -> rusqlite::Result<()> {
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut replies = Vec::new();
    // A full disk can end the transaction early.
    for query in queries.take_while(|_| !transaction.is_autocommit()) {
        match query(&transaction) {
            Ok(reply) => replies.push(reply),
            Err(error) if file::is_damage(&error) => return Err(error),
            Err(error) => report(&error),
        }
    }
    transaction.commit()?;
    replies.into_iter().for_each(|reply| reply());
    Ok(())
}

fn sweep(database: &Connection) -> rusqlite::Result<()> {
    Plays::ALL.into_iter().try_for_each(|plays| {
        let oldest = seconds() - limits::idle_room(plays).as_secs() as i64;
        database.execute("DELETE FROM rooms WHERE plays = ?1 AND touched < ?2", params![plays.name(), oldest]).map(drop)
    })
}

fn report(error: &rusqlite::Error) {
    tracing::error!(%error, "the room store failed");
}
