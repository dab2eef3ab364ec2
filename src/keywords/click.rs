//! `click`: presses a control, or a button of the browser's own box.

use std::time::{Duration, Instant};

use super::{Context, Keyword, Spec, StepRun, has_target};
use crate::journal::FailureKind;
use crate::page::bridge::Obstacle;
use crate::page::{Aim, Cause, Control, Search, Stop, keep_looking, unless_gone};
use crate::syntax::fields::Fields;
use crate::syntax::key::Key;
use crate::syntax::spelling::Keys;
use crate::syntax::target::{hints_key, label_key};
use crate::syntax::{Problem, Target};

/// A person's two clicks are about this far apart, and pages count on that time to answer the first.
const SHORTEST_DOUBLE_CLICK: Duration = Duration::from_millis(100);
/// A page that times the clicks itself takes a longer gap for two single clicks.
const LONGEST_DOUBLE_CLICK: Duration = Duration::from_millis(200);

const EXAMPLE: &str = r#"
- action: click               # double: true for a double click
  label: "Create"
  note: Shown beside this step in the evidence.

- action: click
  label: "Submit"
  expect_error: "is required" # passes only if the application refuses
"#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Click {
    pub target: Target,
    pub double: bool,
}

impl Keyword for Click {
    fn spec() -> Spec {
        Spec {
            name: "click",
            help: "Clicks what shows the label.",
            keys: vec![label_key().required(), hints_key(), Key::switch("double", "A double click.")],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(fields: Fields) -> Result<Self, Problem> {
        Ok(Self { target: Target::read(fields)?, double: fields.flag("double")? })
    }

    fn write(&self, keys: Keys) -> Keys {
        keys.flag("double", self.double)
    }

    fn sentence(&self) -> String {
        let Self { target, double } = self;
        format!("{} {}", if *double { "Double-click" } else { "Click" }, target.in_words())
    }

    async fn run(&self, run: &mut StepRun<'_>, _: &mut Context<'_>) -> Result<(), Stop> {
        click(run, &self.target, self.double).await
    }

    has_target!();

    fn pressed(&self) -> Option<String> {
        self.subject()
    }
}

async fn click(run: &mut StepRun<'_>, target: &Target, double: bool) -> Result<(), Stop> {
    let mut search = run.search_for(target);
    let pressed = run.reach_and_press(&mut search).await;
    // A box ends the search at once, whether it was open already or came meanwhile.
    let dialog = run.page.window().ok().and_then(|window| window.dialog()).filter(|_| run.facts.method.is_none());
    match (pressed, dialog.and_then(|dialog| dialog.is_accepted_by(&target.label))) {
        (Err(_), Some(accept)) => answer_box(run, accept).await,
        (Ok(control), _) if double => click_again(run, control, &mut search).await,
        (pressed, _) => run.conclude(Some(&pressed?)).await,
    }
}

/// The second click of a double one. The page may have moved or redrawn the control in answer to the first.
async fn click_again(run: &mut StepRun<'_>, mut control: Control, search: &mut Search) -> Result<(), Stop> {
    let began = Instant::now();
    let rest = run.page.settle(&mut run.timer, Cause::Focus);
    if let Ok(rested) = tokio::time::timeout(LONGEST_DOUBLE_CLICK, rest).await {
        rested?;
    }
    tokio::time::sleep(SHORTEST_DOUBLE_CLICK.saturating_sub(began.elapsed())).await;
    keep_looking!(run.page, run.timer, |is_last| {
        if run.page.require_no_box().is_err() {
            break;
        }
        match unless_gone(control.aim(true).await)? {
            Some(Aim::At(aimed)) if aimed.click(2).await? => return run.conclude(Some(&control)).await,
            Some(Aim::Blocked(Obstacle::Gone)) => match unless_gone(run.page.look(search).await)?.flatten() {
                Some(redrawn) if redrawn.found.is_ambiguous == control.found.is_ambiguous => {
                    control = redrawn;
                    // At once, or the page would not take the two for a double click.
                    if !is_last {
                        continue;
                    }
                }
                _ => break,
            },
            Some(Aim::At(_) | Aim::Blocked(Obstacle::Moving)) => {}
            _ => break,
        }
        if is_last {
            let message = format!("{} was clicked once, and then kept moving.", search.query);
            return Err(Stop::new(FailureKind::NotActionable, message));
        }
    });
    run.remark("the first click took it away, so there was no second");
    run.conclude(Some(&control)).await
}

pub(super) async fn answer_box(run: &mut StepRun<'_>, accept: bool) -> Result<(), Stop> {
    let window = run.page.window()?;
    let said = window.dialog().map(|dialog| dialog.message).unwrap_or_default();
    run.remark(format!("answered the browser's box: {}", crate::page::quoted(&said)));
    crate::page::require_test_site(&window)?;
    run.begin_action().await?;
    window.answer_dialog(accept).await?;
    run.conclude(None).await?;
    Box::pin(run.confirm_after_box(accept)).await
}
