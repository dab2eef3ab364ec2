//! The Wine prefix that `selftest/wine/prepare` has made, and the Linux Chromium that the Windows program drives.

use std::net::TcpListener;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::remote::grid::Server;
use crate::support::{TestWorkspace, wait_until};

pub const EDGE: &str = r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe";

pub fn folder() -> PathBuf {
    std::env::var_os("WINE_FOLDER").expect("selftest/wine/run runs these tests").into()
}

pub fn wine(workspace: &TestWorkspace, arguments: &[&str]) -> Command {
    let mut command = Command::new("wine");
    command.args(arguments).current_dir(workspace.root()).stdin(Stdio::null());
    command.env("WINEPREFIX", folder().join("prefix")).env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
    for key in ["DISPLAY", "BLUEPRINT_WORKSPACE", "ORACLE_BASE_URL", "SELENIUM_REMOTE_URL", "BROWSER_WS_ENDPOINT"] {
        command.env_remove(key);
    }
    command
}

/// The program from the zip.
pub fn clockwork(workspace: &TestWorkspace, arguments: &[&str]) -> Command {
    let program = folder().join("Clockwork/clockwork-tui.exe");
    wine(workspace, &[&[program.to_str().unwrap()], arguments].concat())
}

/// This prefix's living processes whose command line holds `text`, each with that line.
pub fn processes(text: &str) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| String::from_utf8_lossy(&std::fs::read(path).unwrap_or_default()).into_owned();
    let prefix = format!("WINEPREFIX={}\0", folder().join("prefix").display());
    let all = std::fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path());
    let ours = all.filter(|process| read(process.join("environ")).contains(&prefix));
    ours.map(|process| (process.clone(), read(process.join("cmdline"))))
        .filter(|(_, line)| line.contains(text))
        .collect()
}

pub fn end_processes(text: &str) {
    for (process, _) in processes(text) {
        let id = process.file_name().unwrap().to_str().unwrap().parse().unwrap();
        let _ = kill_process(Pid::from_raw(id).unwrap(), Signal::KILL);
    }
}

fn chromium_flags(profile: &Path, display: Option<&str>) -> Vec<String> {
    let mut flags = vec!["--no-startup-window", "--no-first-run", "--disable-gpu", "--disable-background-networking"];
    flags.extend(["--disable-component-update", "--disable-sync", "--enable-features=CDPScreenshotNewSurface"]);
    flags.extend(display.is_none().then_some("--headless"));
    flags.extend(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    flags.into_iter().map(String::from).chain([format!("--user-data-dir={}", profile.display())]).collect()
}

/// A hidden Chromium at a debugging address.
pub struct Debugged {
    _browser: Server,
    _profile: tempfile::TempDir,
    /// Its port and its path, on two lines.
    pub announcement: String,
}

impl Debugged {
    pub fn start() -> Self {
        let profile = tempfile::tempdir().unwrap();
        let mut command = Command::new("chromium");
        command
            .args(chromium_flags(profile.path(), None))
            .arg("--remote-debugging-port=0")
            .env("TMPDIR", profile.path());
        let browser = Server::start(command.stdout(Stdio::null()).stderr(Stdio::null()));
        let announced = || std::fs::read_to_string(profile.path().join("DevToolsActivePort")).unwrap_or_default();
        wait_until("the browser listens", || announced().contains('\n'));
        Self { _browser: browser, announcement: announced(), _profile: profile }
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.announcement.lines().next().unwrap())
    }
}

/// Gives the port for `STAND_IN_RELAY`. Each stand-in that connects gets a Chromium whose pipes are that connection.
pub fn relay(display: Option<&str>) -> String {
    let (listener, display) = (TcpListener::bind("127.0.0.1:0").unwrap(), display.map(String::from));
    let port = listener.local_addr().unwrap().port().to_string();
    std::thread::spawn(move || {
        for connection in listener.incoming() {
            let profile = tempfile::tempdir().unwrap();
            let mut command = Command::new("sh");
            command.args(["-c", r#"exec chromium --remote-debugging-pipe "$@" 3<&0 4>&0 </dev/null"#, "sh"]);
            command.args(chromium_flags(profile.path(), display.as_deref())).env("TMPDIR", profile.path());
            command.envs(display.iter().map(|display| ("DISPLAY", display)));
            command.stdin(OwnedFd::from(connection.unwrap())).stdout(Stdio::null()).stderr(Stdio::null());
            std::thread::spawn(move || (command.status(), profile));
        }
    });
    port
}
