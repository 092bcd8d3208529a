//! The files of `web/`: embedded, or in a debug build read from disk.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use axum::{
    Router,
    extract::State,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use rust_embed::Embed;

use super::rooms::RoomService;

#[derive(Embed)]
#[folder = "web"]
#[exclude = "*.d.ts"]
#[exclude = ".*"]
#[exclude = "*/.*"]
#[exclude = "sw.js"]
struct Web;

/// If the static site was once served at this address, its service worker would answer in our place for ever.
const RETIRE_SERVICE_WORKER: &str = "oninstall = () => skipWaiting(); onactivate = () => registration.unregister();";

const LANGUAGES: &str = include_str!(concat!(env!("OUT_DIR"), "/languages.js"));

/// Tells `web/host/index.js` not to offer rooms.
const NO_ROOMS_TAG: &str = r#"<meta name="quadrille-no-rooms">"#;

/// Changes whenever any of the files does.
pub(super) fn version() -> String {
    let files: Vec<_> = Web::iter().filter_map(|path| Some(Web::get(&path)?.metadata.sha256_hash())).collect();
    tag((files, LANGUAGES))
}

fn tag(contents: impl Hash) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(contents))
}

pub(super) fn router(rooms: RoomService) -> Router {
    let script = |code: &'static str| get(([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], code));
    Router::new()
        .route("/sw.js", script(RETIRE_SERVICE_WORKER))
        .route("/shell/languages.js", script(LANGUAGES))
        .fallback(get(serve))
        .with_state(rooms)
}

async fn serve(State(rooms): State<RoomService>, uri: Uri, headers: HeaderMap) -> Response {
    let path = if uri.path() == "/" { "index.html" } else { uri.path().trim_start_matches('/') };
    let Some(file) = Web::get(path) else {
        return (StatusCode::NOT_FOUND, "There is nothing at this address.\n").into_response();
    };
    if path == "index.html" && !rooms.is_open() {
        let page = String::from_utf8_lossy(&file.data).replacen("</head>", &format!("{NO_ROOMS_TAG}</head>"), 1);
        return ([(header::CACHE_CONTROL, "no-store")], Html(page)).into_response();
    }
    let tag = tag(file.metadata.sha256_hash());
    let caching = [(header::ETAG, format!("W/\"{tag}\"")), (header::CACHE_CONTROL, "no-cache".to_owned())];
    let known_tags = headers.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    if known_tags.is_some_and(|tags| tags.contains(&tag)) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let media_type = file.metadata.mimetype();
    let charset = if media_type.starts_with("text/") { "; charset=utf-8" } else { "" };
    (caching, [(header::CONTENT_TYPE, format!("{media_type}{charset}"))], file.data).into_response()
}

#[test]
fn every_file_has_a_media_type_and_nothing_else_is_served() {
    assert!(Web::get("host/index.js").is_some());
    assert!(Web::get("../Cargo.toml").is_none() && Web::get("host/wasm/core.d.ts").is_none());
    for path in Web::iter() {
        assert_ne!(Web::get(&path).unwrap().metadata.mimetype(), "application/octet-stream", "{path}");
    }
}
