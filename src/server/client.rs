//! Who is asking, for limits that count by address.

use std::net::{IpAddr, SocketAddr};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::{HeaderMap, StatusCode, request::Parts},
};

/// The address of the client: the peer, or whoever a trusted proxy says that it speaks for.
pub(super) struct Client(pub IpAddr);

/// Whether every peer is a proxy. One on this machine is always trusted.
#[derive(Clone, Copy)]
pub(super) struct BehindProxy(pub bool);

impl<S: Sync> FromRequestParts<S> for Client {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, StatusCode> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
        let behind_proxy = matches!(parts.extensions.get(), Some(BehindProxy(true)));
        Ok(Self(address(peer.ip().to_canonical(), behind_proxy, &parts.headers)))
    }
}

fn address(peer: IpAddr, behind_proxy: bool, headers: &HeaderMap) -> IpAddr {
    // Only the last entry is the proxy's own; the client can write the ones before it.
    let forwarded = || {
        let entries = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        let entry = entries.rsplit(',').next()?.trim();
        // Some proxies add the client's port.
        entry.parse().map(|with_port: SocketAddr| with_port.ip()).or(entry.trim_matches(['[', ']']).parse()).ok()
    };
    (behind_proxy || peer.is_loopback()).then(forwarded).flatten().unwrap_or(peer).to_canonical()
}

#[test]
fn only_a_proxy_can_name_the_client() {
    let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), "192.0.2.1, 192.0.2.2".parse().unwrap())]);
    let seen = |peer: &str, behind_proxy| address(peer.parse().unwrap(), behind_proxy, &headers).to_string();
    assert_eq!(seen("127.0.0.1", false), "192.0.2.2");
    assert_eq!(seen("192.0.2.9", true), "192.0.2.2");
    assert_eq!(seen("192.0.2.9", false), "192.0.2.9");
}

#[test]
fn a_port_is_no_part_of_the_address() {
    for (entry, client) in [
        ("192.0.2.1:4711", "192.0.2.1"),
        ("[2001:db8::1]:4711", "2001:db8::1"),
        ("[2001:db8::1]", "2001:db8::1"),
        ("2001:db8::1", "2001:db8::1"),
        ("[::ffff:192.0.2.1]:4711", "192.0.2.1"),
        ("unknown", "127.0.0.1"),
    ] {
        let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), entry.parse().unwrap())]);
        assert_eq!(address([127, 0, 0, 1].into(), false, &headers).to_string(), client);
    }
}
