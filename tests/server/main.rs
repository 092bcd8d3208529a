//! `quadrille serve` as a process: starting, stopping, and what it sends.

#![cfg(feature = "server")]

mod sessions;
mod storage;
mod support;

use std::{
    fs,
    io::{BufRead, BufReader},
    net::{TcpListener, TcpStream},
};

use support::{Server, refusal};

#[test]
fn files_are_compressed_revalidated_and_under_a_strict_policy() {
    let server = Server::start(&[]);
    assert_eq!(server.get("/healthz", "").status, 200);
    let script = server.get("/host/index.js", "");
    assert_eq!(script.body, fs::read("web/host/index.js").unwrap());
    assert_eq!(script.header("content-type"), "text/javascript; charset=utf-8");
    assert_eq!(script.header("cache-control"), "no-cache");
    let policy = server.get("/", "").header("content-security-policy").to_owned();
    assert!(policy.contains("default-src 'none'") && !policy.contains("'unsafe-"), "{policy}");

    let compressed = server.get("/host/index.js", "Accept-Encoding: gzip\r\n");
    assert_eq!(compressed.header("content-encoding"), "gzip");
    assert!(compressed.body.len() < script.body.len());
    assert_eq!(server.get("/host/index.js", &format!("If-None-Match: {}\r\n", script.header("etag"))).status, 304);
    assert_eq!(server.get("/host/index.js", "If-None-Match: \"old\"\r\n").status, 200);
    assert_eq!(server.get("/missing.js", "").status, 404);
}

#[test]
fn a_site_is_pointed_at_our_rooms_and_only_its_own_files_are_served() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("v/1")).unwrap();
    fs::write(site.join("index.html"), r#"<meta name="quadrille-rooms" content=""><p>"#).unwrap();
    fs::write(site.join("v/1/core.wasm"), "core").unwrap();
    fs::write(folder.path().join("beside.txt"), "private").unwrap();
    let server = Server::start(&["--site", site.to_str().unwrap()]);

    let page = server.get("/", "");
    assert_eq!(page.body, br#"<meta name="quadrille-rooms" content="rooms/"><p>"#);
    assert_eq!(page.header("cache-control"), "no-cache");
    let module = server.get("/v/1/core.wasm", "");
    assert_eq!(module.header("content-type"), "application/wasm");
    assert!(module.header("cache-control").contains("immutable"));
    for path in ["/v/2/core.wasm", "/../beside.txt", "/%2e%2e/beside.txt", "/session"] {
        let missing = server.get(path, "");
        assert_eq!((missing.status, missing.header("cache-control")), (404, "no-cache"), "{path}");
    }
}

#[test]
fn only_the_origins_that_are_named_may_frame_it() {
    let ancestors =
        |args| Server::start(args).get("/", "").header("content-security-policy").split(';').next().unwrap().to_owned();
    assert_eq!(ancestors(&[]), "frame-ancestors 'none'");
    assert_eq!(
        ancestors(&["--allow-frame", "https://Paper.example/puzzles", "--allow-frame", "http://localhost:4000"]),
        "frame-ancestors https://paper.example:443 http://localhost:4000"
    );
}

#[cfg(unix)]
#[test]
fn a_low_limit_on_open_files_is_raised_or_else_logged() {
    let crowd = |server: &Server| (0..100).map(|_| TcpStream::connect(&server.address).unwrap()).collect::<Vec<_>>();
    let server = Server::start_after("ulimit -S -n 64");
    let _phones = crowd(&server);
    assert_eq!(server.get("/healthz", "").status, 200);
    let mut server = Server::start_after("ulimit -n 64");
    let _phones = crowd(&server);
    let mut log = BufReader::new(server.process.stderr.take().unwrap()).lines();
    assert!(log.any(|line| line.unwrap().contains("open files")));
}

#[test]
fn what_keeps_it_from_starting_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    assert!(refusal(&["--port", &port]).contains(&format!("port {port} is in use")));
    assert!(refusal(&["--port", "0", "--site", "nowhere"]).contains("nowhere"));
    assert!(refusal(&["--port", "0", "--site", "web"]).contains("cargo xtask site"));
    assert!(refusal(&["--port", "0", "--allow-origin", "example.org"]).contains("https://example.org"));
}

#[cfg(feature = "pdf")]
#[test]
fn a_print_order_is_refused_in_its_language_and_from_another_origin() {
    let server = Server::start(&[]);
    let refusal = |tag| server.post("/print/live", &format!("Accept-Language: {tag}\r\n"), "{").body;
    assert!(refusal("en").starts_with(b"refused "));
    assert_ne!(refusal("en"), refusal("fr"));
    assert_eq!(server.post("/print/live", "Origin: https://other.example\r\n", "{").status, 403);
}
