//! What an update changed: the screens of two runs, compared. It never changes a result.

mod breaks;
mod change;
mod data;
mod defaults;
mod differences;
pub(crate) mod known;
mod matching;
mod pairing;
mod runs;
mod screens;
mod shown;
mod tally;
pub(crate) mod uses;

use std::path::PathBuf;

pub(crate) use change::{Break, Change, Kind, Sighting, View};
pub(crate) use runs::{RunName, Source};
pub(crate) use shown::are_alike;
pub(crate) use tally::Coverage;

use crate::blueprint::Suite;
use crate::syntax::Problem;
use crate::workspace::Workspace;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ChangesError {
    #[error("there is no run to compare\nhelp: run the scenarios once before the update, and once after it")]
    NoRun,
    #[error("{} holds no run\nhelp: name a journal-….jsonl file, or a reports folder", .0.display())]
    NoRunIn(PathBuf),
    #[error("no run was made in the environment `{0}`\nhelp: `clockwork-tui run --env {0}` makes one")]
    NoRunInEnvironment(String),
    #[error("{}: {source}\nhelp: name a journal-….jsonl file, or a reports folder", .path.display())]
    Unreadable { path: PathBuf, source: std::io::Error },
    #[error(
        "no scenario of the run {0} has an earlier run to compare it with\n\
         help: a scenario must have passed before, or you can name the earlier journal"
    )]
    NothingEarlier(String),
    #[error(
        "the run {0} has no screens, so nothing can be compared\n\
         help: it was made by an earlier version or with KEEP_SCREENS=false, or its screens folder is gone. \
         New runs keep their screens"
    )]
    NoScreens(String),
    #[error("no step met the same screen in both runs\nhelp: check that both are runs of one application")]
    NoScreenInCommon,
    #[error("{0}")]
    Known(Problem),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Comparison {
    /// Oldest first.
    pub before: Vec<RunName>,
    pub after: Vec<RunName>,
    /// Those that break steps come first.
    pub changes: Vec<Change>,
    /// Those that a person has marked as known.
    pub known: Vec<Change>,
    pub coverage: Coverage,
}

impl Comparison {
    pub(crate) fn of(
        before: &Source,
        after: &Source,
        reports: &std::path::Path,
        workspace: &Workspace,
        suite: &Suite,
    ) -> Result<Self, ChangesError> {
        let marks = known::read(workspace).map_err(ChangesError::Known)?;
        let (before, after) = runs::choose(before, after, reports, suite)?;
        let data = data::DataWords::of(&before, &after);
        let mut tally = tally::Tally::default();
        for later in &after {
            tally.compare(before.iter().find(|earlier| earlier.name == later.name), later, &data);
        }
        let tally::Tally { mut found, coverage } = tally;
        let (before_runs, after_runs) = (runs::names_of(&before), runs::names_of(&after));
        if coverage.compared == 0 {
            return Err(runs::why_nothing_compares(&before, &after));
        }
        breaks::find(&mut found, &before, &after, suite, &data);
        let mut changes: Vec<_> = found.into_iter().filter_map(tally::Found::if_worth_telling).collect();
        changes.sort_by_key(|change| (change.breaks.is_empty(), !change.asks_for_a_value(), change.kind));
        let (known, changes) = changes.into_iter().partition(|change| marks.iter().any(|mark| mark.covers(change)));
        Ok(Self { before: before_runs, after: after_runs, changes, known, coverage })
    }

    /// The run that its files are named after.
    pub(crate) fn run_id(&self) -> &str {
        self.after.last().map_or("", |run| &run.id)
    }
}
