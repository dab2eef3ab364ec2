//! `report`: every document, from one journal or several. `evidence` shares its arguments and its ending.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use chrono::NaiveDate;
use indicatif::{ProgressBar, ProgressStyle};

use super::{CannotStart, Exit, Global};
use crate::blueprint::Suite;
use crate::journal::journals_in;
use crate::plain::printable;
use crate::reason::Reason;
use crate::report::{Documents, Pack, ReportError};
use crate::workspace::{NoWorkspace, Settings, Workspace};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Journals, or folders of them. Of several, each scenario's latest attempt is taken [default: the latest journal]
    #[arg(value_name = "JOURNAL")]
    pub(super) journals: Vec<PathBuf>,
    /// Take every run from this day on (YYYY-MM-DD), and list the scenarios that none of them ran
    #[arg(long, value_name = "DATE", value_parser = day)]
    since: Option<NaiveDate>,
    /// Leave out the PDF, which needs a browser
    #[arg(long)]
    no_pdf: bool,
}

pub(crate) async fn run(global: &Global, args: Args) -> Result<Exit, CannotStart> {
    write(global, &args, Documents::all).await
}

/// Reads the journals, writes the chosen documents and the PDF, and lists the files that were written.
pub(super) async fn write(
    global: &Global,
    args: &Args,
    chosen: impl FnOnce(&mut Documents, &Settings) -> Result<(), ReportError>,
) -> Result<Exit, CannotStart> {
    let (workspace, settings) = match (global.find_workspace(), args.journals.last()) {
        (Err(NoWorkspace::NotFound), Some(journal)) => {
            // Journals that were sent to someone, or gathered by a CI job, need no workspace.
            let folder = if journal.is_dir() { journal } else { journal.parent().unwrap_or(journal) };
            let here = Settings::load(&Workspace::at("."))?;
            (None, Settings { reports_dir: folder.to_owned(), ..here })
        }
        _ => global.open().map(|(workspace, settings)| (Some(workspace), settings))?,
    };
    let pack = read(args, workspace.as_ref(), &settings)?;
    pack.caveats().iter().for_each(|caveat| eprintln!("note: {}", printable(caveat)));
    let headline = pack.headline();

    let style = ProgressStyle::with_template("{spinner} {msg} {wide_bar} {pos}/{len} {elapsed}")?;
    let progress = ProgressBar::no_length().with_style(style);
    progress.enable_steady_tick(Duration::from_millis(120));
    let mut documents = Documents::new(pack, &settings.reports_dir, progress.clone());
    let mut outcome = chosen(&mut documents, &settings);
    if outcome.is_ok() && !args.no_pdf {
        outcome = documents.print_evidence(&settings).await;
    }
    progress.finish_and_clear();

    for kept in documents.set_aside() {
        eprintln!("note: the earlier evidence is kept as {}", printable(&kept.to_string_lossy()));
    }
    let paths = documents.written().iter().map(|path| format!("  {}\n", printable(&path.to_string_lossy())));
    // The files stand whether or not anyone still reads this.
    write!(std::io::stdout(), "{headline}\n{}", paths.collect::<String>()).ok();
    outcome?;
    Ok(Exit::Passed)
}

fn read(args: &Args, workspace: Option<&Workspace>, settings: &Settings) -> Result<Pack, CannotStart> {
    let within = |path: &PathBuf| if path.is_dir() { journals_in(path) } else { vec![path.clone()] };
    let mut journals: Vec<_> = args.journals.iter().flat_map(within).collect();
    if let Some(empty) = args.journals.iter().find(|path| within(path).is_empty()) {
        return Err(format!("{} holds no journal\nhelp: their names are journal-<run>.jsonl", empty.display()).into());
    }
    if args.journals.is_empty() {
        journals = journals_in(&settings.reports_dir);
        if args.since.is_none() {
            journals.drain(..journals.len().saturating_sub(1));
        }
    }
    Ok(match args.since {
        Some(day) if !journals.is_empty() => Pack::since(
            day,
            &journals,
            &workspace.map(|workspace| Suite::load(workspace, settings)).unwrap_or_default(),
        ),
        _ => Pack::read(&journals),
    }?)
}

/// The year comes first, because 03/04/2026 is a different day in different countries.
fn day(text: &str) -> Result<NaiveDate, Reason> {
    let text = text.trim();
    let opens_with_year = text.bytes().take_while(u8::is_ascii_digit).count() >= 4;
    let mut readings = ["%Y-%m-%d", "%Y/%m/%d", "%Y%m%d"].into_iter().map(|form| NaiveDate::parse_from_str(text, form));
    readings
        .find_map(Result::ok)
        .filter(|_| opens_with_year)
        .ok_or_else(|| "give a day as YYYY-MM-DD, such as 2026-03-31".into())
}
