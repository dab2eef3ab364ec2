//! `auth`: the person signs in once, and the session is saved for hidden runs.

use std::collections::BTreeSet;

use tokio_util::sync::CancellationToken;

use super::one_window::{Window, blank_page, in_a_window};
use super::signals::interruption;
use super::{CannotStart, Exit, Global};
use crate::assist::Heading;
use crate::assist::sign_in::{self, Cue, Request};
use crate::blueprint::Suite;
use crate::browser::{Browser, Fault, StorageState};
use crate::page::{Moment, PASSWORD_BOX, Page, Showing, SignIn};
use crate::reason::Reason;
use crate::supervisor::saved_session;
use crate::workspace::{SessionMode, Settings, Workspace, auth_command};

const IN_EACH_WINDOW: &str = "Set SESSION=window and HEADLESS=false, and sign in for each scenario.";

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Save it for the blueprints that have this `signs_in_as`
    #[arg(long = "as", value_name = "ROLE")]
    role: Option<String>,
}

pub(super) enum Ending {
    Saved,
    NotAsked,
    NotSaved(String),
    Interrupted,
}

pub(crate) async fn run(global: &Global, args: Args) -> Result<Exit, CannotStart> {
    let (workspace, settings) = global.open()?;
    let role = args.role.as_deref().map(str::trim);
    if role == Some("") {
        return Err("--as needs a role\nhelp: give the words that follow `signs_in_as:` in a blueprint".into());
    }
    let suite = Suite::load(&workspace, &settings);
    let roles: BTreeSet<_> =
        suite.entries.iter().filter_map(|entry| entry.blueprint()?.signs_in_as.as_deref()).collect();
    let file = settings.session_file_of(role);
    if let Some(role) = role.filter(|_| roles.iter().all(|known| settings.session_file_of(Some(known)) != file)) {
        eprintln!("No blueprint has `signs_in_as: {role}` yet.");
    }
    match Box::pin(sign_in_and_save(&workspace, &settings, role, interruption()?)).await? {
        Ending::Saved => {}
        Ending::NotAsked => {
            eprintln!("The application asked for no sign-in, so no session was saved.");
            eprintln!("help: It may need none. If it does, check ORACLE_BASE_URL.");
            return Ok(Exit::Failed);
        }
        Ending::NotSaved(why) => {
            eprintln!("{why}");
            return Ok(Exit::Failed);
        }
        Ending::Interrupted => return Ok(Exit::Interrupted),
    }
    println!(
        "Saved the session in {}. It is as good as a password: keep it out of version control.",
        workspace.shown(&file)
    );
    if settings.session != SessionMode::Saved {
        println!("Set SESSION=saved in .env for runs to use it.");
    }
    for role in roles.into_iter().filter(|role| !settings.session_file_for_run(Some(role)).exists()) {
        println!("Still to save: {}", auth_command(Some(role)).replace(char::is_control, " "));
    }
    Ok(Exit::Passed)
}

pub(super) async fn sign_in_and_save(
    workspace: &Workspace,
    settings: &Settings,
    role: Option<&str>,
    interrupted: CancellationToken,
) -> Result<Ending, CannotStart> {
    let signed_in = in_a_window(workspace, settings, Window::OfProfile { role }, interrupted, async |page, browser| {
        Box::pin(take_session(page, browser, workspace, settings, role)).await
    });
    Ok(match signed_in.await? {
        Some(Ok(Some(session))) => {
            let file = settings.session_file_of(role);
            saved_session::write(&file, &session)
                .map_err(|error| format!("{} cannot be written: {error}", workspace.shown(&file)))?;
            Ending::Saved
        }
        Some(Ok(None)) => Ending::NotAsked,
        Some(Err(why)) => Ending::NotSaved(why.to_string()),
        None => Ending::Interrupted,
    })
}

/// Gives a session only once it has been seen to open the application in a fresh window, or was not asked for.
async fn take_session(
    page: &Page,
    browser: &Browser,
    workspace: &Workspace,
    settings: &Settings,
    role: Option<&str>,
) -> Result<Option<StorageState>, Reason> {
    let cue = cue_on(page).await.map_err(unfinished)?;
    let (had_box, first_page) = (page.wants_password(), page.whole_text().await.unwrap_or_default());
    if let Some(cue) = cue {
        eprintln!(
            "{}",
            match cue {
                Cue::Recognised =>
                    "Sign in, in the window that has opened. It closes by itself once the application shows.",
                Cue::Declared =>
                    "No sign-in page was recognised. Sign in, in the window that has opened, and then press F8 there.",
            }
        );
        let heading = Heading { title: "Saving a session".to_owned(), ..Heading::default() };
        let request = Request { heading, cue, as_whom: role.map(str::to_owned), leave: "Give up" };
        sign_in::wait(page, &request).await.map_err(|stop| unfinished(stop.message.trim_end_matches('.')))?;
    }
    let session = page.session().await.map_err(unfinished)?;
    let is_empty = |session: &StorageState| *session == StorageState::default();
    if cue.is_none() {
        return Ok((!is_empty(&session)).then(|| {
            eprintln!("The application opened without asking for a sign-in.");
            session
        }));
    }
    let cure = if had_box { PASSWORD_BOX } else { IN_EACH_WINDOW };
    let mut refusal =
        format!("The application has left nothing in the browser to keep, so no session was saved.\nhelp: {cure}");
    // No more is kept than the sign-in needs.
    let mut sessions = vec![session, page.context.whole_storage_state().await.map_err(unfinished)?];
    sessions.dedup();
    for session in sessions.into_iter().filter(|session| !is_empty(session)) {
        let fresh = blank_page(browser, workspace, settings, Some(session.clone()), Showing::Minimised)
            .await
            .map_err(unfinished)?;
        fresh.goto(&fresh.base_url).await.map_err(|stop| unfinished(stop.message))?;
        let is_asked_again =
            cue_on(&fresh).await.map_err(unfinished)? == Some(Cue::Recognised) && !page.is_sign_in_ruled_out();
        refusal = if is_asked_again {
            format!(
                "A fresh window with that session is asked to sign in again, so no session was saved.\nhelp: {cure}"
            )
        } else if cue == Some(Cue::Declared) && fresh.whole_text().await.is_ok_and(|text| text == first_page) {
            format!(
                "A fresh window with that session shows the same page as one without, so no session was saved.\nhelp: Sign in before you press F8. If you did: {cure}"
            )
        } else {
            return Ok(Some(session));
        };
        fresh.close().await;
    }
    Err(refusal.into())
}

/// Absent if the page is plainly the application.
async fn cue_on(page: &Page) -> Result<Option<Cue>, Fault> {
    if page.sign_in_state().await? == SignIn::SignedOut || page.is_sign_in_page(Moment::AfterMiss).await? {
        return Ok(Some(Cue::Recognised));
    }
    Ok(page.might_ask_for_sign_in().await?.then_some(Cue::Declared))
}

fn unfinished(why: impl std::fmt::Display) -> String {
    format!("The sign-in was not finished ({why}), so no session was saved.")
}
