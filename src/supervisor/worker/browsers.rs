//! A worker's browser, replaced when it has died, and the page that is made ready for the next scenario.

use std::sync::Arc;

use tokio::task::JoinHandle;
use url::Url;

use super::context::AttemptContext;
use crate::browser::{self, Browser, StorageState};
use crate::journal::FailureKind;
use crate::oracle::Oracle;
use crate::page::{Page, PageOptions, Showing};
use crate::supervisor::shared::halt::Fault;
use crate::supervisor::shared::outbox::{Outbox, Report};
use crate::workspace::Settings;

pub(crate) struct Browsers {
    settings: Arc<Settings>,
    outbox: Outbox,
    /// With whether it is hidden.
    browser: Option<(Arc<Browser>, bool)>,
    page: Option<(Page, Purpose)>,
    spare: Option<(JoinHandle<Option<Page>>, Purpose)>,
}

/// A spare page serves a scenario only if all this is the same.
#[derive(Clone)]
struct Purpose {
    address: Url,
    session: Option<Arc<StorageState>>,
    oracle: Arc<Oracle>,
}

impl Purpose {
    fn is(&self, other: &Self) -> bool {
        self.address == other.address && self.session == other.session && Arc::ptr_eq(&self.oracle, &other.oracle)
    }
}

impl Browsers {
    pub(crate) fn new(settings: Arc<Settings>, outbox: Outbox) -> Self {
        Self { settings, outbox, browser: None, page: None, spare: None }
    }

    pub(crate) async fn running(&mut self, hidden: bool) -> Result<Arc<Browser>, Fault> {
        if let Some((browser, _)) =
            self.browser.as_ref().filter(|(browser, is_hidden)| *is_hidden == hidden && browser.is_alive())
        {
            return Ok(browser.clone());
        }
        self.close().await;
        let started = Browser::start(&self.settings, hidden).await.map_err(|error| error.to_string());
        self.outbox
            .report(started.as_ref().map_or_else(|why| Report::BrowserFailed(why.clone()), |_| Report::BrowserStarted));
        let browser = started.map_err(|why| Fault::new(FailureKind::BrowserLost, why))?;
        Ok(self.browser.insert((Arc::new(browser), hidden)).0.clone())
    }

    /// A blank page in a fresh context, in place of the last one.
    pub(crate) async fn open_page(
        &mut self,
        attempt: &AttemptContext<'_>,
        address: &Url,
        session: Option<Arc<StorageState>>,
    ) -> Result<(Arc<Browser>, Page), Fault> {
        self.close_page();
        let purpose = Purpose { address: address.clone(), session, oracle: Arc::clone(&attempt.assignment.oracle) };
        let is_new = self.browser.is_none();
        let (browser, page) = match self.try_page(attempt, &purpose).await {
            // It died between two scenarios, which is neither one's failure.
            Err(fault) if fault.kind == FailureKind::BrowserLost && !is_new && self.browser.is_some() => {
                self.close().await;
                self.try_page(attempt, &purpose).await?
            }
            opened => opened?,
        };
        self.page = Some((page.clone(), purpose));
        Ok((browser, page))
    }

    async fn try_page(
        &mut self,
        attempt: &AttemptContext<'_>,
        purpose: &Purpose,
    ) -> Result<(Arc<Browser>, Page), Fault> {
        let browser = self.running(attempt.hidden).await?;
        if let Some(page) = self.take_spare(purpose).await {
            return Ok((browser, page));
        }
        let title = format!("Worker {}: {}", attempt.worker, attempt.name());
        let showing = if attempt.hidden { Showing::InView } else { attempt.shared.windows.showing_for(attempt.worker) };
        let page = Page::open(&browser, self.options(purpose, title.clone(), showing)).await;
        let page = page.map_err(|error| match error {
            browser::Fault::BadSession(why) => Fault::new(FailureKind::SignedOut, why.to_string()),
            error => Fault::new(FailureKind::BrowserLost, error),
        })?;
        if !attempt.hidden {
            attempt.shared.windows.add(attempt.worker, &page, showing, title).await;
        }
        Ok((browser, page))
    }

    /// Only for a hidden browser: on a desktop the spare would be an empty window. It stays blank, because the
    /// application must be read as the scenario before leaves it.
    pub(crate) fn make_next_ready(&mut self, attempt: &AttemptContext<'_>) {
        let (Some((browser, true)), Some((_, purpose))) = (&self.browser, &self.page) else { return };
        if attempt.assignment.more_to_come {
            let (browser, options) = (browser.clone(), self.options(purpose, String::new(), Showing::InView));
            self.spare = Some((tokio::spawn(async move { Page::open(&browser, options).await.ok() }), purpose.clone()));
        }
    }

    async fn take_spare(&mut self, wanted: &Purpose) -> Option<Page> {
        let (opening, purpose) = self.spare.take()?;
        let page = opening.await.ok()??;
        if purpose.is(wanted) && page.lost().is_none() {
            return Some(page);
        }
        page.close().await;
        None
    }

    fn options(&self, purpose: &Purpose, title: String, showing: Showing) -> PageOptions {
        let Purpose { address: base_url, session, oracle } = purpose.clone();
        PageOptions { settings: Arc::clone(&self.settings), oracle, base_url, session, title, showing }
    }

    /// The next scenario need not wait for it.
    pub(crate) fn close_page(&mut self) {
        if let Some((page, _)) = self.page.take() {
            tokio::spawn(async move { page.close().await });
        }
    }

    pub(crate) async fn close(&mut self) {
        self.page = None;
        self.spare.take().inspect(|(opening, _)| opening.abort());
        if let Some((browser, _)) = self.browser.take() {
            browser.close().await;
        }
    }
}
