//! The native host: the app's files, a core for each tab, printing, and rooms for the table game.

mod assets;
mod client;
mod headers;
mod jobs;
mod origin;
#[cfg(feature = "pdf")]
mod printing;
mod rooms;
mod session;
mod site;

use std::{
    io,
    net::SocketAddr,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Extension, Router,
    extract::Request,
    middleware::{self, Next},
    response::Response,
    routing::get,
    serve::ListenerExt,
};
pub(crate) use origin::Origin;
use tokio::{net::TcpListener, sync::watch};
use tower_http::compression::CompressionLayer;

/// How long open connections get to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);

pub(crate) struct Config {
    /// Where rooms are kept.
    pub data: PathBuf,
    /// A static site to serve in place of the embedded app.
    pub site: Option<PathBuf>,
    /// Other origins whose pages may connect.
    pub allowed: Vec<Origin>,
    /// Whether every peer is a proxy that reports the client's address.
    pub behind_proxy: bool,
}

pub(crate) struct Server {
    router: Router,
    /// Set at shutdown. Each WebSocket holds a receiver for as long as it is open.
    stopping: watch::Sender<bool>,
}

impl Server {
    /// Opens what the server needs, or says what is wrong with it.
    pub fn new(config: Config) -> Result<Self, String> {
        let stopping = watch::Sender::new(false);
        let (files, solo_play) = match config.site {
            Some(folder) => (site::router(folder)?, Router::new()),
            None => (assets::router(), solo_play(stopping.subscribe())),
        };
        let router = rooms::router(&config.data, stopping.subscribe())?
            .merge(solo_play)
            .layer(middleware::from_fn_with_state(Arc::from(config.allowed), origin::check))
            .route("/healthz", get("ok\n"))
            .fallback_service(files.layer(CompressionLayer::new()))
            .layer(middleware::map_response(headers::secure))
            .layer(middleware::from_fn(log))
            .layer(Extension(client::BehindProxy(config.behind_proxy)));
        Ok(Self { router, stopping })
    }

    /// Serves until `stop` resolves, then lets open connections finish.
    pub async fn run(self, listener: TcpListener, stop: impl Future<Output = ()>) -> io::Result<()> {
        let listener = listener.tap_io(|stream| {
            // Without this a small frame can wait 40 ms for an acknowledgement. It fails only on a dead socket.
            let _ = stream.set_nodelay(true);
        });
        let service = self.router.into_make_service_with_connect_info::<SocketAddr>();
        let mut stopping = self.stopping.subscribe();
        let serve = async {
            axum::serve(listener, service).with_graceful_shutdown(async move { stopped(&mut stopping).await }).await?;
            self.stopping.closed().await;
            Ok(())
        };
        let deadline = async {
            stop.await;
            tracing::info!("stopping");
            self.stopping.send_replace(true);
            tokio::time::sleep(GRACE).await;
        };
        tokio::select! {
            result = serve => result,
            () = deadline => Ok(()),
        }
    }
}

/// The work that the static site does on the player's own device.
fn solo_play(stopping: watch::Receiver<bool>) -> Router {
    let router = session::router(stopping);
    #[cfg(feature = "pdf")]
    let router = router.merge(printing::router());
    router
}

async fn stopped(stopping: &mut watch::Receiver<bool>) {
    let _ = stopping.wait_for(|stopping| *stopping).await;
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
