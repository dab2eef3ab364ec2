//! The transport to a local browser: a pair of pipes. No other user of the machine can attach to them, and the browser
//! exits when they close, even if we were killed.

use std::io::{self, PipeReader, PipeWriter};
use std::sync::Arc;

pub(super) use platform::hand_over;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::sync::mpsc;

use super::link::{Call, Link};

/// The two ends that one side holds.
pub(super) struct Ends {
    input: PipeReader,
    output: PipeWriter,
}

/// Ours, and the browser's.
pub(super) fn pair() -> io::Result<(Ends, Ends)> {
    let ((its_input, our_output), (our_input, its_output)) = (io::pipe()?, io::pipe()?);
    Ok((Ends { input: our_input, output: our_output }, Ends { input: its_input, output: its_output }))
}

pub(super) fn connect(ours: Ends) -> io::Result<Arc<Link>> {
    let (input, output) = platform::for_tokio(ours)?;
    let (link, calls) = Link::new();
    tokio::spawn(write(output, calls));
    tokio::spawn(read(input, link.clone()));
    Ok(link)
}

async fn write(mut pipe: impl AsyncWrite + Unpin, mut calls: mpsc::UnboundedReceiver<Call>) -> io::Result<()> {
    let mut batch = Vec::new();
    while calls.recv_many(&mut batch, 64).await > 0 {
        let mut bytes = Vec::new();
        for call in batch.drain(..) {
            serde_json::to_writer(&mut bytes, &call)?;
            bytes.push(0);
        }
        pipe.write_all(&bytes).await?;
        pipe.flush().await?;
    }
    Ok(())
}

async fn read(pipe: impl AsyncRead + Unpin, link: Arc<Link>) {
    let mut reader = BufReader::with_capacity(1 << 16, pipe);
    let mut bytes = Vec::new();
    while reader.read_until(0, &mut bytes).await.is_ok() && bytes.pop() == Some(0) {
        link.received(&bytes);
        bytes.clear();
    }
    link.close();
}

#[cfg(unix)]
mod platform {
    use std::io;

    use command_fds::{CommandFdExt, FdMapping};
    use tokio::net::unix::pipe::{Receiver, Sender};
    use tokio::process::Command;

    use super::Ends;

    pub(crate) fn hand_over(its: Ends, command: &mut Command) -> io::Result<()> {
        let mappings = vec![
            FdMapping { parent_fd: its.input.into(), child_fd: 3 },
            FdMapping { parent_fd: its.output.into(), child_fd: 4 },
        ];
        command.arg("--remote-debugging-pipe").fd_mappings(mappings).map(drop).map_err(io::Error::other)
    }

    pub(crate) fn for_tokio(ours: Ends) -> io::Result<(Receiver, Sender)> {
        Ok((Receiver::from_owned_fd(ours.input.into())?, Sender::from_owned_fd(ours.output.into())?))
    }
}

#[cfg(windows)]
mod platform {
    use std::io;
    use std::os::windows::io::{AsRawHandle, OwnedHandle};

    use tokio::fs::File;
    use tokio::process::Command;
    use windows_sys::Win32::Foundation::{HANDLE_FLAG_INHERIT, SetHandleInformation};

    use super::Ends;

    /// An inherited handle has the same number in the browser. The ends must stay open until it has started.
    pub(crate) fn hand_over(its: Ends, command: &mut Command) -> io::Result<Ends> {
        let handles = [its.input.as_raw_handle(), its.output.as_raw_handle()];
        for handle in handles {
            // SAFETY: `its` owns the handle, and keeps it open.
            if unsafe { SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) } == 0 {
                return Err(io::Error::last_os_error());
            }
        }
        let [input, output] = handles.map(|handle| handle.addr());
        command.arg("--remote-debugging-pipe").arg(format!("--remote-debugging-io-pipes={input},{output}"));
        Ok(its)
    }

    /// These pipes can only block, as files do.
    pub(crate) fn for_tokio(ours: Ends) -> io::Result<(File, File)> {
        let as_file = |handle: OwnedHandle| File::from_std(handle.into());
        Ok((as_file(ours.input.into()), as_file(ours.output.into())))
    }
}
