//! The summary, for whoever runs the tests: what failed and why, then everything else worth a look.

use std::path::Path;

use askama::Template;

use super::Pack;
use super::fingerprints::link_to;
use super::picture::locate;
use super::script::Script;
use super::test::Test;
use super::words::{counted, duration};
use crate::journal::StepMention;

#[derive(Template)]
#[template(config = "src/report/askama.toml", path = "summary.html")]
pub(crate) struct SummaryPage<'a> {
    pub pack: &'a Pack,
    /// The address of the trace, if there is one.
    pub trace: Option<&'a str>,
}

impl SummaryPage<'_> {
    fn script(&self) -> Script {
        Script::of(&[include_str!("assets/zoom.js")])
    }
}

#[derive(Template)]
#[template(config = "src/report/askama.toml", path = "summary.md")]
pub(crate) struct SummaryText<'a> {
    pub pack: &'a Pack,
    /// Where it is written, which its links start from.
    pub folder: &'a Path,
    pub trace: Option<&'a str>,
}

impl SummaryText<'_> {
    fn picture_link(&self, test: &Test) -> Option<String> {
        let picture = locate(&test.run.folder, test.failed_step()?.screenshot_path.as_deref()?).ok()?;
        link_to(&picture, self.folder)
    }
}

/// Something that is listed for each scenario that has it. Both forms of the summary show the same tables.
struct Table {
    title: &'static str,
    advice: &'static str,
    /// After "Scenario".
    columns: &'static [&'static str],
    rows: Vec<Vec<String>>,
}

impl Table {
    fn of(
        pack: &Pack,
        (title, advice): (&'static str, &'static str),
        columns: &'static [&'static str],
        rows_of: impl Fn(&Test) -> Vec<Vec<String>>,
    ) -> Self {
        let named = |test: &Test| {
            rows_of(test).into_iter().map(|row| [vec![test.name().to_owned()], row].concat()).collect::<Vec<_>>()
        };
        Self { title, advice, columns, rows: pack.tests.iter().flat_map(named).collect() }
    }
}

impl Test {
    /// The address of its failed step in `trace`, or else of its first.
    fn in_trace(&self, trace: &str) -> String {
        let step = self.failed_step().map(|step| format!("/{}", step.step_index));
        format!("{trace}#{}{}", self.anchor(), step.unwrap_or_default())
    }
}

impl Pack {
    fn failures(&self) -> Vec<&Test> {
        self.tests.iter().filter(|test| test.outcome.is_failure()).collect()
    }

    /// The tests of each folder of `blueprints/`, under a heading that is empty for those in none.
    fn folders(&self) -> Vec<(String, &[Test])> {
        let heading = |tests: &[Test]| match tests[0].folder() {
            "" => String::new(),
            folder => format!(
                "{folder}: {} of {} passed",
                tests.iter().filter(|test| test.outcome.is_pass()).count(),
                tests.len()
            ),
        };
        self.tests.chunk_by(|one, other| one.folder() == other.folder()).map(|tests| (heading(tests), tests)).collect()
    }

    fn tables(&self) -> Vec<Table> {
        let cleanup = ("Cleanup failures", "What these scenarios created may still be in the environment.");
        let repairs = ("Repairs", "A person corrected these steps during the run.");
        let by_hand = ("Done by hand", "A person did these steps during the run.");
        let ambiguous = ("Ambiguous labels", "More than one control matched. A section, row or index says which.");
        let unclassed =
            ("Messages to read", "These appeared after a step, and could not be classed as error or success.");
        let partial = ("Partial matches", "Only part of the label matched. Give the whole label.");
        let waits = ("Long waits", "A silence is a time in which the job showed no sign of life.");
        let earlier = ("Earlier failures", "The results above are each scenario's latest attempt.");
        let requests = ("Failed requests", "These scenarios passed, though the page got an error from its server.");
        let unbegun = ("Not begun in a later run", "The results above are from the last run that began them.");
        let weak = ("Passed, and proves little", "Add a check of something that the last action brings about.");
        let step = &["Step", "Action"];
        let tables = [
            Table::of(self, cleanup, &["Problem"], cleanup_rows),
            Table::of(self, unclassed, &["Step", "Action", "Message"], unclassed_rows),
            Table::of(self, weak, &["Why"], |test| {
                Vec::from_iter(test.attempt.why_it_proves_little().map(|why| vec![why]))
            }),
            Table::of(self, repairs, &["Step", "Was", "Now", "Blueprint"], repair_rows),
            Table::of(self, by_hand, step, |test| mention_rows(&test.attempt.done_by_hand)),
            Table::of(self, ambiguous, step, |test| mention_rows(&test.attempt.ambiguous)),
            Table::of(self, partial, step, |test| mention_rows(&test.attempt.partial_matches)),
            Table::of(self, requests, &["Step", "Action", "Request"], request_rows),
            Table::of(self, waits, &["Step", "Action", "Waited", "Longest silence", "Watched"], wait_rows),
            Table::of(self, earlier, &["When", "Run", "Kind", "Where", "Why"], earlier_rows),
            Table::of(self, unbegun, &["Why"], |test| {
                test.unbegun_account().into_iter().map(|why| vec![why]).collect()
            }),
        ];
        tables.into_iter().filter(|table| !table.rows.is_empty()).collect()
    }
}

fn cleanup_rows(test: &Test) -> Vec<Vec<String>> {
    test.attempt.cleanup_error().map(|problem| vec![problem.to_owned()]).into_iter().collect()
}

fn repair_rows(test: &Test) -> Vec<Vec<String>> {
    let rows = test.attempt.repairs.iter().map(|step| {
        let repair = &step.repair;
        let now = if repair.now.is_empty() { "removed" } else { &repair.now };
        let kept = repair.not_written.as_ref().map_or("updated".into(), |why| format!("not updated: {why}"));
        vec![step.step_index.to_string(), repair.was.clone(), now.to_owned(), kept]
    });
    rows.collect()
}

fn mention_rows(steps: &[StepMention]) -> Vec<Vec<String>> {
    steps.iter().map(|step| vec![step.step_index.to_string(), step.title.clone()]).collect()
}

fn unclassed_rows(test: &Test) -> Vec<Vec<String>> {
    let messages = test.attempt.unclassed.iter();
    messages.map(|each| vec![each.step.step_index.to_string(), each.step.title.clone(), each.text.clone()]).collect()
}

fn request_rows(test: &Test) -> Vec<Vec<String>> {
    let grave = test.attempt.failed_requests.iter().filter(|(_, request)| test.outcome.is_pass() && request.is_grave());
    grave.map(|(step, request)| vec![step.step_index.to_string(), step.title.clone(), request.to_string()]).collect()
}

fn wait_rows(test: &Test) -> Vec<Vec<String>> {
    let rows = test.attempt.long_waits.iter().map(|wait| {
        let waited = if wait.title.is_empty() { "did not end".into() } else { duration(wait.duration_ms) };
        let silence = duration(wait.longest_silence_ms);
        vec![wait.step_index.to_string(), wait.title.clone(), waited, silence, counted(wait.samples, "time")]
    });
    rows.collect()
}

fn earlier_rows(test: &Test) -> Vec<Vec<String>> {
    let row = |attempt: &Test| {
        let run = attempt.run.started.run_id.clone();
        vec![attempt.date(), run, attempt.kind(), attempt.place(), attempt.brief_reason().to_owned()]
    };
    test.earlier.iter().map(row).collect()
}
