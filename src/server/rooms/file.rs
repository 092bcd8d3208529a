//! The file `rooms.sqlite`: its format, its one owner, and what becomes of it when it is damaged.
//!
//! It holds each room's seats, its seeds or its board, and the log of its current game. Bots' actions and time-ups are
//! logged like people's, so a race replays the same in a release with other bots or clocks. The format's version is
//! SQLite's `user_version`.

use std::{
    error::Error,
    fmt::{self, Display, Formatter},
    fs::{self, File, TryLockError},
    io,
    path::Path,
    time::{Duration, SystemTime},
};

use rusqlite::{Connection, ErrorCode, TransactionBehavior, ffi};

const VERSION: i64 = MIGRATIONS.len() as i64;

/// Each leads from the format of its index to the next.
const MIGRATIONS: [&str; 2] = [FORMAT_1, "ALTER TABLE rooms ADD COLUMN plays TEXT NOT NULL DEFAULT 'race';"];

const FORMAT_1: &str = "
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        touched INTEGER NOT NULL, -- seconds since 1970
        record TEXT NOT NULL      -- JSON: the seats, and the header of the game
    ) STRICT;
    CREATE TABLE log (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        entry TEXT NOT NULL,      -- JSON
        PRIMARY KEY (code, number)
    ) STRICT, WITHOUT ROWID;
";

#[derive(Debug)]
pub(super) struct NewerFormat(i64);

impl Display for NewerFormat {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "rooms.sqlite has format {}, from a newer Quadrille; this one reads format {VERSION}. ", self.0)?;
        f.write_str("Upgrade, or choose another folder with --data")
    }
}

impl Error for NewerFormat {}

/// The folder's lock, which ends with the file or the process.
pub(super) fn claim(folder: &Path) -> Result<File, Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    let lock = File::options().create(true).write(true).truncate(false).open(folder.join("rooms.lock"))?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => Err("another Quadrille has them".into()),
        Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => Err(error.into()),
        _ => Ok(lock),
    }
}

/// Opens the database, or a new one if it is damaged.
pub(super) fn open(path: &Path) -> Result<Connection, Box<dyn Error>> {
    match open_whole(path) {
        Err(error) if error.downcast_ref().is_some_and(is_damage) => replace(path, &*error),
        other => other,
    }
}

pub(super) fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}

/// Sets the damaged database aside, which must be closed, and opens a new one.
pub(super) fn replace(path: &Path, damage: &dyn Error) -> Result<Connection, Box<dyn Error>> {
    let names = (seconds()..).map(|time| path.with_extension(format!("damaged-{time}.sqlite")));
    let kept_as = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
    for extension in ["sqlite-wal", "sqlite-shm", "sqlite-journal", "sqlite"] {
        if path.with_extension(extension).exists() {
            fs::rename(path.with_extension(extension), kept_as.with_extension(extension))?;
        }
    }
    let (path_name, kept_as) = (path.display(), kept_as.display());
    tracing::warn!(%damage, "{path_name} is damaged, and is kept as {kept_as}; its rooms are gone, and new ones work");
    open_whole(path)
}

fn open_whole(path: &Path) -> Result<Connection, Box<dyn Error>> {
    let mut options = File::options();
    // It holds the seats' tokens and the decks.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)?;

    let mut database = Connection::open(path)?;
    database.busy_timeout(Duration::from_secs(5))?;
    let setting_up = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version: i64 = setting_up.query_row("PRAGMA user_version", [], |row| row.get(0))?;
    let missing = MIGRATIONS.get(version as usize..).ok_or(NewerFormat(version))?.concat();
    if !missing.is_empty() {
        setting_up.execute_batch(&format!("{missing} PRAGMA user_version = {VERSION};")).map_err(as_damage)?;
    }
    check(&setting_up).map_err(as_damage)?;
    setting_up.commit()?;
    database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;")?;
    Ok(database)
}

fn check(database: &Connection) -> rusqlite::Result<()> {
    database.prepare("SELECT touched, record, plays, number, entry FROM rooms JOIN log USING (code)")?;
    let verdict: String = database.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(damage(verdict)) }
}

/// Our own SQL is at fault only if the tables are not those of the format. A full disk or a lock is no damage.
fn as_damage(error: rusqlite::Error) -> rusqlite::Error {
    if matches!(error.sqlite_error_code(), None | Some(ErrorCode::Unknown)) { damage(error.to_string()) } else { error }
}

fn damage(why: String) -> rusqlite::Error {
    rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), Some(why))
}

pub(super) fn seconds() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |span| span.as_secs() as i64)
}
