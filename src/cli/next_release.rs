//! The end of the demo: the practice application gets its next release, and one scenario finds what changed.

use std::time::Duration;

use super::{CannotStart, changes};
use crate::blueprint::Suite;
use crate::changes::{Comparison, Source};
use crate::demo::{self, Labels, PracticeApp};
use crate::plain::Printer;
use crate::supervisor::{self, Command, Ending, Event, Options};
use crate::workspace::{Settings, Workspace, desktop};

/// Both go through the page that the release changes. Only the first runs after it, and warns of the second.
const SCENARIOS: [&str; 2] = ["raise_a_requisition", "refuse_an_incomplete_requisition"];
/// The renamed button is waited for this long.
const PATIENCE: Duration = Duration::from_secs(2);

pub(crate) async fn show(
    application: &PracticeApp,
    workspace: &Workspace,
    settings: Settings,
    opens_page: bool,
) -> Result<(), CannotStart> {
    let printer = Printer::without_progress();
    printer.diagnostic("");
    printer.diagnostic(
        "To end with, the practice application gets its next release. Two examples run before it, and one after…",
    );
    demo::unpack_examples(workspace.root(), application.url(), Labels::Current)?;
    let suite = Suite::load(workspace, &settings);
    let reports = settings.reports_dir.join("next-release");
    let settings = Settings { headless: true, workers: SCENARIOS.len(), reports_dir: reports.clone(), ..settings };
    if run_quietly(workspace, settings.clone(), &SCENARIOS).await? == Ending::Interrupted {
        return Ok(());
    }
    application.install_next_release();
    if run_quietly(workspace, Settings { resolve_timeout: PATIENCE, ..settings }, &SCENARIOS[..1]).await?
        == Ending::Interrupted
    {
        return Ok(());
    }
    printer.diagnostic("This is what `clockwork-tui changes` then says:");
    printer.diagnostic("");
    let comparison = Comparison::of(&Source::Latest, &Source::Latest, &reports, workspace, &suite)?;
    let page = changes::show(&comparison, &reports)?;
    if opens_page && let Err(why) = desktop::open(&page.to_string_lossy()) {
        printer.diagnostic(&format!("The page did not open by itself: {why}"));
    }
    Ok(())
}

async fn run_quietly(workspace: &Workspace, settings: Settings, names: &[&str]) -> Result<Ending, CannotStart> {
    let (handle, mut events) = supervisor::start(workspace.clone(), settings, Options { shard: None });
    handle.send(Command::Enqueue(names.iter().map(|&name| name.to_owned()).collect()));
    super::run::forward_signals(handle.clone())?;
    while let Some(event) = events.recv().await {
        match event {
            Event::Drained => handle.send(Command::ShutDown),
            Event::Ended(Ending::Broken(why)) => return Err(why.into()),
            Event::Ended(ending) => return Ok(ending),
            _ => {}
        }
    }
    Err("the run ended by a fault of this program".into())
}
