//! `close_window`: closes the pop-up.

use super::switch_window::settle_and_judge;
use super::{Context, Keyword, Spec, StepRun};
use crate::page::Stop;
use crate::syntax::Problem;
use crate::syntax::fields::Fields;
use crate::syntax::key::Key;
use crate::syntax::spelling::Keys;

const EXAMPLE: &str = r#"
- action: close_window
"#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CloseWindow;

impl Keyword for CloseWindow {
    fn spec() -> Spec {
        Spec {
            name: "close_window",
            help: "Closes the pop-up.",
            keys: vec![Key::remark("to", "Ignored.")],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(_: Fields) -> Result<Self, Problem> {
        Ok(Self)
    }

    fn write(&self, keys: Keys) -> Keys {
        keys
    }

    fn sentence(&self) -> String {
        "Close the window".into()
    }

    async fn run(&self, run: &mut StepRun<'_>, _: &mut Context<'_>) -> Result<(), Stop> {
        run.page.require_no_box()?;
        run.page.close_popup().await?;
        settle_and_judge(run).await
    }
}
