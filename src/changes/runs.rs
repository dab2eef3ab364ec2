//! Chooses the attempts to compare, and reads what their steps say about screens.

use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::ChangesError;
use crate::blueprint::Suite;
use crate::journal::screen::{self, Screen};
use crate::journal::{Event, Line, Reader, RunState, ScenarioSummary, Status, StepRecord, journals_in, steps_of};
use crate::workspace::Settings;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Source {
    /// For the later side the latest run, and for the earlier each scenario's latest pass before it.
    #[default]
    Latest,
    /// A journal, or a folder of them.
    Path(PathBuf),
    Environment(String),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct RunName {
    pub started: DateTime<Utc>,
    pub id: String,
    pub address: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub environment: Option<String>,
}

/// One attempt at a scenario.
pub(crate) struct Attempt {
    pub name: String,
    pub run: RunName,
    pub journal: PathBuf,
    pub has_passed: bool,
    pub opening: Kept,
    pub steps: Vec<Visit>,
    /// What it drew or captured.
    pub values: Vec<String>,
}

/// What is needed of a step's record.
pub(crate) struct Visit {
    pub keyword: String,
    pub label: Option<String>,
    pub status: Status,
    pub is_repaired: bool,
    pub value: Option<String>,
    /// The page as the step left it.
    pub left: Kept,
}

#[derive(Default)]
pub(crate) struct Kept {
    pub screen: Option<String>,
    pub places: Option<String>,
    pub picture: Option<String>,
    pub url: Option<String>,
}

impl Attempt {
    pub(crate) fn folder(&self) -> &Path {
        self.journal.parent().unwrap_or(&self.journal)
    }

    /// The page after so many steps, which is the one that the next step met.
    pub(crate) fn after(&self, steps: usize) -> Option<&Kept> {
        steps.checked_sub(1).map_or(Some(&self.opening), |index| self.steps.get(index).map(|step| &step.left))
    }

    pub(crate) fn screen_after(&self, steps: usize) -> Option<Screen> {
        screen::load(self.folder(), self.after(steps)?.screen.as_ref()?)
    }

    fn has_screens(&self) -> bool {
        (0..=self.steps.len()).any(|steps| self.screen_after(steps).is_some())
    }

    fn read(journal: &Path, run: &RunName, summary: &ScenarioSummary) -> std::io::Result<Self> {
        let finished = summary.finished.iter();
        let values = finished.flat_map(|end| end.captured.values().chain(end.drawn.values())).cloned().collect();
        let (mut opening, mut steps) = (Kept::default(), Vec::new());
        for record in steps_of(journal, summary)? {
            let mut record = record?;
            opening.screen = opening.screen.or(record.opening_screen_path.take());
            steps.push(Visit::of(record));
        }
        let (name, has_passed) = (summary.name.clone(), summary.verdict().is_pass());
        Ok(Self { name, run: run.clone(), journal: journal.to_owned(), has_passed, opening, steps, values })
    }
}

impl Visit {
    fn of(record: StepRecord) -> Self {
        let StepRecord { keyword, label, status, value_used: value, url, .. } = record;
        let (screen, places, picture) = (record.screen_path, record.places_path, record.screenshot_path);
        let is_repaired = record.repair.is_some() || record.done_by_hand;
        Self { keyword, label, status, is_repaired, value, left: Kept { screen, places, picture, url } }
    }
}

/// The earlier attempts and the later ones, with one for each scenario on a side.
pub(crate) fn choose(
    before: &Source,
    after: &Source,
    reports: &Path,
    suite: &Suite,
) -> Result<(Vec<Attempt>, Vec<Attempt>), ChangesError> {
    let mut later = Vec::<Attempt>::new();
    let mut journals = journals_of(after, reports)?;
    if *after == Source::Latest {
        journals.drain(..journals.len().saturating_sub(1));
    }
    for journal in journals.iter().rev() {
        let is_new = |run: &RunName, summary: &ScenarioSummary| {
            after.admits(run) && !later.iter().any(|known| known.name == summary.name)
        };
        let attempts = attempts_in(journal, is_new)?;
        later.extend(attempts);
    }
    let last = later.iter().max_by_key(|attempt| attempt.run.started).ok_or_else(|| after.is_empty())?;

    let mut earlier = Vec::<Attempt>::new();
    let is_automatic = *before == Source::Latest;
    let journals = journals_of(before, if is_automatic { last.folder() } else { reports })?;
    // A pass that has screens cannot be bettered by an older attempt.
    let mut settled = std::collections::HashSet::new();
    let wanted = || suite.entries.iter().map(|entry| &entry.name).chain(later.iter().map(|attempt| &attempt.name));
    for journal in journals.iter().rev() {
        let is_wanted = |run: &RunName, summary: &ScenarioSummary| {
            let its = &later.iter().find(|attempt| attempt.name == summary.name).unwrap_or(last).run;
            let fits = match is_automatic {
                true => run.started < its.started && run.environment == its.environment && summary.verdict().is_pass(),
                false => before.admits(run) && run != its,
            };
            fits && !settled.contains(&summary.name)
        };
        for attempt in attempts_in(journal, is_wanted)? {
            if attempt.has_passed && attempt.has_screens() {
                settled.insert(attempt.name.clone());
                earlier.retain(|known| known.name != attempt.name);
            }
            if !earlier.iter().any(|known| known.name == attempt.name) {
                earlier.push(attempt);
            }
        }
        if wanted().all(|name| settled.contains(name)) {
            break;
        }
    }
    if earlier.is_empty() && matches!(before, Source::Environment(_)) {
        return Err(before.is_empty());
    }
    Ok((earlier, later))
}

impl Source {
    /// The latest run of the environment in use, if one is named.
    pub(crate) fn latest_of(settings: &Settings) -> Self {
        let Some(name) = &settings.environment else { return Self::Latest };
        let is_its_own = |journal: &PathBuf| {
            let first = Reader::open(journal).ok().and_then(|mut lines| lines.next()?.ok());
            matches!(first, Some(Line::Event(Event::RunStarted(run))) if run.environment_name.as_ref() == Some(name))
        };
        let latest = journals_in(&settings.reports_dir).into_iter().rfind(is_its_own);
        latest.map_or_else(|| Self::Environment(name.clone()), Self::Path)
    }

    fn admits(&self, run: &RunName) -> bool {
        !matches!(self, Self::Environment(name) if run.environment.as_ref() != Some(name))
    }

    fn is_empty(&self) -> ChangesError {
        match self {
            Self::Latest => ChangesError::NoRun,
            Self::Path(path) => ChangesError::NoRunIn(path.clone()),
            Self::Environment(name) => ChangesError::NoRunInEnvironment(name.clone()),
        }
    }
}

/// The latest last.
fn journals_of(source: &Source, reports: &Path) -> Result<Vec<PathBuf>, ChangesError> {
    let Source::Path(path) = source else { return Ok(journals_in(reports)) };
    let path = path.canonicalize().map_err(|source| ChangesError::Unreadable { path: path.clone(), source })?;
    let journals = if path.is_dir() { journals_in(&path) } else { vec![path] };
    if journals.is_empty() { Err(source.is_empty()) } else { Ok(journals) }
}

fn attempts_in(
    journal: &Path,
    is_wanted: impl Fn(&RunName, &ScenarioSummary) -> bool,
) -> Result<Vec<Attempt>, ChangesError> {
    let unreadable = |source| ChangesError::Unreadable { path: journal.to_owned(), source };
    let state = RunState::read(journal).map_err(unreadable)?;
    let Some(started) = &state.started else { return Ok(Vec::new()) };
    let (id, address) = (started.run_id.clone(), started.environment.clone());
    let run = RunName { started: started.timestamp, id, address, environment: started.environment_name.clone() };
    let wanted = state.scenarios().into_iter().filter(|summary| is_wanted(&run, summary));
    wanted.map(|summary| Attempt::read(journal, &run, summary).map_err(unreadable)).collect()
}

/// Oldest first.
pub(crate) fn names_of(attempts: &[Attempt]) -> Vec<RunName> {
    let names: std::collections::BTreeSet<_> = attempts.iter().map(|attempt| attempt.run.clone()).collect();
    names.into_iter().collect()
}

pub(crate) fn why_nothing_compares(before: &[Attempt], after: &[Attempt]) -> ChangesError {
    let latest = |attempts: &[Attempt]| names_of(attempts).pop().map(|run| run.id).unwrap_or_default();
    let has_run = after.iter().flat_map(|attempt| &attempt.steps).any(|step| step.status == Status::Passed);
    let shared: Vec<_> = before.iter().filter(|earlier| after.iter().any(|later| later.name == earlier.name)).collect();
    if has_run && !after.iter().any(Attempt::has_screens) {
        ChangesError::NoScreens(latest(after))
    } else if shared.is_empty() {
        ChangesError::NothingEarlier(latest(after))
    } else if !shared.iter().any(|attempt| attempt.has_screens()) {
        ChangesError::NoScreens(shared[0].run.id.clone())
    } else {
        ChangesError::NoScreenInCommon
    }
}
