//! Keeps out other sites and other users of the machine.
//!
//! The token is the first part of every path. A cookie would not do: browsers send those to every port of a host, so
//! to any other user's server on this machine as well.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};

const REFUSAL: &str = "Open the whole address that `clockwork-tui gui` printed. It is new at each launch.\n";
const POLICY: &str =
    "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'";

pub(crate) struct Gate {
    hosts: [String; 2],
    token: String,
}

impl Gate {
    pub(crate) fn new(port: u16) -> std::io::Result<Self> {
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|error| std::io::Error::other(error.to_string()))?;
        let port = if port == 80 { String::new() } else { format!(":{port}") };
        let hosts = ["127.0.0.1", "localhost"].map(|host| format!("{host}{port}"));
        Ok(Self { hosts, token: format!("{:032x}", u128::from_be_bytes(secret)) })
    }

    pub(crate) fn address(&self) -> String {
        format!("http://{}/{}/", self.hosts[0], self.token)
    }

    pub(crate) fn token(&self) -> &str {
        &self.token
    }

    fn admits(&self, request: &Request) -> bool {
        let ours =
            |value: &HeaderValue, scheme: &str| self.hosts.iter().any(|host| *value == format!("{scheme}{host}"));
        let token = request.uri().path().split('/').nth(1).unwrap_or_default();
        request.headers().get(header::HOST).is_some_and(|host| ours(host, ""))
            && request.headers().get_all(header::ORIGIN).iter().all(|origin| ours(origin, "http://"))
            // Digests, so that the time taken says nothing of how much of a guess was right.
            && Sha256::digest(token) == Sha256::digest(&self.token)
    }
}

pub(crate) async fn check(State(gate): State<Arc<Gate>>, request: Request, next: Next) -> Response {
    let mut response =
        if gate.admits(&request) { next.run(request).await } else { (StatusCode::FORBIDDEN, REFUSAL).into_response() };
    let headers = response.headers_mut();
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}
