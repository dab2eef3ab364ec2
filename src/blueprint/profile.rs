//! Data profiles: the flat maps of values in `data/`.

use std::path::PathBuf;
use std::sync::Arc;

use super::Position;

/// Cheap to clone: scenarios share their profile's values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub name: String,
    pub path: PathBuf,
    values: Arc<[ProfileValue]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProfileValue {
    pub name: String,
    /// As typed, with its generators not yet drawn.
    pub value: String,
    /// The comment above it, without the `#`.
    pub comment: Option<String>,
    pub position: Position,
}

impl Profile {
    /// In the file's order.
    pub fn values(&self) -> &[ProfileValue] {
        &self.values
    }

    pub fn get(&self, name: &str) -> Option<&ProfileValue> {
        self.values.iter().find(|entry| entry.name == name)
    }
}

impl ProfileValue {
    /// Whether it starts with the word `FILL` or `TODO`, and so waits for a real value.
    pub fn is_stub(&self) -> bool {
        matches!(self.value.trim_start().split(|c: char| !c.is_alphanumeric()).next(), Some("FILL" | "TODO"))
    }
}
