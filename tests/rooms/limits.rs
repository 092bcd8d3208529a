use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::{CODE, Server, objection, server};

async fn answer(server: &Server, code: &str, address: &str, hello: Value) -> Value {
    let mut client = server.connect(code, &[("x-forwarded-for", address)]).await.unwrap();
    client.send(hello).await;
    client.read().await
}

#[tokio::test]
async fn a_bad_greeting_is_told_why() {
    let (server, _data) = server();
    server.join(CODE, json!({"open": true, "name": "Ana"})).await;
    for (code, hello, reason) in [
        ("ZZZZZZ", json!({"version": 1, "name": "Bo"}), "no-such-room"),
        (CODE, json!({"version": 1, "open": true, "name": "Bo"}), "code-taken"),
        (CODE, json!({"version": 2}), "version"),
        (CODE, json!("start"), "bad-message"),
        (CODE, json!({"version": 1, "name": "x".repeat(21)}), "bad-name"),
        (CODE, json!({"version": 1, "name": " \u{200b}"}), "bad-name"),
        (CODE, json!({"version": 1, "name": "Bo\u{202e}"}), "bad-name"),
        ("ZZZZZZ", json!({"version": 1, "open": true}), "bad-name"),
        (CODE, json!({"version": 1, "padding": "x".repeat(64 << 10)}), "bad-message"),
    ] {
        assert_eq!(answer(&server, code, "192.0.2.1", hello).await, json!({"closed": reason}));
    }
    server.join(CODE, json!({"name": "Ž".repeat(20)})).await;
}

#[tokio::test]
async fn a_misspelt_code_and_another_origin_get_no_socket() {
    let (server, _data) = server();
    for (code, headers, status) in [("bcdfgh", &[][..], 404), (CODE, &[("origin", "https://other.example")], 403)] {
        let Err(Error::Http(response)) = server.connect(code, headers).await else { panic!("{code} was let in") };
        assert_eq!(response.status(), status);
    }
}

#[tokio::test]
async fn wrong_codes_shut_an_address_out_but_cost_nobody_a_seat() {
    let (server, _data) = server();
    let token = server.join(CODE, json!({"open": true, "name": "Ana"})).await.state["token"].clone();
    let (visit, blocked) = (json!({"version": 1}), json!({"closed": "too-many-attempts"}));
    let mut tries = 0;
    // Both in one breath, since a try comes free every few seconds.
    while answer(&server, "ZZZZZZ", "192.0.2.1", visit.clone()).await != blocked
        || answer(&server, CODE, "192.0.2.1", visit.clone()).await != blocked
    {
        tries += 1;
        assert!(tries < 80);
    }
    assert!(tries >= 60);
    assert_eq!(answer(&server, CODE, "192.0.2.1", json!({"version": 1, "token": token})).await["state"]["you"], 0);
    assert!(answer(&server, CODE, "192.0.2.2", visit).await["state"].is_object());
}

#[tokio::test]
async fn a_client_that_sends_too_fast_is_dropped_and_the_others_hear_none_of_it() {
    let (server, _data) = server();
    let mut players = server.seat::<2>(CODE, "off").await;

    let mut hasty = server.join(CODE, json!({})).await;
    for _ in 0..400 {
        hasty.socket.feed(Message::text("\"rematch\"")).await.unwrap();
    }
    hasty.socket.flush().await.unwrap();
    while objection(&mut hasty).await != json!({"closed": "too-fast"}) {}
    let mut heard = 1;
    while players[0].read().await["state"]["watchers"] != 0 {
        heard += 1;
    }
    assert!(heard <= 3, "{heard}");
}
