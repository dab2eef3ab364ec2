//! `try`: the workbench, in the terminal or driven by a script.

use std::io::{self, BufRead, Write};

use tokio::sync::mpsc;

use super::dashboard::has_terminal;
use super::set_values::SetValues;
use super::signals::interruption;
use super::{CannotStart, Exit, Global};
use crate::oracle::Oracle;
use crate::supervisor::ready_to_run;
use crate::supervisor::workbench::{Request, Workbench};
use crate::syntax::problem::printable;
use crate::tui::{self, Screen};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A scenario, or a new name to start an empty blueprint
    name: String,
    /// Stop after step N; 0 runs none [default: the last]
    #[arg(long, value_name = "N")]
    to: Option<usize>,
    /// Hide the browser, as for a script
    #[arg(long)]
    headless: bool,
    #[command(flatten)]
    set: SetValues,
}

pub(crate) async fn run(global: &Global, args: Args) -> Result<Exit, CannotStart> {
    let (workspace, mut settings) = global.open()?;
    settings.headless |= args.headless;
    settings.set_values = args.set.values();
    ready_to_run(&workspace, &settings)?;
    let (oracle, interrupted) = (Oracle::load(workspace.root())?, interruption()?);
    let mut bench = Workbench::open(workspace, settings, oracle, &args.name, args.to)?;
    let ended = match has_terminal() {
        true => interrupted.run_until_cancelled(in_the_terminal(&mut bench)).await,
        false => interrupted.run_until_cancelled(for_a_script(&mut bench)).await,
    };
    if let Some(problem) = bench.close().await {
        return Err(problem.into());
    }
    Ok(ended.transpose()?.map_or(Exit::Interrupted, |()| Exit::Passed))
}

async fn in_the_terminal(bench: &mut Workbench) -> io::Result<()> {
    tui::workbench::show(&mut Screen::take()?, bench).await
}

/// Standard output has one line of JSON for each line that was read, and nothing else.
async fn for_a_script(bench: &mut Workbench) -> io::Result<()> {
    let Some(opening) = bench.replies.recv().await else { return Ok(()) };
    eprintln!("{}", printable(&opening.message));
    let (read, mut lines) = mpsc::channel(1);
    // On a thread of its own, because a read of standard input cannot be given up.
    std::thread::spawn(move || io::stdin().lock().lines().try_for_each(|line| read.blocking_send(line)));
    while let Some(line) = lines.recv().await.transpose()? {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        drop(bench.requests.send(Request::Line(line.to_owned())));
        let Some(reply) = bench.replies.recv().await else { break };
        writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)?;
    }
    Ok(())
}
