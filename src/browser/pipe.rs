//! The transport to a local browser on Unix: a pair of pipes. No other user of the machine can attach to them, and
//! the browser exits when they close, even if we were killed.

use std::io;
use std::path::Path;
use std::sync::Arc;

use command_fds::{CommandFdExt, FdMapping};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::unix::pipe::{self, Receiver, Sender};
use tokio::process::Command;
use tokio::sync::mpsc;

use super::incoming::{self, Incoming};
use super::link::{Call, Link};

pub(super) struct Transport {
    to_browser: Sender,
    from_browser: Receiver,
}

impl Transport {
    pub fn prepare(command: &mut Command) -> io::Result<Self> {
        let (to_browser, its_input) = pipe::pipe()?;
        let (its_output, from_browser) = pipe::pipe()?;
        command
            .arg("--remote-debugging-pipe")
            .fd_mappings(vec![
                FdMapping { parent_fd: its_input.into_blocking_fd()?, child_fd: 3 },
                FdMapping { parent_fd: its_output.into_blocking_fd()?, child_fd: 4 },
            ])
            .map_err(io::Error::other)?;
        Ok(Self { to_browser, from_browser })
    }

    pub async fn connect(self, _profile: &Path) -> io::Result<Arc<Link>> {
        let (link, calls) = Link::new();
        tokio::spawn(write(self.to_browser, calls));
        tokio::spawn(read(self.from_browser, link.clone()));
        Ok(link)
    }
}

async fn write(mut pipe: Sender, mut calls: mpsc::UnboundedReceiver<Call>) -> io::Result<()> {
    let mut batch = Vec::new();
    while calls.recv_many(&mut batch, 64).await > 0 {
        let mut bytes = Vec::new();
        for call in batch.drain(..) {
            serde_json::to_writer(&mut bytes, &call)?;
            bytes.push(0);
        }
        pipe.write_all(&bytes).await?;
    }
    Ok(())
}

async fn read(pipe: Receiver, link: Arc<Link>) {
    let mut reader = BufReader::with_capacity(1 << 16, pipe);
    let mut bytes = Vec::new();
    while reader.read_until(0, &mut bytes).await.is_ok() && bytes.pop() == Some(0) {
        match incoming::parse(&bytes) {
            Some(Incoming::Reply { id, answer }) => link.replied(id, answer),
            Some(Incoming::Event { session, method, params }) => link.happened(session.as_deref(), &method, &params),
            None => {}
        }
        bytes.clear();
    }
    link.close();
}
