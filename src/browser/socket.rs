//! The transport over a DevTools socket, through chromiumoxide's `Connection`.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Weak};

use chromiumoxide::Connection;
use chromiumoxide::error::CdpError;
use chromiumoxide::types::{CallId, EventMessage, Message, Method, MethodId};
use futures::StreamExt;
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::mpsc;

use super::incoming::{self, Incoming};
use super::link::{Call, Link};

/// chromiumoxide's own untyped event drops the session id.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Event {
    method: String,
    session_id: Option<String>,
    #[serde(default)]
    params: Value,
}

impl Method for Event {
    fn identifier(&self) -> MethodId {
        self.method.clone().into()
    }
}

impl EventMessage for Event {
    fn session_id(&self) -> Option<&str> {
        self.session_id.as_deref()
    }
}

pub(super) async fn connect(address: &str) -> io::Result<Arc<Link>> {
    let connection = Connection::connect(address).await.map_err(io::Error::other)?;
    let (link, calls) = Link::new();
    tokio::spawn(relay(connection, calls, Arc::downgrade(&link)));
    Ok(link)
}

/// Holds the link weakly, so that the socket closes with its last user.
async fn relay(mut connection: Connection<Event>, mut calls: mpsc::UnboundedReceiver<Call>, link: Weak<Link>) {
    // The connection numbers calls itself.
    let mut our_ids = HashMap::new();
    loop {
        tokio::select! {
            call = calls.recv() => {
                let Some(Call { id, method, params, session }) = call else { break };
                let Ok(its_id) = connection.submit_command(method.into(), session.map(Into::into), params) else { break };
                our_ids.insert(its_id, id);
            }
            message = connection.next() => match (message, link.upgrade()) {
                (Some(Ok(Message::Response(response))), Some(link)) => {
                    let reply = response.error.map_or(Ok(response.result.unwrap_or_default()), |error| Err(error.message));
                    if let Some(id) = our_ids.remove(&response.id) {
                        link.replied(id, reply);
                    }
                }
                (Some(Ok(Message::Event(event))), Some(link)) => {
                    link.happened(event.session_id.as_deref(), &event.method, &event.params);
                }
                (Some(Err(CdpError::InvalidMessage(text, _))), Some(link)) => match incoming::parse(text.as_bytes()) {
                    Some(Incoming::Reply { id, answer }) => {
                        if let Some(id) = usize::try_from(id).ok().and_then(|id| our_ids.remove(&CallId::new(id))) {
                            link.replied(id, answer);
                        }
                    }
                    Some(Incoming::Event { session, method, params }) => {
                        link.happened(session.as_deref(), &method, &params);
                    }
                    None => {}
                },
                _ => break,
            },
        }
    }
    if let Some(link) = link.upgrade() {
        link.close();
    }
}
