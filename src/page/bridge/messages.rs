//! What the page's scripts are told of an action, and what they find that the application said to it.

use serde::{Deserialize, Serialize};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Circumstances {
    /// The label or key that the action pressed. Absent if it filled, picked or hovered.
    pub pressed: Option<String>,
    pub has_written: bool,
    /// It sent a form, which was answered with a document.
    pub has_posted: bool,
    pub has_failed: bool,
    /// The messages that pages have shown of their own accord, as `Beginning` gave them.
    pub standing: Vec<String>,
    pub refusals: Vec<Refusal>,
    /// What the scenario has typed or picked, but for passwords.
    pub typed: Vec<String>,
}

/// An error that a step expected.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Refusal {
    pub text: String,
    pub pressed: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Findings {
    pub errors: Vec<String>,
    pub unclear: Vec<String>,
    pub warnings: Vec<String>,
    /// The first words of a new document, if a request failed.
    pub gist: String,
    /// A new message tells of a success.
    pub has_succeeded: bool,
    /// A new dialog asks a question.
    pub asks: bool,
    pub may_answer_late: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Beginning {
    /// Since the document last changed, or had an answer from its server.
    pub idle_ms: u32,
    /// What has come since the action before.
    pub late: Option<Findings>,
    pub standing: Vec<String>,
}
