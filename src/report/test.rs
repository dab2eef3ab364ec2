//! One scenario as the documents tell of it.

use std::sync::Arc;

use super::pack::Run;
use super::picture::{Picture, Screenshot};
use super::words::{capitalised, duration, moment, sentence};
use crate::blueprint::Entry;
use crate::journal::{FoundLabel, ScenarioStarted, ScenarioSummary, StepRecord, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Repaired,
    Failed,
    Interrupted,
    Skipped,
    NotRun,
}

impl Outcome {
    pub const ALL: [Self; 6] =
        [Self::Passed, Self::Repaired, Self::Failed, Self::Interrupted, Self::Skipped, Self::NotRun];

    pub fn is_pass(self) -> bool {
        matches!(self, Self::Passed | Self::Repaired)
    }

    pub fn is_failure(self) -> bool {
        matches!(self, Self::Failed | Self::Interrupted)
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Passed => "Passed",
            Self::Repaired => "Passed, repaired",
            Self::Failed => "Failed",
            Self::Interrupted => "Interrupted",
            Self::Skipped => "Skipped",
            Self::NotRun => "Not run",
        }
    }

    /// Its class in the style sheets.
    pub fn class(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Repaired => "repaired",
            Self::Failed => "failed",
            Self::Interrupted => "interrupted",
            Self::Skipped | Self::NotRun => "skipped",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Test {
    pub attempt: ScenarioSummary,
    pub outcome: Outcome,
    /// Blank for a scenario that was never run.
    pub run: Arc<Run>,
    /// The attempts before this one that failed or never finished, oldest first.
    pub earlier: Vec<Test>,
}

impl Test {
    pub fn new(attempt: &ScenarioSummary, run: &Arc<Run>) -> Self {
        let outcome = match attempt.verdict() {
            Verdict::Passed => Outcome::Passed,
            Verdict::Repaired => Outcome::Repaired,
            Verdict::Failed => Outcome::Failed,
            Verdict::Skipped => Outcome::Skipped,
            Verdict::Interrupted => Outcome::Interrupted,
        };
        let mut attempt = attempt.clone();
        attempt.earlier.clear();
        Self { attempt, outcome, run: Arc::clone(run), earlier: Vec::new() }
    }

    pub fn never_run(entry: &Entry) -> Self {
        let blueprint = entry.blueprint();
        let mut attempt = ScenarioSummary::default();
        attempt.name.clone_from(&entry.name);
        attempt.started = ScenarioStarted {
            file: entry.file.clone(),
            steps: blueprint.map_or(0, |blueprint| blueprint.steps.len()),
            source_ticket: blueprint.and_then(|blueprint| blueprint.source.clone()),
            test_key: blueprint.and_then(|blueprint| blueprint.test_key.clone()),
            description: blueprint.and_then(|blueprint| blueprint.description.clone()),
            ..ScenarioStarted::default()
        };
        Self { attempt, outcome: Outcome::NotRun, run: Arc::default(), earlier: Vec::new() }
    }

    /// Keeps whichever attempt began later, since runs may overlap. Within one journal, its order decides.
    pub fn add_attempt(&mut self, mut other: Self) {
        let mut earlier = std::mem::take(&mut self.earlier);
        if Arc::ptr_eq(&self.run, &other.run) || other.attempt.started_at() >= self.attempt.started_at() {
            std::mem::swap(self, &mut other);
        }
        if other.outcome.is_failure() {
            let place = earlier.partition_point(|known| known.attempt.started_at() <= other.attempt.started_at());
            earlier.insert(place, other);
        }
        self.earlier = earlier;
    }

    pub fn name(&self) -> &str {
        &self.attempt.name
    }

    pub fn ticket(&self) -> Option<&str> {
        self.attempt.started.source_ticket.as_deref().filter(|ticket| !ticket.trim().is_empty())
    }

    pub fn date(&self) -> String {
        moment(self.attempt.started_at())
    }

    pub fn time(&self) -> String {
        if self.outcome == Outcome::NotRun { String::new() } else { duration(self.attempt.duration_ms()) }
    }

    /// Passed, of all.
    pub fn steps(&self) -> String {
        format!("{} of {}", self.attempt.steps_passed, self.attempt.steps_total())
    }

    pub fn failed_step(&self) -> Option<&StepRecord> {
        self.attempt.failure.as_ref()?.step.as_deref()
    }

    /// Where it went wrong; empty if it did not.
    pub fn place(&self) -> String {
        match (self.failed_step(), self.attempt.last_step) {
            (Some(step), _) => format!("Step {}: {}", step.step_index, sentence(step)),
            _ if !self.outcome.is_failure() => String::new(),
            (None, last) if last > 0 && self.outcome == Outcome::Interrupted => format!("After step {last}"),
            _ if self.attempt.steps_passed > 0 => format!("After step {}", self.attempt.steps_passed),
            _ => "Before step 1".into(),
        }
    }

    /// The failure's kind in a tester's words, or else the outcome.
    pub fn kind(&self) -> String {
        let kind = self.attempt.failure_kind().filter(|_| self.outcome == Outcome::Failed);
        capitalised(kind.map_or(self.outcome.words(), |kind| kind.in_words()))
    }

    /// Why it did not pass; empty if it did.
    pub fn reason(&self) -> &str {
        match (self.outcome, &self.attempt.failure) {
            (_, Some(failure)) => failure.message.trim(),
            (Outcome::Interrupted, None) => "The journal does not show that it finished.",
            (Outcome::NotRun, None) => "None of these runs included it.",
            (_, None) => self.attempt.skip_reason().unwrap_or_default().trim(),
        }
    }

    pub fn brief_reason(&self) -> &str {
        self.reason().lines().next().unwrap_or_default()
    }

    /// What the reason says after its first line.
    pub fn further_reason(&self) -> &str {
        self.reason().split_once('\n').map_or("", |(_, rest)| rest.trim_start_matches(['\r', '\n']))
    }

    pub fn application_words(&self) -> Option<&str> {
        self.failed_step()?.oracle_error_text.as_deref()
    }

    pub fn page(&self) -> Option<&str> {
        self.failed_step()?.url.as_deref()
    }

    pub fn labels_found(&self) -> &[FoundLabel] {
        self.failed_step().map_or(&[], |step| &step.labels_found)
    }

    pub fn failure_picture(&self) -> Option<Picture> {
        let step = self.failed_step()?;
        let picture = Screenshot::open(&self.run.folder, step.screenshot_path.as_deref()?).ok()?;
        picture.whole(step.outline.filter(|outline| !outline.before)).ok()
    }

    /// What the test opens with in the evidence.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let (run, started) = (&self.run.started, &self.attempt.started);
        let mut facts = vec![("Ticket", self.ticket().map(str::to_owned)), ("Test key", started.test_key.clone())];
        if self.outcome != Outcome::NotRun {
            let recorded = |value: &str| Some(if value.is_empty() { "not recorded" } else { value }.to_owned());
            let taken_from = started.needs_from.iter().map(|(scenario, run)| format!("{scenario} in run {run}"));
            facts.extend([
                ("Environment", recorded(&run.environment)),
                ("Date", Some(self.date())),
                ("Run by", recorded(&run.run_by)),
                ("Signed in as", recorded(started.signs_in_as.as_deref().unwrap_or_default())),
                ("Steps passed", Some(self.steps())),
                ("Time", Some(self.time())),
                ("Run", Some(run.run_id.clone())),
                ("Values from", Some(taken_from.collect::<Vec<_>>().join(", "))),
            ]);
        }
        facts.into_iter().filter_map(|(name, value)| Some((name, value.filter(|value| !value.is_empty())?))).collect()
    }

    /// An attempt in one line.
    pub fn account(&self) -> String {
        let (run, place) = (&self.run.started.run_id, self.place());
        format!("{}, run {run}. {}. {place}. {}", self.date(), self.kind(), self.brief_reason())
    }
}
