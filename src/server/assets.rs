//! The files of `web/`: embedded by `build.rs`, or in a debug build read from disk.

use axum::{
    Router,
    body::Bytes,
    extract::State,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{Html, IntoResponse, Response},
    routing::get,
};

pub(super) use files::version;

use super::rooms::RoomService;

#[cfg(not(debug_assertions))]
mod files {
    include!(concat!(env!("OUT_DIR"), "/web.rs"));

    pub fn version() -> String {
        VERSION.into()
    }

    #[cfg(test)]
    pub fn paths() -> Vec<String> {
        FILES.iter().map(|&(path, _)| path.into()).collect()
    }

    pub fn read(path: &str) -> Option<&'static [u8]> {
        FILES.iter().find(|(name, _)| *name == path).map(|&(_, bytes)| bytes)
    }
}

#[cfg(debug_assertions)]
mod files {
    use std::{
        fs,
        hash::{DefaultHasher, Hash, Hasher},
    };

    const WEB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web");

    pub fn version() -> String {
        let mut hasher = DefaultHasher::new();
        for path in paths() {
            fs::metadata(format!("{WEB}{path}")).and_then(|file| file.modified()).ok().hash(&mut hasher);
        }
        format!("{:016x}", hasher.finish())
    }

    pub fn paths() -> Vec<String> {
        let (mut paths, mut unvisited) = (Vec::new(), vec![String::new()]);
        while let Some(path) = unvisited.pop() {
            match fs::read_dir(format!("{WEB}{path}")) {
                Ok(folder) => {
                    unvisited.extend(folder.flatten().map(|entry| format!("{path}/{}", entry.file_name().display())))
                }
                Err(_) if path.contains("/.") || path.ends_with(".d.ts") => {}
                Err(_) => paths.push(path),
            }
        }
        paths
    }

    pub fn read(path: &str) -> Option<Vec<u8>> {
        paths().iter().any(|known| known == path).then(|| fs::read(format!("{WEB}{path}")).ok())?
    }
}

/// If the static site was once served at this address, its service worker would answer in our place for ever.
const RETIRE_SERVICE_WORKER: &[u8] = b"oninstall = () => skipWaiting(); onactivate = () => registration.unregister();";

/// Tells `web/host/index.js` not to offer rooms.
const NO_ROOMS_TAG: &str = r#"<meta name="quadrille-no-rooms">"#;

pub(super) fn router(rooms: RoomService) -> Router {
    Router::new().fallback(get(serve)).with_state(rooms)
}

async fn serve(State(rooms): State<RoomService>, uri: Uri, headers: HeaderMap) -> Response {
    let path = if uri.path() == "/" { "/index.html" } else { uri.path() };
    let bytes = if path == "/sw.js" { Some(RETIRE_SERVICE_WORKER.into()) } else { files::read(path).map(Bytes::from) };
    let Some(bytes) = bytes else {
        return (StatusCode::NOT_FOUND, "There is nothing at this address.\n").into_response();
    };
    if path == "/index.html" && !rooms.is_open() {
        let page = String::from_utf8_lossy(&bytes).replacen("</head>", &format!("{NO_ROOMS_TAG}</head>"), 1);
        return ([(header::CACHE_CONTROL, "no-store")], Html(page)).into_response();
    }
    let version = version();
    let caching = [(header::ETAG, format!("W/\"{version}\"")), (header::CACHE_CONTROL, "no-cache".to_owned())];
    let known_tags = headers.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    if known_tags.is_some_and(|tags| tags.contains(&version)) {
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
fn every_file_has_a_media_type_and_nothing_else_is_served() {
    assert!(files::read("/host/index.js").is_some() && files::read("/../Cargo.toml").is_none());
    for path in files::paths() {
        assert!(media_type(&path).is_some(), "{path}");
    }
}
