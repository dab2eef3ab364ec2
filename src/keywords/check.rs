//! `check`: leaves a checkbox, switch or radio button in a state.

use super::{Context, Keyword, Spec, StepRun, has_target};
use crate::journal::FailureKind;
use crate::page::keep_looking;
use crate::page::{Control, Kind, Reading, Search, Stop, Want};
use crate::syntax::fields::Fields;
use crate::syntax::key::Key;
use crate::syntax::spelling::Keys;
use crate::syntax::target::{hints_key, label_key};
use crate::syntax::{Problem, Target};

const EXAMPLE: &str = r#"
- action: check               # checked: false to untick
  label: "Urgent"
"#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub target: Target,
    pub checked: bool,
}

impl Keyword for Check {
    fn spec() -> Spec {
        Spec {
            name: "check",
            help: "Leaves a checkbox, switch or radio button in a state.",
            keys: vec![label_key().required(), hints_key(), Key::switch("checked", "false to untick.")],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(fields: Fields) -> Result<Self, Problem> {
        Ok(Self { target: Target::read(fields)?, checked: fields.switch("checked")?.unwrap_or(true) })
    }

    fn write(&self, keys: Keys) -> Keys {
        keys.word("checked", (!self.checked).then_some(false))
    }

    fn sentence(&self) -> String {
        let Self { target, checked } = self;
        format!("{} {}", if *checked { "Tick" } else { "Untick" }, target.in_words())
    }

    async fn run(&self, run: &mut StepRun<'_>, _: &mut Context<'_>) -> Result<(), Stop> {
        check(run, &self.target, self.checked).await
    }

    has_target!();

    fn want(&self) -> Want {
        Want::Toggle
    }
}

async fn check(run: &mut StepRun<'_>, target: &Target, checked: bool) -> Result<(), Stop> {
    run.facts.value_used = Some(checked.to_string());
    let mut search = run.search_for(target);
    let control = run.page.find(&mut search, &mut run.timer).await?;
    run.note_found(&control);
    let before = control.read().await?;
    if is_in_state(before.as_ref(), checked) && run.step.expect_error.is_empty() {
        run.remark(format!("it was {} already", in_words(checked)));
        run.note_read(&control).await;
        return Ok(());
    }
    if control.kind == Kind::RadioButton && !checked {
        let message = format!("{} is a radio button, which only choosing another one clears.", search.query);
        return Err(Stop::new(FailureKind::NotActionable, message));
    }
    let mut control = run.reach_and_press(&mut search).await?;
    // A box that is half ticked is two clicks from one of its states.
    if before.is_some_and(|before| before.is_mixed) {
        run.settle(crate::page::Cause::Action).await?;
        if is_in_state(control.read().await?.as_ref(), !checked) {
            control = run.reach_and_press(&mut search).await?;
        }
    }
    run.conclude(Some(&control)).await?;
    if run.is_beyond_confirming() {
        run.confirm_later(&search)
    } else {
        confirm_state(run, control, &mut search, checked).await
    }
}

async fn confirm_state(
    run: &mut StepRun<'_>,
    mut control: Control,
    search: &mut Search,
    checked: bool,
) -> Result<(), Stop> {
    run.timer.restart(run.page.settings.lov_confirm_timeout);
    keep_looking!(run.page, run.timer, |is_last| {
        let reading = run.read_again(&mut control, search, Control::read).await?;
        if is_in_state(Some(&reading), checked) {
            return Ok(());
        } else if is_last {
            let message = format!("{} was clicked, and is still not {}.", search.query, in_words(checked));
            return Err(Stop::check_failed(message));
        }
    })
}

pub(super) fn is_in_state(reading: Option<&Reading>, checked: bool) -> bool {
    reading.is_some_and(|reading| reading.is_checked == checked && !reading.is_mixed)
}

pub(super) fn in_words(checked: bool) -> &'static str {
    if checked { "checked" } else { "unchecked" }
}
