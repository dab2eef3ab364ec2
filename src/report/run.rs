//! One journal, read for a report.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::ReportError;
use super::test::{Outcome, Test};
use crate::journal::{FORMAT, RunStarted, RunState, safe_name};

#[derive(Debug, Default)]
pub(crate) struct Run {
    pub journal: PathBuf,
    /// The reports folder that the journal's paths start at, with links resolved.
    pub folder: PathBuf,
    pub started: RunStarted,
    /// When its last scenario ended.
    pub ended: DateTime<Utc>,
    /// What a reader must know before trusting its results.
    pub caveats: Vec<&'static str>,
}

impl Run {
    /// With the journal's attempts, each as a test of its own.
    pub(crate) fn read(path: &Path) -> Result<(Arc<Self>, Vec<Test>), ReportError> {
        let unreadable = |source| ReportError::Unreadable { path: path.to_owned(), source };
        let journal = path.canonicalize().map_err(unreadable)?;
        let state = RunState::read(&journal).map_err(unreadable)?;
        let scenarios = state.scenarios();
        let started = state.started.clone().ok_or_else(|| ReportError::NoRun(path.to_owned()))?;

        let is_original = started.format == 0;
        let last_record = scenarios.iter().map(|attempt| attempt.span.end).max().unwrap_or_default();
        let is_torn = is_original && has_text_after(&journal, last_record).map_err(unreadable)?;
        let has_no_end = !is_original && state.finished_at.is_none();
        let caveats = [
            (
                is_original,
                "the original Clockwork wrote this journal, and does not record where a scenario ends. \
                 \"Passed\" means that every recorded step passed.",
            ),
            (is_torn, "the journal's last line is cut short, so its last scenario may not have finished."),
            (
                has_no_end,
                "the journal has no end. The run was still going, or had been cut off, when this was written.",
            ),
            (has_no_end && !state.lists_its_queue, "the scenarios that it had not begun are not listed."),
            (
                scenarios.iter().any(|attempt| attempt.has_unworded_checks),
                "this journal does not record what each check and wait expected. The blueprints do.",
            ),
            (state.interrupted, "it was stopped before its end."),
            (started.format > FORMAT, "a later version wrote this journal, and may have recorded more than is shown."),
        ];
        let caveats = caveats.into_iter().filter_map(|(applies, caveat)| applies.then_some(caveat)).collect();
        let folder = journal.parent().unwrap_or(&journal).to_owned();
        let ends =
            scenarios.iter().map(|attempt| attempt.finished.as_ref().map_or(attempt.started_at(), |end| end.timestamp));
        let ended = ends.fold(started.timestamp, Ord::max);
        let run = Arc::new(Self { journal, folder, started, ended, caveats });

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

    pub(crate) fn file_name(&self) -> String {
        let id = &self.started.run_id;
        let stem = self.journal.file_stem().unwrap_or_default().to_string_lossy();
        match stem.strip_prefix("journal-") {
            Some(named) if named == id || id.is_empty() => named.to_owned(),
            _ => safe_name(if id.is_empty() { &stem } else { id }),
        }
    }

    /// Whether `other` is this journal again, or a copy that was taken before it was whole.
    pub(crate) fn holds_all_of(&self, other: &Self) -> bool {
        self.started == other.started && starts_with(&self.journal, &other.journal).unwrap_or(false)
    }

    /// Of a journal's copies, the greatest is the one to report from.
    pub(crate) fn completeness(&self) -> (u64, bool) {
        let length = self.journal.metadata().map_or(0, |about| about.len());
        (length, self.folder.join("screenshots").join(&self.started.run_id).is_dir())
    }

    /// What tells its environment from those of `all`. The original records only a host, and some journals nothing.
    pub(crate) fn environment_among<'a>(&'a self, all: &'a [Arc<Self>]) -> &'a str {
        let own = self.started.environment.trim_end_matches('/');
        let extends_own =
            |fuller: &&str| own.is_empty() || fuller.strip_prefix(own).is_some_and(|path| path.starts_with('/'));
        let others =
            all.iter().map(|run| run.started.environment.trim_end_matches('/')).filter(|other| !other.is_empty());
        let mut fuller = others.filter(|_| own.is_empty() || self.started.format == 0).filter(extends_own);
        fuller.next().filter(|first| fuller.all(|other| other == *first)).unwrap_or(own)
    }
}

fn has_text_after(journal: &Path, offset: u64) -> io::Result<bool> {
    let mut file = BufReader::new(File::open(journal)?);
    file.seek(SeekFrom::Start(offset))?;
    Ok(!file.fill_buf()?.trim_ascii().is_empty())
}

fn starts_with(whole: &Path, start: &Path) -> io::Result<bool> {
    let (mut whole, mut start) = (File::open(whole)?, BufReader::new(File::open(start)?));
    loop {
        let wanted = start.fill_buf()?;
        let mut found = vec![0; wanted.len()];
        whole.read_exact(&mut found)?;
        if wanted.is_empty() || found != wanted {
            return Ok(wanted.is_empty());
        }
        start.consume(found.len());
    }
}
