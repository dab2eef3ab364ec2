//! `capture`: reads a field, or a part of a sentence, into a variable.

use serde_json::json;

use super::checks::{TableCheck, count_rows, find_to_read};
use super::{Context, Keyword, Spec, StepRun};
use crate::journal::{FailureKind, words};
use crate::page::{Moment, Stop, Want, keep_looking, quoted, unless_gone};
use crate::syntax::fields::Fields;
use crate::syntax::key::{self, Key};
use crate::syntax::spelling::Keys;
use crate::syntax::target::{hints_key, label_key};
use crate::syntax::text::{Occurrence, has_words, occurrence};
use crate::syntax::{Problem, Target};
use crate::workspace::Ambiguity;

const EXAMPLE: &str = r#"
- action: capture             # or label: "Order Number", to read a field
  from: "Order * was created"
  as: order

- action: capture             # how many rows a table has
  table: "Invoice Lines"
  count_as: lines
"#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Capture {
    pub source: CaptureSource,
    pub variable: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CaptureSource {
    Field(Target),
    /// A sentence on the screen, with one `*` for the part to take.
    Sentence(String),
    /// How many rows of data the table with this name has, or the only one.
    RowCount(Option<String>),
}

/// The key `from`: a sentence with one `*`.
pub(super) fn from_key(help: &str) -> Key {
    let schema = json!({ "type": "string", "pattern": "^[^*]*\\*[^*]*$", "not": { "pattern": "^\\s*\\*\\s*$" } });
    Key::shaped("from", help, schema)
}

pub(super) fn read_from(fields: Fields) -> Result<String, Problem> {
    let sentence = fields.required("from")?;
    if sentence.matches('*').count() != 1 || sentence.trim() == "*" {
        let problem = Problem::at(fields.place("from"), "`from` must be a sentence with one `*`, for the part to take");
        return Err(problem.help("such as `from: \"Order * was created\"`"));
    }
    Ok(sentence)
}

impl Keyword for Capture {
    fn spec() -> Spec {
        Spec {
            name: "capture",
            help: "Reads a value into a variable.",
            only_looks: true,
            keys: vec![
                label_key(),
                hints_key(),
                from_key("A sentence on the screen, with * for the part to take."),
                Key::variable("as", "The name to keep it under, without braces."),
                TableCheck::table_key(),
                Key::variable("count_as", "The name to keep the table's number of rows under."),
            ],
            rules: vec![
                key::one_of(&["label", "from", "count_as"]),
                key::one_of(&["as", "count_as"]),
                json!({ "dependencies": { "table": ["count_as"] } }),
            ],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(fields: Fields) -> Result<Self, Problem> {
        if let Some(variable) = fields.variable("count_as")? {
            fields.excludes("count_as", &["label", "from", "as", "hints"])?;
            return Ok(Self { source: CaptureSource::RowCount(fields.words("table")?), variable });
        } else if fields.has("table") && !fields.has("label") && !fields.has("from") {
            return Err(fields.missing("count_as"));
        }
        TableCheck::refuse_stray_table(fields)?;
        let source = match fields.one_of(&["label", "from"])? {
            "label" => CaptureSource::Field(Target::read(fields)?),
            _ => CaptureSource::Sentence(read_from(fields)?),
        };
        Ok(Self { source, variable: fields.variable("as")?.ok_or_else(|| fields.missing("as"))? })
    }

    fn write(&self, keys: Keys) -> Keys {
        match &self.source {
            CaptureSource::Field(_) => keys,
            CaptureSource::RowCount(table) => {
                return keys.text("table", table.as_ref()).text("count_as", &self.variable);
            }
            CaptureSource::Sentence(sentence) => keys.text("from", sentence),
        }
        .text("as", &self.variable)
    }

    fn sentence(&self) -> String {
        let Self { source, variable } = self;
        let what = match source {
            CaptureSource::RowCount(table) => {
                let table = TableCheck::name_in_words(table.as_ref());
                return format!("Note the number of rows in {table} as {}", words::quoted(variable));
            }
            CaptureSource::Field(target) => format!("of {}", target.in_words()),
            CaptureSource::Sentence(sentence) => {
                format!("in the message {}", words::quoted(&sentence.replace('*', "…")))
            }
        };
        format!("Note the value {what} as {}", words::quoted(variable))
    }

    async fn run(&self, run: &mut StepRun<'_>, context: &mut Context<'_>) -> Result<(), Stop> {
        capture(run, &self.source).await.map(|value| context.variables.set(&self.variable, value))
    }

    fn target(&self) -> Option<&Target> {
        if let CaptureSource::Field(target) = &self.source { Some(target) } else { None }
    }

    fn target_mut(&mut self) -> Option<&mut Target> {
        if let CaptureSource::Field(target) = &mut self.source { Some(target) } else { None }
    }

    fn want(&self) -> Want {
        Want::Read
    }

    fn texts_mut(&mut self) -> Vec<&mut String> {
        match &mut self.source {
            CaptureSource::Sentence(text) | CaptureSource::RowCount(Some(text)) => vec![text],
            _ => Vec::new(),
        }
    }

    fn variable(&self) -> Option<&str> {
        Some(&self.variable)
    }

    fn subject(&self) -> Option<String> {
        Some(match &self.source {
            CaptureSource::Field(target) => target.label.clone(),
            CaptureSource::Sentence(sentence) => sentence.clone(),
            CaptureSource::RowCount(table) => table.clone()?,
        })
    }
}

async fn capture(run: &mut StepRun<'_>, source: &CaptureSource) -> Result<String, Stop> {
    let value = match source {
        CaptureSource::Field(target) => capture_field(run, target).await?,
        CaptureSource::Sentence(pattern) => capture_from(run, pattern).await?,
        CaptureSource::RowCount(table) => Box::pin(count_rows(run, table.as_ref())).await?,
    };
    run.facts.value_used = Some(value.clone());
    Ok(value)
}

async fn capture_field(run: &mut StepRun<'_>, target: &Target) -> Result<String, Stop> {
    let mut search = run.search_for(target);
    keep_looking!(run.page, run.timer, |is_last| {
        let control = find_to_read(run, &mut search).await?;
        let reading = control.read().await?.filter(|reading| !reading.is_prompt);
        let value = reading.map(|reading| reading.value.trim().to_owned()).unwrap_or_default();
        if !value.is_empty() || is_last {
            run.note_read(&control).await;
            let empty = || Stop::check_failed(format!("{} is empty, so there is nothing to capture.", search.query));
            return Some(value).filter(|value| !value.is_empty()).ok_or_else(empty);
        }
    })
}

async fn capture_from(run: &mut StepRun<'_>, pattern: &str) -> Result<String, Stop> {
    let mut has_adopted_roots = false;
    keep_looking!(run.page, run.timer, |is_last| {
        run.page.ready(&mut run.timer).await?;
        let fits = unless_gone(run.page.sentences_like(pattern).await)?.unwrap_or_default();
        let (values, parts): (Vec<_>, Vec<_>) = (fits.into_iter())
            .map(|fit| (sentence_in(&fit.passage, pattern, &fit.value), fit.value))
            .partition(|(found, _)| found.counts(run.step.whole_words));
        let values: Vec<_> = values.into_iter().map(|(_, value)| value).collect();
        if let Some(first) = values.first() {
            run.facts.ambiguous = values.iter().any(|value| value != first);
            if run.facts.ambiguous && run.page.settings.ambiguity == Ambiguity::Stop {
                let message = format!("{} sentences are like {}.", values.len(), quoted(pattern));
                return Err(Stop::new(FailureKind::NotActionable, message));
            }
            run.note_text(&pattern.replace('*', first)).await;
            return Ok(first.clone());
        }
        run.page.require_signed_in(Moment::AfterMiss).await?;
        if !std::mem::replace(&mut has_adopted_roots, true) {
            run.page.adopt_closed_roots().await?;
        } else if is_last {
            let waited = run.timer.in_words();
            let advice = parts.first().map(|(found, _)| found.advice()).unwrap_or_default();
            let unread =
                run.page.refusal_of_a_frame().map(|it| format!("\nA frame was not read, because {}", it.message));
            let message = format!(
                "No sentence is like {}. Waited {waited}.{advice}{}",
                quoted(pattern),
                unread.unwrap_or_default()
            );
            return Err(Stop::check_failed(message));
        }
    })
}

/// The star takes no negation: "Order 7 was not sent" is not like "Order * sent".
fn sentence_in(passage: &str, pattern: &str, value: &str) -> Occurrence {
    let sentence = pattern.replace('*', value);
    let after = pattern.rsplit('*').next().unwrap_or_default();
    let is_negated = after.contains(char::is_alphabetic) && !has_words(&sentence, after) && after.starts_with(' ');
    let whole = occurrence(passage, &sentence);
    if is_negated || whole == Occurrence::Absent { Occurrence::Part(sentence) } else { whole }
}
