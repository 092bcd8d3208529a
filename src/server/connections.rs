//! Accepting connections, and closing those that say nothing.

use std::{net::SocketAddr, pin::pin, time::Duration};

use axum::{Router, extract::ConnectInfo};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
    time,
};
use tower_http::timeout::RequestBodyTimeoutLayer;

use super::{limit_met, stopped};

/// For a request's head to arrive whole, also between requests, and for each part of its body.
pub(super) const PATIENCE: Duration = Duration::from_secs(20);
const RETRY_ACCEPT: Duration = Duration::from_millis(100);

/// Until the server stops. Each connection holds a clone of `stopping` for as long as it is open.
pub(super) async fn accept(
    listener: TcpListener,
    app: Router,
    patience: Duration,
    mut stopping: watch::Receiver<bool>,
) {
    let app = app.layer(RequestBodyTimeoutLayer::new(patience)).with_state(());
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = stopped(&mut stopping) => return,
        };
        match accepted {
            Ok((stream, peer)) => drop(tokio::spawn(serve(stream, peer, app.clone(), patience, stopping.clone()))),
            Err(error) if error.kind() == std::io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                limit_met("cannot take a connection; the limit on open files (ulimit -n) may be too low", &error);
                time::sleep(RETRY_ACCEPT).await;
            }
        }
    }
}

async fn serve(
    stream: TcpStream,
    peer: SocketAddr,
    app: Router,
    patience: Duration,
    mut stopping: watch::Receiver<bool>,
) {
    // Without this a small frame can wait 40 ms for an acknowledgement. It fails only on a dead socket.
    let _ = stream.set_nodelay(true);
    let app = TowerToHyperService::new(app);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(ConnectInfo(peer));
        app.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        () = stopped(&mut stopping) => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}

#[tokio::test]
async fn a_silent_or_half_sent_request_is_closed() {
    use std::io::{Read, Write};

    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (address, stopping) = (listener.local_addr().unwrap(), watch::Sender::new(false));
    let app = Router::new().route("/", axum::routing::post(|body: String| async { body }));
    tokio::spawn(accept(listener, app, Duration::from_millis(500), stopping.subscribe()));
    let head = "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 4\r\n\r\n";
    for (sent, answer) in [("", ""), (&head[..22], ""), (&format!("{head}ab"), "400"), (&format!("{head}abcd"), "200")]
    {
        let mut stream = std::net::TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(sent.as_bytes()).unwrap();
        let until_closed = tokio::task::spawn_blocking(move || {
            let mut response = String::new();
            stream.read_to_string(&mut response).map(|_| response)
        });
        let response = until_closed.await.unwrap().unwrap();
        assert_eq!(response.split(' ').nth(1).unwrap_or_default(), answer, "{sent:?}");
    }
}
