//! `POST /scan`: a picture, answered with what the reader makes of it. `POST /scan/pages`: a PDF, answered with
//! pictures of some of its pages. Nothing of either is kept.

use std::{
    env,
    io::{self, Read, Write},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use axum::{
    Router,
    body::{self, Body, Bytes},
    extract::{DefaultBodyLimit, Query, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::post,
};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::Semaphore;

use super::jobs::Pool;
use crate::{basics::SEARCH_TIME, scan};

/// The app sends a picture that it has shrunk.
const MAX_PICTURE_BYTES: usize = 8 << 20;
const MOST_PICTURES: usize = 2;
/// A PDF is held in memory from its first byte, so only a few may be on their way at once.
static PDFS: Semaphore = Semaphore::const_new(4);
const UPLOAD_TIME: Duration = Duration::from_secs(60);
const DRAWING_TIME: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
struct Hints {
    /// x and y of the grid's four corners, apart by commas.
    #[serde(default)]
    corners: String,
    /// Whether the picture is a page of a PDF.
    #[serde(default)]
    document: bool,
}

/// As for `scan::draw_for_app`.
#[derive(Deserialize)]
struct DrawPages {
    first: usize,
    count: usize,
    side: u16,
}

pub(super) fn router() -> Router {
    let read = post(read).layer(DefaultBodyLimit::max(MAX_PICTURE_BYTES));
    let draw = post(draw).with_state(Pool::new(1, DRAWING_TIME));
    Router::new().route("/scan", read).route("/scan/pages", draw).with_state(Pool::new(MOST_PICTURES, SEARCH_TIME))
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
        Ok(picture) => scan::read_for_app(picture.width(), picture.height(), picture.as_raw(), corners, hints.document),
        Err(error) => json!({ "error": error }).to_string(),
    });
    match reading.await {
        Some(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        None => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

async fn draw(State(pool): State<Pool>, Query(pages): Query<DrawPages>, pdf: Body) -> Response {
    let _turn = PDFS.acquire().await;
    let pdf = match tokio::time::timeout(UPLOAD_TIME, body::to_bytes(pdf, scan::MOST_BYTES)).await {
        Ok(Ok(pdf)) => pdf,
        Ok(Err(_)) => return StatusCode::PAYLOAD_TOO_LARGE.into_response(),
        Err(_) => return StatusCode::REQUEST_TIMEOUT.into_response(),
    };
    match pool.run(move |should_stop| pages.in_child(&pdf, should_stop)).await {
        Some(Ok(answer)) => ([(header::CONTENT_TYPE, "application/octet-stream")], answer).into_response(),
        _ => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

impl DrawPages {
    /// A PDF can ask for any amount of time and memory, and the renderer cannot be interrupted. A process can be.
    fn in_child(&self, pdf: &[u8], should_stop: &dyn Fn() -> bool) -> io::Result<Vec<u8>> {
        let mut command = Command::new(env::current_exe()?);
        command.arg("draw-pages").args([self.first, self.count, self.side.into()].map(|number| number.to_string()));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (mut input, mut output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let mut answer = Vec::new();
        let is_stopped = thread::scope(|scope| {
            let exchange = scope.spawn(|| {
                let written = input.write_all(pdf);
                drop(input);
                written.and_then(|()| output.read_to_end(&mut answer))
            });
            while !exchange.is_finished() {
                if should_stop() {
                    return child.kill().is_ok();
                }
                thread::sleep(Duration::from_millis(10));
            }
            false
        });
        let why = if is_stopped { "slow" } else { "pdf" };
        Ok(if child.wait()?.success() { answer } else { format!("{}\n", json!({ "error": why })).into() })
    }
}
