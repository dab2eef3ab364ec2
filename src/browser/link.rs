//! One DevTools connection: calls are paired with their replies, and events go to whoever listens.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, Weak};

use chromiumoxide::types::Command;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};

use super::error::Fault;
use super::incoming::{self, Incoming};
use super::lock::locked;

#[derive(Serialize)]
pub(super) struct Call {
    pub id: u64,
    pub method: String,
    pub params: Value,
    #[serde(rename = "sessionId", skip_serializing_if = "Option::is_none")]
    pub session: Option<String>,
}

/// Events are handled as they are read, so whoever is woken by a reply already sees every event before it.
pub(super) trait Listener: Send + Sync {
    /// Returns whether the event was this listener's own.
    fn on_event(&self, session: Option<&str>, method: &str, params: &Value) -> bool;
    fn on_close(&self);
}

struct Waiter {
    session: Option<String>,
    reply: oneshot::Sender<Result<Value, Fault>>,
}

pub(super) struct Link {
    outgoing: mpsc::UnboundedSender<Call>,
    last_id: AtomicU64,
    /// `None` once the connection has closed.
    waiters: Mutex<Option<HashMap<u64, Waiter>>>,
    listeners: Mutex<Vec<Weak<dyn Listener>>>,
}

impl Link {
    /// The channel is unbounded because event handlers send calls and must not block the reader.
    pub(crate) fn new() -> (Arc<Self>, mpsc::UnboundedReceiver<Call>) {
        let (outgoing, calls) = mpsc::unbounded_channel();
        let waiters = Mutex::new(Some(HashMap::new()));
        (Arc::new(Self { outgoing, last_id: AtomicU64::new(0), waiters, listeners: Mutex::default() }), calls)
    }

    pub(crate) fn is_open(&self) -> bool {
        locked(&self.waiters).is_some()
    }

    pub(crate) fn listen(&self, listener: Weak<dyn Listener>) {
        let mut listeners = locked(&self.listeners);
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(listener);
    }

    /// Sends at once, not when the future is first polled, so that several calls can be in flight in order.
    pub(crate) fn call(
        &self,
        session: Option<&str>,
        method: &str,
        params: Value,
    ) -> impl Future<Output = Result<Value, Fault>> + Send + use<> {
        let id = self.last_id.fetch_add(1, Ordering::Relaxed) + 1;
        let session = session.map(str::to_owned);
        let (reply, answer) = oneshot::channel();
        if let Some(waiters) = locked(&self.waiters).as_mut() {
            waiters.insert(id, Waiter { session: session.clone(), reply });
            // A closed channel means that the writer has ended, and `close` then fails this waiter.
            let _ = self.outgoing.send(Call { id, method: method.to_owned(), params, session });
        }
        async move { answer.await.unwrap_or_else(|_| Err(Fault::browser_gone())) }
    }

    /// `call`, for a command of the typed protocol.
    pub(crate) fn command<C: Command>(
        &self,
        session: Option<&str>,
        command: &C,
    ) -> impl Future<Output = Result<C::Response, Fault>> + Send + use<C> {
        let reply = self.call(session, &command.identifier(), json!(command));
        async move { C::response_from_value(reply.await?).map_err(|error| Fault::Refused(error.to_string())) }
    }

    /// Sends a call whose answer does not matter.
    pub(crate) fn post(&self, session: Option<&str>, method: &str, params: Value) {
        drop(self.call(session, method, params));
    }

    /// Takes one message from the browser.
    pub(crate) fn received(&self, message: &[u8]) {
        match incoming::parse(message) {
            Some(Incoming::Reply { id, answer }) => self.replied(id, answer),
            Some(Incoming::Event { session, method, params }) => self.happened(session.as_deref(), &method, &params),
            None => {}
        }
    }

    fn replied(&self, id: u64, reply: Result<Value, Fault>) {
        let waiter = locked(&self.waiters).as_mut().and_then(|waiters| waiters.remove(&id));
        if let Some(waiter) = waiter {
            let _ = waiter.reply.send(reply);
        }
    }

    fn happened(&self, session: Option<&str>, method: &str, params: &Value) {
        let claimed = self.listening().iter().any(|listener| listener.on_event(session, method, params));
        match method {
            "Target.attachedToTarget" if !claimed => {
                self.post(params["sessionId"].as_str(), "Runtime.runIfWaitingForDebugger", json!({}));
            }
            "Fetch.requestPaused" if !claimed => {
                self.post(session, "Fetch.continueRequest", json!({ "requestId": params["requestId"] }));
            }
            "Target.detachedFromTarget" => self.abandon(params["sessionId"].as_str()),
            "Inspector.targetCrashed" => self.abandon(session),
            // A shared worker or a service worker that is started again is held again.
            "Inspector.targetReloadedAfterCrash" => self.post(session, "Runtime.runIfWaitingForDebugger", json!({})),
            _ => {}
        }
    }

    pub(crate) fn close(&self) {
        locked(&self.waiters).take();
        self.listening().iter().for_each(|listener| listener.on_close());
    }

    fn listening(&self) -> Vec<Arc<dyn Listener>> {
        locked(&self.listeners).iter().filter_map(Weak::upgrade).collect()
    }

    /// The browser never answers calls to a session that has ended.
    fn abandon(&self, session: Option<&str>) {
        let mut waiters = locked(&self.waiters);
        let Some(waiters) = waiters.as_mut().filter(|_| session.is_some()) else { return };
        for (_, waiter) in waiters.extract_if(|_, waiter| waiter.session.as_deref() == session) {
            let _ = waiter.reply.send(Err(Fault::Gone));
        }
    }
}
