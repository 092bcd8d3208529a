//! The native host: the app's files, a core for each tab, printing, and rooms.

mod assets;
mod client;
mod connections;
mod headers;
mod jobs;
mod origin;
#[cfg(feature = "pdf")]
mod printing;
mod rooms;
mod scanning;
mod session;
mod site;

use std::{
    collections::BTreeMap,
    fmt::Display,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use axum::{
    Extension, Router,
    extract::Request,
    middleware::{self, Next},
    response::Response,
    routing::get,
};
pub(crate) use origin::Origin;
use rooms::RoomService;
#[cfg(test)]
pub(crate) use rooms::TestRoom;
use tokio::{net::TcpListener, sync::watch};
use tower_http::compression::CompressionLayer;

/// How long open connections get to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);
const REPEAT_WARNING: Duration = Duration::from_secs(60);

pub(crate) struct Config {
    /// Where rooms are kept, if anywhere.
    pub data: Option<PathBuf>,
    /// A static site to serve in place of the embedded app.
    pub site: Option<PathBuf>,
    /// Other origins whose pages may connect.
    pub allowed: Vec<Origin>,
    /// Other origins whose pages may show the app in a frame.
    pub framers: Vec<Origin>,
    /// Whether every peer is a proxy that reports the client's address.
    pub behind_proxy: bool,
}

pub(crate) struct Server {
    router: Router,
    /// Set at shutdown. Each connection holds a receiver for as long as it is open.
    stopping: watch::Sender<bool>,
}

impl Server {
    /// Opens what the server needs, or says what is wrong with it.
    pub fn new(config: Config) -> Result<Self, String> {
        let stopping = watch::Sender::new(false);
        let rooms = RoomService::start(config.data, stopping.subscribe())?;
        let (files, solo_play) = match config.site {
            Some(folder) => (site::router(folder, rooms.clone())?, Router::new()),
            None => (assets::router(rooms.clone()), solo_play(stopping.subscribe())),
        };
        let router = rooms
            .router()
            .merge(solo_play)
            .layer(middleware::from_fn_with_state(Arc::from(config.allowed), origin::check))
            .route("/healthz", get(rooms::health).with_state(rooms))
            .fallback_service(files.layer(CompressionLayer::new()))
            .layer(middleware::map_response_with_state(headers::policy(&config.framers), headers::secure))
            .layer(middleware::from_fn(log))
            .layer(Extension(client::BehindProxy(config.behind_proxy)));
        Ok(Self { router, stopping })
    }

    /// Serves until `stop` resolves, then lets open connections finish.
    pub async fn run(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        tokio::spawn(connections::accept(listener, self.router, connections::PATIENCE, self.stopping.subscribe()));
        stop.await;
        tracing::info!("stopping");
        self.stopping.send_replace(true);
        let _ = tokio::time::timeout(GRACE, self.stopping.closed()).await;
    }
}

/// The work that the static site does on the player's own device.
fn solo_play(stopping: watch::Receiver<bool>) -> Router {
    let router = session::router(stopping).merge(scanning::router());
    #[cfg(feature = "pdf")]
    let router = router.merge(printing::router());
    router
}

async fn stopped(stopping: &mut watch::Receiver<bool>) {
    let _ = stopping.wait_for(|stopping| *stopping).await;
}

/// Logs that a limit was met, but each limit at most once a minute.
fn limit_met(what: &'static str, detail: &dyn Display) {
    static LAST_SAID: Mutex<BTreeMap<&str, Instant>> = Mutex::new(BTreeMap::new());
    let mut last_said = LAST_SAID.lock().unwrap_or_else(PoisonError::into_inner);
    if last_said.get(what).is_none_or(|said| said.elapsed() >= REPEAT_WARNING) {
        last_said.insert(what, Instant::now());
        tracing::warn!(%detail, "{what}");
    }
}

async fn log(request: Request, next: Next) -> Response {
    let (start, method, uri) = (Instant::now(), request.method().clone(), request.uri().clone());
    let response = next.run(request).await;
    // A room's code lets its holder in, so it stays out of the log.
    let path = if uri.path().starts_with("/rooms/") { "/rooms/" } else { uri.path() };
    if path != "/healthz" {
        let (status, micros) = (response.status().as_u16(), start.elapsed().as_micros() as u64);
        tracing::info!(%method, path, status, micros, "request");
    }
    response
}
