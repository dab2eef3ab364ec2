//! The transport to a local browser on Windows, where a child cannot be handed the pipes: a socket on a loopback port
//! that the browser picks.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tokio::process::Command;

use super::link::Link;
use super::socket;

pub(super) struct Transport;

impl Transport {
    pub fn prepare(command: &mut Command) -> io::Result<Self> {
        command.arg("--remote-debugging-port=0");
        Ok(Self)
    }

    /// Waits until the browser has written its port and path into the profile. The caller bounds the wait.
    pub async fn connect(self, profile: &Path) -> io::Result<Arc<Link>> {
        loop {
            let written = tokio::fs::read_to_string(profile.join("DevToolsActivePort")).await.unwrap_or_default();
            if let [port, path] = written.lines().collect::<Vec<_>>()[..] {
                return socket::connect(&format!("ws://127.0.0.1:{port}{path}")).await;
            }
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    }
}
