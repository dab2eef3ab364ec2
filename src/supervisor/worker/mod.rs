//! A worker: one browser, and one scenario at a time.
//!
//! An attempt cleans up, opens a window, runs the steps and cleans up again.

pub(crate) mod attempt;
pub(crate) mod browsers;
mod context;
mod offers;
mod pause;
mod pictures;
mod player;
mod pop_ups;
pub(crate) mod progress;
mod screens;
pub(crate) mod session;
mod stepping;
mod turn;
pub(crate) mod watcher;
pub(crate) mod window;
pub(crate) mod wording;

use std::sync::Arc;

use tokio::sync::mpsc;

use self::browsers::Browsers;
use self::player::InTurn;
pub(crate) use self::player::Player;
use crate::browser::Unreachable;
use crate::supervisor::shared::assignment::Assignment;
use crate::supervisor::shared::outbox::{Outbox, Report};
use crate::supervisor::shared::{Shared, route};

pub(crate) enum Order {
    Run(Box<Assignment>),
    /// Probe the route, which is down.
    Probe,
}

/// Ends, and ends its browser, when no more orders can come.
pub(crate) async fn work(
    worker: usize,
    shared: Arc<Shared>,
    mut orders: mpsc::UnboundedReceiver<Order>,
    dispatcher: mpsc::UnboundedSender<Report>,
) {
    let outbox = Outbox::open(dispatcher, shared.settings.reports_dir.clone());
    let mut browsers = Browsers::new(Arc::clone(&shared.settings), outbox.clone());
    while let Some(order) = orders.recv().await {
        match order {
            Order::Run(assignment) => {
                let end = attempt::run(worker, &shared, &assignment, &mut browsers, &outbox, &mut InTurn).await;
                outbox.report(Report::Done { worker, end });
            }
            Order::Probe => {
                if let Some(result) = shared.closing.run_until_cancelled(probe(&shared, &mut browsers)).await {
                    outbox.report(Report::Probed(result));
                }
            }
        }
    }
    browsers.close().await;
}

/// With no browser to ask, the route counts as up: the next scenario then fails by the real cause.
async fn probe(shared: &Shared, browsers: &mut Browsers) -> Result<(), Unreachable> {
    let browser = browsers.running(shared.controls().switches.hidden).await;
    let (Ok(browser), Some(address)) = (browser, &shared.settings.base_url) else { return Ok(()) };
    route::probe(&browser, address).await.unwrap_or(Ok(()))
}
