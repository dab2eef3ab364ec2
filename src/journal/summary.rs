//! What is kept in memory about one attempt at a scenario. Its steps stay in the file.

use std::ops::Range;

use chrono::{DateTime, Utc};

use super::event::{Activity, Event, Line, ScenarioFinished, ScenarioStarted};
use super::kinds::{FailureKind, Status};
use super::record::{FailedRequest, Repair, StepRecord};
use super::words::shortened_message;

const MOST_FAILED_REQUESTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Passed,
    /// Passed, after a person repaired, removed or did a step.
    Repaired,
    Failed,
    Skipped,
    /// It has not finished. In a journal whose run is over, it never will.
    Interrupted,
}

impl Verdict {
    pub(crate) fn is_pass(self) -> bool {
        matches!(self, Self::Passed | Self::Repaired)
    }

    pub(crate) fn as_str(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Repaired => "repaired",
            Self::Failed => "failed",
            Self::Skipped => "skipped",
            Self::Interrupted => "interrupted",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Failure {
    /// Absent in the original's journals.
    pub kind: Option<FailureKind>,
    pub message: String,
    /// Absent when it failed before step 1, or only in its cleanup.
    pub step: Option<Box<StepRecord>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StepMention {
    pub step_index: usize,
    /// `Click "Save"`.
    pub title: String,
}

/// A message that appeared at a step, and was classed neither as an error nor as a success.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UnclassedMessage {
    pub step: StepMention,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RepairedStep {
    pub step_index: usize,
    pub repair: Repair,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LongWait {
    pub step_index: usize,
    /// Empty until the step ends.
    pub title: String,
    pub duration_ms: u64,
    pub samples: usize,
    pub longest_silence_ms: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ScenarioSummary {
    pub name: String,
    /// For the original's journals this is made up from the first step record, and its `file` is empty.
    pub started: ScenarioStarted,
    pub finished: Option<ScenarioFinished>,
    pub steps_passed: usize,
    /// The index of the last step that has a record.
    pub last_step: usize,
    /// The index of the last step that was run.
    pub last_run: usize,
    pub failure: Option<Failure>,
    pub repairs: Vec<RepairedStep>,
    pub done_by_hand: Vec<StepMention>,
    pub ambiguous: Vec<StepMention>,
    pub partial_matches: Vec<StepMention>,
    pub unclassed: Vec<UnclassedMessage>,
    /// The checks that held before the step that they follow, and how many other checks passed.
    pub already_true: Vec<StepMention>,
    pub proofs: usize,
    /// The latest few, since one of them may be why a later step fails.
    pub failed_requests: Vec<(StepMention, FailedRequest)>,
    pub long_waits: Vec<LongWait>,
    /// Attempts before this one in the same journal, oldest first.
    pub earlier: Vec<ScenarioSummary>,
    /// The bytes of the journal that hold its lines, among those of others.
    pub span: Range<u64>,
    /// It was still queued at the journal's last line.
    pub never_began: bool,
    /// A step that checks something has a record from before sentences were kept.
    pub has_unworded_checks: bool,
    steps_ms: u64,
    /// The original writes no events, so its step records alone give the result.
    eventless: bool,
}

impl ScenarioSummary {
    pub(super) fn new(started: ScenarioStarted) -> Self {
        Self { name: started.scenario.clone(), started, ..Self::default() }
    }

    pub(super) fn never_begun(queued: ScenarioStarted) -> Self {
        Self { never_began: true, ..Self::new(queued) }
    }

    pub(super) fn without_events(first: &StepRecord) -> Self {
        let started = ScenarioStarted {
            timestamp: first.timestamp,
            scenario: first.scenario.clone(),
            source_ticket: first.source_ticket.clone(),
            ..ScenarioStarted::default()
        };
        Self { eventless: true, ..Self::new(started) }
    }

    pub(crate) fn verdict(&self) -> Verdict {
        let status = match &self.finished {
            Some(finished) => finished.status,
            None if self.never_began => Status::Skipped,
            None if !self.eventless => return Verdict::Interrupted,
            None if self.failure.is_some() => Status::Failed,
            None if self.steps_passed == 0 => Status::Skipped,
            None if self.steps_passed == self.last_step => Status::Passed,
            None => return Verdict::Interrupted,
        };
        match status {
            Status::Passed if self.failure.is_some() => Verdict::Failed,
            Status::Passed if self.repairs.is_empty() && self.done_by_hand.is_empty() => Verdict::Passed,
            Status::Passed => Verdict::Repaired,
            Status::Failed => Verdict::Failed,
            Status::Skipped => Verdict::Skipped,
        }
    }

    /// Why a pass proves little, if it does. The original's journals do not say which steps were checks.
    pub(crate) fn why_it_proves_little(&self) -> Option<String> {
        if !self.verdict().is_pass() || self.proofs > 0 || self.eventless {
            return None;
        }
        let steps: Vec<_> = self.already_true.iter().map(|step| step.step_index.to_string()).collect();
        Some(match steps.as_slice() {
            [] => "it checks nothing".into(),
            [step] => format!("its only check, step {step}, was true before the step that it follows"),
            _ => format!("its checks, steps {}, were true before the steps that they follow", steps.join(", ")),
        })
    }

    pub(crate) fn steps_total(&self) -> usize {
        self.started.steps.max(self.last_step)
    }

    /// Pauses are left out.
    pub(crate) fn duration_ms(&self) -> u64 {
        self.finished.as_ref().map_or(self.steps_ms, |finished| finished.duration_ms)
    }

    pub(crate) fn started_at(&self) -> DateTime<Utc> {
        self.started.timestamp
    }

    /// The kind of what went wrong first, which is the one that goes with `failure`'s message.
    pub(crate) fn failure_kind(&self) -> Option<FailureKind> {
        self.failure.as_ref()?.kind.or_else(|| own_kind(self.finished.as_ref()?))
    }

    pub(crate) fn cleanup_error(&self) -> Option<&str> {
        self.finished.as_ref()?.cleanup_error.as_deref()
    }

    /// The same, when it is not itself the failure.
    pub(crate) fn further_cleanup_error(&self) -> Option<&str> {
        self.cleanup_error().filter(|_| self.failure_kind() != Some(FailureKind::CleanupFailed))
    }

    /// A line for each request that failed before the scenario did. Empty unless it failed at a step.
    pub(crate) fn requests_before_failure(&self) -> Vec<String> {
        let has_failed = self.failure.as_ref().is_some_and(|failure| failure.step.is_some());
        let line =
            |(step, request): &(StepMention, _)| format!("At step {} ({}), {request}.", step.step_index, step.title);
        self.failed_requests.iter().filter(|_| has_failed).map(line).collect()
    }

    pub(crate) fn skip_reason(&self) -> Option<&str> {
        if self.never_began {
            return Some("it was queued, and the journal ends before it began");
        }
        self.finished.as_ref().filter(|finished| finished.status == Status::Skipped)?.message.as_deref()
    }

    pub(super) fn apply(&mut self, line: &Line) {
        match line {
            Line::Step(step) => self.add_step(step),
            Line::Event(Event::Activity(sample)) => self.add_sample(sample),
            Line::Event(Event::ScenarioFinished(finished)) => self.finish(finished),
            Line::Event(_) => {}
        }
    }

    fn add_step(&mut self, step: &StepRecord) {
        let step_index = step.step_index;
        let mention = || StepMention { step_index, title: step.sentence() };
        self.last_step = self.last_step.max(step_index);
        if step.status != Status::Skipped {
            self.last_run = step_index;
        }
        self.steps_ms = self.steps_ms.saturating_add(step.duration_ms);
        match step.status {
            Status::Passed => self.steps_passed += 1,
            Status::Failed => {
                let message = shortened_message(step.error_message.as_deref().unwrap_or_default()).into_owned();
                self.failure = Some(Failure { kind: step.failure_kind, message, step: Some(Box::new(step.clone())) });
            }
            Status::Skipped => {}
        }
        self.repairs.extend(repair_of(step).map(|repair| RepairedStep { step_index, repair }));
        self.done_by_hand.extend(step.done_by_hand.then(mention));
        self.ambiguous.extend((step.ambiguous == Some(true)).then(mention));
        self.already_true.extend(step.already_true.then(mention));
        self.proofs += usize::from(step.proves_something());
        self.partial_matches.extend(step.partial_match.then(mention));
        let unclassed =
            |text: &String| UnclassedMessage { step: mention(), text: shortened_message(text).into_owned() };
        self.unclassed.extend(step.unclassed_messages.iter().map(unclassed));
        self.has_unworded_checks |= step.sentence.is_none() && step.is_check();
        for request in &step.failed_requests {
            self.failed_requests.push((mention(), request.clone()));
            if self.failed_requests.len() > MOST_FAILED_REQUESTS {
                let harmless = self.failed_requests.iter().position(|(_, request)| !request.is_grave());
                self.failed_requests.remove(harmless.unwrap_or(0));
            }
        }
        if let Some(wait) = self.long_waits.last_mut().filter(|wait| wait.step_index == step_index) {
            wait.title = step.sentence();
            wait.duration_ms = step.duration_ms;
        }
    }

    fn add_sample(&mut self, sample: &Activity) {
        match self.long_waits.last_mut().filter(|wait| wait.step_index == sample.step) {
            Some(wait) => {
                wait.samples += 1;
                wait.longest_silence_ms = wait.longest_silence_ms.max(sample.silent_ms);
            }
            None => self.long_waits.push(LongWait {
                step_index: sample.step,
                title: String::new(),
                duration_ms: 0,
                samples: 1,
                longest_silence_ms: sample.silent_ms,
            }),
        }
    }

    fn finish(&mut self, finished: &ScenarioFinished) {
        if finished.status == Status::Failed && self.failure.is_none() {
            let message = finished.message.as_deref().or(finished.cleanup_error.as_deref()).unwrap_or_default();
            let message = shortened_message(message).into_owned();
            self.failure = Some(Failure { kind: own_kind(finished), message, step: None });
        }
        self.finished = Some(finished.clone());
    }
}

/// A failed cleanup takes the journal's `failure_kind`, though `message` may tell of an earlier failure.
fn own_kind(finished: &ScenarioFinished) -> Option<FailureKind> {
    let is_of_cleanup = finished.failure_kind == Some(FailureKind::CleanupFailed);
    let has_failed_before = finished.message.is_some() && finished.message != finished.cleanup_error;
    if is_of_cleanup && has_failed_before { finished.first_failure_kind } else { finished.failure_kind }
}

/// The original records a repair by `repaired_from` alone.
fn repair_of(step: &StepRecord) -> Option<Repair> {
    step.repair.clone().or_else(|| {
        let written = |label: &str| format!("{} \"{label}\"", step.keyword);
        let was = written(step.repaired_from.as_ref()?);
        Some(Repair { was, now: written(step.label.as_deref().unwrap_or_default()), not_written: None })
    })
}
