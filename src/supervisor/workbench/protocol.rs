//! All that passes between the workbench and its view.

use serde::Serialize;
use tokio::sync::{mpsc, watch};
use tokio::task::JoinHandle;

use crate::journal::{FailureKind, FoundLabel, Status};
use crate::supervisor::shared::halt::Halt;

pub(crate) struct Workbench {
    pub requests: mpsc::UnboundedSender<Request>,
    /// One when it has opened, and then one for each `Request::Line`. It closes when the workbench ends.
    pub replies: mpsc::UnboundedReceiver<Reply>,
    pub states: watch::Receiver<BenchState>,
    pub(super) ended: JoinHandle<Option<String>>,
    pub(super) halt: Halt,
}

pub(crate) enum Request {
    /// A step or a command, as it was typed.
    Line(String),
    /// Mark the control of this half-typed step on the page, and list the page's labels afresh.
    Outline(String),
    /// Give up the step that is running.
    Interrupt,
    /// A file of the workspace has changed.
    Reload,
}

/// It holds no secret.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Reply {
    /// `passed` or `failed`.
    pub status: Status,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure_kind: Option<FailureKind>,
    /// The number of the file's step that would run next.
    pub next_step: usize,
    /// What is on the page now. After a label was not found, the nearest are first.
    pub labels_found: Vec<FoundLabel>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct BenchState {
    pub name: String,
    pub file: String,
    /// Each step's sentence, and the fragment or line that it stands in.
    pub steps: Vec<(String, Option<String>)>,
    /// How many steps come before the next to run.
    pub cursor: usize,
    /// A typed step that has passed, and is neither kept nor dropped yet.
    pub tried: Option<String>,
    /// What it is doing, while it takes no line.
    pub busy: Option<String>,
    /// A mistake in the file, as `check` would tell of it.
    pub problem: Option<String>,
    pub labels: Vec<FoundLabel>,
    pub variables: Vec<(String, String)>,
}
