//! `run`: the chosen scenarios, as plain lines. Also how any view's run is closed.

use std::path::{Path, PathBuf};

use super::selection::Selection;
use super::set_values::SetValues;
pub(super) use super::signals::forward_signals;
use super::{CannotStart, Exit, Global};
use crate::blueprint::Suite;
use crate::plain::{self, Printer};
use crate::supervisor::{self, Command, Ending, Event, Live, Options};
use crate::workspace::{MAX_WORKERS, Settings, Workspace};

#[derive(Debug, Default, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    set: SetValues,
    /// How many browsers at once [default: WORKERS]
    #[arg(long, value_name = "N", value_parser = clap::builder::RangedU64ValueParser::<usize>::from(1..=MAX_WORKERS as u64))]
    workers: Option<usize>,
    /// Hide the browser. Nothing pauses, and nobody can sign in
    #[arg(long)]
    headless: bool,
    /// Fail a step that cannot go on, instead of pausing for a repair
    #[arg(long)]
    no_assist: bool,
    /// Rest after each step, so that you can follow
    #[arg(long)]
    slow: bool,
}

pub(super) async fn run(global: &Global, args: Args) -> Result<Exit, CannotStart> {
    let (workspace, mut settings) = global.open()?;
    settings.workers = args.workers.unwrap_or(settings.workers);
    settings.headless |= args.headless;
    settings.assist &= !args.no_assist;
    settings.set_values = args.set.values();
    settings.slow |= args.slow;
    run_plainly(workspace, settings, &args.selection).await
}

pub(super) async fn run_plainly(
    workspace: Workspace,
    settings: Settings,
    selection: &Selection,
) -> Result<Exit, CannotStart> {
    settings.guarded_base_url()?;
    let (scenarios, warnings) = selection.choose(Suite::load(&workspace, &settings), &settings)?;
    let mut printer = Printer::new(scenarios.len());
    if let (true, Some(shard)) = (scenarios.is_empty(), selection.shard) {
        printer.result(&format!("No scenario falls in shard {shard}."));
        return Ok(Exit::Passed);
    }
    printer.diagnostic(&format!("Browser: {}", supervisor::ready_to_run(&workspace, &settings)?));
    warnings.iter().for_each(|warning| printer.diagnostic(&format!("warning: {warning}")));

    let (handle, mut events) = supervisor::start(workspace, settings, Options { shard: selection.shard });
    handle.send(Command::Enqueue(scenarios));
    forward_signals(handle.clone())?;
    let mut live = Live::default();
    while live.ending.is_none() {
        let event = events
            .recv()
            .await
            .unwrap_or_else(|| Event::Ended(Ending::Broken("the run ended by a fault of this program".into())));
        live.apply(&event);
        printer.show(&event, &live);
        if event == Event::Drained {
            handle.send(Command::ShutDown);
        }
    }
    if live.journal.is_some() {
        printer.result("");
        plain::results(&live).iter().for_each(|line| printer.result(line));
        printer.result("");
    }
    close(&live, &mut printer)
}

/// Writes the reports, prints the totals and the reports' paths, and gives the exit status.
pub(super) fn close(live: &Live, printer: &mut Printer) -> Result<Exit, CannotStart> {
    if let Some(journal) = &live.journal {
        printer.result(&plain::totals(live));
        if live.totals() != live.run.totals() {
            printer.result("That counts each scenario's latest run. The last run's files are below, and the others' are beside them.");
        }
        let written = write_reports(journal).unwrap_or_else(|error| {
            printer.diagnostic(&format!(
                "The reports were not written: {error}\nhelp: `clockwork-tui report` tries again"
            ));
            Vec::new()
        });
        written.iter().chain([journal]).for_each(|path| printer.result(&format!("  {}", path.display())));
    }
    exit_code(live)
}

/// The summary and the JUnit file.
pub(super) fn write_reports(journal: &Path) -> Result<Vec<PathBuf>, CannotStart> {
    Ok(crate::report::write_after_run(journal)?)
}

pub(super) fn exit_code(live: &Live) -> Result<Exit, CannotStart> {
    let totals = live.totals();
    match &live.ending {
        Some(Ending::Broken(why)) if live.journal.is_none() => Err(why.as_str().into()),
        Some(Ending::Broken(_)) => Ok(Exit::Failed),
        Some(Ending::Interrupted) => Ok(Exit::Interrupted),
        _ if live.browser_unavailable => {
            Err("no browser could be started\nhelp: `clockwork-tui doctor` looks for the cause".into())
        }
        _ if totals.passed == totals.all() => Ok(Exit::Passed),
        _ => Ok(Exit::Failed),
    }
}
