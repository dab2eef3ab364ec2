//! The journal lines that can be made from a blueprint alone.

use chrono::Utc;

use super::halt::Fault;
use crate::blueprint::Entry;
use crate::journal::{Event, Line, ScenarioFinished, ScenarioStarted, Status, StepRecord};
use crate::keywords::Step;
use crate::syntax::Variables;
use crate::syntax::table::Row;

pub(crate) fn started(entry: &Entry) -> ScenarioStarted {
    let blueprint = entry.heading();
    ScenarioStarted {
        timestamp: Utc::now(),
        scenario: entry.name.clone(),
        file: entry.file.clone(),
        steps: blueprint.steps.len(),
        source_ticket: blueprint.source.clone(),
        test_key: blueprint.test_key.clone(),
        description: blueprint.description.clone(),
        signs_in_as: blueprint.signs_in_as.clone(),
        data_profile: blueprint.data_profile.clone(),
        row: entry.row().map(Row::place),
        row_digest: entry.row().and_then(Row::digest),
        tags: blueprint.tags.clone(),
        ..ScenarioStarted::default()
    }
}

pub(crate) fn queued<'a>(entries: impl Iterator<Item = &'a Entry>) -> Line {
    Line::Event(Event::Queued { timestamp: Utc::now(), scenarios: entries.map(started).collect() })
}

pub(crate) fn dequeued(scenario: &str) -> Line {
    Line::Event(Event::Dequeued { timestamp: Utc::now(), name: scenario.to_owned() })
}

/// The record of a step that has not run, which is where every record starts.
pub(crate) fn skipped(
    run_id: &str,
    entry: &Entry,
    step_index: usize,
    step: &Step,
    variables: &Variables,
) -> StepRecord {
    let told = variables.as_known(step);
    StepRecord {
        run_id: run_id.to_owned(),
        scenario: entry.name.clone(),
        source_ticket: entry.heading().source.clone(),
        step_index,
        keyword: step.action.keyword().to_owned(),
        label: step.action.target().map(|target| target.label.clone()),
        status: Status::Skipped,
        note: step.note.clone(),
        sentence: Some(told.sentence()),
        expected: told.expected(),
        origin: step.origin_for_journal(),
        timestamp: Utc::now(),
        ..StepRecord::default()
    }
}

/// Records for all but the first `recorded` steps.
pub(crate) fn skipped_after(
    recorded: usize,
    steps: &[Step],
    run_id: &str,
    entry: &Entry,
    variables: &Variables,
) -> impl Iterator<Item = StepRecord> {
    (1..).zip(steps).skip(recorded).map(move |(index, step)| skipped(run_id, entry, index, step, variables))
}

/// How a scenario's steps ended.
#[derive(Clone, Debug)]
pub(crate) enum Conclusion {
    Passed,
    Failed(Fault),
    Skipped(String),
}

pub(crate) fn finished(scenario: &str, conclusion: Conclusion) -> ScenarioFinished {
    let (status, failure_kind, message) = match conclusion {
        Conclusion::Passed => (Status::Passed, None, None),
        Conclusion::Failed(fault) => (Status::Failed, Some(fault.kind), Some(fault.message)),
        Conclusion::Skipped(why) => (Status::Skipped, None, Some(why)),
    };
    let (timestamp, scenario) = (Utc::now(), scenario.to_owned());
    ScenarioFinished { timestamp, scenario, status, failure_kind, message, ..ScenarioFinished::default() }
}

/// All the lines of a scenario that no worker took.
pub(crate) fn never_run(run_id: &str, entry: &Entry, conclusion: Conclusion) -> Vec<Line> {
    let mut lines = vec![Line::Event(Event::ScenarioStarted(started(entry)))];
    let variables = entry.scenario.as_ref().map(|scenario| scenario.variables("")).unwrap_or_default();
    lines.extend(skipped_after(0, entry.steps(), run_id, entry, &variables).map(Line::Step));
    lines.push(Line::Event(Event::ScenarioFinished(finished(&entry.name, conclusion))));
    lines
}

pub(crate) fn add_remark(record: &mut StepRecord, remark: &str) {
    record.remark =
        Some(record.remark.take().map_or_else(|| remark.to_owned(), |before| format!("{before}; {remark}")));
}

pub(crate) fn milliseconds(duration: std::time::Duration) -> u64 {
    u64::try_from(duration.as_millis()).unwrap_or(u64::MAX)
}

/// Without a password or a query, which may hold a token.
pub(crate) fn environment(address: &url::Url) -> String {
    address.origin().ascii_serialization() + address.path()
}
