//! The files of `web/`, embedded by `build.rs`.

use axum::{
    Router,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};

include!(concat!(env!("OUT_DIR"), "/web.rs"));

/// If the static site was once served at this address, its service worker would answer in our place for ever.
const RETIRE_SERVICE_WORKER: &[u8] = b"oninstall = () => skipWaiting(); onactivate = () => registration.unregister();";

pub(super) fn router() -> Router {
    Router::new().fallback(get(serve))
}

async fn serve(uri: Uri, headers: HeaderMap) -> Response {
    let path = if uri.path() == "/" { "/index.html" } else { uri.path() };
    let mut files = FILES.iter().chain(&[("/sw.js", RETIRE_SERVICE_WORKER)]);
    let Some(&(_, bytes)) = files.find(|(name, _)| *name == path) else {
        return (StatusCode::NOT_FOUND, "There is nothing at this address.\n").into_response();
    };
    let caching = [(header::ETAG, format!("W/\"{VERSION}\"")), (header::CACHE_CONTROL, "no-cache".to_owned())];
    if headers.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()).is_some_and(|t| t.contains(VERSION)) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    (caching, [(header::CONTENT_TYPE, media_type(path).unwrap_or("application/octet-stream"))], bytes).into_response()
}

fn media_type(path: &str) -> Option<&'static str> {
    Some(match path.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "woff2" => "font/woff2",
        _ => return None,
    })
}

#[test]
fn every_embedded_file_has_a_media_type() {
    assert!(FILES.iter().any(|(path, _)| *path == "/host/index.js"));
    for (path, _) in FILES {
        assert!(media_type(path).is_some(), "{path}");
    }
}
