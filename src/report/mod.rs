//! Turns journals into documents: the summary, the evidence, the trace and JUnit XML.
//!
//! A [`Pack`] holds the results and [`Documents`] writes them out. Steps and pictures are streamed, never all held.

mod changes;
mod documents;
mod escape;
mod evidence;
mod fingerprints;
mod junit;
mod pack;
mod picture;
mod run;
mod script;
mod slides;
mod summary;
mod test;
mod tickets;
mod trace;
mod words;

use std::io;
use std::path::{Path, PathBuf};

pub(crate) use changes::write_changes;
pub(crate) use documents::Documents;
pub(crate) use evidence::{Form, Layout};
pub(crate) use fingerprints::Listing;
pub(crate) use pack::Pack;
pub(crate) use words::{counted, duration};

use crate::workspace::Settings;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReportError {
    #[error("{}: {source}\nhelp: name a journal-….jsonl file from the reports folder", .path.display())]
    Unreadable { path: PathBuf, source: io::Error },
    #[error(
        "{} records no run: it is empty, or it is not a journal\nhelp: name another journal, or run the scenarios again",
        .0.display()
    )]
    NoRun(PathBuf),
    #[error("there is no journal to report on\nhelp: `clockwork-tui run` writes one")]
    NoJournal,
    #[error("no run began on or after {0}\nhelp: give `--since` an earlier date")]
    NoneSince(chrono::NaiveDate),
    #[error(
        "{} was not written: {source}\nhelp: close it if it is open, and check that its folder has room and is writable",
        .path.display()
    )]
    Unwritable { path: PathBuf, source: io::Error },
    #[error("the PDF was not printed: {0}\nhelp: the evidence in HTML is complete, and `--no-pdf` leaves the PDF out")]
    NotPrinted(String),
}

/// Writes the summary and the JUnit file beside the journal. The summary in HTML comes first in the list.
pub(crate) fn write_after_run(journal: &Path) -> Result<Vec<PathBuf>, ReportError> {
    let mut documents = Documents::beside(journal)?;
    documents.summary(false)?;
    documents.junit()?;
    Ok(documents.written().to_vec())
}

/// Writes every report beside the journal. The summary in HTML comes first in the list.
pub(crate) async fn write_all(journal: &Path, settings: &Settings) -> Result<Vec<PathBuf>, ReportError> {
    let mut documents = tokio::task::block_in_place(|| {
        let mut documents = Documents::beside(journal)?;
        documents.all(settings)?;
        Ok(documents)
    })?;
    documents.print_evidence(settings).await?;
    Ok(documents.written().to_vec())
}
