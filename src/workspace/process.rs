//! A program that we start, with all that it starts: a process group on Unix, and a Job Object on Windows.

use std::io;
use std::sync::{Mutex, PoisonError};

use process_wrap::tokio::{ChildWrapper, CommandWrap};
use tokio::process::Command;

/// Windows gives a new process every inheritable handle, including those that are being prepared for another.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// Ends the whole tree when it is dropped, unless it was released. Ctrl-C in our terminal does not reach it.
pub(crate) struct ProcessTree {
    tree: Box<dyn ChildWrapper>,
    is_released: bool,
}

/// What Windows does with a tree when we exit or are killed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AfterUs {
    Ends,
    LivesOn,
}

impl ProcessTree {
    /// `connect` may give the command pipes. What it returns is dropped once the program has them.
    pub(crate) fn spawn<Held>(
        mut command: Command,
        after_us: AfterUs,
        connect: impl FnOnce(&mut Command) -> io::Result<Held>,
    ) -> io::Result<Self> {
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let _held = connect(&mut command)?;
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::tokio::ProcessGroup::leader());
        #[cfg(windows)]
        {
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            command.wrap(process_wrap::tokio::CreationFlags(CREATE_NEW_PROCESS_GROUP));
            command.wrap(process_wrap::tokio::JobObject);
        }
        if after_us == AfterUs::Ends {
            command.wrap(process_wrap::tokio::KillOnDrop);
        }
        Ok(Self { tree: command.spawn()?, is_released: false })
    }

    /// The program itself. Waiting for it does not wait for what it has started.
    pub(crate) fn leader(&mut self) -> &mut dyn ChildWrapper {
        self.tree.inner_mut()
    }

    /// On Windows this outlasts a program that has started a copy of itself and exited.
    pub(crate) async fn wait(&mut self) {
        drop(self.tree.wait().await);
    }

    pub(crate) fn kill(&mut self) {
        // It fails only when all of them have gone.
        drop(self.tree.start_kill());
    }

    /// What is still running, such as a port forward, stays.
    pub(crate) fn release(mut self) {
        self.is_released = true;
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        if !self.is_released {
            self.kill();
        }
    }
}
