//! A control, named by the words that a person sees.

use serde_json::json;

use super::fields::Fields;
use super::key::Key;
use super::spelling::Keys;
use super::{Hints, Problem};
use crate::journal::words::quoted;

pub(crate) fn label_key() -> Key {
    Key::words("label", "The whole text that a person reads.")
}

pub(crate) fn hints_key() -> Key {
    Key::shaped("hints", "Chooses among controls with the same label.", json!({ "$ref": "#/definitions/hints" }))
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Target {
    pub label: String,
    pub hints: Hints,
}

impl Target {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), hints: Hints::default() }
    }

    /// From a step's `label` and `hints`.
    pub fn read(fields: Fields) -> Result<Self, Problem> {
        Ok(Self { label: fields.required("label")?, hints: Hints::read(fields)? })
    }

    pub fn write(&self, keys: Keys) -> Keys {
        self.hints.write(keys.text("label", &self.label))
    }

    /// Every text in which `{{name}}` works.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        [&mut self.label].into_iter().chain(self.hints.texts_mut())
    }

    /// `"City" under "Deliver To"`
    pub fn in_words(&self) -> String {
        quoted(&self.label) + &self.hints.in_words()
    }
}
