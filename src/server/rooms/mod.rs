//! Rooms for the race. Each room in use is one task, which alone judges, stores and then announces.

mod connection;
mod file;
mod limits;
mod room;
mod store;
mod task;
#[cfg(test)]
mod tests;

use std::{
    collections::HashMap,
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

use self::{limits::Limiter, store::Store, task::Command};
use super::{client::Client, limit_met, stopped};
use crate::race::protocol::Code;

const RETRY_CLAIM: Duration = Duration::from_millis(500);

/// This server's rooms, from the moment that no other server has the data folder.
#[derive(Clone, Default)]
pub(super) struct RoomService(Arc<OnceLock<Arc<Rooms>>>);

impl RoomService {
    /// Once `stopping` is true, rooms finish what they are storing, tell their clients to come back, and drop their
    /// clones of it.
    pub fn start(data: PathBuf, mut stopping: watch::Receiver<bool>) -> Result<Self, String> {
        let service = Self::default();
        if service.claim(&data, &stopping)? {
            return Ok(service);
        }
        tracing::warn!(
            "another Quadrille has the rooms in {}: this one serves solo play only, until that one stops",
            data.display()
        );
        let waiting = service.clone();
        tokio::spawn(async move {
            loop {
                tokio::select! {
                    () = sleep(RETRY_CLAIM) => {}
                    () = stopped(&mut stopping) => return,
                }
                match block_in_place(|| waiting.claim(&data, &stopping)) {
                    Ok(false) => {}
                    Ok(true) => return tracing::warn!("the other Quadrille has stopped: this one has the rooms now"),
                    Err(why) => return tracing::error!("{why}"),
                }
            }
        });
        Ok(service)
    }

    fn claim(&self, data: &path::Path, stopping: &watch::Receiver<bool>) -> Result<bool, String> {
        let lock = file::claim(data).map_err(|why| format!("cannot keep rooms in {}: {why}", data.display()))?;
        let Some(_lock) = lock else { return Ok(false) };
        let (store, stopping) = (Store::open(data)?, stopping.clone());
        let rooms = Rooms { store, limiter: Limiter::default(), live: Mutex::default(), stopping, _lock };
        Ok(self.0.set(Arc::new(rooms)).is_ok())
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
        return (StatusCode::SERVICE_UNAVAILABLE, "Another server has the rooms of this data folder.\n")
            .into_response();
    };
    let Some(visitor) = rooms.limiter.admit(address) else {
        limit_met("refused a connection to a room, as there are too many in all or from one address", &address);
        return (StatusCode::TOO_MANY_REQUESTS, "Too many connections; try again later.\n").into_response();
    };
    upgrade
        .max_message_size(limits::MESSAGE_BYTES)
        .max_frame_size(limits::MESSAGE_BYTES)
        // The defaults are 128 KB each, for every connection.
        .read_buffer_size(limits::MESSAGE_BYTES)
        .write_buffer_size(0)
        .on_upgrade(move |socket| connection::serve(rooms, code, visitor, socket))
}
