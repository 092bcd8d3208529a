//! `/session`: the app's core for one tab, behind a WebSocket.
//!
//! The server first sends the version of its files. From then on the tab sends events and gets frames.

use std::{pin::Pin, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, close_code},
    },
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::get,
};
use tokio::{
    sync::{Semaphore, watch},
    task,
    time::{self, Instant},
};

use super::{assets, jobs::Pool, limit_met, stopped};
use crate::{
    app::{self, App, JobOrder},
    basics::SEARCH_TIME,
};

const MAX_SESSIONS: usize = 200;
/// The first event carries the browser's whole save, and a pasted puzzle can grow sixfold as a JSON string.
const MAX_EVENT_BYTES: usize = 32 << 20;
const PING_EVERY: Duration = Duration::from_secs(25);
/// A tab that neither answers pings nor takes its frames for this long has gone.
const PATIENCE: Duration = Duration::from_secs(90);

#[derive(Clone)]
struct Sessions {
    places: Arc<Semaphore>,
    pool: Pool,
    stopping: watch::Receiver<bool>,
}

type RunningJob = Pin<Box<dyn Future<Output = Option<String>> + Send>>;

pub(super) fn router(stopping: watch::Receiver<bool>) -> Router {
    let places = Arc::new(Semaphore::new(MAX_SESSIONS));
    let sessions = Sessions { places, pool: Pool::new(MAX_SESSIONS, SEARCH_TIME), stopping };
    Router::new().route("/session", get(open)).with_state(sessions)
}

async fn open(State(mut sessions): State<Sessions>, upgrade: WebSocketUpgrade) -> Response {
    let Ok(place) = sessions.places.clone().try_acquire_owned() else {
        limit_met("refused a tab, as too many are open; --site has no such limit", &MAX_SESSIONS);
        return (StatusCode::SERVICE_UNAVAILABLE, "Too many tabs are open on this server.\n").into_response();
    };
    upgrade.max_message_size(MAX_EVENT_BYTES).max_frame_size(MAX_EVENT_BYTES).on_upgrade(|mut socket| async move {
        let code = tokio::select! {
            _ = play(&mut socket, &sessions.pool) => close_code::AWAY,
            () = stopped(&mut sessions.stopping) => close_code::RESTART,
        };
        drop(place);
        send(&mut socket, Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
    })
}

/// Ends when the tab has gone or a job has failed. A tab that is still there connects again and restores its save.
async fn play(socket: &mut WebSocket, pool: &Pool) -> Option<()> {
    send(socket, Message::text(assets::version())).await?;
    let mut app = App::new();
    let mut job: Option<RunningJob> = None;
    let mut heard = Instant::now();
    let mut pings = time::interval_at(heard + PING_EVERY, PING_EVERY);
    loop {
        let event = tokio::select! {
            message = socket.recv() => {
                heard = Instant::now();
                match message?.ok()? {
                    Message::Text(event) => event,
                    Message::Ping(_) | Message::Pong(_) => continue,
                    Message::Binary(_) | Message::Close(_) => return None,
                }
            }
            Some(result) = async { Some(job.as_mut()?.await) } => {
                job = None;
                result?.into()
            }
            _ = pings.tick() => {
                (heard.elapsed() < PATIENCE).then_some(())?;
                send(socket, Message::Ping(Vec::new().into())).await?;
                continue;
            }
        };
        // Reading a large save takes long enough to hold up the rooms that share this thread.
        let reply = task::block_in_place(|| app.handle(&event));
        match reply.job {
            JobOrder::Keep => {}
            JobOrder::Cancel => job = None,
            JobOrder::Start(order) => {
                job = Some(Box::pin(pool.clone().run(move |cancelled| app::run_job(&order, cancelled))));
            }
        }
        send(socket, Message::text(reply.frame)).await?;
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    time::timeout(PATIENCE, socket.send(message)).await.ok()?.ok()
}
