//! The application in one window, for the commands that work without the supervisor.

use std::sync::Arc;

use super::CannotStart;
use super::signals::interruption;
use crate::browser::{Browser, StorageState};
use crate::oracle::Oracle;
use crate::page::{Page, PageOptions, Showing};
use crate::workspace::{Settings, Workspace};

/// A blank page for the workspace's application.
pub async fn blank_page(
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

/// Shows the application to the person, and closes the browser whatever comes of `work`. Absent after Ctrl-C.
pub async fn in_a_window<T>(
    workspace: &Workspace,
    settings: &Settings,
    session: Option<StorageState>,
    work: impl AsyncFnOnce(&Page, &Browser) -> T,
) -> Result<Option<T>, CannotStart> {
    let address = settings.guarded_base_url()?;
    let interrupted = interruption()?;
    let browser = Browser::start_local(settings, false).await?;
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
