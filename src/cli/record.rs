//! `record`: a new blueprint from what the person does.

use tokio_util::sync::CancellationToken;

use super::one_window::{Window, in_a_window};
use super::signals::interruption;
use super::{CannotStart, Exit, Global};
use crate::assist::Heading;
use crate::assist::record::Recorder;
use crate::assist::sign_in::{self, Cue, Request};
use crate::blueprint::Suite;
use crate::page::SignIn;
use crate::supervisor::saved_session;
use crate::workspace::{SessionMode, Settings, Workspace};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The new scenario's name, which its file gets too
    name: String,
}

pub(super) struct Recording {
    pub name: String,
    /// Its file, as messages show it.
    shown: String,
    is_written: bool,
    /// Absent if nothing was recorded.
    pub steps: Option<usize>,
    /// The actions that could not be recorded.
    pub gaps: Vec<String>,
    is_interrupted: bool,
}

pub(crate) async fn run(global: &Global, args: Args) -> Result<Exit, CannotStart> {
    let (workspace, settings) = global.open()?;
    let Recording { name, shown, is_written, steps, gaps, is_interrupted } =
        Box::pin(record(&workspace, &settings, &args.name, interruption()?)).await?;
    match steps {
        Some(steps) => println!("Wrote {shown}, steps: {steps}. `clockwork-tui run \"{name}\"` plays it."),
        None => eprintln!("Nothing was recorded, so no file was written."),
    }
    if !gaps.is_empty() {
        let marked = if is_written { " A comment in the file marks each." } else { "" };
        println!("Actions that could not be recorded: {}.{marked}", gaps.len());
        gaps.iter().for_each(|gap| println!("  {}", gap.replace(char::is_control, " ")));
    }
    Ok(match (is_interrupted, is_written) {
        (true, _) => Exit::Interrupted,
        (false, true) => Exit::Passed,
        (false, false) => Exit::Failed,
    })
}

pub(super) async fn record(
    workspace: &Workspace,
    settings: &Settings,
    name: &str,
    interrupted: CancellationToken,
) -> Result<Recording, CannotStart> {
    let name = name.trim().trim_end_matches(".yaml");
    if name.is_empty() || !name.chars().all(|letter| letter.is_alphanumeric() || "_- ".contains(letter)) {
        return Err(format!("`{name}` cannot name a file\nhelp: use letters, digits, spaces, `_` and `-`").into());
    }
    let path = workspace.blueprints_dir().join(format!("{name}.yaml"));
    let shown = workspace.shown(&path);
    if path.exists() || Suite::load(workspace, settings).get(name).is_some() {
        return Err(format!("there is a scenario called {name} already\nhelp: choose another name").into());
    }
    let is_saved = settings.session == SessionMode::Saved;
    let session = if is_saved { saved_session::read(&settings.storage_state)? } else { None };
    let mut gaps = Vec::new();
    let recorded = in_a_window(workspace, settings, Window::Private(session), interrupted, async |page, _| {
        if page.sign_in_state().await == Ok(SignIn::SignedOut) {
            eprintln!("Sign in, in the window that has opened. Nothing is recorded until you have.");
            let heading = Heading { title: name.to_owned(), subtitle: "not recording yet".to_owned() };
            let request = Request { heading, cue: Cue::Recognised, as_whom: None, leave: "Give up" };
            if sign_in::wait(page, &request).await.is_err() {
                return Ok(());
            }
        }
        let mut recorder = Recorder::start(page, name, &path).await;
        eprintln!("Recording. Press F8 in the window, or close it, to finish.");
        recorder.run(&mut gaps).await
    });
    let ending = recorded.await?.transpose().map_err(|error| format!("{shown} cannot be written: {error}"))?;
    let steps = Suite::load(workspace, settings).get(name).and_then(|entry| Some(entry.blueprint()?.steps.len()));
    Ok(Recording {
        name: name.to_owned(),
        shown,
        is_written: path.exists(),
        steps,
        gaps,
        is_interrupted: ending.is_none(),
    })
}
