//! Files that another program has open. Windows refuses to replace those, and sometimes to read them.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use tempfile::TempPath;

/// A virus scanner or OneDrive lets go within this time. Excel does not.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
const BETWEEN_TRIES: Duration = Duration::from_millis(50);
const CAUSE: &str = "another program has it open, such as Excel, OneDrive or a virus scanner";

const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
const LOCK_VIOLATION: i32 = 33;

pub(crate) fn read<T>(read: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    once_free(&[SHARING_VIOLATION, LOCK_VIOLATION], read)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    once_free(&[ACCESS_DENIED, SHARING_VIOLATION, LOCK_VIOLATION], || std::fs::rename(from, to))
}

/// Gives a finished draft its real name.
pub(crate) fn persist(draft: TempPath, to: &Path) -> io::Result<()> {
    let mut draft = Some(draft);
    once_free(&[ACCESS_DENIED, SHARING_VIOLATION, LOCK_VIOLATION], || {
        draft.take().ok_or(io::ErrorKind::NotFound)?.persist(to).map_err(|failure| {
            draft = Some(failure.path);
            failure.error
        })
    })
}

fn once_free<T>(signs: &[i32], mut work: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let began = Instant::now();
    loop {
        match work() {
            Err(error) if cfg!(windows) && error.raw_os_error().is_some_and(|code| signs.contains(&code)) => {
                if began.elapsed() > LONGEST_WAIT {
                    let or_rights =
                        if error.raw_os_error() == Some(ACCESS_DENIED) { ", or you may not change it" } else { "" };
                    return Err(io::Error::new(
                        io::ErrorKind::ResourceBusy,
                        format!("{CAUSE}{or_rights}. Close it there, and try again"),
                    ));
                }
                std::thread::sleep(BETWEEN_TRIES);
            }
            done => return done,
        }
    }
}
