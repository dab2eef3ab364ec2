//! `doctor`: what was found, and how to mend what was not.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::one_window::blank_page;
use super::{CannotStart, Exit, Global};
use crate::blueprint::Suite;
use crate::browser::policy::{self, Effect, Policy};
use crate::browser::{Browser, BrowserError, discovery};
use crate::oracle::Oracle;
use crate::page::{Moment, PASSWORD_BOX, Showing, SignIn};
use crate::reason::Reason;
use crate::supervisor::{browser_in_words, cut_route, saved_session};
use crate::workspace::{SessionMode, Settings, Workspace, auth_command, desktop};

/// What was found, or the problem to mend.
type Finding = Result<String, Reason>;

#[derive(Default)]
struct Chart {
    problems: usize,
}

impl Chart {
    /// Returns whether it is sound.
    fn note(&mut self, subject: &str, finding: Finding) -> bool {
        self.problems += usize::from(finding.is_err());
        match &finding {
            Ok(text) => line("ok", subject, text),
            Err(problem) => line("PROBLEM", subject, &problem.to_string()),
        }
        finding.is_ok()
    }
}

fn line(verdict: &str, subject: &str, text: &str) {
    let text = text.replace(|c: char| c.is_control() && c != '\n', " ").replace('\n', &format!("\n{:20}", ""));
    // A reader that has gone changes no verdict.
    writeln!(std::io::stdout(), "{verdict:<8} {subject:<10} {text}").ok();
}

pub(crate) async fn run(global: &Global) -> Result<Exit, CannotStart> {
    let mut chart = Chart::default();
    let opened = global.open().map_err(Reason::new);
    chart.note("workspace", opened.clone().and_then(|(workspace, _)| examine_files(&workspace)));
    let (workspace, settings) =
        opened.map_or_else(|_| (None, Settings::default()), |(found, settings)| (Some(found), settings));
    let allowed =
        settings.guarded_base_url().map(|address| format!("{} may be tested", address.origin().ascii_serialization()));
    let workspace = workspace.filter(|_| chart.note("guard", allowed.map_err(Reason::new)));

    let policies = policies_for(&settings);
    let can_hide = !policies.iter().any(|policy| policy.effect == Effect::NoHiddenBrowser);
    let browser = start_browser(&settings, settings.headless || can_hide).await;
    for each in &policies {
        if !matches!(browser, Err(BrowserError::Forbidden { policy, .. }) if policy == each.name) {
            line("note", "policy", &each.to_string());
        }
    }
    chart.note("browser", browser.as_ref().map(|(_, found)| found.clone()).map_err(Reason::new));
    chart.note("display", examine_display(&settings));
    let mut untried = ["route", "session"].as_slice();
    if let (Some(workspace), Ok((browser, _))) = (&workspace, &browser) {
        untried = &untried[1..];
        if chart.note("route", examine_route(browser, &settings).await) {
            untried = &[];
            for (file, role) in sessions_in_use(workspace, &settings) {
                let finding = examine_session(browser, workspace, &settings, &file, role.as_deref()).await;
                let as_whom = role.map(|role| format!("as {role}, ")).unwrap_or_default();
                chart.note(
                    "session",
                    finding.map(|text| format!("{as_whom}{text}")).map_err(|why| format!("{as_whom}{why}").into()),
                );
            }
        }
    }
    untried.iter().for_each(|subject| line("untried", subject, "mend the above first"));
    if let Ok((browser, _)) = browser {
        browser.close().await;
    }
    let verdict = match chart.problems {
        0 => "Ready to run.".to_owned(),
        1 => "1 problem to mend.".to_owned(),
        several => format!("{several} problems to mend."),
    };
    writeln!(std::io::stdout(), "\n{verdict}").ok();
    Ok(if chart.problems == 0 { Exit::Passed } else { Exit::Failed })
}

fn examine_files(workspace: &Workspace) -> Finding {
    Oracle::load(workspace.root()).map_err(Reason::new)?;
    let entries = Suite::load(workspace, &Settings::load(workspace).unwrap_or_default()).entries;
    match (entries.iter().filter(|entry| entry.error.is_some()).count(), entries.len()) {
        (0, all) => Ok(format!("{}, blueprints: {all}", workspace.root().display())),
        (invalid, all) => {
            Err(format!("{invalid} of {all} blueprints cannot run\nhelp: `clockwork-tui check` says why").into())
        }
    }
}

/// A remote browser obeys those of its own machine.
fn policies_for(settings: &Settings) -> Vec<Policy> {
    let found = discovery::find(settings).ok().filter(|_| !settings.has_remote_browser());
    found.map(|found| policy::in_force(&found)).unwrap_or_default()
}

async fn start_browser(settings: &Settings, hidden: bool) -> Result<(Browser, String), BrowserError> {
    let found = browser_in_words(settings)?;
    let browser = Browser::start(settings, hidden).await?;
    let version = browser.version().await.unwrap_or_else(|error| error.to_string());
    Ok((browser, format!("{found}: {version}")))
}

fn examine_display(settings: &Settings) -> Finding {
    match (desktop::has_display(), settings.headless || settings.has_remote_browser()) {
        (true, _) => Ok("windows can be shown".to_owned()),
        (false, true) => Ok("there is none, and these settings need none".to_owned()),
        (false, false) => {
            Err("there is none, so no window can be shown\nhelp: work on a desktop, or set HEADLESS=true".into())
        }
    }
}

async fn examine_route(browser: &Browser, settings: &Settings) -> Finding {
    let address = settings.guarded_base_url().map_err(Reason::new)?;
    let answer = browser.probe(address).await.map_err(Reason::new)?;
    answer.map(|()| "the application answers".to_owned()).map_err(|problem| cut_route(address, &problem).into())
}

/// Each file that a run would read, with its role if it serves only one.
fn sessions_in_use(workspace: &Workspace, settings: &Settings) -> BTreeMap<PathBuf, Option<String>> {
    let usual = || (settings.storage_state.clone(), None);
    if settings.session != SessionMode::Saved || settings.saved_role_files().is_empty() {
        return [usual()].into();
    }
    let suite = Suite::load(workspace, settings);
    let roles = suite.entries.iter().filter_map(|entry| Some(entry.blueprint()?.signs_in_as.clone()));
    let files: BTreeMap<_, _> = roles.map(|role| (settings.session_file_of(role.as_deref()), role)).collect();
    if files.is_empty() { [usual()].into() } else { files }
}

async fn examine_session(
    browser: &Browser,
    workspace: &Workspace,
    settings: &Settings,
    file: &Path,
    role: Option<&str>,
) -> Result<String, CannotStart> {
    let is_saved = settings.session == SessionMode::Saved;
    let session = if is_saved { saved_session::read(file)? } else { None };
    let has_session = session.is_some();
    let page = blank_page(browser, workspace, settings, session, Showing::InView).await?;
    page.goto(&page.base_url).await.map_err(|stop| stop.message)?;
    let cure = format!("help: run `{}`, and set SESSION=saved", auth_command(role));
    // A page with nothing but a button to sign in is noticed only by a step that finds nothing there.
    let state = match page.sign_in_state().await? {
        SignIn::SignedIn if page.is_sign_in_page(Moment::AfterMiss).await? => SignIn::SignedOut,
        state => state,
    };
    match state {
        SignIn::SignedOut if page.wants_password() && settings.headless => {
            Err(format!("the server or a proxy asks for a password\nhelp: {PASSWORD_BOX}").into())
        }
        SignIn::SignedOut if page.wants_password() => {
            Ok("you will be asked for a password, in the browser's own box".to_owned())
        }
        SignIn::SignedIn if has_session => Ok("the saved sign-in is accepted".to_owned()),
        SignIn::SignedIn if role.is_some() => {
            Err(format!("no sign-in is saved and none is asked for, so someone else may be signed in\n{cure}").into())
        }
        SignIn::SignedIn => Ok("the application asks for no sign-in".to_owned()),
        SignIn::SignedOut if is_saved => Err(format!("the saved sign-in is missing or has expired\n{cure}").into()),
        SignIn::SignedOut if settings.headless => Err(format!("nobody can sign in to a hidden browser\n{cure}").into()),
        SignIn::SignedOut => Ok("you will be asked to sign in, in the browser's window".to_owned()),
    }
}
