//! The application's answer to an action, and the stops that it leads to.

use crate::journal::{FailureKind, KnownMessage};
use crate::page::{Stop, quoted};
use crate::screen::messages::judging::{Judged, Verdict};
use crate::screen::messages::{Mark, MarkKind};

/// What has come so far, but for what is harmless or has been settled.
#[derive(Default)]
pub struct Answer {
    pub(crate) messages: Vec<Judged>,
    /// A sentence about a request that ended badly.
    pub failure: Option<String>,
    /// The messages that the workspace has classed.
    pub(crate) known: Vec<KnownMessage>,
    /// A timer that an action started has yet to run.
    pub(super) may_come_late: bool,
    /// The page shows nothing new, or only that it is at work.
    pub(super) is_pending: bool,
}

impl Answer {
    pub(crate) fn of(messages: Vec<Judged>) -> Self {
        Self { messages, ..Self::default() }
    }

    pub(crate) fn with(&self, verdict: Verdict) -> impl Iterator<Item = &Judged> {
        self.messages.iter().filter(move |message| message.verdict == verdict)
    }

    pub fn is_refusal(&self) -> bool {
        self.with(Verdict::Refusal).next().is_some() || self.failure.is_some()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.messages.is_empty() && self.failure.is_none() && self.known.is_empty()
    }

    /// Whether the action should be given time before it passes, so that a late refusal is charged to it.
    pub(crate) fn is_awaited(&self) -> bool {
        self.may_come_late && self.is_pending && self.is_empty()
    }

    /// `opening` is the start of a sentence that the application's words end.
    pub fn as_stop(&self, opening: &str) -> Stop {
        let errors: Vec<_> = self.with(Verdict::Refusal).map(|message| message.text.as_str()).collect();
        let said = Some(errors.join("\n")).filter(|said| !said.is_empty());
        let shown = said.as_ref().map(|said| format!("{opening} {}", quoted(said)));
        let lines: Vec<_> = shown.into_iter().chain(self.failure.clone()).collect();
        Stop { app_error: said, ..Stop::new(FailureKind::AppError, lines.join("\n")) }
    }

    /// Leaves each text once, and none that a graver or equal one holds.
    pub(super) fn drop_repeats(&mut self) {
        let all = std::mem::take(&mut self.messages);
        for message in &all {
            let holds_it = |other: &Judged| other.verdict >= message.verdict && other.text.contains(&message.text);
            let is_held = all.iter().any(|other| other.text != message.text && holds_it(other));
            if !is_held && !self.messages.iter().any(holds_it) {
                self.messages.push(message.clone());
            }
        }
    }
}

/// `is_answered` if a success or a dialog has come, and `has_succeeded` if it was a success.
pub(super) fn of_mark(Mark { kind, name, note }: Mark, is_answered: bool, has_succeeded: bool) -> Option<Judged> {
    let field = if name.is_empty() { "A field".to_owned() } else { format!("\"{name}\"") };
    let wordless = |text, verdict| Judged { is_summary: true, is_field_note: true, ..Judged::observed(text, verdict) };
    Some(match kind {
        // A form that is emptied for the next record marks its required fields again.
        MarkKind::Required if has_succeeded => return None,
        MarkKind::Invalid | MarkKind::Required if note.is_empty() => {
            wordless(format!("{field} is marked as invalid."), Verdict::Refusal)
        }
        MarkKind::Invalid | MarkKind::Required => {
            Judged { is_field_note: true, ..Judged::observed(note, Verdict::Refusal) }
        }
        _ if is_answered => return None,
        MarkKind::RedEdge => wordless(format!("{field} has a red edge."), Verdict::Unknown),
        MarkKind::StillShown => Judged::observed(name, Verdict::Refusal),
        MarkKind::Lingering => {
            Judged { lines: vec![name.clone()], ..Judged::observed(still_showing(&name), Verdict::Unknown) }
        }
    })
}

pub(super) fn still_showing(text: &str) -> String {
    format!("Still showing: {text}")
}
