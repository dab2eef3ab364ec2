//! `press_key`: presses a key, in a named control or wherever the keyboard is.

use serde_json::json;

use super::{Context, Keyword, Spec, StepRun};
use crate::browser::Chord;
use crate::journal::FailureKind;
use crate::page::{Cause, Stop, Want, bridge};
use crate::syntax::fields::Fields;
use crate::syntax::key::Key;
use crate::syntax::spelling::Keys;
use crate::syntax::target::{hints_key, label_key};
use crate::syntax::{Problem, Target};

const EXAMPLE: &str = r#"
- action: press_key           # times: 3 repeats it
  key: "Tab"
"#;

const MAX_TIMES: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PressKey {
    pub key: String,
    pub target: Option<Target>,
    pub times: u32,
}

impl Keyword for PressKey {
    fn spec() -> Spec {
        Spec {
            name: "press_key",
            synonyms: &["press"],
            help: "Presses a key.",
            keys: vec![
                Key::text("key", "Such as Tab, ArrowDown or Control+A.").with_rule("minLength", json!(1)).required(),
                label_key(),
                hints_key(),
                Key::number("times", "How often.", 1..=MAX_TIMES),
            ],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(fields: Fields) -> Result<Self, Problem> {
        let key = fields.text("key")?.filter(|key| !key.is_empty()).ok_or_else(|| fields.missing("key"))?;
        // One that holds a `{{name}}` is checked with the values.
        if !key.contains("{{") {
            Chord::parse(&key).map_err(|why| Problem::at(fields.get("key").map(|value| value.position), why))?;
        }
        let target = fields.has("label").then(|| Target::read(fields)).transpose()?;
        Ok(Self { key, target, times: fields.number("times", 1..=MAX_TIMES)?.unwrap_or(1) })
    }

    fn write(&self, keys: Keys) -> Keys {
        keys.text("key", &self.key).word("times", (self.times != 1).then_some(self.times))
    }

    fn sentence(&self) -> String {
        let Self { key, target, times } = self;
        let times = if *times == 1 { String::new() } else { format!(" {times} times") };
        let place = target.as_ref().map(|target| format!(" in {}", target.in_words())).unwrap_or_default();
        format!("Press {key}{times}{place}")
    }

    async fn run(&self, run: &mut StepRun<'_>, _: &mut Context<'_>) -> Result<(), Stop> {
        press_key(run, &self.key, self.target.as_ref(), self.times).await
    }

    fn target(&self) -> Option<&Target> {
        self.target.as_ref()
    }

    fn target_mut(&mut self) -> Option<&mut Target> {
        self.target.as_mut()
    }

    fn want(&self) -> Want {
        Want::Key
    }

    fn texts_mut(&mut self) -> Vec<&mut String> {
        vec![&mut self.key]
    }

    fn subject(&self) -> Option<String> {
        Some(self.target.as_ref().map_or(&self.key, |target| &target.label).clone())
    }

    fn pressed(&self) -> Option<String> {
        Some(self.key.clone()).filter(|key| key != "Tab")
    }
}

async fn press_key(run: &mut StepRun<'_>, key: &str, target: Option<&Target>, times: u32) -> Result<(), Stop> {
    run.facts.value_used = Some(key.to_owned());
    let chord = Chord::parse(key).map_err(|why| Stop::new(FailureKind::Invalid, why.to_string()))?;
    let mut control = None;
    if let Some(target) = target {
        let mut search = run.search_for(target);
        let field = control.insert(run.reach(&mut search).await?.0);
        run.begin_action().await?;
        let has_keyboard = async || field.call(bridge::is_keyboard_in()).await;
        if !has_keyboard().await? && field.call(bridge::focus_control()).await? {
            run.settle(Cause::Focus).await?;
        }
        if !has_keyboard().await? {
            let message = format!("{} does not take the keyboard.", search.query);
            return Err(Stop::repairable(FailureKind::NotActionable, message));
        }
    } else {
        run.page.ready(&mut run.timer).await?;
        run.page.require_no_box()?;
        run.begin_action().await?;
    }
    for press in 0..times {
        if press > 0 {
            run.settle(Cause::Focus).await?;
        }
        let frame = match &control {
            Some(control) if press == 0 => control.frame.clone(),
            _ => run.page.frame_with_keyboard().await?,
        };
        frame.press(&chord).await?;
    }
    run.conclude(control.as_ref()).await
}
