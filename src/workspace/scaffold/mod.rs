//! Creates a workspace, or completes one.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::{Workspace, text};

const FOLDERS: [&str; 7] =
    ["blueprints", "blueprints/disabled", "templates", "data", "fixtures", "legacy-exports", "reports"];
const FILES: [(&str, &str); 5] = [
    (".env", include_str!("env.txt")),
    (".gitignore", "# Sessions and evidence stay on this machine.\n/.auth\n/reports\n/legacy-exports\n"),
    ("README.md", include_str!("README.md")),
    ("templates/blueprint-template.yaml", include_str!("blueprint-template.yaml")),
    ("templates/blueprint.schema.json", include_str!("blueprint.schema.json")),
];
const LAUNCHER: &str = include_str!("Clockwork.cmd");

#[derive(Debug, thiserror::Error)]
#[error("cannot create {}: {cause}\nhelp: name a folder that you may write in", .path.display())]
pub struct CannotCreate {
    path: PathBuf,
    cause: io::Error,
}

impl Workspace {
    /// Adds what is missing, overwrites nothing, and lists what it added.
    pub fn create(&self) -> Result<Vec<String>, CannotCreate> {
        let mut added = Vec::new();
        for folder in FOLDERS.into_iter().chain([".auth"]) {
            let path = self.root.join(folder);
            if !path.is_dir() {
                fs::create_dir_all(&path).map_err(|cause| CannotCreate { path, cause })?;
                added.push(format!("{folder}/"));
            }
        }
        // cmd.exe misreads a batch file whose lines end otherwise.
        let launcher: String = LAUNCHER.lines().flat_map(|line| [line, "\r\n"]).collect();
        for (file, content) in FILES.into_iter().chain([("Clockwork.cmd", launcher.as_str())]) {
            let path = self.root.join(file);
            match text::create(&path, content) {
                Ok(()) => added.push(file.to_owned()),
                Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {}
                Err(cause) => return Err(CannotCreate { path, cause }),
            }
        }
        Ok(added)
    }
}
