//! The security headers of every response.

use axum::{
    http::{HeaderValue, header},
    response::Response,
};

/// The static site carries `policy.txt` in a meta tag, where `frame-ancestors` is not allowed.
const POLICY: &str = concat!("frame-ancestors 'none'; ", include_str!("policy.txt"));

pub(super) async fn secure(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // With "no-referrer", browsers would blank the origin of our own POST requests.
        (header::REFERRER_POLICY, "same-origin"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
