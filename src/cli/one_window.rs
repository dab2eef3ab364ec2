//! The application in one window, for the commands that work without the supervisor.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use super::CannotStart;
use crate::browser::{Browser, StorageState};
use crate::oracle::Oracle;
use crate::page::{Page, PageOptions, Showing};
use crate::workspace::{Settings, Workspace};

pub(crate) enum Window<'a> {
    /// As a scenario has, with its sign-in.
    Private(Option<StorageState>),
    OfProfile {
        role: Option<&'a str>,
    },
}

/// A blank page for the workspace's application.
pub(crate) async fn blank_page(
    browser: &Browser,
    workspace: &Workspace,
    settings: &Settings,
    session: Option<StorageState>,
    showing: Showing,
) -> Result<Page, CannotStart> {
    let options = PageOptions {
        settings: Arc::new(settings.clone()),
        oracle: Arc::new(Oracle::load(workspace.root())?),
        base_url: settings.guarded_base_url()?.clone(),
        session: session.map(Arc::new),
        title: String::new(),
        showing,
    };
    Ok(Page::open(browser, options).await?)
}

/// Shows the application to the person, and closes the browser whatever comes of `work`. Absent if it is interrupted.
pub(crate) async fn in_a_window<T>(
    workspace: &Workspace,
    settings: &Settings,
    window: Window<'_>,
    interrupted: CancellationToken,
    work: impl AsyncFnOnce(&Page, &Browser) -> T,
) -> Result<Option<T>, CannotStart> {
    let address = settings.guarded_base_url()?;
    let (browser, session) = match window {
        Window::Private(session) => (Browser::start_local(settings, false).await?, session),
        Window::OfProfile { role } => (Browser::start_for_sign_in(settings, role).await?, None),
    };
    let one_window = async {
        let page = blank_page(&browser, workspace, settings, session, Showing::InView).await?;
        page.goto(address).await.map_err(|stop| stop.message)?;
        page.raise().await?;
        Ok(work(&page, &browser).await)
    };
    let done = interrupted.run_until_cancelled(one_window).await;
    browser.close().await;
    done.transpose()
}
