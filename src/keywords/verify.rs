//! `verify`: checks a field, a table or the page's text.

use serde_json::json;

use super::checks::{Bounds, ControlState, TableCheck, capitalised, verify};
use super::{Context, Keyword, Spec, StepRun, ValueUse};
use crate::journal::words;
use crate::page::{Stop, Want};
use crate::syntax::fields::Fields;
use crate::syntax::key::{self, Key};
use crate::syntax::spelling::Keys;
use crate::syntax::target::{hints_key, label_key};
use crate::syntax::{Problem, Target};

const EXAMPLE: &str = r#"
- action: verify              # or contains, or checked
  label: "Order Number"
  equals: "{{order}}"

- action: verify              # or text_absent; whole_words: false accepts a part of a word
  text_contains: "was created"

- action: verify              # or at_least and at_most
  label: "Total"
  equals_number: "{{calc(3 * 19.90, 2)}}"
  within: 0.01

- action: verify              # or read_only
  label: "Submit"
  enabled: false

- action: verify              # any one of the four checks will do
  table: "Invoice Lines"
  row_count: 3
  has_rows: [{ Item: "Desk", Amount: "400.00" }]
  lacks_rows: [{ Status: "Error" }]
  sum: { column: "Amount", equals_number: 1250 }
"#;

/// A step has exactly one of these, or else checks an amount or a table.
const CHECKS: [&str; 7] = ["equals", "contains", "checked", "text_contains", "text_absent", "enabled", "read_only"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verify {
    Equals { target: Target, value: String },
    Contains { target: Target, value: String },
    Checked { target: Target, checked: bool },
    TextContains(String),
    TextAbsent(String),
    Amount { target: Target, bounds: Bounds },
    State { target: Target, state: ControlState },
    Table(Box<TableCheck>),
}

pub(super) fn equals_in_words(target: &Target, value: &str) -> String {
    match value {
        "" => format!("{} is empty", target.in_words()),
        _ => format!("{} is {}", target.in_words(), words::quoted(value)),
    }
}

pub(super) fn shown_in_words(text: &str, is_shown: bool) -> String {
    format!("{} is {}", words::quoted(text), if is_shown { "shown" } else { "not shown" })
}

/// The schema's rule that a step has a `label` unless it reads the whole page.
fn label_rule() -> serde_json::Value {
    json!({
        "if": { "anyOf": [{ "required": ["text_contains"] }, { "required": ["text_absent"] }, TableCheck::rule()] },
        "then": { "not": { "required": ["label"] } },
        "else": { "required": ["label"] },
    })
}

impl Keyword for Verify {
    fn spec() -> Spec {
        Spec {
            name: "verify",
            synonyms: &["assert", "expect"],
            help: "Checks a field, a table or the page's text.",
            only_looks: true,
            keys: [
                vec![
                    label_key(),
                    hints_key(),
                    Key::text("equals", "The field's whole value."),
                    Key::words("contains", "A part of the field's value."),
                    Key::switch("checked", "Whether it is ticked."),
                    Key::words("text_contains", "A text that the page shows."),
                    Key::words("text_absent", "A text that the page does not show."),
                    Key::switch("enabled", "Whether it can be used."),
                    Key::switch("read_only", "Whether its value is only on show."),
                ],
                Bounds::keys(),
                TableCheck::keys(),
            ]
            .concat(),
            rules: vec![
                json!({ "oneOf": [key::one_of(&CHECKS), Bounds::rule(), TableCheck::rule()] }),
                label_rule(),
                json!({ "dependencies": { "table": TableCheck::rule(), "within": Bounds::rule() } }),
            ],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(fields: Fields) -> Result<Self, Problem> {
        let of_table = TableCheck::KEYS.into_iter().find(|key| fields.has(key));
        let bounds = Bounds::read(fields)?;
        let key =
            fields.one_of(&CHECKS.into_iter().chain(Bounds::given_in(fields)).chain(of_table).collect::<Vec<_>>())?;
        if of_table.is_some() {
            let help = "a table is named with `table`, and its cells by their headers";
            fields.excludes(key, &["label", "hints"]).map_err(|problem| problem.help(help))?;
            return Ok(Self::Table(Box::new(TableCheck::read(fields)?)));
        }
        TableCheck::refuse_stray_table(fields)?;
        if let Some(bounds) = bounds {
            return Ok(Self::Amount { target: Target::read(fields)?, bounds });
        }
        let is_so = || fields.switch(key).map(|is_so| is_so.unwrap_or(true));
        if key.starts_with("text_") {
            let help = format!("`{key}` reads the whole page; a field is checked with `equals` or `contains`");
            fields.excludes(key, &["label"]).map_err(|problem| problem.help(help))?;
        }
        Ok(match key {
            "equals" => Self::Equals { target: Target::read(fields)?, value: fields.maybe_blank(key)? },
            "contains" => Self::Contains { target: Target::read(fields)?, value: fields.required(key)? },
            "checked" => Self::Checked { target: Target::read(fields)?, checked: is_so()? },
            "enabled" => Self::State { target: Target::read(fields)?, state: ControlState::Enabled(is_so()?) },
            "read_only" => Self::State { target: Target::read(fields)?, state: ControlState::ReadOnly(is_so()?) },
            "text_contains" => Self::TextContains(fields.required(key)?),
            _ => Self::TextAbsent(fields.required(key)?),
        })
    }

    fn write(&self, keys: Keys) -> Keys {
        match self {
            Self::Equals { value, .. } => keys.text("equals", value),
            Self::Contains { value, .. } => keys.text("contains", value),
            Self::Checked { checked, .. } => keys.word("checked", Some(checked)),
            Self::TextContains(text) => keys.text("text_contains", text),
            Self::TextAbsent(text) => keys.text("text_absent", text),
            Self::Amount { bounds, .. } => bounds.write(keys),
            Self::State { state, .. } => keys.word(state.key().0, Some(state.key().1)),
            Self::Table(check) => check.write(keys),
        }
    }

    fn further_labels(&self) -> Vec<&str> {
        match self {
            Self::Table(check) => check.columns(),
            _ => self.target().map(|target| target.hints.columns()).unwrap_or_default(),
        }
    }

    fn sentence(&self) -> String {
        let claim = match self {
            Self::Equals { target, value } => equals_in_words(target, value),
            Self::Contains { target, value } => format!("{} contains {}", target.in_words(), words::quoted(value)),
            Self::Checked { target, checked: true } => format!("{} is ticked", target.in_words()),
            Self::Checked { target, checked: false } => format!("{} is not ticked", target.in_words()),
            Self::TextContains(text) => format!("the page shows {}", words::quoted(text)),
            Self::TextAbsent(text) => format!("the page does not show {}", words::quoted(text)),
            Self::Amount { target, bounds } => format!("{} is {}", target.in_words(), bounds.in_words()),
            Self::State { target, state } => format!("{} is {}", target.in_words(), state.in_words()),
            Self::Table(check) => {
                format!("{} has {}", TableCheck::name_in_words(check.table.as_ref()), check.in_words())
            }
        };
        format!("Check that {claim}")
    }

    async fn run(&self, run: &mut StepRun<'_>, _: &mut Context<'_>) -> Result<(), Stop> {
        verify(run, self).await
    }

    fn target(&self) -> Option<&Target> {
        match self {
            Self::Equals { target, .. }
            | Self::Contains { target, .. }
            | Self::Checked { target, .. }
            | Self::Amount { target, .. }
            | Self::State { target, .. } => Some(target),
            Self::TextContains(_) | Self::TextAbsent(_) | Self::Table(_) => None,
        }
    }

    fn target_mut(&mut self) -> Option<&mut Target> {
        match self {
            Self::Equals { target, .. }
            | Self::Contains { target, .. }
            | Self::Checked { target, .. }
            | Self::Amount { target, .. }
            | Self::State { target, .. } => Some(target),
            Self::TextContains(_) | Self::TextAbsent(_) | Self::Table(_) => None,
        }
    }

    fn want(&self) -> Want {
        match self {
            Self::Checked { .. } => Want::Toggle,
            Self::State { state, .. } => state.want(),
            _ => Want::Read,
        }
    }

    fn texts_mut(&mut self) -> Vec<&mut String> {
        match self {
            Self::Equals { value: text, .. }
            | Self::Contains { value: text, .. }
            | Self::TextContains(text)
            | Self::TextAbsent(text) => vec![text],
            Self::Amount { bounds, .. } => bounds.texts_mut(),
            Self::Table(check) => check.texts_mut(),
            Self::Checked { .. } | Self::State { .. } => Vec::new(),
        }
    }

    fn numbers_mut(&mut self) -> Vec<&mut String> {
        match self {
            Self::Amount { bounds, .. } => bounds.texts_mut(),
            Self::Table(check) => check.numbers_mut(),
            _ => Vec::new(),
        }
    }

    fn value(&self) -> Option<(&String, ValueUse)> {
        match self {
            Self::Equals { value, .. } => Some((value, ValueUse::ExpectedWhole)),
            Self::Contains { value, .. } => Some((value, ValueUse::ExpectedPart)),
            _ => None,
        }
    }

    fn value_mut(&mut self) -> Option<&mut String> {
        if let Self::Equals { value, .. } | Self::Contains { value, .. } = self { Some(value) } else { None }
    }

    fn expected(&self) -> Option<String> {
        Some(match self {
            Self::Equals { value, .. } => words::as_value(value),
            Self::Contains { value, .. } => format!("Contains {}", words::quoted(value)),
            Self::Checked { checked, .. } => if *checked { "Ticked" } else { "Not ticked" }.into(),
            Self::TextContains(text) => shown_in_words(text, true),
            Self::TextAbsent(text) => shown_in_words(text, false),
            Self::Amount { bounds, .. } => capitalised(&bounds.in_words()),
            Self::State { state, .. } => capitalised(state.in_words()),
            Self::Table(check) => capitalised(&check.in_words()),
        })
    }

    fn subject(&self) -> Option<String> {
        match self {
            Self::TextContains(text) | Self::TextAbsent(text) => Some(text.clone()),
            Self::Table(check) => check.table.clone(),
            _ => self.target().map(|target| target.label.clone()),
        }
    }
}
