//! Creates a workspace, or completes one.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use crate::blueprint::schema::{BLUEPRINT_KEYS, FRAGMENT_KEYS, json_schema};
use crate::keywords::SPECS;
use crate::workspace::{Workspace, text};

const FOLDERS: [&str; 8] =
    ["blueprints", "blueprints/disabled", "fragments", "templates", "data", "fixtures", "legacy-exports", "reports"];
const FILES: [(&str, &str); 3] = [
    (".env", include_str!("env.txt")),
    (".gitignore", "# Sessions and evidence stay on this machine.\n/.auth\n/reports\n/legacy-exports\n"),
    ("README.md", include_str!("README.md")),
];
const LAUNCHER: &str = include_str!("Clockwork.cmd");

#[derive(Debug, thiserror::Error)]
#[error("cannot create {}: {cause}\nhelp: name a folder that you may write in", .path.display())]
pub(crate) struct CannotCreate {
    path: PathBuf,
    cause: io::Error,
}

/// Adds what is missing, overwrites nothing, and lists what it added.
pub(crate) fn create(workspace: &Workspace) -> Result<Vec<String>, CannotCreate> {
    let mut added = Vec::new();
    for folder in FOLDERS.into_iter().chain([".auth"]) {
        let path = workspace.root().join(folder);
        if !path.is_dir() {
            fs::create_dir_all(&path).map_err(|cause| CannotCreate { path, cause })?;
            added.push(format!("{folder}/"));
        }
    }
    // cmd.exe misreads a batch file whose lines end otherwise.
    let launcher: String = LAUNCHER.lines().flat_map(|line| [line, "\r\n"]).collect();
    let [schema, fragment_schema] = [&BLUEPRINT_KEYS, &FRAGMENT_KEYS].map(|head| format!("{:#}\n", json_schema(head)));
    let template = template();
    let made = [
        ("templates/blueprint-template.yaml", &template),
        ("templates/blueprint.schema.json", &schema),
        ("templates/fragment.schema.json", &fragment_schema),
        ("Clockwork.cmd", &launcher),
    ];
    for (file, content) in FILES.into_iter().chain(made.map(|(file, content)| (file, content.as_str()))) {
        let path = workspace.root().join(file);
        match text::create(&path, content) {
            Ok(()) => added.push(file.to_owned()),
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {}
            Err(cause) => return Err(CannotCreate { path, cause }),
        }
    }
    Ok(added)
}

/// Each keyword's example, under the keys of a blueprint's head.
fn template() -> String {
    let indented = |line: &str| if line.is_empty() { "\n".to_owned() } else { format!("  {line}\n") };
    let examples: Vec<String> = SPECS.iter().map(|spec| spec.example.trim().lines().map(indented).collect()).collect();
    include_str!("template-head.yaml").to_owned() + &examples.join("\n")
}
