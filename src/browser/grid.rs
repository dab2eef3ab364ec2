//! A browser lent by a Selenium Grid 4.

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::CONTENT_TYPE;
use serde_json::{Value, json};
use tokio::task::JoinHandle;

use super::error::BrowserError;
use super::link::Link;

/// The Grid does not count DevTools traffic as activity, and ends a session that looks idle.
const KEEP_ALIVE_EVERY: Duration = Duration::from_secs(5);
const CALL_TIMEOUT: Duration = Duration::from_secs(15);

pub(super) struct GridSession {
    /// Where the browser's DevTools socket is.
    pub socket: String,
    client: reqwest::Client,
    /// `None` once it has been given back.
    address: Option<String>,
    keep_alive: Option<JoinHandle<()>>,
}

impl GridSession {
    /// Waits for as long as the Grid is full. If the caller gives up meanwhile, a session that still comes is released.
    pub async fn request(grid: &str, browser: &str, headless: bool) -> Result<Self, BrowserError> {
        let (grid, body) = (grid.trim_end_matches('/').to_owned(), capabilities(browser, headless));
        let (lend, lent) = tokio::sync::oneshot::channel();
        tokio::spawn(async move {
            while !lend.is_closed() {
                if let Some(answer) = Self::ask(&grid, &body).await.transpose() {
                    drop(lend.send(answer));
                    return;
                }
            }
        });
        let answer = lent.await.unwrap_or_else(|_| Err("the request was dropped".into()));
        answer.map_err(|why| {
            BrowserError::WouldNotStart(format!("the Grid gave no browser: {why}. Check SELENIUM_REMOTE_URL"))
        })
    }

    /// `None` when the request timed out in the Grid's queue.
    async fn ask(grid: &str, body: &Value) -> Result<Option<Self>, String> {
        let client = client().map_err(problem)?;
        let request = client.post(format!("{grid}/session")).header(CONTENT_TYPE, "application/json; charset=utf-8");
        let response = request.body(body.to_string()).send().await.map_err(problem)?;
        let answer: Value = response.json().await.map_err(problem)?;
        let value = &answer["value"];
        let Some(id) = value["sessionId"].as_str() else {
            let message = value["message"].as_str().unwrap_or("its answer names no session");
            let first_line = message.lines().next().unwrap_or_default().trim().to_owned();
            return if message.contains("request timed out") { Ok(None) } else { Err(first_line) };
        };
        let address = format!("{grid}/session/{id}");
        let socket = value["capabilities"]["se:cdp"].as_str().unwrap_or_default().to_owned();
        let mut session = Self { socket, client, address: Some(address), keep_alive: None };
        if session.socket.is_empty() {
            session.release().await;
            return Err("its session has no DevTools socket (se:cdp)".into());
        }
        Ok(Some(session))
    }

    /// Keeps the session alive, and closes `link` if it is lost: a hub leaves the socket open when a node has gone.
    pub fn watch(&mut self, link: &Arc<Link>) {
        let Some(address) = &self.address else { return };
        let (asking, link) = (keep_alive(self.client.clone(), format!("{address}/timeouts")), Arc::downgrade(link));
        self.keep_alive = Some(tokio::spawn(async move {
            asking.await;
            link.upgrade().inspect(|link| link.close());
        }));
    }

    pub fn release(&mut self) -> impl Future<Output = ()> + Send + use<> {
        self.keep_alive.take().inspect(JoinHandle::abort);
        let request = self.address.take().map(|address| self.client.delete(address).timeout(CALL_TIMEOUT));
        async move {
            if let Some(request) = request
                && let Err(error) = request.send().await
            {
                tracing::warn!(error = %error.without_url(), "the Grid did not take its session back");
            }
        }
    }
}

impl Drop for GridSession {
    fn drop(&mut self) {
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(self.release());
        }
    }
}

/// Without a proxy, since the DevTools socket that follows takes none.
pub(super) fn client() -> reqwest::Result<reqwest::Client> {
    reqwest::Client::builder().no_proxy().connect_timeout(CALL_TIMEOUT).build()
}

/// The innermost cause, and never the address, which may hold a password.
pub(super) fn problem(error: reqwest::Error) -> String {
    if error.is_decode() {
        return "something else answers at that address".into();
    }
    let error = error.without_url();
    let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
    causes.last().map(ToString::to_string).unwrap_or_default()
}

/// Ends when the Grid has said twice running that it cannot reach the session. A slow answer proves nothing.
async fn keep_alive(client: reqwest::Client, address: String) {
    let mut refusals = 0;
    while refusals < 2 {
        tokio::time::sleep(KEEP_ALIVE_EVERY).await;
        if let Ok(answer) = client.get(&address).timeout(CALL_TIMEOUT).send().await {
            let is_refused = answer.status().is_server_error() || answer.status() == StatusCode::NOT_FOUND;
            refusals = if is_refused { refusals + 1 } else { 0 };
        }
    }
}

fn capabilities(browser: &str, headless: bool) -> Value {
    let mut args = vec!["--enable-features=CDPScreenshotNewSurface", "--disable-smooth-scrolling"];
    if headless {
        args.extend(["--headless", "--disable-gpu"]);
    }
    let options = if browser == "chrome" { "goog:chromeOptions" } else { "ms:edgeOptions" };
    // The driver must not answer the browser's own boxes, which belong to the blueprint.
    json!({ "capabilities": { "alwaysMatch": {
        "browserName": browser, "unhandledPromptBehavior": "ignore", options: { "args": args },
    } } })
}
