//! `switch_window`: follows a pop-up, or comes back to the main window.

use super::{Context, Keyword, Spec, StepRun};
use crate::page::{Cause, Stop};
use crate::syntax::Problem;
use crate::syntax::fields::Fields;
use crate::syntax::key::Key;
use crate::syntax::spelling::Keys;

const EXAMPLE: &str = r#"
- action: switch_window       # follows a pop-up; to: main comes back
  to: new
"#;

const WINDOWS: [(&str, Window); 2] = [("new", Window::New), ("main", Window::Main)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwitchWindow(pub Window);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Window {
    #[default]
    New,
    Main,
}

impl Window {
    fn name(self) -> &'static str {
        if self == Self::New { "new" } else { "main" }
    }
}

impl Keyword for SwitchWindow {
    fn spec() -> Spec {
        Spec {
            name: "switch_window",
            help: "Follows a pop-up, or comes back.",
            keys: vec![Key::choice("to", "Which window.", &WINDOWS)],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(fields: Fields) -> Result<Self, Problem> {
        Ok(Self(fields.choice("to", &WINDOWS)?.unwrap_or_default()))
    }

    fn write(&self, keys: Keys) -> Keys {
        keys.word("to", Some(self.0.name()))
    }

    fn sentence(&self) -> String {
        format!("Switch to the {} window", self.0.name())
    }

    async fn run(&self, run: &mut StepRun<'_>, _: &mut Context<'_>) -> Result<(), Stop> {
        run.page.require_no_box()?;
        match self.0 {
            Window::New => run.page.follow_popup(&mut run.timer).await?,
            Window::Main => run.page.enter(None),
        }
        settle_and_judge(run).await
    }
}

pub(super) async fn settle_and_judge(run: &mut StepRun<'_>) -> Result<(), Stop> {
    run.settle(Cause::Action).await?;
    run.judge_finally().await
}
