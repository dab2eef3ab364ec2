//! The one word that the views show for a scenario.

use super::live::{Live, State};
use crate::blueprint::Entry;
use crate::journal::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DisplayStatus {
    Ready,
    Invalid,
    Queued,
    Running,
    /// In a long wait.
    Waiting,
    Paused,
    Passed,
    Repaired,
    Failed,
    Skipped,
}

impl DisplayStatus {
    /// As [`DisplayStatus::in_run`], but a file that no longer loads outweighs an earlier result.
    pub(crate) fn of(entry: &Entry, live: &Live) -> Self {
        match live.state(&entry.name) {
            State::Idle | State::Finished(_) if entry.error.is_some() => Self::Invalid,
            state => Self::in_run(state),
        }
    }

    pub(crate) fn in_run(state: State<'_>) -> Self {
        match state {
            State::Idle => Self::Ready,
            State::Queued(_) => Self::Queued,
            State::Running(running) if running.pause.is_some() => Self::Paused,
            State::Running(running) if running.wait.is_some() => Self::Waiting,
            State::Running(_) => Self::Running,
            State::Finished(summary) => match summary.verdict() {
                Verdict::Passed => Self::Passed,
                Verdict::Repaired => Self::Repaired,
                Verdict::Failed | Verdict::Interrupted => Self::Failed,
                Verdict::Skipped => Self::Skipped,
            },
        }
    }

    pub(crate) fn is_active(self) -> bool {
        matches!(self, Self::Queued | Self::Running | Self::Waiting | Self::Paused)
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Invalid => "invalid",
            Self::Queued => "queued",
            Self::Running => "running",
            Self::Waiting => "waiting",
            Self::Paused => "paused",
            Self::Passed => "passed",
            Self::Repaired => "repaired",
            Self::Failed => "failed",
            Self::Skipped => "skipped",
        }
    }
}
