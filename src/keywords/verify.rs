//! `verify`, and the single checks that a wait makes too.

use serde_json::json;

use super::check::{in_words, is_in_state};
use super::run::showing::{as_found, as_shown};
use super::{Context, Keyword, Spec, StepRun, ValueUse};
use crate::browser::Fault;
use crate::journal::{FailureKind, words};
use crate::page::bridge::{self, Comparison, unless_gone};
use crate::page::{Cause, Control, Moment, Search, Stop, Want, quoted};
use crate::syntax::fields::Fields;
use crate::syntax::key::{self, Key};
use crate::syntax::spelling::Keys;
use crate::syntax::target::{hints_key, label_key};
use crate::syntax::{Problem, Target};

const EXAMPLE: &str = r#"
- action: verify              # or contains, or checked
  label: "Order Number"
  equals: "{{order}}"

- action: verify              # or text_absent
  text_contains: "was created"
"#;

/// A step has exactly one of these.
const CHECKS: [&str; 5] = ["equals", "contains", "checked", "text_contains", "text_absent"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verify {
    Equals { target: Target, value: String },
    Contains { target: Target, value: String },
    Checked { target: Target, checked: bool },
    TextContains(String),
    TextAbsent(String),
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
        "if": { "anyOf": [{ "required": ["text_contains"] }, { "required": ["text_absent"] }] },
        "then": { "not": { "required": ["label"] } },
        "else": { "required": ["label"] },
    })
}

impl Keyword for Verify {
    fn spec() -> Spec {
        Spec {
            name: "verify",
            synonyms: &["assert", "expect"],
            help: "Checks a field or the page's text.",
            only_looks: true,
            keys: vec![
                label_key(),
                hints_key(),
                Key::text("equals", "The field's whole value."),
                Key::words("contains", "A part of the field's value."),
                Key::switch("checked", "Whether it is ticked."),
                Key::words("text_contains", "A text that the page shows."),
                Key::words("text_absent", "A text that the page does not show."),
            ],
            rules: vec![key::one_of(&CHECKS), label_rule()],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(fields: Fields, _: &mut Vec<Problem>) -> Result<Self, Problem> {
        let key = fields.one_of(&CHECKS)?;
        if key.starts_with("text_") {
            let help = format!("`{key}` reads the whole page; a field is checked with `equals` or `contains`");
            fields.excludes(key, &["label"]).map_err(|problem| problem.help(help))?;
        }
        Ok(match key {
            "equals" => Self::Equals { target: Target::read(fields)?, value: fields.maybe_blank(key)? },
            "contains" => Self::Contains { target: Target::read(fields)?, value: fields.required(key)? },
            "checked" => Self::Checked { target: Target::read(fields)?, checked: fields.switch(key)?.unwrap_or(true) },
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
        };
        format!("Check that {claim}")
    }

    async fn run(&self, run: &mut StepRun<'_>, _: &mut Context<'_>) -> Result<(), Stop> {
        run.verify(self).await
    }

    fn target(&self) -> Option<&Target> {
        match self {
            Self::Equals { target, .. } | Self::Contains { target, .. } | Self::Checked { target, .. } => Some(target),
            Self::TextContains(_) | Self::TextAbsent(_) => None,
        }
    }

    fn target_mut(&mut self) -> Option<&mut Target> {
        match self {
            Self::Equals { target, .. } | Self::Contains { target, .. } | Self::Checked { target, .. } => Some(target),
            Self::TextContains(_) | Self::TextAbsent(_) => None,
        }
    }

    fn want(&self) -> Want {
        if let Self::Checked { .. } = self { Want::Toggle } else { Want::Read }
    }

    fn texts_mut(&mut self) -> Vec<&mut String> {
        match self {
            Self::Equals { value: text, .. }
            | Self::Contains { value: text, .. }
            | Self::TextContains(text)
            | Self::TextAbsent(text) => vec![text],
            Self::Checked { .. } => Vec::new(),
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
        })
    }

    fn subject(&self) -> Option<String> {
        match self {
            Self::TextContains(text) | Self::TextAbsent(text) => Some(text.clone()),
            _ => self.target().map(|target| target.label.clone()),
        }
    }
}

impl StepRun<'_> {
    async fn verify(&mut self, expectation: &Verify) -> Result<(), Stop> {
        let (target, want, expected) = match expectation {
            Verify::TextContains(text) => return self.verify_text(text, true).await,
            Verify::TextAbsent(text) => return self.verify_text(text, false).await,
            Verify::Checked { target, checked } => (target, Want::Toggle, in_words(*checked).to_owned()),
            Verify::Equals { target, value } => (target, Want::Read, quoted(value)),
            Verify::Contains { target, value } => (target, Want::Read, format!("a text with {}", quoted(value))),
        };
        let mut search = self.search_for(target);
        let mut found = None;
        loop {
            let is_last = self.timer.is_spent();
            let control = self.find_to_read(&mut search).await.map_err(|stop| Stop {
                // No repair may turn a value that was seen to be wrong into a pass.
                repairable: stop.repairable && (found.is_none() || stop.kind == FailureKind::SignedOut),
                ..stop
            })?;
            let comparison = match expectation {
                Verify::Checked { checked, .. } => control.read().await?.map(|reading| Comparison {
                    value: if reading.is_mixed { "half checked" } else { in_words(reading.is_checked) }.to_owned(),
                    holds: is_in_state(Some(&reading), *checked),
                }),
                Verify::Equals { value, .. } => compare(&control, value, false).await?,
                Verify::Contains { value, .. } => compare(&control, value, true).await?,
                _ => None,
            };
            let holds = comparison.as_ref().is_some_and(|comparison| comparison.holds);
            found = comparison.map(|comparison| comparison.value).or(found);
            if holds || is_last {
                self.note_read(&control).await;
                self.facts.value_used = found.clone();
                self.facts.actual = found.as_deref().map(|found| match found {
                    _ if want != Want::Toggle => as_found(found),
                    "checked" => "Ticked".into(),
                    "unchecked" => "Not ticked".into(),
                    _ => "Half ticked".into(),
                });
                let found = found.unwrap_or_default();
                let found = if want == Want::Toggle { found } else { quoted(&found) };
                let message = format!("{} shows {found}, not {expected}.", search.query);
                return if holds { Ok(()) } else { Err(Stop::check_failed(message)) };
            }
            self.page.next_change().await;
        }
    }

    pub(super) async fn find_to_read(&mut self, search: &mut Search) -> Result<Control, Stop> {
        let control = self.page.find(search, &mut self.timer).await?;
        self.note_readable(&control, search).map(|()| control)
    }

    pub(super) fn note_readable(&mut self, control: &Control, search: &Search) -> Result<(), Stop> {
        self.note_found(control);
        if control.is_secret {
            let message = format!("{} is a password field, which is never read.", search.query);
            return Err(Stop::new(FailureKind::NotActionable, message));
        }
        Ok(())
    }

    async fn verify_text(&mut self, text: &str, is_wanted: bool) -> Result<(), Stop> {
        let mut has_adopted_roots = false;
        loop {
            self.page.settle(&mut self.timer, Cause::Action).await?;
            let is_last = self.timer.is_spent();
            let is_shown = self.is_text_shown(text, &mut has_adopted_roots).await?;
            self.facts.actual = is_shown.map(as_shown);
            if is_shown == Some(true) && (is_wanted || is_last) {
                self.note_text(text).await;
            }
            if is_shown == Some(is_wanted) {
                return Ok(());
            } else if is_last {
                let (shows, waited) = (if is_wanted { "does not show" } else { "shows" }, self.timer.in_words());
                return Err(Stop::check_failed(format!("The page {shows} {}. Waited {waited}.", quoted(text))));
            }
            self.page.next_change().await;
        }
    }

    /// Absent if the page changed meanwhile. "No" is only said of the application, and once all of it has been seen.
    pub(super) async fn is_text_shown(&self, text: &str, has_adopted_roots: &mut bool) -> Result<Option<bool>, Stop> {
        self.page.require_reached()?;
        let mut is_shown = unless_gone(self.page.shows_text(text).await)?;
        if is_shown == Some(false) && !std::mem::replace(has_adopted_roots, true) {
            self.page.adopt_closed_roots().await?;
            is_shown = unless_gone(self.page.shows_text(text).await)?;
        }
        if is_shown == Some(false) {
            self.page.require_signed_in(Moment::AfterMiss).await?;
        }
        Ok(is_shown)
    }
}

/// Absent if the control has gone.
pub(super) async fn compare(control: &Control, expected: &str, may_contain: bool) -> Result<Option<Comparison>, Fault> {
    control.ask(bridge::compare_value(expected, may_contain)).await
}
