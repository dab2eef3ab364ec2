//! What the integration tests share: a temporary workspace, the binary, a page server and the journal.

mod desktop;
pub mod engine;
pub mod gauntlet;
mod pages;
#[cfg(target_os = "linux")]
pub mod run;
mod schema;
mod terminal;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub use desktop::Desktop;
pub use pages::PageServer;
pub use schema::Schema;
use serde_json::Value;
pub use terminal::Terminal;

pub const BINARY: &str = env!("CARGO_BIN_EXE_clockwork-tui");

/// A workspace that is deleted with this value. Its path has a space and an accent, as users' paths do.
pub struct TestWorkspace {
    _parent: tempfile::TempDir,
    root: PathBuf,
}

/// A run of the binary that has ended.
#[derive(Debug)]
pub struct Finished {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl TestWorkspace {
    /// With an empty `blueprints/` and nothing else.
    pub fn new() -> Self {
        let parent = tempfile::tempdir().unwrap();
        let root = parent.path().join("équipe qa");
        std::fs::create_dir_all(root.join("blueprints")).unwrap();
        Self { _parent: parent, root }
    }

    /// Set up for hidden runs against `base_url`.
    pub fn against(base_url: &str) -> Self {
        let workspace = Self::new();
        workspace.set("ORACLE_BASE_URL", base_url).set("HEADLESS", "true");
        workspace
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.root.join(relative)
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path(relative);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
        self
    }

    pub fn read(&self, relative: &str) -> String {
        std::fs::read_to_string(self.path(relative)).unwrap_or_else(|cause| panic!("{relative}: {cause}"))
    }

    /// Adds a line to `.env`, where the last one for a key wins.
    pub fn set(&self, key: &str, value: &str) -> &Self {
        let earlier = std::fs::read_to_string(self.path(".env")).unwrap_or_default();
        self.write(".env", format!("{earlier}{key}={value}\n"))
    }

    /// Writes `blueprints/<name>.yaml`: the `scenario:` line, then `rest`.
    pub fn blueprint(&self, name: &str, rest: &str) -> &Self {
        self.write(&format!("blueprints/{name}.yaml"), format!("scenario: {name}\n{rest}"))
    }

    /// The binary, ready to start in this workspace.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments).current_dir(&self.root).stdin(Stdio::null());
        // A developer's own settings must not lead a test to a real environment.
        for key in ["BLUEPRINT_WORKSPACE", "ORACLE_BASE_URL", "SELENIUM_REMOTE_URL", "BROWSER_WS_ENDPOINT"] {
            command.env_remove(key);
        }
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Finished {
        finish(&mut self.command(arguments))
    }

    /// The journals in `reports/`, oldest first.
    pub fn journals(&self) -> Vec<PathBuf> {
        let files = std::fs::read_dir(self.path("reports")).into_iter().flatten().map(|entry| entry.unwrap().path());
        let mut journals: Vec<_> = files.filter(|path| path.extension().is_some_and(|end| end == "jsonl")).collect();
        journals.sort_by_key(|path| path.metadata().unwrap().modified().unwrap());
        journals
    }

    /// The lines of the latest journal so far; none before a run has begun.
    pub fn journal(&self) -> Vec<Value> {
        self.journals().last().map(|path| read_journal(path)).unwrap_or_default()
    }

    /// The step records of one scenario in the latest journal.
    pub fn steps(&self, scenario: &str) -> Vec<Value> {
        let is_step = |line: &Value| line["scenario"] == scenario && line.get("step_index").is_some();
        self.journal().into_iter().filter(is_step).collect()
    }

    /// The events of one kind in the latest journal.
    pub fn events(&self, kind: &str) -> Vec<Value> {
        self.journal().into_iter().filter(|line| line["event"] == kind).collect()
    }
}

impl Finished {
    /// Asserts the exit status, showing the output if it differs.
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that either stream holds `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let said = self.stdout.contains(text) || self.stderr.contains(text);
        assert!(said, "no {text:?} in\nstdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }
}

pub fn finish(command: &mut Command) -> Finished {
    let output = command.output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Finished { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

/// Every whole line, so that a journal can be read while it is written.
pub fn read_journal(path: &Path) -> Vec<Value> {
    let bytes = std::fs::read(path).unwrap();
    let whole = bytes.split_inclusive(|byte| *byte == b'\n').filter(|line| line.ends_with(b"\n"));
    whole.map(|line| serde_json::from_slice(line).unwrap()).collect()
}

/// Waits until `holds`, for as long as a loaded machine may need.
#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}
