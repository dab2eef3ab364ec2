//! A worker: one browser, and one scenario at a time.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio_util::sync::CancellationToken;

use super::browsers::Browsers;
use super::halt::Halt;
use super::needs::Handover;
use super::outbox::{Outbox, Report};
use super::protocol::Switches;
use super::session::Sessions;
use super::windows::Windows;
use super::{attempt, route};
use crate::blueprint::Entry;
use crate::journal;
use crate::oracle::Oracle;
use crate::workspace::{Settings, Workspace};

/// What the person may change while scenarios run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls {
    pub workers: usize,
    pub switches: Switches,
}

/// What the dispatcher and all its workers have in common.
pub struct Shared {
    pub workspace: Workspace,
    /// As the run began. `controls` overrides its switches and its number of workers.
    pub settings: Arc<Settings>,
    pub controls: watch::Sender<Controls>,
    pub sessions: Sessions,
    pub windows: Windows,
    /// The run is ending.
    pub closing: CancellationToken,
    /// It was asked to a second time, so cleanups end too.
    pub forced: CancellationToken,
    /// What each label has been repaired to in this run.
    pub renames: Mutex<HashMap<String, Vec<String>>>,
    /// By run and scenario.
    attempts: Mutex<HashMap<(String, String), usize>>,
}

impl Shared {
    pub fn new(workspace: Workspace, settings: Settings) -> Self {
        let switches = Switches { assist: settings.assist, slow: settings.slow, hidden: settings.headless };
        let controls = watch::Sender::new(Controls { workers: settings.workers, switches });
        Self {
            workspace,
            settings: Arc::new(settings),
            windows: Windows::new(controls.subscribe()),
            controls,
            sessions: Sessions::default(),
            closing: CancellationToken::new(),
            forced: CancellationToken::new(),
            renames: Mutex::default(),
            attempts: Mutex::default(),
        }
    }

    pub fn controls(&self) -> Controls {
        *self.controls.borrow()
    }

    /// The rest after each step, by the switch as it stands now.
    pub fn step_delay(&self) -> Duration {
        let (slow, watch_delay) = (self.controls().switches.slow, self.settings.watch_delay);
        Settings { slow, watch_delay, ..Settings::default() }.step_delay()
    }

    /// A folder for an attempt's files that no earlier attempt of this run has used.
    pub fn next_folder(&self, run_id: &str, scenario: &str) -> String {
        let mut attempts = self.attempts.lock().unwrap_or_else(PoisonError::into_inner);
        let count = attempts.entry((run_id.to_owned(), scenario.to_owned())).or_default();
        *count += 1;
        journal::scenario_folder(run_id, scenario, *count)
    }
}

pub enum Order {
    Run(Box<Assignment>),
    /// Probe the route, which is down.
    Probe,
}

pub struct Assignment {
    pub run_id: String,
    pub entry: Entry,
    pub oracle: Arc<Oracle>,
    /// From those of its `needs` that have passed since the supervisor started.
    pub handovers: HashMap<String, Arc<Handover>>,
    /// Whether it is worth making the next scenario's page ready.
    pub more_to_come: bool,
    pub halt: Halt,
}

/// Ends, and ends its browser, when no more orders can come.
pub async fn work(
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
                let end = attempt::run(worker, &shared, &assignment, &mut browsers, &outbox).await;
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
async fn probe(shared: &Shared, browsers: &mut Browsers) -> Result<(), String> {
    let browser = browsers.running(shared.controls().switches.hidden).await;
    let (Ok(browser), Some(address)) = (browser, &shared.settings.base_url) else { return Ok(()) };
    route::probe(&browser, address).await.unwrap_or(Ok(()))
}
