//! How the requests since the last action began have ended.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Instant;

use serde_json::Value;

use super::traffic::Request;

/// An action that makes more requests than this is judged by the first of them.
const MOST_KEPT: usize = 500;

/// A script's request, or a frame's for its document.
#[derive(Clone, Debug)]
pub struct Exchange {
    pub method: String,
    /// Without its query, which may hold a token.
    pub url: String,
    pub started: Instant,
    pub is_document: bool,
    /// Tells one body from another, and keeps none of it. Absent if the browser did not pass the body on.
    pub body_hash: Option<u64>,
    pub ending: Ending,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// Or given up by the page itself.
    Open,
    Status(u64),
    /// With the browser's name for why no answer came.
    Broken(String),
}

impl Exchange {
    pub fn writes(&self) -> bool {
        !matches!(self.method.as_str(), "GET" | "HEAD" | "OPTIONS")
    }
}

/// `request` is the browser's account of one.
pub(super) fn body_hash(request: &Value) -> Option<u64> {
    let body = request["postData"].as_str().or((request["hasPostData"] != true).then_some(""))?;
    let mut hasher = DefaultHasher::new();
    // The parts of a form are divided by a line that is made up anew each time.
    let boundary = body.lines().next().filter(|line| line.starts_with("--"));
    body.lines()
        .filter(|line| boundary.is_none_or(|one| !line.starts_with(one)))
        .for_each(|line| line.hash(&mut hasher));
    Some(hasher.finish())
}

/// Each with its request's id.
#[derive(Default)]
pub(super) struct Exchanges(Vec<(String, Exchange)>);

impl Exchanges {
    /// A request that is sent on to another address keeps its id, and stays the write that it began as.
    pub(crate) fn started(&mut self, id: &str, request: &Request, is_document: bool, body_hash: Option<u64>) {
        if self.0.len() < MOST_KEPT && !self.0.iter().any(|(known, _)| known == id) {
            let (method, url) = (request.method.clone(), request.url.clone());
            let exchange =
                Exchange { method, url, started: request.started, is_document, body_hash, ending: Ending::Open };
            self.0.push((id.to_owned(), exchange));
        }
    }

    /// The first word on it stands: a body may break off after its status has come.
    pub(crate) fn ended(&mut self, id: &str, ending: Ending) {
        let open = self.0.iter_mut().find(|(known, exchange)| known == id && exchange.ending == Ending::Open);
        if let Some((_, exchange)) = open {
            exchange.ending = ending;
        }
    }

    pub(crate) fn all(&self) -> Vec<Exchange> {
        self.0.iter().map(|(_, exchange)| exchange.clone()).collect()
    }
}
