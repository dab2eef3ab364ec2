//! Starts an installed browser on a profile of ours, and ends it.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use tokio::process::Command;
use tokio::time::timeout;

use super::discovery::Found;
use super::error::BrowserError;
use super::link::Link;
use super::profile::{Profile, Purpose};
use super::{pipe, policy, port};
use crate::reason::Reason;
use crate::workspace::process::{AfterUs, ProcessTree};

const START_TIMEOUT: Duration = Duration::from_secs(45);
const END_TIMEOUT: Duration = Duration::from_secs(10);
const LOG: &str = "browser.log";
const PORT_ADVICE: &str = ". If it only refuses our private connection, ALLOW_DEBUGGING_PORT=true uses a port instead, \
    through which other users of this computer could reach your signed-in session";

pub(super) struct Launch<'a> {
    pub found: &'a Found,
    pub purpose: &'a Purpose,
    pub flags: Vec<String>,
    pub headless: bool,
    pub may_use_port: bool,
}

/// A running browser of ours. Dropping it ends its processes too, for when a task is cancelled.
pub(super) struct Local {
    // Declared first, so that the processes end before their profile goes.
    processes: Option<ProcessTree>,
    profile: Option<Profile>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Transport {
    Pipes,
    Port,
}

enum Failure {
    NotSpawned(io::Error),
    Exited,
    Silent,
}

impl Launch<'_> {
    pub(crate) async fn start(&self) -> Result<(Local, Arc<Link>), BrowserError> {
        let profile =
            self.profile().map_err(|why| BrowserError::WouldNotStart(self.did_not_start(&why.to_string())))?;
        let folder = profile.path().to_owned();
        let mut local = Local { processes: None, profile: Some(profile) };
        let mut started = self.start_with(Transport::Pipes, &folder, &mut local).await;
        // A browser that starts itself again on Windows may not pass its pipes on.
        if cfg!(windows) && self.may_use_port && matches!(started, Err(Failure::Exited)) {
            tracing::warn!("the browser closed its pipes, so it is started with a debugging port");
            local.kill().await;
            started = self.start_with(Transport::Port, &folder, &mut local).await;
        }
        let failure = match started {
            Ok(link) => return Ok((local, link)),
            Err(failure) => failure,
        };
        let log = tokio::fs::read(folder.join(LOG)).await.unwrap_or_default();
        local.end(None).await;
        Err(self.explain(failure, &String::from_utf8_lossy(&log)))
    }

    fn profile(&self) -> Result<Profile, Reason> {
        match self.purpose {
            Purpose::SignIn(Some(folder)) => Profile::kept(folder).map_err(|error| {
                format!("the profile {} cannot be used: {error}. Check BROWSER_PROFILE", folder.display()).into()
            }),
            _ => Profile::temporary(&self.found.snap_folder().unwrap_or_else(std::env::temp_dir))
                .map_err(|error| format!("no temporary profile could be made: {error}").into()),
        }
    }

    async fn start_with(&self, transport: Transport, profile: &Path, local: &mut Local) -> Result<Arc<Link>, Failure> {
        let (processes, piped) = self.spawn(transport, profile).map_err(Failure::NotSpawned)?;
        let processes = local.processes.insert(processes);
        let greeted = async {
            let link = match piped {
                Some(link) => link,
                None => tokio::select! {
                    link = port::connect(profile) => link?,
                    () = processes.wait() => return None,
                },
            };
            link.call(None, "Browser.getVersion", json!({})).await.ok().map(|_| link)
        };
        timeout(START_TIMEOUT, greeted).await.map_err(|_| Failure::Silent)?.ok_or(Failure::Exited)
    }

    fn spawn(&self, transport: Transport, profile: &Path) -> io::Result<(ProcessTree, Option<Arc<Link>>)> {
        let mut command = Command::new(&self.found.path);
        command.args(&self.flags).arg(format!("--user-data-dir={}", profile.display()));
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(profile.join(LOG))?);
        #[cfg(unix)]
        keep_temporary_files_in(profile, &mut command);
        if transport == Transport::Port {
            // A kept profile still has the last one.
            drop(std::fs::remove_file(profile.join(port::ANNOUNCEMENT)));
            command.arg(port::FLAG);
            return Ok((ProcessTree::spawn(command, AfterUs::Ends, |_| Ok(()))?, None));
        }
        let (ours, its) = pipe::pair()?;
        let processes = ProcessTree::spawn(command, AfterUs::Ends, |command| pipe::hand_over(its, command))?;
        Ok((processes, Some(pipe::connect(ours)?)))
    }

    fn explain(&self, failure: Failure, log: &str) -> BrowserError {
        let refuse = |why: &str| BrowserError::WouldNotStart(self.did_not_start(why));
        let why = match failure {
            Failure::NotSpawned(error) => return refuse(&format!("{error}. Check BROWSER_EXECUTABLE")),
            Failure::Exited => "it exited at once".to_owned(),
            Failure::Silent => format!("it did not answer in {} s", START_TIMEOUT.as_secs()),
        };
        if log.contains("Missing X server") {
            return refuse("there is no display. Run it on a desktop, or hidden with --headless");
        }
        if let Some(policy) = policy::suspect(self.found, self.headless) {
            let message = self.did_not_start(&format!("{why}, and {policy}"));
            return BrowserError::Forbidden { message, policy: policy.name };
        }
        if log.contains("Headless mode is disallowed") {
            return refuse("the policy HeadlessMode forbids a hidden browser. Set HEADLESS=false");
        }
        if log.contains("remote debugging is disallowed") {
            return refuse(
                "the policy RemoteDebuggingAllowed forbids automating it. Ask whoever manages this machine to allow \
                 it, or name another browser in BROWSER_EXECUTABLE",
            );
        }
        let said = log.lines().rfind(|line| !line.trim().is_empty()).map(|line| format!(", saying \"{line}\""));
        let port = if cfg!(windows) && !self.may_use_port { PORT_ADVICE } else { "" };
        refuse(&format!(
            "{why}{}. A policy that your company sets from the cloud may forbid automation: the browser's page \
             about:policy lists them. BROWSER_EXECUTABLE names another browser{port}",
            said.unwrap_or_default()
        ))
    }

    fn did_not_start(&self, why: &str) -> String {
        format!("{} did not start: {why}", self.found.path.display())
    }
}

impl Local {
    pub(crate) fn folder(&self) -> Option<&Path> {
        self.profile.as_ref().map(Profile::path)
    }

    /// Only a profile that is kept is given time to be saved.
    pub(crate) async fn end(&mut self, link: Option<&Link>) {
        let is_kept = self.profile.as_ref().is_some_and(Profile::is_kept);
        if let (Some(link), Some(processes), true) = (link, &mut self.processes, is_kept) {
            link.post(None, "Browser.close", json!({}));
            drop(timeout(END_TIMEOUT, processes.wait()).await);
        }
        self.kill().await;
        if let Some(profile) = self.profile.take() {
            profile.leave().await;
        }
    }

    async fn kill(&mut self) {
        if let Some(mut processes) = self.processes.take() {
            processes.kill();
            drop(timeout(END_TIMEOUT, processes.wait()).await);
            processes.release();
        }
    }
}

/// So that all the browser's files go when its profile does.
#[cfg(unix)]
fn keep_temporary_files_in(profile: &Path, command: &mut Command) {
    /// A socket's path is limited to about a hundred bytes, and the browser puts one 45 bytes below `TMPDIR`.
    const LONGEST_TMPDIR: usize = 55;
    if profile.as_os_str().len() <= LONGEST_TMPDIR {
        command.env("TMPDIR", profile);
    } else {
        command.current_dir(profile).env("TMPDIR", ".");
    }
}
