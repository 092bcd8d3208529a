//! The WebSocket behind which a tab's core runs.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async,
    tungstenite::{Error, Message, client::IntoClientRequest},
};

use crate::support::Server;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// The socket, or the status with which it was refused.
async fn connect(server: &Server, path: &str, origin: Option<&str>) -> Result<Socket, u16> {
    let mut request = format!("ws://{}{path}", server.address).into_client_request().unwrap();
    if let Some(origin) = origin {
        request.headers_mut().insert("origin", origin.parse().unwrap());
    }
    match connect_async(request).await {
        Ok((socket, _)) => Ok(socket),
        Err(Error::Http(response)) => Err(response.status().as_u16()),
        Err(error) => panic!("{error}"),
    }
}

async fn open(server: &Server) -> Socket {
    let mut socket = connect(server, "/session", None).await.unwrap();
    let version = socket.next().await.unwrap().unwrap().into_text().unwrap();
    assert!(version.len() == 16 && u64::from_str_radix(&version, 16).is_ok(), "{version}");
    socket
}

async fn frame(socket: &mut Socket) -> Value {
    serde_json::from_str(socket.next().await.unwrap().unwrap().to_text().unwrap()).unwrap()
}

fn start(route: &str, saves: Value) -> Message {
    let start = json!({
        "route": route, "resume": "", "saves": saves, "languages": ["en"], "address": "http://127.0.0.1/",
        "rooms": true, "visible": true, "seed": [1, 2],
    });
    Message::text(json!({"seq": 1, "now": 0, "today": "2026-01-01", "event": {"start": start}}).to_string())
}

#[tokio::test]
async fn a_job_answers_with_a_frame_of_its_own() {
    let server = Server::start(&[]);
    let mut socket = open(&server).await;
    socket.send(start("kakuro/level/1", json!([]))).await.unwrap();
    assert_eq!(frame(&mut socket).await["seq"], 1);
    let board = frame(&mut socket).await;
    assert!(board["seq"].is_null() && board["html"].as_str().unwrap().contains("gridcell"), "{board}");
}

#[tokio::test]
async fn the_largest_save_is_taken_and_a_larger_message_is_not() {
    let server = Server::start(&[]);
    let mut socket = open(&server).await;
    socket.send(start("", json!([["other", "é".repeat(5 << 20)]]))).await.unwrap();
    assert_eq!(frame(&mut socket).await["seq"], 1);

    // The server may hang up before all of it is sent.
    let _ = socket.send(Message::text(" ".repeat((32 << 20) + 1))).await;
    assert!(!matches!(socket.next().await, Some(Ok(Message::Text(_)))));
    open(&server).await;
}

#[tokio::test]
async fn tabs_are_limited_and_a_closed_one_frees_its_place() {
    let server = Server::start(&["--log", "quiet"]);
    let mut tabs = Vec::new();
    for _ in 0..200 {
        tabs.push(connect(&server, "/session", None).await.unwrap());
    }
    assert_eq!(connect(&server, "/session", None).await.err(), Some(503));
    let mut last = tabs.pop().unwrap();
    last.close(None).await.unwrap();
    while last.next().await.is_some() {}
    open(&server).await;
}

#[tokio::test]
async fn only_our_own_pages_and_the_allowed_may_connect() {
    let server = Server::start(&["--allow-origin", "https://site.example"]);
    let own = format!("http://{}", server.address);
    for path in ["/session", "/rooms/BCDFGH"] {
        for (origin, refusal) in [(&*own, None), ("https://site.example", None), ("https://other.example", Some(403))] {
            assert_eq!(connect(&server, path, Some(origin)).await.err(), refusal, "{origin} at {path}");
        }
    }
}

#[cfg(unix)]
#[tokio::test]
async fn told_to_stop_it_asks_tabs_to_come_back_and_leaves_a_log_without_room_codes() {
    let mut server = Server::start(&[]);
    let mut socket = open(&server).await;
    drop(connect(&server, "/rooms/BCDFGH", None).await.unwrap());
    let terminate = format!("kill -TERM {}", server.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &terminate]).status().unwrap().success());

    let Some(Ok(Message::Close(Some(farewell)))) = socket.next().await else { panic!("no farewell") };
    assert_eq!(u16::from(farewell.code), 1012);
    assert!(server.process.wait().unwrap().success());
    let log = std::io::read_to_string(server.process.stderr.take().unwrap()).unwrap();
    let entries: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(entries.iter().any(|entry| entry["path"] == "/rooms/" && entry["status"] == 101), "{log}");
    assert!(!log.contains("BCDFGH"));
}
