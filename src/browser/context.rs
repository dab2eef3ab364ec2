//! A browser context: one scenario's own cookies, storage and windows.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::{mpsc, watch};
use url::Url;

use super::download_place::Downloads;
use super::error::Fault;
use super::exchanges::{Exchange, Exchanges};
use super::link::Link;
use super::lock::locked;
use super::patience::patiently;
use super::state::{Diagnostics, State};
use super::world::WORLD;

pub(super) const HIDDEN_SIZE: (u32, u32) = (1600, 1000);

/// What a script of ours sent through the binding.
#[derive(Clone, Debug)]
pub struct Message {
    pub(super) tab: String,
    pub(super) frame: String,
    pub payload: String,
}

/// The tab in front of a page that must not take the keyboard.
pub(super) struct Cover {
    pub target: String,
    pub session: Option<String>,
}

pub(super) struct Shared {
    pub link: Arc<Link>,
    /// The profile's own context learns its id from its first tab.
    pub id: OnceLock<String>,
    /// Off the record, as every scenario's is. Otherwise it is the profile's own, with its extensions and its cookies.
    pub is_private: bool,
    pub headless: bool,
    pub ignore_certificate_errors: bool,
    pub main_world_script: String,
    pub downloads: Downloads,
    pub reads_our_files: bool,
    pub state: Mutex<State>,
    pub changes: watch::Sender<()>,
    pub messages: Mutex<Option<mpsc::UnboundedSender<Message>>>,
    pub cover: tokio::sync::Mutex<Option<Cover>>,
}

#[derive(Clone)]
pub struct Context(pub(super) Arc<Shared>);

impl Context {
    /// Makes a call's parameters name this context. The profile's own is meant when none is named.
    pub(super) fn about_it(&self, mut params: Value) -> Value {
        if self.0.is_private {
            params["browserContextId"] = json!(self.0.id.get());
        }
        params
    }

    pub(super) fn with_state<T>(&self, read: impl FnOnce(&mut State) -> T) -> T {
        read(&mut locked(&self.0.state))
    }

    /// A call to the browser itself.
    pub(super) async fn call(&self, method: &str, params: Value) -> Result<Value, Fault> {
        patiently(self.0.link.call(None, method, params)).await
    }

    /// Wakes on every event of this context, until `condition` gives something.
    pub async fn until<T>(&self, mut condition: impl FnMut() -> Option<T>) -> T {
        let mut changes = self.0.changes.subscribe();
        loop {
            if let Some(found) = condition() {
                return found;
            }
            // The sender lives as long as `self`.
            let _ = changes.changed().await;
        }
    }

    /// Returns at the next event, or after `at_most`.
    pub async fn next_event(&self, at_most: Duration) {
        let _ = tokio::time::timeout(at_most, self.0.changes.subscribe().changed()).await;
    }

    /// Why the context can no longer be used, if it cannot.
    pub fn lost(&self) -> Option<Fault> {
        self.with_state(|state| state.lost.clone())
    }

    /// Adds a script to the isolated world of every document, once. A present one gets it with the next call to it.
    pub fn install(&self, source: &str) {
        self.with_state(|state| {
            if state.scripts.iter().any(|known| known == source) {
                return;
            }
            state.scripts.push(source.to_owned());
            for session in state.sessions.keys() {
                let script = json!({ "source": source, "worldName": WORLD });
                self.0.link.post(Some(session), "Page.addScriptToEvaluateOnNewDocument", script);
            }
        });
    }

    /// What our scripts send from now on. There is one receiver: a new one ends the last.
    pub fn messages(&self) -> mpsc::UnboundedReceiver<Message> {
        let (sender, receiver) = mpsc::unbounded_channel();
        *locked(&self.0.messages) = Some(sender);
        receiver
    }

    pub(crate) fn may_hear_more(&self) -> bool {
        self.with_state(|state| state.sockets.may_say_more())
    }

    /// What documents have sent as they were left, since the action began.
    pub(crate) fn take_last_words(&self) -> Vec<String> {
        self.with_state(|state| std::mem::take(&mut state.last_words))
    }

    /// Requests, downloads and choosers from now on are the coming action's.
    pub fn action_begins(&self) {
        self.with_state(|state| {
            state.traffic.action_begins();
            state.sockets.action_begins();
            state.exchanges.action_begins(&mut state.traffic);
            state.last_words.clear();
            state.downloads.clear();
            state.charsets.clear();
            state.chooser = None;
        });
    }

    /// Lets the application's own pages reach private addresses, as a person would when the browser asks.
    pub fn allow_local_network(&self, application: &Url) {
        // The permission has been split in two, and a browser refuses the names that it does not know.
        for name in ["local-network-access", "local-network", "loopback-network"] {
            let origin = application.origin().ascii_serialization();
            let grant = json!({ "permission": { "name": name }, "setting": "granted", "origin": origin });
            self.0.link.post(None, "Browser.setPermission", self.about_it(grant));
        }
    }

    /// The requests since the last action began, in order.
    pub fn exchanges(&self) -> Vec<Exchange> {
        self.with_state(|state| state.exchanges.all())
    }

    pub fn forget_exchanges(&self) {
        self.with_state(|state| state.exchanges = Exchanges::default());
    }

    /// Whether each of the browser's own boxes was accepted, since this was last asked.
    pub fn take_answers(&self) -> Vec<bool> {
        self.with_state(|state| std::mem::take(&mut state.answers))
    }

    pub fn take_diagnostics(&self) -> Diagnostics {
        self.with_state(|state| std::mem::take(&mut state.diagnostics))
    }
}
