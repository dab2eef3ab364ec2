//! `extract`: lists the runs of steps that several blueprints share, and turns one into a fragment.

use std::io::{self, Write};

use super::check::counted;
use super::{CannotStart, Exit, Global};
use crate::blueprint::Suite;
use crate::blueprint::extract::{self, SharedRun};
use crate::syntax::Variables;
use crate::syntax::problem::printable;
use crate::workspace::Settings;

const MOST_LISTED: usize = 20;
const MOST_STEPS_SHOWN: usize = 8;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A number from the list that `extract` prints by itself
    #[arg(value_name = "N", requires = "name")]
    number: Option<usize>,
    /// The name of the new fragment
    #[arg(value_name = "NAME")]
    name: Option<String>,
}

pub(crate) fn run(global: &Global, args: Args) -> Result<Exit, CannotStart> {
    let workspace = global.find_workspace()?;
    let settings = Settings::load(&workspace)?;
    let suite = Suite::load(&workspace, &settings);
    let runs = extract::shared_runs(&suite);
    let (Some(number), Some(name)) = (args.number, args.name) else {
        // A reader that has gone, as after `| head`, is no failure.
        list(&runs).ok();
        return Ok(Exit::Passed);
    };
    let run = number.checked_sub(1).and_then(|at| runs.get(at));
    let run =
        run.ok_or_else(|| format!("there is no number {number} in the list\nhelp: `clockwork-tui extract` prints it"))?;
    let changed = extract::make_fragment(&workspace, &settings, &suite, run, &name)?;
    println!(
        "Wrote {}, with {}. Each of these now uses it, and runs the same steps as before:",
        changed[0],
        counted(run.steps.len(), "step")
    );
    changed[1..].iter().for_each(|file| println!("  {}", printable(file)));
    Ok(Exit::Passed)
}

fn list(runs: &[SharedRun]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if runs.is_empty() {
        return writeln!(out, "No two blueprints share three or more steps in a row.");
    }
    for (number, run) in (1..).zip(runs).take(MOST_LISTED) {
        writeln!(out, "{number}. {}, in {}", counted(run.steps.len(), "step"), counted(run.users.len(), "blueprint"))?;
        for step in run.steps.iter().take(MOST_STEPS_SHOWN) {
            writeln!(out, "     {}", printable(&Variables::default().as_known(step).sentence()))?;
        }
        if run.steps.len() > MOST_STEPS_SHOWN {
            writeln!(out, "     and {} more", run.steps.len() - MOST_STEPS_SHOWN)?;
        }
        let places = run
            .users
            .iter()
            .flat_map(|(file, starts)| starts.iter().map(|at| format!("{}:{}", file.shown, file.steps[*at].line)));
        writeln!(out, "   at {}\n", places.collect::<Vec<_>>().join(", "))?;
    }
    if runs.len() > MOST_LISTED {
        writeln!(out, "{} more would save fewer steps.", runs.len() - MOST_LISTED)?;
    }
    writeln!(out, "`clockwork-tui extract 1 NAME` turns the first into fragments/NAME.yaml.")
}
