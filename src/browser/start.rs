//! Gets a browser as the settings say: from a Grid, at a DevTools address, or by starting one here.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use url::Url;

use super::context::patiently;
use super::error::BrowserError;
use super::grid::{self, GridSession};
use super::launch::Local;
use super::link::Link;
use super::{discovery, socket};
use crate::workspace::{BrowserChannel, Settings};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Browser {
    pub(super) link: Arc<Link>,
    /// A local browser's temporary folder.
    pub(super) folder: Option<PathBuf>,
    pub(super) headless: bool,
    pub(super) ignore_certificate_errors: bool,
    owner: Arc<tokio::sync::Mutex<Owner>>,
}

enum Owner {
    Us(Local),
    Grid(GridSession),
    /// It was running before we came, and runs on after.
    SomeoneElse,
}

impl Browser {
    pub async fn start(settings: &Settings, headless: bool) -> Result<Self, BrowserError> {
        let (owner, link) = if let Some(grid) = &settings.selenium_remote_url {
            require_plain(grid, "SELENIUM_REMOTE_URL")?;
            let name = if settings.browser_channel == Some(BrowserChannel::Edge) { "MicrosoftEdge" } else { "chrome" };
            let mut session = GridSession::request(grid.as_str(), name, headless).await?;
            let link = connect(&session.socket, "SELENIUM_REMOTE_URL").await?;
            session.watch(&link);
            (Owner::Grid(session), link)
        } else if let Some(endpoint) = &settings.browser_ws_endpoint {
            require_plain(endpoint, "BROWSER_WS_ENDPOINT")?;
            (Owner::SomeoneElse, connect(&socket_address(endpoint).await?, "BROWSER_WS_ENDPOINT").await?)
        } else {
            return Self::start_local(settings, headless).await;
        };
        Self::greet(owner, link, settings, headless).await
    }

    /// On this machine whatever the settings say, for work that needs its disk or its screen.
    pub async fn start_local(settings: &Settings, headless: bool) -> Result<Self, BrowserError> {
        let found = discovery::find(settings).map_err(BrowserError::NotFound)?;
        let (local, link) = Local::start(&found.path, headless).await?;
        Self::greet(Owner::Us(local), link, settings, headless).await
    }

    async fn greet(owner: Owner, link: Arc<Link>, settings: &Settings, headless: bool) -> Result<Self, BrowserError> {
        let folder = match &owner {
            Owner::Us(local) => local.folder().map(PathBuf::from),
            _ => None,
        };
        let windows = json!({
            "autoAttach": true, "waitForDebuggerOnStart": true, "flatten": true, "filter": [{ "type": "page" }],
        });
        patiently(link.call(None, "Target.setAutoAttach", windows)).await?;
        let ignore_certificate_errors = settings.ignore_certificate_errors;
        Ok(Self { link, folder, headless, ignore_certificate_errors, owner: Arc::new(owner.into()) })
    }

    pub fn is_alive(&self) -> bool {
        self.link.is_open()
    }

    /// Such as `Chrome/156.0.1.2`.
    pub async fn version(&self) -> Result<String, BrowserError> {
        let reply = patiently(self.link.call(None, "Browser.getVersion", json!({}))).await?;
        Ok(reply["product"].as_str().unwrap_or_default().to_owned())
    }

    /// Ends a browser of ours and removes its profile, or gives a borrowed one back.
    pub async fn close(&self) {
        match &mut *self.owner.lock().await {
            Owner::Us(local) => local.end().await,
            Owner::Grid(session) => session.release().await,
            Owner::SomeoneElse => {}
        }
    }
}

async fn connect(address: &str, setting: &str) -> Result<Arc<Link>, BrowserError> {
    let why = match tokio::time::timeout(CONNECT_TIMEOUT, socket::connect(address)).await {
        Ok(Ok(link)) => return Ok(link),
        Ok(Err(error)) => error.to_string(),
        Err(_) => format!("no answer in {} s", CONNECT_TIMEOUT.as_secs()),
    };
    Err(unreachable(&why, setting))
}

/// An `http` address is the browser's debugging port, which says where its socket is.
async fn socket_address(endpoint: &Url) -> Result<String, BrowserError> {
    if endpoint.scheme().starts_with("ws") {
        return Ok(endpoint.to_string());
    }
    let mut address = endpoint.clone();
    address.set_path(&format!("{}/json/version", endpoint.path().trim_end_matches('/')));
    let asked = async { grid::client()?.get(address).timeout(CONNECT_TIMEOUT).send().await?.json().await };
    let refuse = |why: &str| unreachable(why, "BROWSER_WS_ENDPOINT");
    let version: Value = asked.await.map_err(|error| refuse(&grid::problem(error)))?;
    version["webSocketDebuggerUrl"].as_str().map(str::to_owned).ok_or_else(|| refuse("it names no DevTools socket"))
}

/// No TLS library is built in.
fn require_plain(address: &Url, setting: &str) -> Result<(), BrowserError> {
    match address.scheme() {
        scheme @ ("https" | "wss") => {
            Err(unreachable(&format!("{scheme} is not supported, so reach it through a tunnel"), setting))
        }
        _ => Ok(()),
    }
}

fn unreachable(why: &str, setting: &str) -> BrowserError {
    BrowserError::WouldNotStart(format!("the remote browser could not be reached: {why}. Check {setting}"))
}
