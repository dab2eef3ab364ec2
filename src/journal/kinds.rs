//! The journal's closed vocabularies.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    Passed,
    Failed,
    #[default]
    Skipped,
}

impl Status {
    pub(crate) fn as_str(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Skipped => "skipped",
        }
    }
}

/// Why a scenario failed. Every failure has exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FailureKind {
    LabelMissing,
    NotActionable,
    CheckFailed,
    AppError,
    Stalled,
    Network,
    SignedOut,
    DirtyStart,
    CleanupFailed,
    SandboxDown,
    BrowserLost,
    Stopped,
    Invalid,
    NeedsAPerson,
    UnknownMessage,
    Unreadable,
}

impl FailureKind {
    /// The name in the journal.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::LabelMissing => "label_missing",
            Self::NotActionable => "not_actionable",
            Self::CheckFailed => "check_failed",
            Self::AppError => "app_error",
            Self::Stalled => "stalled",
            Self::Network => "network",
            Self::SignedOut => "signed_out",
            Self::DirtyStart => "dirty_start",
            Self::CleanupFailed => "cleanup_failed",
            Self::SandboxDown => "sandbox_down",
            Self::BrowserLost => "browser_lost",
            Self::Stopped => "stopped",
            Self::Invalid => "invalid",
            Self::NeedsAPerson => "needs_a_person",
            Self::UnknownMessage => "unknown_message",
            Self::Unreadable => "unreadable",
        }
    }

    /// The same in a tester's words.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::LabelMissing => "label not found",
            Self::NotActionable => "control could not be used",
            Self::CheckFailed => "check did not hold",
            Self::AppError => "the application showed an error",
            Self::Stalled => "the job stalled",
            Self::Network => "the application could not be reached",
            Self::SignedOut => "not signed in",
            Self::DirtyStart => "could not start clean",
            Self::CleanupFailed => "cleanup failed",
            Self::SandboxDown => "the sandbox is down",
            Self::BrowserLost => "the browser was lost",
            Self::Stopped => "stopped",
            Self::Invalid => "the blueprint is invalid",
            Self::NeedsAPerson => "a step needs a person",
            Self::UnknownMessage => "a message is not known",
            Self::Unreadable => "something could not be read",
        }
    }
}

/// The way in which a label led to its control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ResolutionMethod {
    Label,
    Role,
    Title,
    Placeholder,
    Adjacent,
}

impl ResolutionMethod {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Label => "label",
            Self::Role => "role",
            Self::Title => "title",
            Self::Placeholder => "placeholder",
            Self::Adjacent => "adjacent",
        }
    }
}

/// What a person has said of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Meaning {
    Harmless,
    Refusal,
}

impl Meaning {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Harmless => "harmless",
            Self::Refusal => "refusal",
        }
    }
}

macro_rules! display_as_str {
    ($($name:ty),*) => {$(
        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.pad(self.as_str())
            }
        }
    )*};
}
display_as_str!(Status, FailureKind, ResolutionMethod, Meaning);

/// Reads a word that a later version may have added as absent, so that the rest of its line still counts.
pub(super) fn if_known<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<Option<T>, D::Error> {
    Ok(serde_json::from_value(serde_json::Value::deserialize(from)?).ok())
}
