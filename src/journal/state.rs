//! A run's results, folded from its lines. Replaying a journal gives what the live run had.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::ops::Range;
use std::path::Path;

use chrono::{DateTime, Utc};

use super::event::{Event, Line, RunStarted, ScenarioStarted};
use super::reader::Reader;
use super::record::StepRecord;
use super::summary::{ScenarioSummary, Verdict};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RunState {
    /// For the original's journals: `format` 0, with the id, time and address of the first step record.
    pub started: Option<RunStarted>,
    pub finished_at: Option<DateTime<Utc>>,
    /// A signal or a person ended the run early.
    pub interrupted: bool,
    /// Whether the journal says what was queued, which older ones do not.
    pub lists_its_queue: bool,
    /// Queued, and not yet begun.
    waiting: BTreeMap<String, ScenarioStarted>,
    scenarios: Vec<ScenarioSummary>,
    by_name: HashMap<String, usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    /// The repaired ones included.
    pub passed: usize,
    pub repaired: usize,
    pub failed: usize,
    pub skipped: usize,
    pub interrupted: usize,
}

impl Totals {
    pub(crate) fn of(verdicts: impl IntoIterator<Item = Verdict>) -> Self {
        let mut totals = Self::default();
        for verdict in verdicts {
            totals.passed += usize::from(verdict.is_pass());
            totals.repaired += usize::from(verdict == Verdict::Repaired);
            totals.failed += usize::from(verdict == Verdict::Failed);
            totals.skipped += usize::from(verdict == Verdict::Skipped);
            totals.interrupted += usize::from(verdict == Verdict::Interrupted);
        }
        totals
    }

    pub(crate) fn all(self) -> usize {
        self.passed + self.failed + self.skipped + self.interrupted
    }
}

impl RunState {
    /// What was still queued at the journal's last line counts as skipped.
    pub(crate) fn read(journal: &Path) -> io::Result<Self> {
        let mut state = Self::default();
        let mut reader = Reader::open(journal)?;
        let mut start = 0;
        while let Some(line) = reader.next() {
            state.apply_at(&line?, start..reader.position());
            start = reader.position();
        }
        for queued in std::mem::take(&mut state.waiting).into_values() {
            state.begin_attempt(ScenarioSummary::never_begun(queued), start);
        }
        Ok(state)
    }

    pub(crate) fn apply(&mut self, line: &Line) {
        self.apply_at(line, 0..0);
    }

    /// The latest attempt at each scenario, in file-name order.
    pub(crate) fn scenarios(&self) -> Vec<&ScenarioSummary> {
        let mut scenarios: Vec<_> = self.scenarios.iter().collect();
        scenarios.sort_by(|one, other| one.started.file.cmp(&other.started.file));
        scenarios
    }

    pub(crate) fn scenario(&self, name: &str) -> Option<&ScenarioSummary> {
        self.scenarios.get(*self.by_name.get(name)?)
    }

    pub(crate) fn totals(&self) -> Totals {
        Totals::of(self.scenarios.iter().map(ScenarioSummary::verdict))
    }

    fn apply_at(&mut self, line: &Line, bytes: Range<u64>) {
        match line {
            Line::Event(Event::RunStarted(started)) => self.started = Some(started.clone()),
            Line::Event(Event::RunFinished { timestamp, interrupted }) => {
                self.finished_at = Some(*timestamp);
                self.interrupted = *interrupted;
            }
            Line::Event(Event::Queued { scenarios, .. }) => {
                self.lists_its_queue = true;
                self.waiting.extend(scenarios.iter().map(|queued| (queued.scenario.clone(), queued.clone())));
            }
            Line::Event(Event::Dequeued { name, .. }) => drop(self.waiting.remove(name)),
            Line::Event(Event::ScenarioStarted(started)) => {
                self.begin_attempt(ScenarioSummary::new(started.clone()), bytes.start);
            }
            Line::Step(step) => self.adopt_if_unannounced(step, bytes.start),
            Line::Event(_) => {}
        }
        if let Some(&index) = line.scenario().and_then(|name| self.by_name.get(name)) {
            self.scenarios[index].apply(line);
            self.scenarios[index].span.end = bytes.end;
        }
    }

    fn adopt_if_unannounced(&mut self, step: &StepRecord, offset: u64) {
        let run = self.started.get_or_insert_with(|| RunStarted {
            timestamp: step.timestamp,
            run_id: step.run_id.clone(),
            environment: step.url.as_deref().and_then(origin_of).unwrap_or_default(),
            ..RunStarted::default()
        });
        let has_events = run.format > 0;
        if self.scenario(&step.scenario).is_some_and(|known| has_events || step.step_index > known.last_step) {
            return;
        }
        let eventless = ScenarioSummary::without_events(step);
        // In a journal of ours the opening line was damaged; it still takes a closing one to pass.
        let attempt = if has_events { ScenarioSummary::new(eventless.started) } else { eventless };
        self.begin_attempt(attempt, offset);
    }

    fn begin_attempt(&mut self, mut attempt: ScenarioSummary, offset: u64) {
        attempt.span = offset..offset;
        self.waiting.remove(&attempt.name);
        let Some(&index) = self.by_name.get(&attempt.name) else {
            self.by_name.insert(attempt.name.clone(), self.scenarios.len());
            self.scenarios.push(attempt);
            return;
        };
        let mut previous = std::mem::replace(&mut self.scenarios[index], attempt);
        let mut earlier = std::mem::take(&mut previous.earlier);
        earlier.push(previous);
        self.scenarios[index].earlier = earlier;
    }
}

fn origin_of(address: &str) -> Option<String> {
    Some(url::Url::parse(address).ok()?.origin().ascii_serialization())
}
