//! Words for a step record that has no sentence: the original Clockwork's, or one from this program's first version.
//!
//! Such a record does not say which way a check went or what it expected, so these words do not either.

use super::record::StepRecord;
use super::words::{as_value, capitalised, quoted};
use super::{FailureKind, Status};

pub(super) fn sentence(step: &StepRecord) -> String {
    let was_error_expected =
        step.remark.as_deref().is_some_and(|remark| remark.contains("the expected error appeared"))
            || step.error_message.as_deref().is_some_and(|message| message.starts_with("An error with "));
    instruction(step) + if was_error_expected { ", and expect an error" } else { "" }
}

/// This program, whose records have timings, kept the value that it found.
pub(super) fn actual(step: &StepRecord) -> Option<String> {
    let found = step.value_used.as_deref().filter(|_| step.timings.is_some() && step.is_check())?;
    Some(as_value(found))
}

fn instruction(step: &StepRecord) -> String {
    let (label, value) = (step.label.as_deref(), step.value_used.as_deref());
    // A label that led to no control, in a step that did not miss it, was a text of the page.
    let is_text = step.timings.is_some()
        && step.resolution_method.is_none()
        && (step.status == Status::Passed || step.failure_kind == Some(FailureKind::CheckFailed));
    match (step.keyword.as_str(), label.map(quoted), value) {
        ("navigate", ..) => value.or(label).map_or("Go to a page".into(), |place| format!("Go to {place}")),
        ("click", Some(label), _) => format!("Click {label}"),
        ("fill", Some(label), Some("")) => format!("Clear {label}"),
        ("fill", Some(label), Some(value)) => format!("Enter {} in {label}", quoted(value)),
        ("fill", Some(label), None) => format!("Enter a value in {label}"),
        ("select", Some(label), Some(value)) => format!("Choose {} in {label}", quoted(without_route(value))),
        ("select", Some(label), None) => format!("Choose a value in {label}"),
        ("press_key", Some(place), Some(keys)) if label != value => format!("Press {keys} in {place}"),
        ("press_key", _, keys) => format!("Press {}", keys.unwrap_or("a key")),
        ("capture", Some(text), _) if is_text => format!("Note the value in the message {}", text.replace('*', "…")),
        ("capture", Some(label), _) => format!("Note the value of {label}"),
        ("capture", None, _) => "Note a value".into(),
        ("verify", Some(text), None) if is_text => format!("Check whether or not the page shows {text}"),
        ("verify", None, Some(text)) => format!("Check whether or not the page shows {}", quoted(text)),
        ("verify", Some(label), Some(value)) if step.timings.is_none() => {
            format!("Make a check on {label}, recorded with the value {}", quoted(value))
        }
        ("verify", Some(label), _) => format!("Make a check on {label}"),
        ("verify", None, None) => "Make a check that the journal does not describe".into(),
        ("wait_for", ..) => match label.or(value) {
            Some(subject) => format!("Wait until {} appears, changes or goes away", quoted(subject)),
            None => "Wait for something that the journal does not describe".into(),
        },
        ("check", Some(label), Some("true")) => format!("Tick {label}"),
        ("check", Some(label), Some("false")) => format!("Untick {label}"),
        ("check", Some(label), _) => format!("Tick or untick {label}"),
        ("hover", Some(label), _) => format!("Point at {label}"),
        ("upload", Some(label), Some(file)) => format!("Attach the file {} to {label}", quoted(file)),
        ("upload", Some(label), None) => format!("Attach a file to {label}"),
        ("download", Some(label), _) => format!("Download the file from {label}"),
        ("switch_window", ..) => "Switch to another window".into(),
        ("close_window", ..) => "Close the window".into(),
        ("refresh", ..) => "Reload the page".into(),
        (keyword, label, value) => {
            let label = label.map(|label| format!(" {label}")).unwrap_or_default();
            let value = value.map(|value| format!(": {}", quoted(value))).unwrap_or_default();
            format!("{}{label}{value}", capitalised(&keyword.replace('_', " ")))
        }
    }
}

/// The original adds how it made a choice: `HR (option-click)`.
fn without_route(value: &str) -> &str {
    value.strip_suffix("-click)").and_then(|rest| rest.rsplit_once(" (")).map_or(value, |(choice, _)| choice)
}
