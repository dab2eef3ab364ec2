//! A browser's profile. Its owner holds a lock on it, so a temporary one that a killed run left can be told and removed,
//! and a kept one is never opened twice.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use crate::workspace::held;

const PREFIX: &str = "clockwork-profile-";
const LOCK: &str = "owner.lock";

/// No offer to save a password or an address may cover the page, or keep what was typed.
const PREFERENCES: &str = r#"{"credentials_enable_service":false,"translate":{"enabled":false},
"autofill":{"profile_enabled":false,"credit_card_enabled":false},"profile":{"password_manager_leak_detection":false}}"#;

pub(super) enum Purpose {
    Scenarios,
    /// With the folder in which the profile is kept, if it is.
    SignIn(Option<PathBuf>),
}

pub(super) struct Profile {
    // Declared first: Windows cannot remove a folder that holds an open file.
    lock: File,
    path: PathBuf,
    /// Absent for a profile that is kept.
    temporary: Option<TempDir>,
}

impl Profile {
    pub(crate) fn temporary(parent: &Path) -> io::Result<Self> {
        fs::create_dir_all(parent)?;
        remove_abandoned(parent);
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(PREFIX).tempdir_in(parent)?;
        // Locked before it has its name, or another run could take it for abandoned in between.
        let unnamed = folder.path().join("new.lock");
        let lock = File::create(&unnamed)?;
        lock.lock()?;
        held::rename(&unnamed, &folder.path().join(LOCK))?;
        Self { lock, path: folder.path().to_owned(), temporary: Some(folder) }.with_preferences()
    }

    pub(crate) fn kept(path: &Path) -> io::Result<Self> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(path)?;
        let lock = File::create(path.join(LOCK))?;
        if let Err(fs::TryLockError::WouldBlock) = lock.try_lock() {
            return Err(io::Error::other("another sign-in is using it. Finish that one first"));
        }
        // It holds a sign-in, wherever the setting has put it.
        fs::write(path.join(".gitignore"), "*\n")?;
        Self { lock, path: path.to_owned(), temporary: None }.with_preferences()
    }

    fn with_preferences(self) -> io::Result<Self> {
        let file = self.path.join("Default").join("Preferences");
        if !file.exists() {
            fs::create_dir_all(self.path.join("Default"))?;
            fs::write(file, PREFERENCES)?;
        }
        Ok(self)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn is_kept(&self) -> bool {
        self.temporary.is_none()
    }

    /// The browser's children outlive it by a moment, and may write while the folder is being emptied.
    pub(crate) async fn leave(self) {
        drop(self.lock);
        let Some(folder) = self.temporary else { return };
        for _ in 0..50 {
            match tokio::fs::remove_dir_all(folder.path()).await {
                Err(error) if error.kind() != io::ErrorKind::NotFound => {
                    tokio::time::sleep(Duration::from_millis(20)).await;
                }
                _ => return,
            }
        }
    }
}

fn remove_abandoned(temporary: &Path) {
    let entries = fs::read_dir(temporary).into_iter().flatten().flatten();
    for folder in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX)) {
        let abandoned = match File::open(folder.path().join(LOCK)) {
            Ok(lock) => lock.try_lock().is_ok(),
            // Its run was killed while making or removing it.
            Err(_) => age(&folder.path()).is_some_and(|age| age > Duration::from_secs(60)),
        };
        if abandoned && let Err(error) = fs::remove_dir_all(folder.path()) {
            tracing::debug!(%error, "could not remove an abandoned profile");
        }
    }
}

fn age(path: &Path) -> Option<Duration> {
    fs::metadata(path).ok()?.modified().ok()?.elapsed().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_profile_whose_owner_is_gone_is_removed() {
        let temporary = tempfile::tempdir().unwrap();
        let [held, abandoned, foreign] = ["clockwork-profile-a", "clockwork-profile-b", "other"].map(|name| {
            let folder = temporary.path().join(name);
            fs::create_dir(&folder).unwrap();
            File::create(folder.join(LOCK)).unwrap();
            folder
        });
        let lock = File::open(held.join(LOCK)).unwrap();
        lock.lock().unwrap();

        remove_abandoned(temporary.path());

        assert_eq!([held.exists(), abandoned.exists(), foreign.exists()], [true, false, true]);
    }
}
