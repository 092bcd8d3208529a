//! Rooms for the table game. Each room in use is one task, which alone judges, stores and then announces.

mod connection;
mod limits;
mod room;
mod store;
mod task;
#[cfg(test)]
mod tests;

use std::{
    collections::HashMap,
    path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::{
    Router,
    extract::{Path, State, WebSocketUpgrade},
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::get,
};
use tokio::sync::{mpsc, watch};

use self::{limits::Limiter, store::Store, task::Command};
use super::client::Client;
use crate::race::protocol::Code;

/// The routes under `/rooms/`. Once `stopping` is true, rooms finish what they are storing, tell their clients to
/// come back, and drop their clones of it.
pub(super) fn router(data: &path::Path, stopping: watch::Receiver<bool>) -> Result<Router, String> {
    let rooms = Rooms { store: Store::open(data)?, limiter: Limiter::default(), live: Mutex::default(), stopping };
    Ok(Router::new().route("/rooms/{code}", get(upgrade)).with_state(Arc::new(rooms)))
}

struct Rooms {
    store: Store,
    limiter: Limiter,
    /// The rooms that someone is connected to. The others are only on disk.
    live: Mutex<HashMap<Code, mpsc::Sender<Command>>>,
    stopping: watch::Receiver<bool>,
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
    State(rooms): State<Arc<Rooms>>,
    Path(code): Path<String>,
    Client(address): Client,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Some(code) = Code::parse(&code) else {
        return (StatusCode::NOT_FOUND, "A room's code is six capital consonants.\n").into_response();
    };
    let Some(visitor) = rooms.limiter.admit(address) else {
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
