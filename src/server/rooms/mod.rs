//! Rooms. Each room in use is one task, which alone judges, stores and then announces.

mod connection;
mod file;
mod limits;
mod race;
mod room;
mod seating;
mod store;
mod task;
#[cfg(test)]
mod tests;
mod together;

use std::{
    collections::HashMap,
    error::Error,
    fs::File,
    path::{self, PathBuf},
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
    time::Duration,
};

use axum::{
    Router,
    extract::{Path, State, WebSocketUpgrade},
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::get,
};
use tokio::{
    sync::{mpsc, watch},
    task::block_in_place,
    time::sleep,
};

#[cfg(test)]
pub(crate) use self::together::tests::TestRoom;
use self::{limits::Limiter, store::Store, task::Command};
use super::{client::Client, limit_met, stopped};
use crate::rooms::Code;

const RETRY_CLAIM: Duration = Duration::from_millis(500);

/// This server's rooms, from the moment that it can write to the data folder and no other server has it.
#[derive(Clone, Default)]
pub(super) struct RoomService(Arc<OnceLock<Arc<Rooms>>>);

impl RoomService {
    /// Once `stopping` is true, rooms finish what they are storing, tell their clients to come back, and drop their
    /// clones of it.
    pub fn start(data: Option<PathBuf>, mut stopping: watch::Receiver<bool>) -> Result<Self, String> {
        let service = Self::default();
        let Some(data) = data else {
            tracing::warn!("this user has no data folder, so there is solo play only: name one with --data");
            return Ok(service);
        };
        let Err(why) = service.claim(&data, &stopping) else { return Ok(service) };
        let problem = format!("cannot keep rooms in {}: {why}", data.display());
        if why.is::<file::NewerFormat>() {
            return Err(problem);
        }
        tracing::warn!("{problem}; until that changes, this server has solo play only");
        let waiting = service.clone();
        tokio::spawn(async move {
            while block_in_place(|| waiting.claim(&data, &stopping).is_err()) {
                tokio::select! {
                    () = sleep(RETRY_CLAIM) => {}
                    () = stopped(&mut stopping) => return,
                }
            }
            tracing::warn!("this server has the rooms now");
        });
        Ok(service)
    }

    fn claim(&self, data: &path::Path, stopping: &watch::Receiver<bool>) -> Result<(), Box<dyn Error>> {
        let (_lock, store, stopping) = (file::claim(data)?, Store::open(data)?, stopping.clone());
        let rooms = Rooms { store, limiter: Limiter::default(), live: Mutex::default(), stopping, _lock };
        self.0.get_or_init(|| Arc::new(rooms));
        Ok(())
    }

    pub fn is_open(&self) -> bool {
        self.0.get().is_some()
    }

    /// The routes under `/rooms/`.
    pub fn router(&self) -> Router {
        Router::new().route("/rooms/{code}", get(upgrade)).with_state(self.clone())
    }
}

struct Rooms {
    store: Store,
    limiter: Limiter,
    /// The rooms that someone is connected to. The others are only on disk.
    live: Mutex<HashMap<Code, mpsc::Sender<Command>>>,
    stopping: watch::Receiver<bool>,
    _lock: File,
}

impl Rooms {
    /// The way to a room's task, which is started if need be.
    fn inbox(self: &Arc<Self>, code: &Code) -> mpsc::Sender<Command> {
        let mut live = locked(&self.live);
        if let Some(inbox) = live.get(code).filter(|inbox| !inbox.is_closed()) {
            return inbox.clone();
        }
        let (inbox, commands) = mpsc::channel(16);
        live.insert(code.clone(), inbox.clone());
        tokio::spawn(task::run(self.clone(), code.clone(), commands));
        inbox
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A server that has no rooms offers none, and so is healthy. One that offers rooms and cannot store them is not.
pub(super) async fn health(State(service): State<RoomService>) -> (StatusCode, &'static str) {
    match service.0.get() {
        None => (StatusCode::OK, "ok, with solo play only: the log says why there are no rooms\n"),
        Some(rooms) if rooms.store.takes_writes().await => (StatusCode::OK, "ok\n"),
        Some(_) => (StatusCode::SERVICE_UNAVAILABLE, "rooms cannot be stored: the log says why\n"),
    }
}

async fn upgrade(
    State(service): State<RoomService>,
    Path(code): Path<String>,
    Client(address): Client,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Some(code) = Code::parse(&code) else {
        return (StatusCode::NOT_FOUND, "A room's code is six capital consonants.\n").into_response();
    };
    let Some(rooms) = service.0.get().cloned() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "This server has no rooms; its log says why.\n").into_response();
    };
    let Some(visitor) = rooms.limiter.admit(address) else {
        limit_met("refused a connection to a room, as there are too many in all or from one address", &address);
        return (StatusCode::TOO_MANY_REQUESTS, "Too many connections; try again later.\n").into_response();
    };
    upgrade
        .max_message_size(limits::MESSAGE_BYTES)
        .max_frame_size(limits::MESSAGE_BYTES)
        // The defaults are 128 KB each, for every connection.
        .read_buffer_size(2048)
        .write_buffer_size(0)
        .on_upgrade(move |socket| connection::serve(rooms, code, visitor, socket))
}
