//! The values of one scenario, and their expansion into its texts.

mod scopes;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use self::scopes::Entered;
pub(crate) use self::scopes::LocalValue;
use super::derived::{self, Call, Operand};
use super::generator_error::GeneratorError;
use super::problem::nearest;
use super::scope::TableData;
use super::template::{self, Piece};
use super::{Profile, ProfileValue, generators};
use crate::workspace::Formats;
use crate::workspace::secret::{MASK, Secrets, is_secret_name};

/// Stands for a value that only a run can know. It is a number, so that it also fits an `index`.
pub(crate) const STAND_IN: &str = "0";
const MAX_NESTING: usize = 16;
const MAX_VALUE_BYTES: usize = 1024 * 1024;

/// A name is looked up in a fragment's arguments, then in what was captured, the columns of the line and of the row,
/// the profile, and last `scope` and the generators. A value from `--set` comes before the columns.
#[derive(Clone, Debug, Default)]
pub struct Variables {
    captured: BTreeMap<String, String>,
    drawn: BTreeMap<String, String>,
    profile: Profile,
    scope: String,
    secrets: Secrets,
    /// The names that steps have used for something other than a secret.
    used_openly: BTreeSet<String>,
    formats: Formats,
    data: Arc<TableData>,
    /// The frames of the step in hand, outermost first.
    entered: Vec<Entered>,
    /// In a dry run, the names whose values only a run can know.
    stand_ins: BTreeSet<String>,
    /// The names, as `--set` spelt them, whose values have been taken from there.
    taken_from_set: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ValueError {
    #[error("unknown name `{{{{{name}}}}}`\nhelp: {}", match .nearest {
        Some(known) => format!("did you mean `{{{{{known}}}}}`?"),
        None => "add it to the data profile, or capture it in an earlier step".to_owned(),
    })]
    Unknown { name: String, nearest: Option<String> },
    #[error("the value of `{name}` is still a stub\nhelp: put the real value in the data profile")]
    Stub { name: String },
    #[error("`{{{{{call}}}}}` cannot be worked out: {fault}")]
    Generator { call: String, fault: GeneratorError },
    #[error("`{{{{` is never closed\nhelp: end the name with `}}}}`, or write `\\{{{{` for the braces themselves")]
    Unclosed,
    #[error("`{name}` is made from itself, or from more than {MAX_NESTING} levels of other values")]
    Circular { name: String },
    #[error("a value grows past the limit of 1 MB")]
    TooLong,
    #[error("the hint `index` is `{value}`, not a whole number from 0")]
    NotAnIndex { value: String },
    #[error("the hint `row_number` is `{value}`, not a whole number from 1, or `last`")]
    NotARowNumber { value: String },
    #[error("{fault}")]
    NotANumber { fault: String },
}

impl Variables {
    pub fn new(profile: Option<&Profile>, scope: impl Into<String>) -> Self {
        let (profile, mut secrets) = (profile.cloned().unwrap_or_default(), Secrets::default());
        let fixed = profile.values().iter().filter(|entry| !entry.is_stub() && !entry.value.contains("{{"));
        secrets.extend(fixed.filter(|entry| is_secret_name(&entry.name)).map(|entry| entry.value.as_str()));
        Self { profile, scope: scope.into(), secrets, ..Self::default() }
    }

    pub fn with_formats(self, formats: &Formats) -> Self {
        Self { formats: formats.clone(), ..self }
    }

    /// For a dry run: gives the name a value that any generator takes.
    pub fn set_stand_in(&mut self, name: &str) {
        self.set(name, STAND_IN);
        self.stand_ins.insert(name.to_owned());
    }

    /// Keeps a value that a step captured, a fixture provided or a needed scenario handed on.
    pub fn set(&mut self, name: impl Into<String>, value: impl Into<String>) {
        let (name, value) = (name.into(), value.into());
        self.secrets.extend(is_secret_name(&name).then_some(value.as_str()));
        self.captured.insert(name, value);
    }

    /// Takes over what a needed scenario drew from the same profile.
    pub fn set_drawn(&mut self, name: impl Into<String>, value: impl Into<String>) {
        let (name, value) = (name.into(), value.into());
        self.secrets.extend(is_secret_name(&name).then_some(value.as_str()));
        self.drawn.insert(name, value);
    }

    /// For a value whose name does not say that it is a secret.
    pub fn keep_secret(&mut self, value: &str) {
        self.secrets.extend([value]);
    }

    /// The values that nothing may write down, as far as they are known yet.
    pub fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    pub(crate) fn secrets_mut(&mut self) -> &mut Secrets {
        &mut self.secrets
    }

    /// Whether writing down this captured or drawn value would give a secret away, or the unknown part of one.
    pub fn is_secret(&self, name: &str, value: &str) -> bool {
        let is_only_a_part = !self.used_openly.contains(name) && self.secrets.has_part(value);
        self.secrets.mask(value) != value || (is_only_a_part && !self.captured.contains_key(name))
    }

    /// The values of `--set` that have been used, each as it was given unless it is a secret or a part of one.
    pub fn set_values_used(&self) -> BTreeMap<String, String> {
        let shown = |ProfileValue { name, value, .. }: &ProfileValue| {
            let is_secret = is_secret_name(name) || self.is_secret(name, value);
            (name.clone(), if is_secret { MASK.to_owned() } else { value.clone() })
        };
        self.taken_from_set.iter().filter_map(|name| self.profile.get(name)).map(shown).collect()
    }

    pub fn has_set_values(&self) -> bool {
        self.profile.values().iter().any(|entry| entry.file.is_none())
    }

    pub fn captured(&self) -> &BTreeMap<String, String> {
        &self.captured
    }

    /// The profile's values that hold generators and have been used, as they came out.
    pub fn drawn(&self) -> &BTreeMap<String, String> {
        &self.drawn
    }

    pub fn expand(&mut self, text: &str) -> Result<String, ValueError> {
        self.expand_nested(text, &[])
    }

    /// A number as a blueprint writes it, from a text whose names may hold amounts as the application writes them.
    pub fn expand_number(&mut self, text: &str) -> Result<String, ValueError> {
        let mut number = String::new();
        for piece in template::parse(text).map_err(|_| ValueError::Unclosed)? {
            number += &match piece {
                Piece::Literal(text) => text.trim().to_owned(),
                Piece::Name(name) => match self.operand(name, &[])? {
                    // Digits may be only a part of the number, and keep their zeros.
                    Operand { text, .. } if !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit()) => {
                        text
                    }
                    other => {
                        let number = other.number(&self.formats);
                        number.map_err(|fault| ValueError::NotANumber { fault: fault.to_string() })?.to_string()
                    }
                },
            };
        }
        let fault = || format!("`{text}` comes out as `{number}`, which is no number");
        super::amount::plain(&number)
            .map(|plain| plain.to_string())
            .ok_or_else(|| ValueError::NotANumber { fault: fault() })
    }

    /// Whether a dry run has put this text in the place of one that only a run can know.
    pub fn may_be_stand_in(&self, text: &str) -> bool {
        !self.stand_ins.is_empty() && text == STAND_IN
    }

    /// Notes that the names in `written` were used for `expanded`, unless that holds a secret.
    pub fn note_use(&mut self, written: String, expanded: &str) {
        if !self.secrets.is_in(expanded) {
            let frames: Vec<_> = self.entered.iter().map(|entered| Arc::clone(&entered.frame)).collect();
            self.used_openly.extend(self.names_in(vec![written], &frames));
        }
    }

    fn expand_nested(&mut self, text: &str, within: &[&str]) -> Result<String, ValueError> {
        let mut expanded = String::new();
        for piece in template::parse(text).map_err(|_| ValueError::Unclosed)? {
            match piece {
                Piece::Literal(text) => expanded.push_str(text),
                Piece::Name(name) => expanded.push_str(&self.value_of(name, within)?),
            }
            if expanded.len() > MAX_VALUE_BYTES {
                return Err(ValueError::TooLong);
            }
        }
        Ok(expanded)
    }

    fn value_of(&mut self, name: &str, within: &[&str]) -> Result<String, ValueError> {
        self.taken_from_set.extend(self.set_behind(name).map(|entry| entry.name.clone()));
        if let Some(value) = self.settled(name, &self.entered) {
            return Ok(value.into_owned());
        }
        match self.profile.get(name) {
            Some(entry) if entry.is_stub() => Err(ValueError::Stub { name: name.to_owned() }),
            Some(entry) if !entry.value.contains("{{") => Ok(entry.value.clone()),
            Some(_) if within.len() >= MAX_NESTING => Err(ValueError::Circular { name: name.to_owned() }),
            // Inside `today: "{{today}}"` the name means the generator.
            Some(_) if within.contains(&name) => {
                self.built_in(name).unwrap_or_else(|| Err(ValueError::Circular { name: name.to_owned() }))
            }
            Some(entry) => {
                // It is drawn once for the whole scenario, so no fragment or line may have a part in it.
                let (text, entered) = (entry.value.clone(), std::mem::take(&mut self.entered));
                let value = self.expand_nested(&text, &[within, &[name]].concat());
                self.entered = entered;
                let value = value?;
                self.set_drawn(name, value.clone());
                Ok(value)
            }
            None => match Call::parse(name) {
                Some(call) => self.derive(name, &call, within),
                None => self.built_in(name).unwrap_or_else(|| Err(self.unknown(name))),
            },
        }
    }

    fn derive(&mut self, written: &str, call: &Call<'_>, within: &[&str]) -> Result<String, ValueError> {
        if within.len() >= MAX_NESTING {
            return Err(ValueError::Circular { name: written.to_owned() });
        }
        let within = [within, &[written]].concat();
        let operands: Result<Vec<_>, _> = call.names().into_iter().map(|name| self.operand(name, &within)).collect();
        let made = call.value(&operands?, &self.formats, chrono::Local::now().date_naive());
        made.map_err(|fault| ValueError::Generator { call: written.to_owned(), fault })
    }

    fn operand(&mut self, name: &str, within: &[&str]) -> Result<Operand, ValueError> {
        let text = self.value_of(name, within)?;
        // A captured value may come under another name, as through a profile's `"{{total}}"`.
        let is_literal = self.profile.get(name).is_some_and(|entry| !entry.value.contains("{{"))
            && self.settled(name, &self.entered).is_none();
        let is_captured =
            self.captured.contains_key(name) || (!is_literal && self.captured.values().any(|value| *value == text));
        let is_captured = is_captured || (!is_literal && self.is_a_cell(&text));
        let is_stand_in = !self.stand_ins.is_empty()
            && ((is_captured && text == STAND_IN) || self.rests_on_stand_in(name, MAX_NESTING));
        Ok(Operand { name: name.to_owned(), text, is_captured, is_stand_in })
    }

    fn rests_on_stand_in(&self, name: &str, levels: usize) -> bool {
        let parts = match self.profile.get(name) {
            Some(entry) => names_written_in(&entry.value),
            None => Call::parse(name).map(|call| call.names()).unwrap_or_default(),
        };
        self.stand_ins.contains(name)
            || (levels > 0 && parts.into_iter().any(|part| part != name && self.rests_on_stand_in(part, levels - 1)))
    }

    fn built_in(&self, name: &str) -> Option<Result<String, ValueError>> {
        if name.eq_ignore_ascii_case("scope") {
            return Some(Ok(self.scope.clone()));
        }
        let made = generators::generate(name, chrono::Local::now().naive_local())?;
        Some(made.map_err(|fault| ValueError::Generator { call: name.to_owned(), fault }))
    }

    fn unknown(&self, name: &str) -> ValueError {
        let own = self.captured.keys().chain(self.profile.values().iter().map(|entry| &entry.name));
        let known = own
            .map(String::as_str)
            .chain(self.local_names())
            .chain(generators::NAMES)
            .chain(derived::NAMES)
            .chain(["scope"]);
        let word = name.split('(').next().unwrap_or(name);
        let known = known.filter(|known| *known != name);
        ValueError::Unknown { name: name.to_owned(), nearest: nearest(word, known).map(String::from) }
    }
}

/// Each `{{name}}`, and the names inside one such as `{{calc(quantity * price)}}`.
pub(crate) fn names_written_in(text: &str) -> Vec<&str> {
    let pieces = template::parse(text).unwrap_or_default().into_iter();
    let mut names: Vec<_> =
        pieces.filter_map(|piece| if let Piece::Name(name) = piece { Some(name) } else { None }).collect();
    let mut level = names.clone();
    for _ in 0..MAX_NESTING {
        level = level.into_iter().filter_map(Call::parse).flat_map(|call| call.names()).collect();
        names.extend(&level);
    }
    names
}
