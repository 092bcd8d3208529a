//! The security headers of every response.

use axum::{
    extract::State,
    http::{HeaderValue, header},
    response::Response,
};

use super::Origin;

/// The static site carries `policy.txt` in a meta tag, where `frame-ancestors` is not allowed.
pub(super) fn policy(framers: &[Origin]) -> HeaderValue {
    let framers: Vec<_> = framers.iter().map(Origin::to_string).collect();
    let ancestors = if framers.is_empty() { "'none'".to_owned() } else { framers.join(" ") };
    let policy = format!("frame-ancestors {ancestors}; {}", include_str!("policy.txt").trim());
    policy.parse().expect("an origin is printable ASCII")
}

pub(super) async fn secure(State(policy): State<HeaderValue>, mut response: Response) -> Response {
    response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    for (name, value) in [
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // With "no-referrer", browsers would blank the origin of our own POST requests.
        (header::REFERRER_POLICY, "same-origin"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
