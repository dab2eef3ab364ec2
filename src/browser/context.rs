//! A browser context: one scenario's own cookies, storage and windows.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use chromiumoxide::cdp::browser_protocol::target::CreateBrowserContextParams;
use serde_json::{Value, json};
use tokio::sync::{mpsc, watch};

use super::error::Fault;
use super::exchanges::{Exchange, Exchanges};
use super::frame::Frame;
use super::link::{Link, Listener};
use super::state::{Diagnostics, Download, State};
use super::window::{Cover, Showing};
use super::{Browser, locked};

/// The isolated world that our scripts run in, where the page cannot see or change them.
pub(super) const WORLD: &str = "clockwork";
/// The function by which those scripts speak first.
pub(super) const BINDING: &str = "clockworkSend";
pub(super) const HIDDEN_SIZE: (u32, u32) = (1600, 1000);
/// How long a browser may take over a call before it counts as hung. It is not a step's timeout, so that a loaded
/// machine never changes a verdict.
pub(super) const PATIENCE: Duration = Duration::from_secs(30);

pub struct ContextOptions {
    /// Runs in the isolated world of every document, before the page's own scripts.
    pub script: String,
    /// The same for the page's own world.
    pub main_world_script: String,
    pub showing: Showing,
}

/// What a script of ours sent through the binding.
#[derive(Clone, Debug)]
pub struct Message {
    pub(super) tab: String,
    pub(super) frame: String,
    pub payload: String,
}

pub(super) struct Shared {
    pub link: Arc<Link>,
    pub id: String,
    pub headless: bool,
    pub ignore_certificate_errors: bool,
    pub main_world_script: String,
    /// Where downloads land. A remote browser has no folder on this machine.
    pub downloads: Option<PathBuf>,
    pub state: Mutex<State>,
    pub changes: watch::Sender<()>,
    pub messages: Mutex<Option<mpsc::UnboundedSender<Message>>>,
    pub cover: tokio::sync::Mutex<Option<Cover>>,
}

#[derive(Clone)]
pub struct Context(pub(super) Arc<Shared>);

impl Context {
    pub async fn open(browser: &Browser, options: ContextOptions) -> Result<Self, Fault> {
        let link = browser.link.clone();
        let request = CreateBrowserContextParams::builder().dispose_on_detach(true).build();
        let id = patiently(link.command(None, &request)).await?.browser_context_id.inner().clone();
        let downloads = browser.folder.as_ref().map(|folder| folder.join("downloads").join(&id));
        let behaviour = match &downloads {
            Some(folder) => {
                json!({ "behavior": "allowAndName", "downloadPath": folder, "browserContextId": id, "eventsEnabled": true })
            }
            None => json!({ "behavior": "deny", "browserContextId": id }),
        };
        link.post(None, "Browser.setDownloadBehavior", behaviour);
        let shared = Arc::new(Shared {
            link,
            id,
            headless: browser.headless,
            ignore_certificate_errors: browser.ignore_certificate_errors,
            main_world_script: options.main_world_script,
            downloads,
            state: Mutex::new(State { scripts: vec![options.script], ..State::default() }),
            changes: watch::Sender::new(()),
            messages: Mutex::default(),
            cover: tokio::sync::Mutex::default(),
        });
        shared.link.listen(Arc::downgrade(&shared) as Weak<dyn Listener>);
        let context = Self(shared);
        context.open_main_window(options.showing).await?;
        Ok(context)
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

    /// The top frame of each window: the main one, then pop-ups in the order that they opened.
    pub fn windows(&self) -> Vec<Frame> {
        self.with_state(|state| state.tabs.iter().map(|tab| Frame::new(self, &tab.id, &tab.id)).collect())
    }

    /// Every frame of every window.
    pub fn frames(&self) -> Vec<Frame> {
        self.with_state(|state| state.frames.iter().map(|(id, frame)| Frame::new(self, &frame.tab, id)).collect())
    }

    /// Why the context can no longer be used, if it cannot.
    pub fn lost(&self) -> Option<String> {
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

    pub fn sender_of(&self, message: &Message) -> Frame {
        Frame::new(self, &message.tab, &message.frame)
    }

    /// Requests, downloads and choosers from now on are the coming action's.
    pub fn action_begins(&self) {
        self.with_state(|state| {
            state.traffic.action_begins();
            state.exchanges = Exchanges::default();
            state.downloads.clear();
            state.chooser = None;
        });
    }

    /// The requests since the last action began, in order.
    pub fn exchanges(&self) -> Vec<Exchange> {
        self.with_state(|state| state.exchanges.all())
    }

    pub fn forget_exchanges(&self) {
        self.with_state(|state| state.exchanges = Exchanges::default());
    }

    pub fn is_remote(&self) -> bool {
        self.0.downloads.is_none()
    }

    /// The first download since the action began, and where its file is put.
    pub fn download(&self) -> Option<(Download, PathBuf)> {
        let download = self.with_state(|state| state.downloads.first().cloned())?;
        let path = self.0.downloads.as_ref()?.join(&download.id);
        Some((download, path))
    }

    /// Whether each of the browser's own boxes was accepted, since this was last asked.
    pub fn take_answers(&self) -> Vec<bool> {
        self.with_state(|state| std::mem::take(&mut state.answers))
    }

    pub fn take_diagnostics(&self) -> Diagnostics {
        self.with_state(|state| std::mem::take(&mut state.diagnostics))
    }

    /// Closes its windows, and forgets its cookies and storage.
    pub async fn close(&self) {
        if let Err(fault) = self.call("Target.disposeBrowserContext", json!({ "browserContextId": self.0.id })).await {
            tracing::debug!(%fault, "the context was not disposed of");
        }
        if let Some(folder) = &self.0.downloads {
            // It exists only if something was downloaded.
            let _ = tokio::fs::remove_dir_all(folder).await;
        }
    }
}

/// Bounds a call to the browser's own process, which no page can keep busy.
pub(super) async fn patiently<T>(call: impl Future<Output = Result<T, Fault>>) -> Result<T, Fault> {
    let silent = || Fault::Lost(format!("the browser has not answered for {} s", PATIENCE.as_secs()));
    tokio::time::timeout(PATIENCE, call).await.map_err(|_| silent())?
}
