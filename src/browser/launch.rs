//! Starts an installed browser on a temporary profile, and ends it.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use tokio::process::{Child, Command};

use super::error::BrowserError;
use super::link::Link;
use super::profile::Profile;
use super::{Transport, process};

const START_TIMEOUT: Duration = Duration::from_secs(45);
const LOG: &str = "browser.log";

const FLAGS: &[&str] = &[
    // A window opens only when a scenario asks for one, and then without taking the focus.
    "--no-startup-window",
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-search-engine-choice-screen",
    // Nothing but the application is contacted.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-component-extensions-with-background-pages",
    "--disable-default-apps",
    "--disable-extensions",
    "--disable-sync",
    "--disable-quic",
    "--disable-breakpad",
    "--metrics-recording-only",
    // A covered page runs at full speed, and can be photographed.
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    "--enable-features=CDPScreenshotNewSurface",
    // The browser puts nothing of its own in a step's way.
    "--disable-popup-blocking",
    "--disable-hang-monitor",
    "--disable-prompt-on-repost",
    "--disable-smooth-scrolling",
    "--disable-back-forward-cache",
    "--disable-ipc-flooding-protection",
    "--allow-pre-commit-input",
    "--password-store=basic",
    "--use-mock-keychain",
    "--force-color-profile=srgb",
    // The last of these would start processes for each new window's address bar, a third of a short scenario's cost.
    "--disable-features=Translate,MediaRouter,OptimizationHints,AutofillServerCommunication,PaintHolding,HttpsUpgrades,\
     SpareRendererForSitePerProcess,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,\
     WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
];

/// A running browser of ours. Dropping it ends its processes too, for when a task is cancelled.
pub(super) struct Local {
    child: Child,
    /// The child forgets its id once it has been waited for.
    leader: Option<u32>,
    profile: Option<Profile>,
}

impl Local {
    pub async fn start(executable: &Path, headless: bool) -> Result<(Self, Arc<Link>), BrowserError> {
        let refuse =
            |why: String| BrowserError::WouldNotStart(format!("{} did not start: {why}", executable.display()));
        let profile =
            Profile::create().map_err(|error| refuse(format!("no temporary profile could be made: {error}")))?;
        let folder = profile.path().to_owned();
        let (child, transport) = spawn(executable, headless, &folder)
            .map_err(|error| refuse(format!("{error}. Check BROWSER_EXECUTABLE")))?;
        let mut local = Self { leader: child.id(), child, profile: Some(profile) };

        let greeted = async {
            let link = transport.connect(&folder).await.ok()?;
            link.call(None, "Browser.getVersion", json!({})).await.ok().map(|_| link)
        };
        let why = match tokio::time::timeout(START_TIMEOUT, greeted).await {
            Ok(Some(link)) => return Ok((local, link)),
            Ok(None) => "it exited at once".to_owned(),
            Err(_) => format!("it did not answer in {} s", START_TIMEOUT.as_secs()),
        };
        let log = tokio::fs::read(folder.join(LOG)).await.unwrap_or_default();
        local.end().await;
        Err(refuse(explain(&why, &String::from_utf8_lossy(&log))))
    }

    pub fn folder(&self) -> Option<&Path> {
        self.profile.as_ref().map(Profile::path)
    }

    /// Nothing in the profile is wanted afterwards, so the browser is given no time to save it.
    pub async fn end(&mut self) {
        if let Some(leader) = self.leader.take() {
            process::end_tree(leader);
            let _ = self.child.wait().await;
        }
        if let Some(profile) = self.profile.take() {
            profile.remove().await;
        }
    }
}

impl Drop for Local {
    fn drop(&mut self) {
        if let Some(leader) = self.leader {
            process::end_tree(leader);
        }
    }
}

fn spawn(executable: &Path, headless: bool, profile: &Path) -> io::Result<(Child, Transport)> {
    let mut command = Command::new(executable);
    command.args(FLAGS).arg(format!("--user-data-dir={}", profile.display()));
    if headless {
        command.args(["--headless", "--disable-gpu", "--mute-audio"]);
    }
    if process::is_root() {
        command.arg("--no-sandbox");
    }
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(profile.join(LOG))?);
    process::set_apart(&mut command, profile);
    let transport = Transport::prepare(&mut command)?;
    Ok((command.spawn()?, transport))
}

fn explain(why: &str, log: &str) -> String {
    if log.contains("remote debugging is disallowed") {
        return "the policy RemoteDebuggingAllowed forbids automating it. Ask whoever manages this machine to allow \
                it, or name another browser in BROWSER_EXECUTABLE"
            .into();
    }
    if log.contains("Missing X server") {
        return "there is no display. Run it on a desktop, or hidden with --headless".into();
    }
    let said = log.lines().rfind(|line| !line.trim().is_empty()).map(|line| format!(", saying \"{line}\""));
    format!(
        "{why}{}. On a managed machine the policy RemoteDebuggingAllowed may forbid automation; `clockwork-tui doctor` \
         checks, and BROWSER_EXECUTABLE names another browser",
        said.unwrap_or_default()
    )
}
