//! Replaces a file in one step, by way of a draft beside it that a kill does not leave behind for long.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

const PREFIX: &str = ".clockwork-draft-";

pub(super) fn replace(target: &Path, bytes: &[u8], permissions: &Permissions) -> io::Result<()> {
    let folder = target.parent().unwrap_or(Path::new("."));
    let fill = |mut file: &File| {
        // The lock tells a draft that is being written from one that was abandoned. Some shared drives have none.
        let _ = file.try_lock();
        file.write_all(bytes)?;
        file.set_permissions(permissions.clone())?;
        file.sync_all()
    };
    let draft = named_once_whole(folder, fill).or_else(|_| {
        let draft = Builder::new().prefix(PREFIX).tempfile_in(folder)?;
        fill(draft.as_file()).map(|()| draft)
    })?;
    // Still open, so that its lock holds until it has its name.
    let (_file, draft) = draft.into_parts();
    super::held::persist(draft, target)
}

/// Linux can write a file that has no name yet, so the slow part of the work leaves nothing if it is cut short.
#[cfg(target_os = "linux")]
fn named_once_whole(folder: &Path, fill: impl Fn(&File) -> io::Result<()>) -> io::Result<NamedTempFile> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, linkat};

    let file = tempfile::tempfile_in(folder)?;
    fill(&file)?;
    let unnamed = format!("/proc/self/fd/{}", file.as_raw_fd());
    Builder::new().prefix(PREFIX).make_in(folder, |name| {
        let same_file = file.try_clone()?;
        linkat(CWD, &unnamed, CWD, name, AtFlags::SYMLINK_FOLLOW)?;
        Ok(same_file)
    })
}

#[cfg(not(target_os = "linux"))]
fn named_once_whole(_folder: &Path, _fill: impl Fn(&File) -> io::Result<()>) -> io::Result<NamedTempFile> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Removes the drafts whose writer was killed. The file that each was for is still whole.
pub(super) fn remove_abandoned(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for draft in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX)) {
        let is_abandoned = File::open(draft.path()).is_ok_and(|file| file.try_lock().is_ok());
        if is_abandoned && let Err(error) = fs::remove_file(draft.path()) {
            tracing::debug!(%error, "could not remove an abandoned draft");
        }
    }
}
