//! `refresh`: reloads the page.

use super::navigate::arrive;
use super::{Context, Keyword, Spec, StepRun};
use crate::page::Stop;
use crate::syntax::Problem;
use crate::syntax::fields::Fields;
use crate::syntax::spelling::Keys;

const EXAMPLE: &str = r#"
- action: refresh
"#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refresh;

impl Keyword for Refresh {
    fn spec() -> Spec {
        Spec { name: "refresh", synonyms: &["reload"], help: "Reloads the page.", example: EXAMPLE, ..Spec::default() }
    }

    fn read(_: Fields) -> Result<Self, Problem> {
        Ok(Self)
    }

    fn write(&self, keys: Keys) -> Keys {
        keys
    }

    fn sentence(&self) -> String {
        "Reload the page".into()
    }

    async fn run(&self, run: &mut StepRun<'_>, _: &mut Context<'_>) -> Result<(), Stop> {
        run.page.reload(&mut run.timer).await?;
        arrive(run).await
    }
}
