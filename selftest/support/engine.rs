//! The engine in the test's own process, for tests that look inside it.

use std::path::Path;
use std::sync::Arc;

use clockwork_tui::testing::blueprint::Blueprint;
use clockwork_tui::testing::browser::Browser;
use clockwork_tui::testing::journal::Activity;
use clockwork_tui::testing::keywords::{self, Context, Outcome, Step, Watcher};
use clockwork_tui::testing::oracle::Oracle;
use clockwork_tui::testing::page::{Page, PageOptions, Showing, Stop};
use clockwork_tui::testing::reason::Reason;
use clockwork_tui::testing::syntax::Variables;
use clockwork_tui::testing::workspace::Settings;
use futures::future::BoxFuture;

/// A hidden browser, which ends with this value.
pub struct Engine(Browser);

impl Engine {
    pub async fn start() -> Self {
        Self(Browser::start_local(&Settings::default(), true).await.unwrap())
    }

    pub async fn open(&self, address: &str) -> Page {
        self.open_with(address, Settings::default()).await
    }

    pub async fn open_with(&self, address: &str, settings: Settings) -> Page {
        self.open_page(address, settings, Path::new(env!("CARGO_MANIFEST_DIR"))).await
    }

    /// With the `oracle.yaml` of that workspace.
    pub async fn open_in(&self, address: &str, workspace: &Path) -> Page {
        self.open_page(address, Settings::default(), workspace).await
    }

    pub async fn open_page(&self, address: &str, settings: Settings, workspace: &Path) -> Page {
        let options = PageOptions {
            settings: Arc::new(settings),
            oracle: Arc::new(Oracle::load(workspace).unwrap()),
            base_url: address.parse().unwrap(),
            session: None,
            title: String::new(),
            showing: Showing::InView,
        };
        let page = Page::open(&self.0, options).await.unwrap();
        page.goto(&page.base_url).await.unwrap();
        page
    }
}

/// A step written as a flow map without its braces.
pub fn step(flow: &str) -> Step {
    Blueprint::parse(&format!("scenario: a\nsteps: [{{ {flow} }}]")).unwrap().steps.remove(0)
}

pub async fn attempt(page: &Page, step: &Step, next: Option<&Step>, variables: &mut Variables) -> Outcome {
    let data_dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("selftest/gauntlet/files");
    let downloads = tempfile::tempdir().unwrap();
    let (data_dirs, downloads_dir, watcher) = (&[data_dir], downloads.path(), &Unwatched);
    let mut context = Context {
        page,
        variables,
        data_dirs,
        downloads_dir,
        watcher,
        is_by_hand: false,
        continues_path: false,
        found_ahead: None,
    };
    keywords::run(&mut context, step, next).await
}

pub async fn perform(page: &Page, steps: &[Step]) -> Result<(), Stop> {
    let mut variables = Variables::new(None, "scope");
    for (position, step) in steps.iter().enumerate() {
        attempt(page, step, steps.get(position + 1), &mut variables).await.result?;
    }
    Ok(())
}

struct Unwatched;

impl Watcher for Unwatched {
    fn sampled(&self, _: Activity) {}

    fn probe(&self) -> BoxFuture<'_, Result<String, Reason>> {
        Box::pin(async { Err("there is no fixture".into()) })
    }
}
