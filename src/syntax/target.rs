//! A control, named by the words that a person sees, and the hints that choose among controls of one name.

use std::sync::LazyLock;

use serde_json::json;

use super::Problem;
use super::fields::Fields;
use super::key::Key;
use super::spelling::Keys;
use super::yaml::Node;
use crate::journal::words::quoted;

const MAX_INDEX: u32 = 1_000_000;

pub static HINT_KEYS: LazyLock<Vec<Key>> = LazyLock::new(|| {
    vec![
        Key::words("section", "The heading of the dialog, panel or region."),
        Key::number("index", "The Nth match, from 0.", 0..=MAX_INDEX)
            .with_rule("type", json!(["integer", "string"]))
            .with_rule("pattern", json!("\\{\\{")),
        Key::list("row", "The text of a cell in the row, or of several.")
            .with_rule("type", json!(["string", "number", "boolean", "array"]))
            .with_rule("minItems", json!(1)),
        Key::switch("partial", "The label may be a part, in whole words."),
    ]
});

pub fn label_key() -> Key {
    Key::words("label", "The whole text that a person reads.")
}

pub fn hints_key() -> Key {
    Key::shaped("hints", "Chooses among controls with the same label.", json!({ "$ref": "#/definitions/hints" }))
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Target {
    pub label: String,
    pub hints: Hints,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub section: Option<String>,
    pub index: Option<usize>,
    /// An index written as `{{name}}`. Expanding the step turns it into `index`.
    pub index_template: Option<String>,
    /// Texts that the row must all have; empty for no row.
    pub row: Vec<String>,
    pub partial: bool,
}

impl Target {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), hints: Hints::default() }
    }

    /// From a step's `label` and `hints`.
    pub fn read(fields: Fields) -> Result<Self, Problem> {
        let label = fields.required("label")?;
        let Some(node) = fields.get("hints") else { return Ok(Self::new(label)) };
        let hints = Fields::of(node, "`hints`")?;
        let index_template =
            hints.get("index").and_then(Node::text).filter(|text| text.contains("{{")).map(String::from);
        let index = if index_template.is_some() { None } else { hints.number("index", 0..=MAX_INDEX)? };
        let row = hints.list("row")?;
        if row.is_empty() && hints.has("row") {
            return Err(Problem::at(hints.place("row"), "`row` is empty").help("give the text of one of its cells"));
        }
        let hints = Hints {
            section: hints.words("section")?,
            index: index.map(|index| index as usize),
            index_template,
            row,
            partial: hints.switch("partial")?.unwrap_or_default(),
        };
        Ok(Self { label, hints })
    }

    pub fn write(&self, keys: Keys) -> Keys {
        let Self { label, hints } = self;
        let own = Keys::default().text("section", hints.section.as_ref());
        let own = if let [cell] = &hints.row[..] { own.text("row", cell) } else { own.list("row", &hints.row) };
        let own = own.word("index", hints.index).text("index", hints.index_template.as_ref());
        keys.text("label", label).map("hints", own.flag("partial", hints.partial))
    }

    /// Every text in which `{{name}}` works.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let Self { label, hints } = self;
        [label].into_iter().chain(&mut hints.section).chain(&mut hints.row).chain(&mut hints.index_template)
    }

    /// `"City" under "Deliver To"`. The pattern names every field, so a new hint does not compile without its words.
    pub fn in_words(&self) -> String {
        let Self { label, hints: Hints { section, index, index_template, row, partial } } = self;
        let mut words = quoted(label);
        if *partial {
            words += " (or a label that contains it)";
        }
        words.extend(index.map(|index| format!(" (number {} of that name)", index.saturating_add(1))));
        words.extend(index_template.as_ref().map(|index| format!(" (index {index})")));
        if !row.is_empty() {
            words += &format!(" in the row {}", row.iter().map(|cell| quoted(cell)).collect::<Vec<_>>().join(", "));
        }
        words.extend(section.as_ref().map(|section| format!(" under {}", quoted(section))));
        words
    }
}
