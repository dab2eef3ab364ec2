//! A browser's temporary profile. Its owner holds a lock on it, so one that a killed run left can be told and removed.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

const PREFIX: &str = "clockwork-profile-";
const LOCK: &str = "owner.lock";

/// No offer to save a password or an address may cover the page, or keep what was typed.
const PREFERENCES: &str = r#"{"credentials_enable_service":false,"translate":{"enabled":false},
"autofill":{"profile_enabled":false,"credit_card_enabled":false},"profile":{"password_manager_leak_detection":false}}"#;

pub(super) struct Profile {
    // Declared first: Windows cannot remove a folder that holds an open file.
    lock: File,
    folder: TempDir,
}

impl Profile {
    pub fn create() -> io::Result<Self> {
        remove_abandoned(&std::env::temp_dir());
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(PREFIX).tempdir()?;
        // Locked before it has its name, or another run could take it for abandoned in between.
        let unnamed = folder.path().join("new.lock");
        let lock = File::create(&unnamed)?;
        lock.lock()?;
        fs::rename(unnamed, folder.path().join(LOCK))?;
        fs::create_dir(folder.path().join("Default"))?;
        fs::write(folder.path().join("Default").join("Preferences"), PREFERENCES)?;
        Ok(Self { lock, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// The browser's children outlive it by a moment, and may write while the folder is being emptied.
    pub async fn remove(self) {
        drop(self.lock);
        for _ in 0..50 {
            match tokio::fs::remove_dir_all(self.folder.path()).await {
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
