//! `signed_in_shows`: single sign-on may have signed in the laptop's owner, whichever role was asked for.

use crate::blueprint::Scenario;
use crate::journal::FailureKind;
use crate::page::keep_looking;
use crate::page::{Cause, Page, Query, Stop, WaitTimer, Want, quoted};
use crate::supervisor::shared::halt::Fault;
use crate::supervisor::worker::context::AttemptContext;
use crate::supervisor::worker::window::ScenarioWindow;
use crate::syntax::{Target, Variables};
use crate::workspace::{SessionMode, auth_command};

/// Before the first step, and after each later sign-in.
pub(crate) async fn require_right_person(window: &ScenarioWindow<'_>, variables: &mut Variables) -> Result<(), Fault> {
    let ScenarioWindow { attempt, page, address, .. } = window;
    let (blueprint, settings) = (&attempt.scenario.blueprint, &attempt.shared.settings);
    let Some(label) = &blueprint.signed_in_shows else { return Ok(()) };
    let label =
        variables.expand(label).map_err(|why| Fault::new(FailureKind::Invalid, format!("signed_in_shows: {why}")))?;
    if attempt.halt().unless_called(Box::pin(comes_to_show(page, &label))).await?? {
        return Ok(());
    }
    let role = blueprint.signs_in_as.as_deref();
    if let Ok(mut held) = super::slot(attempt, address).try_lock() {
        *held = None;
    }
    let mut cure = match settings.session {
        SessionMode::Saved => format!("Run `{}`, and sign in as the right person.", auth_command(role)),
        _ => "Run it again, and sign in as the right person.".to_owned(),
    };
    if let Some(profile) = settings.profile_of(role) {
        cure += &format!(" If nothing asks you, delete the folder {} first.", attempt.shared.workspace.shown(&profile));
    }
    let message = format!("Someone else may be signed in: the page does not show {}.\n{cure}", quoted(&label));
    Err(Fault::new(FailureKind::SignedOut, message))
}

/// For a scenario that was let in with no session. Where other roles have saved ones, it is in as someone else.
pub(super) fn require_no_stranger(attempt: &AttemptContext<'_>) -> Result<(), Fault> {
    let (blueprint, settings) = (&attempt.scenario.blueprint, &attempt.shared.settings);
    let Some(role) = blueprint.signs_in_as.as_deref().filter(|_| blueprint.signed_in_shows.is_none()) else {
        return Ok(());
    };
    if settings.session != SessionMode::Saved || settings.saved_role_files().is_empty() {
        return Ok(());
    }
    let auth = auth_command(Some(role));
    let message = format!(
        "Someone else may be signed in: no sign-in is saved for {role}, and none was asked for.\nRun `{auth}`."
    );
    Err(Fault::new(FailureKind::SignedOut, message))
}

/// For a scenario that is about to use the plain sign-in, which does not say whose it is.
pub(super) fn require_one_role(attempt: &AttemptContext<'_>) -> Result<(), Fault> {
    let Scenario { blueprint, other_role, .. } = attempt.scenario;
    let (Some(role), Some(other), None) = (&blueprint.signs_in_as, other_role, &blueprint.signed_in_shows) else {
        return Ok(());
    };
    let message = format!(
        "One saved sign-in cannot serve both {role} and {other}.\n\
         Run `{}`, and the same for each other role. Or add `signed_in_shows` to the blueprint, to prove who is signed in.",
        auth_command(Some(role))
    );
    Err(Fault::new(FailureKind::SignedOut, message))
}

/// Part of a label never counts, since one user's name may begin another's.
async fn comes_to_show(page: &Page, label: &str) -> Result<bool, Stop> {
    let target = Target { label: label.to_owned(), hints: Default::default() };
    let mut search = page.search(Query::new(&target, Want::Any));
    let mut timer = WaitTimer::new(&page.settings, None);
    keep_looking!(page, timer, |is_last| {
        page.settle(&mut timer, Cause::Action).await?;
        let is_shown = page.look_hard(&mut search, &mut timer).await?.is_some_and(|control| !control.found.is_partial);
        if is_shown || is_last {
            return Ok(is_shown);
        }
    })
}
