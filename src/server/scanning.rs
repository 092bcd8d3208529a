//! `POST /scan`: a picture, answered with what the reader makes of it. Nothing of it is kept.

use axum::{
    Router,
    body::Bytes,
    extract::{DefaultBodyLimit, Query, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::post,
};
use serde::Deserialize;

use super::jobs::Pool;
use crate::{basics::SEARCH_TIME, scan};

/// The app sends a picture that it has shrunk.
const MAX_PICTURE_BYTES: usize = 8 << 20;
const MOST_PICTURES: usize = 2;

#[derive(Deserialize)]
struct Hints {
    /// x and y of the grid's four corners, apart by commas.
    #[serde(default)]
    corners: String,
}

pub(super) fn router() -> Router {
    let read = post(read).layer(DefaultBodyLimit::max(MAX_PICTURE_BYTES));
    Router::new().route("/scan", read).with_state(Pool::new(MOST_PICTURES, SEARCH_TIME))
}

async fn read(State(pool): State<Pool>, Query(hints): Query<Hints>, file: Bytes) -> Response {
    let numbers =
        hints.corners.split_terminator(',').map(|number| number.parse().ok().filter(|at: &f32| at.is_finite()));
    let corners = match numbers.collect::<Option<Vec<_>>>().map(<[f32; 8]>::try_from) {
        Some(Ok(corners)) => Some(corners),
        Some(Err(numbers)) if numbers.is_empty() => None,
        _ => return (StatusCode::BAD_REQUEST, "`corners` takes eight numbers, apart by commas.\n").into_response(),
    };
    let reading = pool.run(move |_| match scan::decode(&file) {
        Ok(picture) => scan::read_for_app(picture.width(), picture.height(), picture.as_raw(), corners),
        Err(error) => serde_json::json!({ "error": error }).to_string(),
    });
    match reading.await {
        Some(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        None => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
