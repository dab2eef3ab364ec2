//! What every view shows, folded from the supervisor's events. It reads no clock.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use chrono::{DateTime, TimeDelta, Utc};

use super::{Ending, Event, Phase, QueueReason, RepairMade, Switches};
use crate::journal::{self, Activity, Line, PauseReason, Paused, RunState, ScenarioSummary, Totals, Verdict};

#[derive(Clone, Debug, Default)]
pub(crate) struct Live {
    /// The latest run, the same as a replay of its journal so far.
    pub run: RunState,
    pub journal: Option<PathBuf>,
    pub workers: usize,
    pub switches: Switches,
    /// Why the application cannot be reached, while it cannot.
    pub route_down: Option<String>,
    pub repairs: Vec<Arc<RepairMade>>,
    pub browser_unavailable: bool,
    pub shutting_down: bool,
    pub ending: Option<Ending>,
    /// Each scenario's latest result from this view's earlier runs on the same environment.
    earlier: HashMap<String, ScenarioSummary>,
    earlier_environment: String,
    queued: HashMap<String, QueueReason>,
    running: HashMap<String, Running>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum State<'a> {
    /// Not asked for in this run.
    Idle,
    Queued(&'a QueueReason),
    Running(&'a Running),
    Finished(&'a ScenarioSummary),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Running {
    /// From 1.
    pub worker: usize,
    pub phase: Phase,
    /// The step in hand, or the last that was. 0 before the first.
    pub step: usize,
    pub steps: usize,
    pub pause: Option<Paused>,
    /// It is paused on a step that another scenario has repaired.
    pub has_repair_offered: bool,
    pub wait: Option<Waiting>,
    since: DateTime<Utc>,
    paused_ms: u64,
}

/// A long wait, as of its latest sample.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Waiting {
    pub sample: String,
    pub last_change: DateTime<Utc>,
    /// When it fails, unless something changes.
    pub deadline: Option<DateTime<Utc>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    /// The repaired ones included.
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
    pub paused: usize,
    /// The paused ones left out.
    pub running: usize,
    pub queued: usize,
}

impl Running {
    /// The scenario's clock, which stands still during a pause.
    pub(crate) fn elapsed(&self, now: DateTime<Utc>) -> std::time::Duration {
        let until = self.pause.as_ref().map_or(now, |pause| pause.timestamp);
        (until - self.since - milliseconds(self.paused_ms)).to_std().unwrap_or_default()
    }
}

impl Live {
    pub(crate) fn apply(&mut self, event: &Event) {
        match event {
            Event::Configured { workers, switches } => (self.workers, self.switches) = (*workers, *switches),
            Event::JournalOpened(path) => {
                self.earlier.extend(self.run.scenarios().into_iter().map(|it| (it.name.clone(), it.clone())));
                (self.journal, self.run) = (Some(path.clone()), RunState::default());
            }
            Event::Journalled(line) => self.apply_line(line),
            Event::Queued { scenario, reason } => drop(self.queued.insert(scenario.clone(), reason.clone())),
            Event::Dequeued { scenario } => drop(self.queued.remove(scenario)),
            Event::PhaseEntered { scenario, phase, .. } => {
                let Some(running) = self.running.get_mut(scenario) else { return };
                if let Phase::Step { index, .. } = phase {
                    running.step = *index;
                }
                (running.phase, running.wait) = (phase.clone(), None);
            }
            Event::Repaired(repair) => self.repairs.push(Arc::clone(repair)),
            Event::RepairOffered { scenario } => {
                self.running.get_mut(scenario).into_iter().for_each(|it| it.has_repair_offered = it.pause.is_some())
            }
            Event::EnvironmentChanged => {
                *self = Self { workers: self.workers, switches: self.switches, ..Self::default() }
            }
            Event::BrowserUnavailable => self.browser_unavailable = true,
            Event::ShutdownBegan => self.shutting_down = true,
            Event::Ended(ending) => {
                self.ending = Some(ending.clone());
                self.queued.clear();
                self.running.clear();
            }
            Event::Drained => self.route_down = None,
            Event::Noticed(_) | Event::Refused(_) | Event::BrowserChosen(_) => {}
        }
    }

    pub(crate) fn state(&self, scenario: &str) -> State<'_> {
        let running = self.running.get(scenario).map(State::Running);
        let queued = || self.queued.get(scenario).map(State::Queued);
        let finished = || self.run.scenario(scenario).or_else(|| self.earlier.get(scenario)).map(State::Finished);
        running.or_else(queued).or_else(finished).unwrap_or(State::Idle)
    }

    /// Of each scenario's latest result, whichever of this view's runs it is from.
    pub(crate) fn totals(&self) -> Totals {
        Totals::of(self.latest_results().map(ScenarioSummary::verdict))
    }

    fn latest_results(&self) -> impl Iterator<Item = &ScenarioSummary> {
        let earlier = self.earlier.values().filter(|summary| self.run.scenario(&summary.name).is_none());
        self.run.scenarios().into_iter().chain(earlier)
    }

    /// In no order.
    pub(crate) fn running(&self) -> impl Iterator<Item = (&str, &Running)> {
        self.running.iter().map(|(scenario, running)| (scenario.as_str(), running))
    }

    pub(crate) fn is_busy(&self) -> bool {
        !self.running.is_empty() || !self.queued.is_empty()
    }

    pub(crate) fn repairs_offered(&self) -> usize {
        self.running.values().filter(|running| running.has_repair_offered).count()
    }

    pub(crate) fn waiting_for_sign_in(&self) -> usize {
        let pauses = self.running.values().filter_map(|running| running.pause.as_ref());
        pauses.filter(|pause| pause.reason == PauseReason::SignIn).count()
    }

    /// Each scenario counts once, by its present state.
    pub(crate) fn counts(&self) -> Counts {
        self.count(self.latest_results())
    }

    /// As [`Live::counts`], without the results of earlier runs.
    pub(crate) fn counts_of_run(&self) -> Counts {
        self.count(self.run.scenarios().into_iter())
    }

    fn count<'a>(&self, results: impl Iterator<Item = &'a ScenarioSummary>) -> Counts {
        let paused = self.running.values().filter(|running| running.pause.is_some()).count();
        let mut counts =
            Counts { paused, running: self.running.len() - paused, queued: self.queued.len(), ..Counts::default() };
        for summary in results {
            match summary.verdict() {
                _ if self.queued.contains_key(&summary.name) || self.running.contains_key(&summary.name) => {}
                Verdict::Passed | Verdict::Repaired => counts.passed += 1,
                Verdict::Failed | Verdict::Interrupted => counts.failed += 1,
                Verdict::Skipped => counts.skipped += 1,
            }
        }
        counts
    }

    fn apply_line(&mut self, line: &Line) {
        self.run.apply(line);
        let Line::Event(event) = line else { return };
        let running = event.scenario().and_then(|scenario| self.running.get_mut(scenario));
        match (event, running) {
            (journal::Event::RunStarted(run), _) if run.environment_in_words() != self.earlier_environment => {
                self.earlier.clear();
                self.earlier_environment = run.environment_in_words();
            }
            (journal::Event::ScenarioStarted(started), _) => {
                self.queued.remove(&started.scenario);
                self.browser_unavailable &= started.worker.is_none();
                let running = Running {
                    worker: started.worker.unwrap_or_default(),
                    phase: Phase::Opening,
                    step: 0,
                    steps: started.steps,
                    pause: None,
                    has_repair_offered: false,
                    wait: None,
                    since: started.timestamp,
                    paused_ms: 0,
                };
                self.running.insert(started.scenario.clone(), running);
            }
            (journal::Event::Paused(pause), Some(running)) => running.pause = Some(pause.clone()),
            (journal::Event::Resumed { paused_ms, .. }, Some(running)) => {
                (running.pause, running.has_repair_offered) = (None, false);
                running.paused_ms += paused_ms;
            }
            (journal::Event::Activity(sample), Some(running)) => running.wait = Some(waiting(sample, &running.wait)),
            (journal::Event::ScenarioFinished(finished), _) => drop(self.running.remove(&finished.scenario)),
            (journal::Event::Route { up, problem, .. }, _) => {
                self.route_down = (!up).then(|| problem.clone().unwrap_or_default());
            }
            _ => {}
        }
    }
}

fn waiting(sample: &Activity, before: &Option<Waiting>) -> Waiting {
    let unchanged_since = before.as_ref().filter(|_| !sample.changed).map(|before| before.last_change);
    Waiting {
        sample: sample.problem.clone().unwrap_or_else(|| sample.sample.clone()),
        last_change: unchanged_since.unwrap_or(sample.timestamp),
        deadline: sample.left_ms.and_then(|left| sample.timestamp.checked_add_signed(milliseconds(left))),
    }
}

fn milliseconds(count: u64) -> TimeDelta {
    TimeDelta::milliseconds(i64::try_from(count).unwrap_or(i64::MAX))
}
