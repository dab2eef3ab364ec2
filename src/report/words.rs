//! Steps, times and counts as the documents put them.

use chrono::{DateTime, Utc};

use crate::journal::StepRecord;

/// The step as an instruction: `Enter "Bristol" in "City"`.
pub fn sentence(step: &StepRecord) -> String {
    step.sentence.clone().unwrap_or_else(|| from_original_keys(step))
}

/// The original's records do not say which way a check went, so these sentences do not either.
fn from_original_keys(step: &StepRecord) -> String {
    match (step.keyword.as_str(), step.label.as_deref(), step.value_used.as_deref()) {
        ("navigate", _, Some(place)) => format!("Go to {place}"),
        ("click", Some(label), _) => format!("Click \"{label}\""),
        ("fill", Some(label), Some(value)) => format!("Enter \"{value}\" in \"{label}\""),
        ("fill", Some(label), None) => format!("Enter a value in \"{label}\""),
        ("select", Some(label), Some(value)) => format!("Choose \"{}\" in \"{label}\"", without_route(value)),
        ("select", Some(label), None) => format!("Choose a value in \"{label}\""),
        ("press_key", _, Some(keys)) => format!("Press {keys}"),
        ("capture", Some(label), _) => format!("Note the value of \"{label}\""),
        ("verify", Some(label), Some(value)) => format!("Check \"{label}\" against \"{value}\""),
        ("verify", None, Some(value)) => format!("Check the page against \"{value}\""),
        ("verify", Some(label), None) => format!("Check \"{label}\""),
        ("verify", None, None) => "Check the page".into(),
        (keyword, label, value) => {
            let label = label.map(|label| format!(" \"{label}\"")).unwrap_or_default();
            let value = value.map(|value| format!(": {value}")).unwrap_or_default();
            format!("{}{label}{value}", capitalised(&keyword.replace('_', " ")))
        }
    }
}

/// The original adds how it made a choice: `HR (option-click)`.
fn without_route(value: &str) -> &str {
    value.strip_suffix("-click)").and_then(|rest| rest.rsplit_once(" (")).map_or(value, |(choice, _)| choice)
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

pub fn duration(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match seconds {
        0 => format!("{milliseconds} ms"),
        1..60 => format!("{seconds}.{} s", milliseconds % 1000 / 100),
        _ => format!("{} min {:02} s", seconds / 60, seconds % 60),
    }
}

/// In UTC, so that a journal gives the same document wherever it is read.
pub fn moment(at: DateTime<Utc>) -> String {
    if at == DateTime::UNIX_EPOCH { "not recorded".into() } else { at.format("%-d %B %Y, %H:%M UTC").to_string() }
}

/// `1 step`, `2 steps`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
