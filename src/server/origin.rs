//! Keeps other sites' pages from using this server through a visitor's browser.

use std::{fmt, str::FromStr, sync::Arc};

use axum::{
    extract::{Request, State},
    http::{HeaderMap, StatusCode, Uri, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

/// The scheme, host and port of a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    scheme: &'static str,
    host: String,
    port: u16,
}

impl FromStr for Origin {
    type Err = &'static str;

    /// Takes any address on the origin, as people paste the address of their site.
    fn from_str(address: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected an origin such as https://example.org";
        let uri: Uri = address.parse().map_err(|_| EXPECTED)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(EXPECTED),
        };
        let is_plain = |host: &&str| host.chars().all(|c| c.is_ascii_alphanumeric() || ".-_:[]".contains(c));
        let host = uri.host().filter(|host| !host.is_empty()).filter(is_plain).ok_or(EXPECTED)?;
        Ok(Self { scheme, host: host.to_ascii_lowercase(), port: uri.port_u16().unwrap_or(usual_port) })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}://{}:{}", self.scheme, self.host, self.port)
    }
}

pub(super) async fn check(State(allowed): State<Arc<[Origin]>>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    if admits(&allowed, headers) {
        return next.run(request).await;
    }
    let [origin, host] = [header::ORIGIN, header::HOST].map(|name| headers.get(name).and_then(|v| v.to_str().ok()));
    tracing::warn!(origin, host, "refused a page of another origin; --allow-origin admits one");
    (StatusCode::FORBIDDEN, "Pages of this origin may not use this server.\n").into_response()
}

fn admits(allowed: &[Origin], headers: &HeaderMap) -> bool {
    // Browsers always name the origin of a WebSocket or a POST; other programs act for nobody but themselves.
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let Some(origin) = origin.to_str().ok().and_then(|origin| origin.parse::<Origin>().ok()) else { return false };
    // A page can set neither header. A proxy that ends TLS hides the scheme, so the page's own is assumed.
    let mut own = ["host", "x-forwarded-host"].into_iter().filter_map(|name| {
        let host = headers.get(name)?.to_str().ok()?.split(',').next()?;
        format!("{}://{}", origin.scheme, host.trim()).parse::<Origin>().ok()
    });
    allowed.contains(&origin) || own.any(|own| own == origin)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admitted(headers: &[(&'static str, &str)]) -> bool {
        let headers = headers.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect();
        admits(&["https://Site.example/puzzles/".parse().unwrap()], &headers)
    }

    #[test]
    fn a_page_may_use_its_own_server_and_no_other() {
        for (origin, host, expected) in [
            ("http://localhost:7823", "localhost:7823", true),
            ("http://[::1]:7823", "[::1]:7823", true),
            ("https://play.example", "play.example", true),
            ("https://play.example", "PLAY.example:443", true),
            ("https://site.example", "play.example", true),
            ("http://site.example", "play.example", false),
            ("https://site.example:8443", "play.example", false),
            ("http://localhost:8000", "localhost:7823", false),
            ("https://play.example.other.example", "play.example", false),
            ("null", "null", false),
        ] {
            assert_eq!(admitted(&[("origin", origin), ("host", host)]), expected, "{origin} at {host}");
        }
    }

    #[test]
    fn a_proxy_may_report_the_host() {
        let proxied =
            |host| [("origin", "https://play.example"), ("host", "127.0.0.1:7823"), ("x-forwarded-host", host)];
        assert!(admitted(&proxied("play.example, inner.example")));
        assert!(!admitted(&proxied("other.example")));
    }

    #[test]
    fn what_is_no_origin_is_refused() {
        for text in ["", "*", "example.org", "https://*.example.org", "wss://example.org", "https://", "https://a;b"] {
            assert!(text.parse::<Origin>().is_err(), "{text}");
        }
    }
}
