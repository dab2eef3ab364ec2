//! `check`: loads blueprints and their data, without a browser.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use unicode_width::UnicodeWidthStr;

use super::{CannotStart, Exit, Global};
use crate::blueprint::{Entry, Suite};
use crate::workspace::{Settings, Workspace};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A blueprint's path, or its name in blueprints/ [default: all of them]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(global: &Global, args: Args) -> Result<Exit, CannotStart> {
    let workspace = global.find_workspace()?;
    Settings::load(&workspace)?;
    let entries = chosen(&workspace, &args.files)?;
    if entries.is_empty() {
        let folder = workspace.blueprints_dir();
        let help = "help: record one with `clockwork-tui record NAME`, or copy templates/blueprint-template.yaml there";
        return Err(format!("there is no blueprint in {}\n{help}", folder.display()).into());
    }
    // A reader that has gone, as after `| head`, changes no verdict.
    print(&entries).ok();
    Ok(if entries.iter().all(|entry| entry.error.is_none()) { Exit::Passed } else { Exit::Failed })
}

/// The whole suite is loaded either way, because a blueprint may need others.
fn chosen(workspace: &Workspace, files: &[PathBuf]) -> Result<Vec<Entry>, String> {
    if files.is_empty() {
        return Ok(Suite::load(workspace).entries);
    }
    let wanted = files.iter().map(|file| located(workspace, file)).collect::<Result<Vec<_>, _>>()?;
    let mut entries = Suite::load_with(workspace, &wanted).entries;
    let wanted: HashSet<_> = wanted.iter().filter_map(|path| path.canonicalize().ok()).collect();
    entries.retain(|entry| entry.path.canonicalize().is_ok_and(|path| wanted.contains(&path)));
    Ok(entries)
}

fn located(workspace: &Workspace, file: &Path) -> Result<PathBuf, String> {
    let inside = workspace.blueprints_dir().join(file);
    let places = [file.to_owned(), workspace.root().join(file), inside.with_extension("yaml"), inside];
    let found = places.into_iter().find(|path| path.is_file()).and_then(|path| std::path::absolute(path).ok());
    found.ok_or_else(|| format!("there is no file {}\nhelp: with no FILE, every blueprint is checked", file.display()))
}

fn print(entries: &[Entry]) -> io::Result<()> {
    let (mut results, mut diagnostics) = (io::stdout().lock(), io::stderr().lock());
    let width = entries.iter().map(|entry| entry.name.width()).max().unwrap_or_default().min(60);
    let mut said = HashSet::new();
    for entry in entries {
        let verdict = if entry.error.is_some() { "invalid" } else { "ok" };
        let steps = entry.blueprint().map(|blueprint| counted(blueprint.steps.len(), "step")).unwrap_or_default();
        let padding = " ".repeat(width.saturating_sub(entry.name.width()));
        writeln!(results, "{verdict:<7}  {}{padding}  {steps:>9}  {}", entry.name, entry.file)?;
        let warnings = entry.warnings.iter().map(|warning| format!("warning: {warning}"));
        // A mistake in a profile is told once, however many blueprints use it.
        for message in warnings.chain(entry.error.iter().map(|error| format!("error: {error}"))) {
            if said.insert(message.clone()) {
                writeln!(diagnostics, "{message}")?;
            }
        }
    }
    let invalid = entries.iter().filter(|entry| entry.error.is_some()).count();
    let verdict = if invalid == 0 { "no mistakes".to_owned() } else { format!("{invalid} invalid") };
    writeln!(results, "{}, {verdict}", counted(entries.len(), "blueprint"))
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
