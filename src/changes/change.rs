//! One change, and its words.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::journal::words::quoted;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Renamed,
    Removed,
    Required,
    Default,
    ReadOnly,
    Options,
    Moved,
    #[default]
    Added,
    Optional,
    Editable,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Change {
    pub kind: Kind,
    /// As it was before, unless it is new.
    pub label: String,
    /// In a tester's words: "button", "field", "column", "section".
    pub control: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section: Option<String>,
    /// The earlier default or section.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
    /// The new label, default or section.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub now: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gained: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lost: Vec<String>,
    /// The labels in a section that came or went whole.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub holds: Vec<String>,
    /// A new field must be filled in.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub required: bool,
    pub met_by: Vec<String>,
    pub breaks: Vec<Break>,
    /// The first few steps that met it.
    #[serde(skip)]
    pub sightings: Vec<Sighting>,
}

/// A step that a change will stop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Break {
    pub file: String,
    /// Its place in that file, from 1.
    pub step: usize,
    #[serde(skip)]
    pub line: usize,
    #[serde(skip)]
    pub sentence: String,
    /// The first scenario that has it, and its place among that scenario's steps, from 0.
    #[serde(skip)]
    pub scenario: String,
    #[serde(skip)]
    pub index: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sighting {
    pub scenario: String,
    /// The step that left the screen, or 0 for the page that a scenario opens on.
    pub step: usize,
    pub before: View,
    pub after: View,
}

/// A screen's picture, and the controls to outline on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct View {
    /// The reports folder that the paths start from.
    pub folder: PathBuf,
    pub picture: Option<String>,
    pub places: Option<String>,
    /// By their order in the screen.
    pub controls: Vec<usize>,
}

impl Kind {
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Renamed => "renamed",
            Self::Removed => "removed",
            Self::Required => "required",
            Self::Default => "default",
            Self::ReadOnly => "read-only",
            Self::Options => "options",
            Self::Moved => "moved",
            Self::Added => "added",
            Self::Optional => "optional",
            Self::Editable => "editable",
        }
    }
}

impl Change {
    pub(crate) fn asks_for_a_value(&self) -> bool {
        self.required || self.kind == Kind::Required
    }

    /// `The field "Site" under "Invoice" is now required.`
    pub(crate) fn sentence(&self) -> String {
        let section = self.section.as_ref().filter(|_| self.kind != Kind::Moved);
        let under = section.map(|section| format!(" under {}", quoted(section))).unwrap_or_default();
        format!("The {} {}{under} {}.", self.control, quoted(&self.label), self.what_happened())
    }

    fn what_happened(&self) -> String {
        let [was, now] = [&self.was, &self.now].map(|text| text.as_deref().unwrap_or_default());
        let holding = if self.holds.is_empty() { String::new() } else { format!(", with {}", listed(&self.holds)) };
        match self.kind {
            Kind::Added if self.required => "is new, and is required".into(),
            Kind::Added => format!("is new{holding}"),
            Kind::Removed => format!("is gone{holding}"),
            Kind::Renamed => format!("seems to be called {} now", quoted(now)),
            Kind::Moved => format!("has moved from {} to {}", quoted(was), quoted(now)),
            Kind::Required => "is now required".into(),
            Kind::Optional => "is no longer required".into(),
            Kind::ReadOnly => "can no longer be changed".into(),
            Kind::Editable => "can now be changed".into(),
            Kind::Default => format!("now starts {}, and used to start {}", self.starting(now), self.starting(was)),
            Kind::Options => {
                let parts = [("gained", &self.gained), ("lost", &self.lost)].into_iter();
                let parts = parts.filter(|(_, options)| !options.is_empty());
                let parts: Vec<_> = parts.map(|(verb, options)| format!("has {verb} {}", listed(options))).collect();
                parts.join(", and ")
            }
        }
    }

    fn starting(&self, value: &str) -> String {
        let is_toggle = matches!(self.control.as_str(), "checkbox" | "radio button" | "switch");
        match value {
            "" => "empty".into(),
            "true" if is_toggle => "ticked".into(),
            "false" if is_toggle => "unticked".into(),
            _ => format!("as {}", quoted(value)),
        }
    }
}

/// `"A", "B" and "C"`.
fn listed(texts: &[String]) -> String {
    const MOST: usize = 8;
    let mut parts: Vec<_> = texts.iter().take(MOST).map(|text| quoted(text)).collect();
    parts.extend((texts.len() > MOST).then(|| format!("{} more", texts.len() - MOST)));
    match parts.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => parts.concat(),
    }
}
