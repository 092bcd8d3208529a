//! Printing for the app. It takes an order as JSON, and speaks the language that the request accepts.

use std::{convert::Infallible, time::Duration};

use axum::{
    Router,
    body::Body,
    extract::{DefaultBodyLimit, State},
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
    routing::post,
};
use tokio::sync::mpsc;

use super::jobs::Pool;
use crate::{
    basics::Error,
    print::{self, News},
    text::Language,
};

const MAX_ORDER_BYTES: usize = 8 << 20;
const MOST_BOOKS: usize = 16;

pub(super) fn router() -> Router {
    Router::new()
        .route("/print/live", post(book))
        .layer(DefaultBodyLimit::max(MAX_ORDER_BYTES))
        .with_state(Pool::new(MOST_BOOKS, Duration::MAX))
}

fn language(headers: &HeaderMap) -> Language {
    headers.get(header::ACCEPT_LANGUAGE).and_then(|tag| Language::from_tag(tag.to_str().ok()?)).unwrap_or_default()
}

/// A line for each piece of news as it comes, and then the PDF, or a line "refused" with the reason.
async fn book(State(pool): State<Pool>, headers: HeaderMap, order: String) -> Response {
    let (sender, mut parts) = mpsc::unbounded_channel::<Vec<u8>>();
    let listener = sender.clone();
    let work = pool.run(move |cancelled| {
        let tell = |news: News| _ = sender.send(format!("{news}\n").into());
        let refusal = |error: Error| format!("refused {}\n", error.sentence(language(&headers))).into();
        _ = sender.send(print::fulfil(&order, cancelled, &tell).unwrap_or_else(refusal));
    });
    tokio::spawn(async move {
        tokio::select! {
            _ = work => {}
            () = listener.closed() => {}
        }
    });
    let body = futures_util::stream::poll_fn(move |cx| parts.poll_recv(cx).map(|part| part.map(Ok::<_, Infallible>)));
    ([(header::CONTENT_TYPE, "application/octet-stream")], Body::from_stream(body)).into_response()
}
