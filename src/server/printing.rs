//! `POST /print`: an order as JSON, answered with a PDF, or with the reason in the language that the request accepts.

use axum::{
    Router,
    extract::{DefaultBodyLimit, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::post,
};

use super::jobs::Pool;
use crate::{print, text::Language};

const MAX_ORDER_BYTES: usize = 8 << 20;

pub(super) fn router() -> Router {
    let print = post(fulfil).layer(DefaultBodyLimit::max(MAX_ORDER_BYTES));
    Router::new().route("/print", print).with_state(Pool::per_core(1))
}

async fn fulfil(State(pool): State<Pool>, headers: HeaderMap, order: String) -> Response {
    let language = headers.get(header::ACCEPT_LANGUAGE).and_then(|tag| Language::from_tag(tag.to_str().ok()?));
    match pool.run(move |cancelled| print::fulfil(&order, cancelled)).await {
        Some(Ok(book)) => ([(header::CONTENT_TYPE, "application/pdf")], book).into_response(),
        Some(Err(error)) => {
            (StatusCode::UNPROCESSABLE_ENTITY, error.sentence(language.unwrap_or_default())).into_response()
        }
        None => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
