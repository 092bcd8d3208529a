//! `--site`: the static site, served from its folder and pointed at this server's rooms.

use std::{fs, path::PathBuf};

use axum::{
    Router,
    extract::State,
    http::{HeaderValue, StatusCode, Uri, header},
    middleware,
    response::{Html, Response},
    routing::get,
};
use tower_http::services::ServeDir;

use super::rooms::RoomService;

const ROOMS_TAG: &str = r#"<meta name="quadrille-rooms" content=""#;

pub(super) fn router(folder: PathBuf, rooms: RoomService) -> Result<Router, String> {
    let index = folder.join("index.html");
    let page = fs::read_to_string(&index).map_err(|error| format!("cannot read {}: {error}", index.display()))?;
    if with_own_rooms(&page).is_none() {
        return Err(format!("{} is not a Quadrille site: `cargo xtask site` builds one", folder.display()));
    }
    Ok(Router::new()
        .route("/", get(front_page))
        .route("/index.html", get(front_page))
        .with_state((index, rooms))
        .fallback_service(ServeDir::new(folder).precompressed_gzip())
        .layer(middleware::map_response(cache)))
}

/// Read anew each time, so that the site can be replaced while the server runs.
async fn front_page(State((index, rooms)): State<(PathBuf, RoomService)>) -> Result<Html<String>, StatusCode> {
    let page = tokio::fs::read_to_string(index).await.ok();
    let page = if rooms.is_open() { page.as_deref().and_then(with_own_rooms) } else { page };
    page.map(Html).ok_or(StatusCode::SERVICE_UNAVAILABLE)
}

fn with_own_rooms(page: &str) -> Option<String> {
    let (before, rest) = page.split_once(ROOMS_TAG)?;
    let (_, after) = rest.split_once('"')?;
    Some(format!("{before}{ROOMS_TAG}rooms/\"{after}"))
}

/// What lies under `v/` is named by its contents, and never changes.
async fn cache(uri: Uri, mut response: Response) -> Response {
    let lasts = uri.path().starts_with("/v/") && response.status().as_u16() < 400;
    let rule = if lasts { "public, max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(rule));
    response
}
