//! `demo`: the examples, against the practice application, in a temporary workspace.

use super::dashboard::{Console, has_terminal};
use super::selection::Selection;
use super::{CannotStart, Exit, next_release, run};
use crate::demo::{self, Labels, PracticeApp};
use crate::journal::journals_in;
use crate::plain::Printer;
use crate::supervisor::Files;
use crate::workspace::{Settings, Workspace, desktop};

const GREETING: &str = "Press a to run the examples in three browsers. Three share a label that has gone stale: they \
                        will pause, and one repair mends them all.";

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Run every example at once
    #[arg(long)]
    start: bool,
}

pub(super) async fn run(args: Args, start: bool) -> Result<Exit, CannotStart> {
    open(None, start || args.start).await
}

/// `console` is the terminal, if it has been taken over already.
pub(super) async fn open(console: Option<Console>, start: bool) -> Result<Exit, CannotStart> {
    let application = PracticeApp::start(demo::Options::default())?;
    let folder = tempfile::Builder::new().prefix("clockwork-demo-").tempdir()?;
    let lacks = [(has_terminal(), "terminal"), (desktop::has_display(), "display")].into_iter().find(|(has, _)| !has);
    let labels = if lacks.is_none() { Labels::OneStale } else { Labels::Current };
    demo::unpack_examples(folder.path(), application.url(), labels)?;
    let workspace = Workspace::at(folder.path());
    let settings = Settings::load_with(&workspace, &choice_of_browser)?;
    let reports = settings.reports_dir.clone();

    let for_the_ending = (workspace.clone(), settings.clone());
    let exit = match lacks {
        None => {
            let console = console.map_or_else(Console::take, Ok)?;
            console.show(Files::new(workspace, settings, choice_of_browser), start, Some(GREETING.to_owned())).await
        }
        Some((_, lacked)) => {
            drop(console);
            Printer::without_progress().diagnostic(&format!(
                "There is no {lacked}, so the examples run hidden, and none pauses for a repair."
            ));
            run::run_plainly(workspace, Settings { headless: true, ..settings }, &Selection::default()).await
        }
    };
    if matches!(exit, Ok(Exit::Passed | Exit::Failed)) && !journals_in(&reports).is_empty() {
        let (workspace, settings) = for_the_ending;
        if let Err(why) = Box::pin(next_release::show(&application, &workspace, settings, lacks.is_none())).await {
            Printer::without_progress().diagnostic(&format!("The next release could not be shown: {why}"));
        }
    }
    // The reports' paths have just been printed, so they stay. The rest of the copy goes.
    if !journals_in(&reports).is_empty() {
        let folder = folder.keep();
        for path in std::fs::read_dir(folder)?.flatten().map(|entry| entry.path()).filter(|path| *path != reports) {
            if path.is_dir() { std::fs::remove_dir_all(path)? } else { std::fs::remove_file(path)? }
        }
        Printer::without_progress().diagnostic("Next, `clockwork-tui init` creates a workspace of your own.");
    }
    exit
}

/// All that the demo takes from the environment. An ORACLE_BASE_URL there must not lead the examples to a real system.
fn choice_of_browser(key: &str) -> Option<String> {
    let is_taken = ["BROWSER_EXECUTABLE", "BROWSER_CHANNEL", "BROWSER_AUTODETECT"].contains(&key);
    std::env::var(key).ok().filter(|_| is_taken)
}
