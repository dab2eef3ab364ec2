//! `wait_for`: waits for a text, a label or a value.

mod activity;
mod long_wait;
mod waiting;

use serde_json::json;

use self::activity::Activity;
pub(crate) use self::activity::Refreshing;
use self::waiting::wait_for;
use super::checks::{Bounds, capitalised};
use super::verify::{equals_in_words, shown_in_words};
use super::{Context, Keyword, Spec, Step, StepRun, ValueUse};
use crate::journal::words;
use crate::page::{Stop, Want};
use crate::syntax::fields::Fields;
use crate::syntax::key::{self, Key};
use crate::syntax::spelling::Keys;
use crate::syntax::target::{hints_key, label_key};
use crate::syntax::{Problem, Target};

const EXAMPLE: &str = r#"
- action: wait_for            # state: hidden waits until it has gone
  text: "Sent for approval"
  timeout_ms: 60000

- action: wait_for            # or equals_number, or at_most; within gives a tolerance
  label: "Rows Loaded"
  at_least: 500

- action: wait_for            # a long job: it waits as long as there are signs of life
  label: "Status"
  hints: { row: "{{order}}" }
  equals: "Succeeded"
  fail_on: ["Error", "Canceled"]
  activity: { refresh: "Refresh", every: 20s, stalled_after: 10m }    # the sign of life: watch: "Rows", or probe: true
"#;

const STATES: [(&str, Visibility); 2] = [("visible", Visibility::Visible), ("hidden", Visibility::Hidden)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WaitFor {
    pub until: Condition,
    pub fail_on: Vec<String>,
    pub activity: Option<Activity>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    Text { text: String, state: Visibility },
    Label { target: Target, state: Visibility },
    Equals { target: Target, value: String },
    Amount { target: Target, bounds: Bounds },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Visibility {
    #[default]
    Visible,
    Hidden,
}

fn condition(step: Fields) -> Result<Condition, Problem> {
    let state = step.choice("state", &STATES)?;
    let state = state.unwrap_or_default();
    if let Some((bounds, key)) = Bounds::read(step)?.zip(Bounds::given_in(step)) {
        step.excludes(key, &["text", "equals"])?;
        if state == Visibility::Hidden {
            return Err(
                Problem::at(step.place("state"), format!("what is hidden has no value for `{key}`")).help("remove one")
            );
        }
        return Ok(Condition::Amount { target: Target::read(step)?, bounds });
    }
    if step.one_of(&["text", "label"])? == "text" {
        step.excludes("text", &["equals"]).map_err(|problem| problem.help("`equals` goes with a `label`"))?;
        return Ok(Condition::Text { text: step.required("text")?, state });
    }
    if !step.has("equals") {
        return Ok(Condition::Label { target: Target::read(step)?, state });
    }
    if state == Visibility::Hidden {
        return Err(Problem::at(step.place("state"), "what is hidden has no value for `equals`").help("remove one"));
    }
    Ok(Condition::Equals { target: Target::read(step)?, value: step.maybe_blank("equals")? })
}

/// The schema's rules that `equals` goes with a visible label, and that a long wait has an end.
fn dependencies() -> serde_json::Value {
    let stalls = json!({ "properties": { "activity": { "required": ["stalled_after"] } } });
    let visible = json!({ "required": ["label"], "properties": { "state": { "const": "visible" } } });
    let amount = json!({ "allOf": [visible, Bounds::rule()], "not": { "required": ["equals"] } });
    json!({ "dependencies": {
        "equals_number": amount, "at_least": amount, "at_most": amount, "within": amount,
        "equals": visible,
        "activity": { "anyOf": [{ "required": ["timeout_ms"] }, stalls] },
    } })
}

impl WaitFor {
    pub(super) fn refreshing_steps(&self) -> &[Step] {
        match self.activity.as_ref().and_then(|activity| activity.refresh.as_ref()) {
            Some(Refreshing::Fragment { steps, .. }) => steps,
            _ => &[],
        }
    }
}

impl WaitFor {
    pub(crate) fn is_for_absence(&self) -> bool {
        matches!(
            self.until,
            Condition::Text { state: Visibility::Hidden, .. } | Condition::Label { state: Visibility::Hidden, .. }
        )
    }
}

impl Keyword for WaitFor {
    fn spec() -> Spec {
        Spec {
            name: "wait_for",
            synonyms: &["wait"],
            help: "Waits for a text, a label or a value.",
            only_looks: true,
            keys: [
                vec![
                    Key::words("text", "A part of the page's text."),
                    label_key(),
                    hints_key(),
                    Key::choice("state", "Whether it must appear or go.", &STATES),
                    Key::text("equals", "The value to wait for."),
                    activity::key(),
                    Key::list("fail_on", "Texts that end the wait as a failure."),
                ],
                Bounds::keys(),
            ]
            .concat(),
            rules: vec![key::one_of(&["text", "label"]), dependencies()],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(fields: Fields) -> Result<Self, Problem> {
        Ok(Self { until: condition(fields)?, fail_on: fields.list("fail_on")?, activity: activity::read(fields)? })
    }

    fn write(&self, keys: Keys) -> Keys {
        let keys = match &self.until {
            Condition::Text { text, state } => keys.text("text", text).choice("state", &STATES, state),
            Condition::Label { state, .. } => keys.choice("state", &STATES, state),
            Condition::Equals { value, .. } => keys.text("equals", value),
            Condition::Amount { bounds, .. } => bounds.write(keys),
        };
        keys.list("fail_on", &self.fail_on)
            .map("activity", self.activity.as_ref().map(Activity::write).unwrap_or_default())
    }

    fn sentence(&self) -> String {
        let Self { until, fail_on, activity } = self;
        let shows = |state: &Visibility| if *state == Visibility::Visible { "shows" } else { "no longer shows" };
        let awaited = match until {
            Condition::Text { text, state } => format!("the page {} {}", shows(state), words::quoted(text)),
            Condition::Label { target, state } => format!("the page {} {}", shows(state), target.in_words()),
            Condition::Equals { target, value } => equals_in_words(target, value),
            Condition::Amount { target, bounds } => format!("{} is {}", target.in_words(), bounds.in_words()),
        };
        let (meanwhile, stall) = activity.as_ref().map(Activity::in_words).unwrap_or_default();
        let sentence = format!("Wait until {awaited}{}", meanwhile.unwrap_or_default());
        let failures: Vec<_> = fail_on.iter().map(|text| format!("on {}", words::quoted(text))).chain(stall).collect();
        if failures.is_empty() { sentence } else { format!("{sentence}, and fail {}", failures.join(" or ")) }
    }

    async fn run(&self, run: &mut StepRun<'_>, context: &mut Context<'_>) -> Result<(), Stop> {
        wait_for(run, self, context).await
    }

    fn target(&self) -> Option<&Target> {
        match &self.until {
            Condition::Label { target, .. } | Condition::Equals { target, .. } | Condition::Amount { target, .. } => {
                Some(target)
            }
            Condition::Text { .. } => None,
        }
    }

    fn target_mut(&mut self) -> Option<&mut Target> {
        match &mut self.until {
            Condition::Label { target, .. } | Condition::Equals { target, .. } | Condition::Amount { target, .. } => {
                Some(target)
            }
            Condition::Text { .. } => None,
        }
    }

    fn want(&self) -> Want {
        if let Condition::Label { .. } = self.until { Want::Any } else { Want::Read }
    }

    fn texts_mut(&mut self) -> Vec<&mut String> {
        let mut texts: Vec<_> = self.fail_on.iter_mut().collect();
        match &mut self.until {
            Condition::Text { text, .. } | Condition::Equals { value: text, .. } => texts.push(text),
            Condition::Amount { bounds, .. } => texts.extend(bounds.texts_mut()),
            Condition::Label { .. } => {}
        }
        texts.extend(self.activity.iter_mut().flat_map(Activity::texts_mut));
        texts
    }

    fn numbers_mut(&mut self) -> Vec<&mut String> {
        if let Condition::Amount { bounds, .. } = &mut self.until { bounds.texts_mut() } else { Vec::new() }
    }

    fn value(&self) -> Option<(&String, ValueUse)> {
        if let Condition::Equals { value, .. } = &self.until { Some((value, ValueUse::ExpectedWhole)) } else { None }
    }

    fn value_mut(&mut self) -> Option<&mut String> {
        if let Condition::Equals { value, .. } = &mut self.until { Some(value) } else { None }
    }

    fn expected(&self) -> Option<String> {
        Some(match &self.until {
            Condition::Text { text, state } => shown_in_words(text, *state == Visibility::Visible),
            Condition::Label { target, state } => shown_in_words(&target.label, *state == Visibility::Visible),
            Condition::Equals { value, .. } => words::as_value(value),
            Condition::Amount { bounds, .. } => capitalised(&bounds.in_words()),
        })
    }

    fn subject(&self) -> Option<String> {
        match &self.until {
            Condition::Text { text, .. } => Some(text.clone()),
            _ => self.target().map(|target| target.label.clone()),
        }
    }
}
