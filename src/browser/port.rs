//! The transport to a local browser that has lost its pipes by starting itself again: a loopback port that it picks.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use url::Url;

use super::link::Link;
use super::socket;

pub(super) const FLAG: &str = "--remote-debugging-port=0";
/// The browser writes its port and path into this file of its profile.
pub(super) const ANNOUNCEMENT: &str = "DevToolsActivePort";

/// The caller bounds the wait.
pub(super) async fn connect(profile: &Path) -> Option<Arc<Link>> {
    loop {
        let written = tokio::fs::read_to_string(profile.join(ANNOUNCEMENT)).await.unwrap_or_default();
        if let [port, path] = written.lines().collect::<Vec<_>>()[..] {
            return socket::connect(&Url::parse(&format!("ws://127.0.0.1:{port}{path}")).ok()?).await.ok();
        }
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}
