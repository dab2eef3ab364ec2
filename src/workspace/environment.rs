//! Environments: `.env.uat` and `data/uat/`, laid over the workspace's own settings and data.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{SettingsError, Workspace};

/// Endings that copies of `.env` are given.
const COPIES: [&str; 7] = ["example", "sample", "template", "bak", "old", "orig", "txt"];

impl Workspace {
    /// As `--env` asks. An empty name is the workspace's own settings, whatever `CLOCKWORK_ENV` says.
    pub fn in_environment(self, name: Option<String>) -> Self {
        Self { chosen_environment: name.or(self.chosen_environment), ..self }
    }

    /// The environments that have a settings file.
    pub fn environments(&self) -> Vec<String> {
        let names = file_names(&self.root).filter_map(|file| Some(file.strip_prefix(".env.")?.to_owned()));
        let names: BTreeSet<_> = names.filter(|name| is_plain(name) && !COPIES.contains(&name.as_str())).collect();
        names.into_iter().collect()
    }

    /// The name as its file or folder spells it. A mistyped one is refused, or the run would go to another system.
    pub(super) fn environment_named(&self, wanted: &str) -> Result<String, SettingsError> {
        let data = self.data_dir();
        let folders = file_names(&data).filter(|name| is_plain(name) && data.join(name).is_dir());
        let known: Vec<_> = self.environments().into_iter().chain(folders).collect();
        let found = known.iter().find(|name| *name == wanted);
        let found = found.or_else(|| known.iter().find(|name| name.eq_ignore_ascii_case(wanted)));
        found
            .cloned()
            .ok_or_else(|| SettingsError::NoEnvironment { name: wanted.to_owned(), known: self.environments() })
    }

    pub fn env_file_of(&self, environment: Option<&str>) -> PathBuf {
        environment.map_or_else(|| self.env_file(), |name| self.root.join(format!(".env.{name}")))
    }

    /// Where data files are looked for, the environment's own folder first.
    pub fn data_dirs(&self, environment: Option<&str>) -> Vec<PathBuf> {
        environment.map(|name| self.data_dir().join(name)).into_iter().chain([self.data_dir()]).collect()
    }
}

/// `.auth/uat/storageState.json` for `.auth/storageState.json`.
pub(super) fn saved_sign_in_of(environment: &str, usual: &Path) -> PathBuf {
    usual.with_file_name(environment).join(usual.file_name().unwrap_or_default())
}

fn is_plain(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
}

fn file_names(folder: &Path) -> impl Iterator<Item = String> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| entry.file_name().into_string().ok())
}
