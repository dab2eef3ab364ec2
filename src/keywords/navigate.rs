//! `navigate`: clicks along a menu path, or opens an address.

use serde_json::json;

use super::{Context, Keyword, Reached, Spec, StepRun};
use crate::journal::{FailureKind, words};
use crate::page::{Cause, Query, Stop, Want};
use crate::syntax::fields::Fields;
use crate::syntax::key::{self, Key};
use crate::syntax::spelling::Keys;
use crate::syntax::{Problem, Target};

const EXAMPLE: &str = r#"
- action: navigate            # or url: "/orders"
  path: ["Navigator", "Procurement", "Orders"]
"#;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Navigate {
    /// Never empty.
    Path(Vec<String>),
    Url(String),
}

impl Keyword for Navigate {
    fn spec() -> Spec {
        Spec {
            name: "navigate",
            synonyms: &["goto", "open"],
            help: "Clicks along a menu path, or opens an address.",
            keys: vec![
                Key::list("path", "The labels to click, in turn.")
                    .with_rule("type", json!("array"))
                    .with_rule("minItems", json!(1)),
                Key::words("url", "Absolute, or relative to ORACLE_BASE_URL."),
            ],
            rules: vec![key::one_of(&["path", "url"])],
            example: EXAMPLE,
            ..Spec::default()
        }
    }

    fn read(fields: Fields) -> Result<Self, Problem> {
        if fields.one_of(&["path", "url"])? == "url" {
            return Ok(Self::Url(fields.required("url")?));
        }
        if fields.get("path").is_none_or(|path| path.items().is_empty()) {
            let problem = Problem::at(fields.place("path"), "`path` must be a list of labels");
            return Err(problem.help("write `path: [\"Navigator\", \"Payables\"]`, or `url` for an address"));
        }
        fields.list("path").map(Self::Path)
    }

    fn write(&self, keys: Keys) -> Keys {
        match self {
            Self::Path(path) => keys.list("path", path),
            Self::Url(url) => keys.text("url", url),
        }
    }

    fn sentence(&self) -> String {
        match self {
            Self::Path(path) => format!("Go to {}", words::shortened_value(&path.join(" > "))),
            Self::Url(address) => format!("Open {}", words::shortened_value(address)),
        }
    }

    async fn run(&self, run: &mut StepRun<'_>, context: &mut Context<'_>) -> Result<(), Stop> {
        match self {
            Self::Path(path) => follow(run, path, context.continues_path).await,
            Self::Url(address) => open(run, address).await,
        }
    }

    fn texts_mut(&mut self) -> Vec<&mut String> {
        match self {
            Self::Path(path) => path.iter_mut().collect(),
            Self::Url(address) => vec![address],
        }
    }

    fn subject(&self) -> Option<String> {
        Some(match self {
            Self::Path(path) => path.join(" > "),
            Self::Url(address) => address.clone(),
        })
    }

    fn pressed(&self) -> Option<String> {
        if let Self::Path(path) = self { path.last().cloned() } else { None }
    }
}

async fn open(run: &mut StepRun<'_>, address: &str) -> Result<(), Stop> {
    let unreadable = |error| Stop::new(FailureKind::Invalid, format!("\"{address}\" is not an address: {error}."));
    let address = run.page.base_url.join(address.trim()).map_err(unreadable)?;
    run.page.open_address(&address, &mut run.timer).await?;
    arrive(run).await
}

/// The messages that a page opens with are no answer to an action.
pub(super) async fn arrive(run: &mut StepRun<'_>) -> Result<(), Stop> {
    match run.step.expect_error.is_empty() {
        true => run.require_no_error_page().await,
        false => run.judge_finally().await,
    }
}

async fn follow(run: &mut StepRun<'_>, path: &[String], is_continued: bool) -> Result<(), Stop> {
    let query_for = |part: usize| {
        let label = path.get(part)?;
        Some(Query {
            in_menu: part > 0 || is_continued,
            opens_menu: part + 1 < path.len(),
            ..Query::new(&Target::new(label), Want::Press)
        })
    };
    for (part, query) in (0..).map_while(query_for).enumerate() {
        run.facts.reached = Reached::Part(part);
        run.timer.restart(run.page.settings.resolve_timeout);
        let mut search = run.page.search(query);
        let reached = run.reach(&mut search).await?;
        let Some(next) = query_for(part + 1) else {
            let control = run.press(&mut search, reached).await?;
            return run.conclude(Some(&control)).await;
        };
        let is_open = Box::pin(run.page.enter_group(&reached.0, &search.query.label, &next)).await?;
        if !is_open {
            run.press(&mut search, reached).await?;
            run.settle(Cause::Action).await?;
            run.judge().await?;
        }
    }
    Ok(())
}
