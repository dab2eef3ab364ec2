//! The results of one or more journals: each scenario's latest attempt on each environment, with its earlier failures.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use chrono::{Local, NaiveDate};

use super::run::Run;
use super::test::{Outcome, Test};
use super::words::{counted, period};
use super::{ReportError, tickets};
use crate::blueprint::Suite;
use crate::journal::RunStarted;

#[derive(Clone, Debug)]
pub(crate) struct Pack {
    /// What the documents' file names hold: the run's id, or the span of several.
    pub(super) name: String,
    /// Oldest first.
    pub(super) runs: Vec<Arc<Run>>,
    /// In the order of their blueprints' file names.
    pub(super) tests: Vec<Test>,
}

impl Pack {
    pub(crate) fn read(journals: &[PathBuf]) -> Result<Self, ReportError> {
        let runs = journals.iter().map(|journal| Run::read(journal)).collect::<Result<_, _>>()?;
        Self::merge(runs).ok_or(ReportError::NoJournal)
    }

    /// The runs that began on the local `day` or later, and the scenarios of `suite` that none of them ran.
    pub(crate) fn since(day: NaiveDate, journals: &[PathBuf], suite: &Suite) -> Result<Self, ReportError> {
        let mut runs = Vec::new();
        for journal in journals {
            match Run::read(journal) {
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
        pack.tests.sort_by(|one, other| one.place_in_suite().cmp(&other.place_in_suite()));
        pack.name = format!("since-{day}");
        Ok(pack)
    }

    fn merge(read: Vec<(Arc<Run>, Vec<Test>)>) -> Option<Self> {
        let (runs, attempts): (Vec<_>, Vec<_>) = without_copies(read).into_iter().unzip();
        let name = match runs.as_slice() {
            [] => return None,
            [only] => only.file_name(),
            [first, .., last] => format!("{}-to-{}", first.file_name(), last.file_name()),
        };
        let mut scenarios: Vec<BTreeMap<String, Vec<Test>>> = Vec::new();
        let mut places = BTreeMap::new();
        for (run, attempts) in runs.iter().zip(attempts) {
            let environment = run.started.naming(run.environment_among(&runs));
            for attempt in attempts {
                let place = *places.entry(attempt.attempt.name.clone()).or_insert(scenarios.len());
                scenarios.resize_with(places.len(), BTreeMap::new);
                scenarios[place].entry(environment.clone()).or_default().push(attempt);
            }
        }
        let mut tests = Vec::new();
        for environments in scenarios {
            let has_several = environments.len() > 1;
            for (environment, attempts) in environments {
                let Some(mut test) = Test::of_attempts(attempts, runs.len() > 1) else { continue };
                if has_several && !environment.is_empty() {
                    test.title = format!("{} on {environment}", test.title);
                }
                tests.push(test);
            }
        }
        tests.sort_by(|one, other| one.place_in_suite().cmp(&other.place_in_suite()));
        Some(Self { name, runs, tests })
    }

    /// Each test once, in the order of its first ticket.
    pub(super) fn in_ticket_order(&self) -> Vec<&Test> {
        let mut tests: Vec<_> = self.tests.iter().collect();
        tests.sort_by_cached_key(|&test| tickets::order(test.tickets().first().copied()));
        tests
    }

    /// A test is under each ticket that it names, and those that name none come last.
    pub(super) fn by_ticket(&self) -> Vec<(Option<&str>, Vec<&Test>)> {
        let mut groups = BTreeMap::new();
        for test in &self.tests {
            let named = test.tickets();
            let none = named.is_empty().then_some(None);
            for ticket in named.into_iter().map(Some).chain(none) {
                groups.entry(tickets::order(ticket)).or_insert((ticket, Vec::new())).1.push(test);
            }
        }
        groups.into_values().collect()
    }

    /// A pack of these tests alone, and of the runs that they come from.
    pub(super) fn part(&self, name: String, tests: &[&Test]) -> Self {
        let attempts =
            || tests.iter().flat_map(|test| test.earlier.iter().chain([*test]).chain(test.unbegun.as_deref()));
        let runs = self.runs.iter().filter(|run| attempts().any(|test| Arc::ptr_eq(&test.run, run)));
        Self { name, runs: runs.cloned().collect(), tests: tests.iter().copied().cloned().collect() }
    }

    pub(crate) fn headline(&self) -> String {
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

    /// The different values that the runs have, as a list.
    pub(super) fn distinct(&self, of: fn(&RunStarted) -> &str) -> String {
        let values: BTreeSet<_> = self.runs.iter().map(|run| of(&run.started)).collect();
        values.into_iter().filter(|value| !value.is_empty()).collect::<Vec<_>>().join(", ")
    }

    /// Where, when and by whom, as names and values. What no journal records is left out.
    pub(super) fn facts(&self) -> Vec<(&'static str, String)> {
        self.facts_naming(("Run by", self.distinct(|run| run.tester.as_ref().unwrap_or(&run.run_by))))
    }

    pub(super) fn facts_naming(&self, who: (&'static str, String)) -> Vec<(&'static str, String)> {
        let span = self.runs.first().zip(self.runs.iter().map(|run| run.ended).max());
        let dates = span.map(|(first, ended)| period(first.started.timestamp, ended)).unwrap_or_default();
        let runs = match self.runs.len() {
            0..=1 => ("Run", self.distinct(|run| &run.run_id)),
            many => ("From", counted(many, "run")),
        };
        let environments: std::collections::BTreeSet<_> =
            self.tests.iter().map(Test::environment).filter(|name| !name.is_empty()).collect();
        let environment = match environments.len() {
            0 => self.distinct(|run| &run.environment),
            1..=3 => Vec::from_iter(environments).join(", "),
            many => format!("{many} addresses, each named with its test"),
        };
        let facts = [("Environment", environment), ("Date", dates), who, runs];
        facts.into_iter().filter(|(_, value)| !value.is_empty()).collect()
    }

    pub(crate) fn caveats(&self) -> Vec<String> {
        let mut runs_with: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for run in &self.runs {
            run.caveats.iter().for_each(|caveat| runs_with.entry(caveat).or_default().push(&*run.started.run_id));
        }
        let line = |(caveat, runs): (_, Vec<_>)| format!("Run {}: {caveat}", runs.join(", "));
        runs_with.into_iter().map(line).collect()
    }
}

/// Oldest first. A journal that is in two folders is one run.
fn without_copies(mut read: Vec<(Arc<Run>, Vec<Test>)>) -> Vec<(Arc<Run>, Vec<Test>)> {
    read.sort_by_cached_key(|(run, _)| (run.started.timestamp, Reverse(run.completeness()), run.journal.clone()));
    let mut kept: Vec<(Arc<Run>, _)> = Vec::new();
    for (run, attempts) in read {
        if !kept.iter().any(|(known, _)| known.holds_all_of(&run)) {
            kept.push((run, attempts));
        }
    }
    kept.sort_by_cached_key(|(run, _)| (run.started.timestamp, run.journal.clone()));
    kept
}
