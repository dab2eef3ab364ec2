//! A scenario's time in the browser: its window is opened, watched while the steps run, and closed.

use std::convert::Infallible;
use std::sync::Arc;

use url::Url;

use super::browsers::Browsers;
use super::halt::Fault;
use super::outbox::Report;
use super::protocol::Phase;
use super::route::{self, PROBES_BEFORE_FAILING};
use super::scene::Scene;
use super::session::{self, Session};
use super::stepping::{self, Progress};
use crate::browser::Browser;
use crate::journal::FailureKind;
use crate::page::Page;

/// A scenario with its page open.
pub struct Visit<'a> {
    pub scene: &'a Scene<'a>,
    /// The application's, or the one that the fixture gave.
    pub address: &'a Url,
    pub browser: Arc<Browser>,
    pub page: Page,
}

pub async fn run(
    scene: &Scene<'_>,
    address: &Url,
    progress: &mut Progress,
    browsers: &mut Browsers,
) -> Result<(), Fault> {
    scene.enter(Phase::Opening);
    let visited = async {
        let visit = Box::pin(session::open_signed_in(scene, address, progress.session.take(), browsers)).await?;
        browsers.make_next_ready(scene);
        tokio::select! {
            result = Box::pin(stepping::run(&visit, progress)) => result,
            never = visit.watch_route() => match never {},
        }
    };
    let result = tokio::select! {
        result = visited => result,
        never = watch_health(scene) => match never {},
    };
    scene.shared.windows.remove(scene.worker).await;
    // One that has hung may still count as alive.
    let suspect = result.as_ref().is_err_and(|fault| fault.kind == FailureKind::BrowserLost);
    if suspect {
        browsers.close().await
    } else {
        browsers.close_page()
    }
    result
}

/// The watches halt the scenario instead of returning, so that the step in hand gets its record.
async fn watch_health(scene: &Scene<'_>) -> Infallible {
    if let Some(sandbox) = &scene.sandbox {
        scene.halt().call(sandbox.watch_health().await);
    }
    std::future::pending().await
}

impl<'a> Visit<'a> {
    /// Opens the application in a fresh window. It may be showing a sign-in page.
    pub async fn open(
        scene: &'a Scene<'a>,
        address: &'a Url,
        session: Session,
        browsers: &mut Browsers,
    ) -> Result<Self, Fault> {
        let opening = async {
            let (browser, page) = browsers.open_page(scene, address, session).await?;
            let visit = Self { scene, address, browser, page };
            let arrived = tokio::select! {
                arrived = visit.page.goto(address) => arrived,
                never = visit.watch_route() => match never {},
            };
            let Err(stop) = arrived else { return Ok(visit) };
            let cut = if stop.kind == FailureKind::BrowserLost { None } else { visit.probe().await };
            // The page's own account of a network error is the fuller one.
            Err(cut.filter(|_| stop.kind != FailureKind::Network).unwrap_or_else(|| stop.into()))
        };
        scene.halt().unless_called(opening).await?
    }

    pub fn is_at_home(&self, url: &Url) -> bool {
        url.origin() == self.address.origin()
    }

    /// The fault, if the route is down. A sandbox's own address says nothing about the queue's.
    pub async fn probe(&self) -> Option<Fault> {
        let result = route::probe(&self.browser, self.address).await?;
        if self.scene.shared.settings.base_url.as_ref() == Some(self.address) {
            self.scene.outbox.report(Report::Probed(result.clone()));
        }
        result.err().map(|problem| Fault::new(FailureKind::Network, route::cut_message(self.address, &problem)))
    }

    async fn watch_route(&self) -> Infallible {
        let mut failures = 0;
        loop {
            tokio::time::sleep(self.scene.shared.settings.route_check).await;
            let cut = self.probe().await;
            // A paused scenario loses nothing by waiting, and its person may be mending the route.
            failures = if cut.is_some() && !self.scene.clock.is_stopped() { failures + 1 } else { 0 };
            if let Some(fault) = cut.filter(|_| failures >= PROBES_BEFORE_FAILING) {
                self.scene.halt().call(fault);
            }
        }
    }
}
