//! Gets a scenario onto the application, signed in. No password passes through here: the person types it in the window.

pub mod file;

use std::sync::Arc;

use url::Url;

use super::browsers::Browsers;
use super::context::Scene;
use super::window::Visit;
use crate::assist::Heading;
use crate::assist::sign_in::{self, Cue, Request};
use crate::journal::{FailureKind, PauseReason, Paused};
use crate::page::{PASSWORD_BOX, SignIn};
use crate::supervisor::protocol::Phase;
use crate::supervisor::shared::halt::Fault;
use crate::supervisor::shared::sessions::{Session, Slot};
use crate::workspace::SessionMode;

fn slot(scene: &Scene<'_>, address: &Url) -> Slot {
    scene.shared.sessions.slot(address, scene.scenario.blueprint.signs_in_as.clone())
}

/// `carried` is the sign-in of an attempt that is being started again.
pub async fn open_signed_in<'a>(
    scene: &'a Scene<'a>,
    address: &'a Url,
    carried: Session,
    browsers: &mut Browsers,
) -> Result<Visit<'a>, Fault> {
    let settings = &scene.shared.settings;
    let session = match settings.session {
        _ if carried.is_some() => carried,
        SessionMode::Shared => return open_shared(scene, address, browsers).await,
        SessionMode::Window => None,
        SessionMode::Saved => {
            file::read(&settings.storage_state).map_err(|why| Fault::new(FailureKind::SignedOut, why))?.map(Arc::new)
        }
    };
    let visit = Visit::open(scene, address, session, browsers).await?;
    if !is_signed_in(&visit).await? {
        ask(&visit, None, Cue::Recognised).await?;
    }
    Ok(visit)
}

async fn open_shared<'a>(scene: &'a Scene<'a>, address: &'a Url, browsers: &mut Browsers) -> Result<Visit<'a>, Fault> {
    let slot = slot(scene, address);
    let mut expired: Option<(Session, Visit<'a>)> = None;
    loop {
        let mut held = match slot.try_lock() {
            Ok(held) => held,
            Err(_) => {
                scene.enter(Phase::AwaitingSignIn);
                let held = scene.clock.stopped_for(scene.halt().unless_called(slot.lock())).await?;
                scene.enter(Phase::Opening);
                held
            }
        };
        let visit = match (held.clone(), expired.take()) {
            (Some(latest), Some((tried, visit))) if latest == tried => visit,
            (Some(latest), _) => {
                drop(held);
                let visit = Visit::open(scene, address, latest.clone(), browsers).await?;
                if is_signed_in(&visit).await? {
                    return Ok(visit);
                }
                expired = Some((latest, visit));
                continue;
            }
            (None, _) => Visit::open(scene, address, None, browsers).await?,
        };
        if is_signed_in(&visit).await? {
            held.get_or_insert(None);
        } else {
            ask(&visit, None, Cue::Recognised).await?;
            *held = Some(taken_from(&visit).await);
        }
        return Ok(visit);
    }
}

async fn is_signed_in(visit: &Visit<'_>) -> Result<bool, Fault> {
    let state = visit.scene.halt().unless_called(visit.page.sign_in_state()).await??;
    Ok(state == SignIn::SignedIn)
}

/// Pauses until the person has signed in. `step` is absent before the first.
async fn ask(visit: &Visit<'_>, step: Option<usize>, cue: Cue) -> Result<(), Fault> {
    let Visit { scene, page, .. } = visit;
    if scene.hidden || (step.is_some() && !scene.assisted()) {
        return Err(Fault::new(FailureKind::SignedOut, nobody_can_sign_in(visit)));
    }
    let as_whom = scene.scenario.blueprint.signs_in_as.as_ref().map(|role| format!(" as {role}")).unwrap_or_default();
    let why = if step > Some(1) && cue == Cue::Recognised { "The session has ended. " } else { "" };
    let then = if cue == Cue::Recognised { "The run then goes on by itself" } else { "Then say so in its banner" };
    let message = format!("{why}Sign in{as_whom} in the window of worker {}. {then}.", scene.worker);
    let heading = Heading { title: scene.name().to_owned(), subtitle: format!("worker {}", scene.worker) };
    let request =
        Request { heading, cue, as_whom: scene.scenario.blueprint.signs_in_as.clone(), leave: "Stop this test" };
    let pause = Paused { step, reason: PauseReason::SignIn, message, ..Paused::default() };
    scene.pause(pause, sign_in::wait(page, &request)).await??;
    // What the sign-in pages logged or requested is no step's business, and may hold a token.
    page.take_diagnostics();
    Ok(())
}

/// In mid-scenario. Under `SESSION=shared` the new sign-in also serves those that have not begun.
pub async fn sign_in_again(visit: &Visit<'_>, step: usize, cue: Cue) -> Result<(), Fault> {
    ask(visit, Some(step), cue).await?;
    if visit.scene.shared.settings.session == SessionMode::Shared
        && let Ok(mut held) = slot(visit.scene, visit.address).try_lock()
    {
        *held = Some(taken_from(visit).await);
    }
    Ok(())
}

/// If it cannot be read, the next scenario asks again.
pub async fn taken_from(visit: &Visit<'_>) -> Session {
    visit.page.session().await.inspect_err(|error| tracing::debug!("no session was read: {error:?}")).ok().map(Arc::new)
}

fn nobody_can_sign_in(Visit { scene, page, .. }: &Visit<'_>) -> String {
    if scene.hidden && page.wants_password() {
        return format!("The server or a proxy asks for a password.\n{PASSWORD_BOX}");
    }
    let cure = match (scene.hidden, scene.shared.settings.session) {
        (false, _) => "With assist on, the run pauses here for you to sign in.",
        (true, SessionMode::Saved) => "Run `clockwork-tui auth` to save a new one.",
        (true, _) => "Show the browser and sign in there, or run `clockwork-tui auth` and set SESSION=saved.",
    };
    format!("The application asks for a sign-in: the session is missing or has expired.\n{cure}")
}
