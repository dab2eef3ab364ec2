//! Scheduled processes: one of each kind that a long wait has to tell apart.

use std::time::{Duration, Instant};

use serde::Serialize;

const RUN_TIME: Duration = Duration::from_secs(5);
const ROWS: u32 = 1200;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Job {
    /// Counts its rows on the screen, and succeeds.
    Counting,
    /// Says "Running" until the page is refreshed after its end.
    Silent,
    /// Stops counting half way, and never ends.
    Freezing,
    /// Ends in "Error" half way.
    Failing,
}

impl Job {
    pub(crate) const ALL: [Self; 4] = [Self::Counting, Self::Silent, Self::Freezing, Self::Failing];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Counting => "Import Payables Invoices",
            Self::Silent => "Post Journals",
            Self::Freezing => "Rebuild Search Index",
            Self::Failing => "Transfer Costs",
        }
    }
}

pub(crate) struct Process {
    pub id: u32,
    pub job: Job,
    pub started: Instant,
}

/// A process as its row shows it.
#[derive(Serialize)]
pub(crate) struct Progress {
    pub id: u32,
    pub name: &'static str,
    pub status: &'static str,
    /// Absent for a job that reports nothing while it runs.
    pub rows: Option<u32>,
}

impl Process {
    pub(crate) fn progress(&self) -> Progress {
        let done = self.started.elapsed().div_duration_f64(RUN_TIME);
        let (ends_at, ending) = match self.job {
            Job::Counting | Job::Silent => (1.0, "Succeeded"),
            Job::Freezing => (0.5, "Running"),
            Job::Failing => (0.5, "Error"),
        };
        Progress {
            id: self.id,
            name: self.job.name(),
            status: if done < ends_at { "Running" } else { ending },
            rows: (self.job != Job::Silent).then(|| (done.min(ends_at) * f64::from(ROWS)) as u32),
        }
    }
}
