//! Whether a control can be used: `enabled` and `read_only`.

use crate::browser::Fault;
use crate::page::{Comparison, bridge};
use crate::page::{Control, Want};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlState {
    Enabled(bool),
    ReadOnly(bool),
}

impl ControlState {
    /// As a blueprint writes it.
    pub fn key(self) -> (&'static str, bool) {
        match self {
            Self::Enabled(is_so) => ("enabled", is_so),
            Self::ReadOnly(is_so) => ("read_only", is_so),
        }
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Enabled(true) => "enabled",
            Self::Enabled(false) => "disabled",
            Self::ReadOnly(true) => "read-only",
            Self::ReadOnly(false) => "editable",
        }
    }

    pub fn want(self) -> Want {
        if let Self::Enabled(_) = self { Want::Key } else { Want::Read }
    }

    /// Absent if the control has gone. What does not show its state fails the check either way.
    pub async fn compare(self, control: &Control) -> Result<Option<Comparison>, Fault> {
        Ok(control.ask(bridge::usability()).await?.map(|usability| {
            let (found, otherwise) = match self {
                Self::Enabled(_) => (usability.is_enabled.map(Self::Enabled), "only text or a read-only value"),
                Self::ReadOnly(_) => {
                    (usability.is_read_only.map(Self::ReadOnly), "a value that a click may make editable")
                }
            };
            Comparison { value: found.map_or(otherwise, Self::in_words).to_owned(), holds: found == Some(self) }
        }))
    }
}
