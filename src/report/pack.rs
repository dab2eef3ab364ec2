//! The results of one or more journals: each scenario's latest attempt, with its earlier failures.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::{Local, NaiveDate};

use super::ReportError;
use super::test::{Outcome, Test};
use super::words::{counted, moment};
use crate::blueprint::Suite;
use crate::journal::{FORMAT, RunStarted, RunState, safe_name};

#[derive(Clone, Debug)]
pub struct Pack {
    /// What the documents' file names hold: the run's id, or the span of several.
    pub(super) name: String,
    /// Oldest first.
    pub(super) runs: Vec<Arc<Run>>,
    /// In the order of their blueprints' file names.
    pub(super) tests: Vec<Test>,
}

#[derive(Debug, Default)]
pub(super) struct Run {
    pub journal: PathBuf,
    /// The reports folder that the journal's paths start at, with links resolved.
    pub folder: PathBuf,
    pub started: RunStarted,
    /// What a reader must know before trusting its results.
    pub caveats: Vec<&'static str>,
}

impl Pack {
    pub fn read(journals: &[PathBuf]) -> Result<Self, ReportError> {
        let runs = journals.iter().map(|journal| read_run(journal)).collect::<Result<_, _>>()?;
        Self::merge(runs).ok_or(ReportError::NoJournal)
    }

    /// The runs that began on the local `day` or later, and the scenarios of `suite` that none of them ran.
    pub fn since(day: NaiveDate, journals: &[PathBuf], suite: &Suite) -> Result<Self, ReportError> {
        let mut runs = Vec::new();
        for journal in journals {
            match read_run(journal) {
                Ok((run, _)) if run.started.timestamp.with_timezone(&Local).date_naive() < day => {}
                Ok(run) => runs.push(run),
                // One run that was killed before its first line must not spoil the week.
                Err(ReportError::NoRun(_)) => {}
                Err(error) => return Err(error),
            }
        }
        let mut pack = Self::merge(runs).ok_or(ReportError::NoneSince(day))?;
        let ran: BTreeSet<_> = pack.tests.iter().map(|test| test.attempt.name.clone()).collect();
        pack.tests.extend(suite.entries.iter().filter(|entry| !ran.contains(&entry.name)).map(Test::never_run));
        pack.tests.sort_by(|one, other| one.attempt.started.file.cmp(&other.attempt.started.file));
        pack.name = format!("since-{day}");
        Ok(pack)
    }

    fn merge(mut read: Vec<(Arc<Run>, Vec<Test>)>) -> Option<Self> {
        read.sort_by(|(one, _), (other, _)| {
            (one.started.timestamp, &one.journal).cmp(&(other.started.timestamp, &other.journal))
        });
        read.dedup_by(|(one, _), (other, _)| one.journal == other.journal);
        let (runs, attempts): (Vec<_>, Vec<_>) = read.into_iter().unzip();
        let name = match runs.as_slice() {
            [] => return None,
            [only] => only.file_name(),
            [first, .., last] => format!("{}-to-{}", first.file_name(), last.file_name()),
        };
        let mut tests: Vec<Test> = Vec::new();
        let mut places = HashMap::new();
        for attempt in attempts.into_iter().flatten() {
            let place = *places.entry(attempt.attempt.name.clone()).or_insert(tests.len());
            match tests.get_mut(place) {
                Some(known) => known.add_attempt(attempt),
                None => tests.push(attempt),
            }
        }
        tests.sort_by(|one, other| one.attempt.started.file.cmp(&other.attempt.started.file));
        Some(Self { name, runs, tests })
    }

    /// In the tickets' order, with the tests that name none last.
    pub(super) fn by_ticket(&self) -> Vec<(Option<&str>, Vec<&Test>)> {
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for test in &self.tests {
            let ticket = test.ticket();
            groups.entry((ticket.is_none(), ticket.map(counting_order), ticket)).or_default().push(test);
        }
        groups.into_iter().map(|((.., ticket), tests)| (ticket, tests)).collect()
    }

    /// A pack of these tests alone, and of the runs that they come from.
    pub(super) fn part(&self, name: String, tests: &[&Test]) -> Self {
        let attempts = || tests.iter().flat_map(|test| test.earlier.iter().chain([*test]));
        let runs = self.runs.iter().filter(|run| attempts().any(|test| Arc::ptr_eq(&test.run, run)));
        Self { name, runs: runs.cloned().collect(), tests: tests.iter().copied().cloned().collect() }
    }

    pub fn headline(&self) -> String {
        match self.tests.len() {
            0 => "No scenario was run".into(),
            all => format!("{} of {all} passed", self.tests.iter().filter(|test| test.outcome.is_pass()).count()),
        }
    }

    /// How many tests had each outcome that occurs.
    pub(super) fn tally(&self) -> Vec<(Outcome, usize)> {
        let count = |outcome| (outcome, self.tests.iter().filter(|test| test.outcome == outcome).count());
        Outcome::ALL.into_iter().map(count).filter(|(_, number)| *number > 0).collect()
    }

    pub(super) fn step_count(&self) -> usize {
        self.tests.iter().map(|test| test.attempt.last_step).sum()
    }

    /// Where, when and by whom, as names and values. What no journal records is left out.
    pub(super) fn facts(&self) -> Vec<(&'static str, String)> {
        let distinct = |of: fn(&RunStarted) -> &str| {
            let values: BTreeSet<_> = self.runs.iter().map(|run| of(&run.started)).collect();
            values.into_iter().filter(|value| !value.is_empty()).collect::<Vec<_>>().join(", ")
        };
        let mut dates: Vec<_> =
            self.runs.first().into_iter().chain(self.runs.last()).map(|run| moment(run.started.timestamp)).collect();
        dates.dedup();
        let runs = match self.runs.len() {
            0..=1 => ("Run", distinct(|run| &run.run_id)),
            many => ("From", counted(many, "run")),
        };
        let (environment, run_by) = (distinct(|run| &run.environment), distinct(|run| &run.run_by));
        let facts = [("Environment", environment), ("Date", dates.join(" to ")), ("Run by", run_by), runs];
        facts.into_iter().filter(|(_, value)| !value.is_empty()).collect()
    }

    pub fn caveats(&self) -> Vec<String> {
        let mut runs_with: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for run in &self.runs {
            run.caveats.iter().for_each(|caveat| runs_with.entry(caveat).or_default().push(&*run.started.run_id));
        }
        let line = |(caveat, runs): (_, Vec<_>)| format!("Run {}: {caveat}", runs.join(", "));
        runs_with.into_iter().map(line).collect()
    }
}

impl Run {
    fn file_name(&self) -> String {
        let id = &self.started.run_id;
        let stem = self.journal.file_stem().unwrap_or_default().to_string_lossy();
        match stem.strip_prefix("journal-") {
            Some(named) if named == id || id.is_empty() => named.to_owned(),
            _ => safe_name(if id.is_empty() { &stem } else { id }),
        }
    }
}

/// A journal's attempts, each as a test of its own.
fn read_run(path: &Path) -> Result<(Arc<Run>, Vec<Test>), ReportError> {
    let unreadable = |source| ReportError::Unreadable { path: path.to_owned(), source };
    let journal = path.canonicalize().map_err(unreadable)?;
    let state = RunState::read(&journal).map_err(unreadable)?;
    let scenarios = state.scenarios();
    let started = state.started.clone().ok_or_else(|| ReportError::NoRun(path.to_owned()))?;

    let is_original = started.format == 0;
    let last_record = scenarios.iter().map(|attempt| attempt.span.end).max().unwrap_or_default();
    let is_torn = is_original && has_text_after(&journal, last_record).map_err(unreadable)?;
    let caveats = [
        (
            is_original,
            "the original Clockwork wrote this journal, and does not record where a scenario ends. \
             \"Passed\" means that every recorded step passed.",
        ),
        (is_torn, "the journal's last line is cut short, so its last scenario may not have finished."),
        (
            !is_original && state.finished_at.is_none(),
            "the journal has no end. The run was still going, or had been cut off, when this was written. \
             Scenarios that it had not begun are not listed.",
        ),
        (state.interrupted, "it was stopped before its end."),
        (started.format > FORMAT, "a later version wrote this journal, and may have recorded more than is shown."),
    ];
    let caveats = caveats.into_iter().filter_map(|(applies, caveat)| applies.then_some(caveat)).collect();
    let folder = journal.parent().unwrap_or(&journal).to_owned();
    let run = Arc::new(Run { journal, folder, started, caveats });

    let attempts = scenarios.into_iter().flat_map(|latest| latest.earlier.iter().chain([latest]));
    let tests = attempts.map(|attempt| {
        let mut test = Test::new(attempt, &run);
        if is_torn && attempt.span.end == last_record && test.outcome.is_pass() {
            test.outcome = Outcome::Interrupted;
        }
        test
    });
    let tests = tests.collect();
    Ok((run, tests))
}

fn has_text_after(journal: &Path, offset: u64) -> io::Result<bool> {
    let mut file = BufReader::new(File::open(journal)?);
    file.seek(SeekFrom::Start(offset))?;
    Ok(!file.fill_buf()?.trim_ascii().is_empty())
}

/// Puts `FIN-9` before `FIN-10`.
fn counting_order(ticket: &str) -> (&str, usize) {
    let prefix = ticket.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (prefix, ticket.len() - prefix.len())
}
