//! What an amount must be: `equals_number`, `at_least`, `at_most` and `within`.

use rust_decimal::Decimal;
use serde_json::{Value, json};

use crate::browser::Fault;
use crate::page::Comparison;
use crate::page::Control;
use crate::syntax::fields::{Fields, Optional};
use crate::syntax::key::{self, Key};
use crate::syntax::problem::shortened;
use crate::syntax::spelling::Keys;
use crate::syntax::{Problem, amount};
use crate::workspace::NumberFormat;

/// Expanding a step leaves each as a plain number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub equals: Option<String>,
    pub at_least: Option<String>,
    pub at_most: Option<String>,
    pub within: Option<String>,
}

/// A number as a blueprint writes it, or a text with a `{{name}}`.
pub(super) fn read_number(fields: Fields, key: &str) -> Optional<String> {
    match fields.words(key)? {
        Some(text) if !text.contains("{{") && amount::plain(&text).is_none() => {
            let problem =
                Problem::at(fields.place(key), format!("`{key}` must be a number, not `{}`", shortened(&text)));
            Err(problem.help("write it like -1234.5: with a point, and with no grouping or currency"))
        }
        text => Ok(text),
    }
}

impl Bounds {
    /// A check of an amount has one of these, or the last two.
    pub const KEYS: [&str; 3] = ["equals_number", "at_least", "at_most"];

    pub fn keys() -> Vec<Key> {
        let number = |name, help| {
            let pattern = r"\{\{|^\s*[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)\s*$";
            Key::shaped(name, help, json!({ "type": ["number", "string"], "pattern": pattern }))
        };
        vec![
            number("equals_number", "The amount, however the application writes it."),
            number("at_least", "The smallest amount that passes."),
            number("at_most", "The largest amount that passes."),
            number("within", "How far off the amount may be."),
        ]
    }

    /// The schema's rule that there is a check of an amount.
    pub fn rule() -> Value {
        let range = json!({ "anyOf": key::one_of(&Self::KEYS[1..])["oneOf"] });
        json!({ "oneOf": [{ "required": ["equals_number"] }, range] })
    }

    /// The first of its keys that is given.
    pub fn given_in(fields: Fields) -> Option<&'static str> {
        Self::KEYS.into_iter().find(|key| fields.has(key))
    }

    /// None if the step checks no amount.
    pub fn read(fields: Fields) -> Optional<Self> {
        if fields.has("equals_number") {
            fields.excludes("equals_number", &Self::KEYS[1..])?;
        }
        let [equals, at_least, at_most, within] =
            ["equals_number", "at_least", "at_most", "within"].map(|key| read_number(fields, key));
        let bounds = Self { equals: equals?, at_least: at_least?, at_most: at_most?, within: within? };
        let [_, least, most, within] = bounds.numbers();
        let wrong = |key, fault| Err(Problem::at(fields.place(key), format!("`{key}` {fault}")));
        match Self::given_in(fields) {
            None => {
                let help = "remove it, or check with `equals_number`, `at_least` or `at_most`";
                fields.unused("within", "without an amount", help).map(|()| None)
            }
            _ if within.is_some_and(|within| within < Decimal::ZERO) => wrong("within", "cannot be less than 0"),
            _ if least.zip(most).is_some_and(|(least, most)| least > most) => {
                wrong("at_most", "is less than `at_least`")
            }
            Some(_) => Ok(Some(bounds)),
        }
    }

    pub fn write(&self, keys: Keys) -> Keys {
        (keys.text("equals_number", self.equals.as_ref()).text("at_least", self.at_least.as_ref()))
            .text("at_most", self.at_most.as_ref())
            .text("within", self.within.as_ref())
    }

    pub fn texts_mut(&mut self) -> Vec<&mut String> {
        [&mut self.equals, &mut self.at_least, &mut self.at_most, &mut self.within].into_iter().flatten().collect()
    }

    /// "at least 5 and at most 9"
    pub fn in_words(&self) -> String {
        let Self { equals, at_least, at_most, within } = self;
        let parts = [("", equals), ("at least ", at_least), ("at most ", at_most)];
        let parts: Vec<_> =
            parts.iter().filter_map(|(words, number)| Some(format!("{words}{}", number.as_ref()?))).collect();
        parts.join(" and ") + &within.as_ref().map(|within| format!(", give or take {within}")).unwrap_or_default()
    }

    fn numbers(&self) -> [Option<Decimal>; 4] {
        [&self.equals, &self.at_least, &self.at_most, &self.within].map(|text| text.as_deref().and_then(amount::plain))
    }

    pub fn admit(&self, found: Decimal) -> bool {
        let [equals, least, most, within] = self.numbers();
        let (least, most, within) = (equals.or(least), equals.or(most), within.unwrap_or_default());
        (least.is_some() || most.is_some())
            && least.is_none_or(|least| found >= least.saturating_sub(within))
            && most.is_none_or(|most| found <= most.saturating_add(within))
    }

    /// Absent if the control has gone.
    pub async fn compare(&self, control: &Control, format: NumberFormat) -> Result<Option<Comparison>, Fault> {
        Ok(control.read().await?.map(|reading| Comparison {
            holds: amount::shown(&reading.value, format).is_some_and(|found| self.admit(found)),
            value: reading.value.trim().to_owned(),
        }))
    }

    /// What follows the text that a field shows, in a sentence about a check that failed.
    pub fn fault(&self, shown: &str, format: NumberFormat) -> String {
        match amount::shown(shown, format) {
            Some(found) if found.to_string() == shown => format!("not {}", self.in_words()),
            Some(found) => format!("which is {found}, not {}", self.in_words()),
            None => format!("which {}", amount::misfit(format)),
        }
    }
}
