//! A sign-in in an ordinary window of the role's own profile, whose session is then handed to a scenario.

use std::sync::Arc;

use url::Url;

use super::ask;
use crate::assist::sign_in::Cue;
use crate::browser::{Browser, StorageState};
use crate::journal::FailureKind;
use crate::page::{Page, PageOptions, SignIn};
use crate::supervisor::protocol::Phase;
use crate::supervisor::shared::halt::Fault;
use crate::supervisor::worker::context::AttemptContext;
use crate::supervisor::worker::window::ScenarioWindow;
use crate::workspace::SessionMode;

/// A password that the browser's own box asks for stays in its window, and a remote browser has no profile of ours.
pub(crate) fn is_used_for(ScenarioWindow { attempt, page, .. }: &ScenarioWindow<'_>) -> bool {
    let settings = &attempt.shared.settings;
    let is_wanted = settings.session == SessionMode::Shared || settings.browser_profile.is_some();
    let is_possible = !attempt.hidden && !settings.has_remote_browser() && !page.wants_password();
    is_wanted && is_possible && attempt.shared.sessions.can_be_handed_over()
}

/// The person is asked only if the profile does not remember them. `step` is absent before the first.
pub(crate) async fn sign_in(
    attempt: &AttemptContext<'_>,
    address: &Url,
    step: Option<usize>,
) -> Result<StorageState, Fault> {
    let role = attempt.scenario.blueprint.signs_in_as.as_deref();
    let profile = attempt.shared.sessions.profile(role);
    let _turn = match profile.try_lock() {
        Ok(turn) => turn,
        Err(_) => {
            attempt.enter(Phase::AwaitingSignIn);
            let turn = attempt.clock.stopped_for(attempt.halt().unless_called(profile.lock())).await?;
            attempt.enter(Phase::Opening);
            turn
        }
    };
    let started =
        attempt.halt().unless_called(Box::pin(Browser::start_for_sign_in(&attempt.shared.settings, role))).await?;
    let browser = started.map_err(|why| Fault::new(FailureKind::BrowserLost, why))?;
    let session = Box::pin(in_its_window(&browser, attempt, address, step)).await;
    attempt.shared.windows.remove(attempt.worker).await;
    browser.close().await;
    session
}

async fn in_its_window(
    browser: &Browser,
    attempt: &AttemptContext<'_>,
    address: &Url,
    step: Option<usize>,
) -> Result<StorageState, Fault> {
    let (shared, title) = (attempt.shared, format!("Worker {}: signing in", attempt.worker));
    let opening = async {
        let showing = shared.windows.showing_for(attempt.worker);
        let (settings, oracle) = (Arc::clone(&shared.settings), Arc::clone(&attempt.assignment.oracle));
        let options =
            PageOptions { settings, oracle, base_url: address.clone(), session: None, title: title.clone(), showing };
        let page = Page::open(browser, options).await?;
        shared.windows.add(attempt.worker, &page, showing, title).await;
        page.goto(address).await?;
        Ok::<_, Fault>((page.sign_in_state().await?, page))
    };
    let (state, page) = attempt.halt().unless_called(Box::pin(opening)).await??;
    if state == SignIn::SignedOut {
        ask(attempt, &page, step, Cue::Recognised).await?;
    }
    Ok(page.session().await?)
}
