//! A scenario's open window, and the watch on the route to its application.

use std::convert::Infallible;
use std::sync::Arc;

use url::Url;

use super::browsers::Browsers;
use super::context::AttemptContext;
use crate::browser::Browser;
use crate::journal::FailureKind;
use crate::page::Page;
use crate::supervisor::shared::halt::Fault;
use crate::supervisor::shared::outbox::Report;
use crate::supervisor::shared::route::{self, PROBES_BEFORE_FAILING};
use crate::supervisor::shared::sessions::Session;

/// A scenario with its page open.
pub(crate) struct ScenarioWindow<'a> {
    pub attempt: &'a AttemptContext<'a>,
    /// The application's, or the one that the fixture gave.
    pub address: &'a Url,
    pub browser: Arc<Browser>,
    pub page: Page,
}

impl<'a> ScenarioWindow<'a> {
    /// Opens the application in a fresh window. It may be showing a sign-in page.
    pub(crate) async fn open(
        attempt: &'a AttemptContext<'a>,
        address: &'a Url,
        session: Session,
        browsers: &mut Browsers,
    ) -> Result<Self, Fault> {
        let opening = async {
            let (browser, page) = browsers.open_page(attempt, address, session).await?;
            let window = Self { attempt, address, browser, page };
            let arrived = tokio::select! {
                arrived = window.page.goto(address) => arrived,
                never = window.watch_route() => match never {},
            };
            let Err(stop) = arrived else { return Ok(window) };
            let cut = if stop.kind == FailureKind::BrowserLost { None } else { window.probe().await };
            // The page's own account of a network error is the fuller one.
            Err(cut.filter(|_| stop.kind != FailureKind::Network).unwrap_or_else(|| stop.into()))
        };
        attempt.halt().unless_called(opening).await?
    }

    pub(crate) fn is_at_home(&self, url: &Url) -> bool {
        url.origin() == self.address.origin()
    }

    /// The fault, if the route is down. A sandbox's own address says nothing about the queue's.
    pub(crate) async fn probe(&self) -> Option<Fault> {
        let result = route::probe(&self.browser, self.address).await?;
        if self.attempt.shared.settings.base_url.as_ref() == Some(self.address) {
            self.attempt.outbox.report(Report::Probed(result.clone()));
        }
        result.err().map(|problem| Fault::new(FailureKind::Network, route::cut_message(self.address, &problem)))
    }

    pub(crate) async fn watch_route(&self) -> Infallible {
        let mut failures = 0;
        loop {
            tokio::time::sleep(self.attempt.shared.settings.route_check).await;
            let cut = self.probe().await;
            // A paused scenario loses nothing by waiting, and its person may be mending the route.
            failures = if cut.is_some() && !self.attempt.clock.is_stopped() { failures + 1 } else { 0 };
            if let Some(fault) = cut.filter(|_| failures >= PROBES_BEFORE_FAILING) {
                self.attempt.halt().call(fault);
            }
        }
    }
}
