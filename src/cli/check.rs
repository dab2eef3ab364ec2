//! `check`: loads blueprints and their data, without a browser.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use unicode_width::UnicodeWidthStr;

use super::set_values::{SetValues, require_used};
use super::{CannotStart, Exit, Global};
use crate::blueprint::{Entry, Scenario, Suite};
use crate::changes::uses::{self, Use};
use crate::keywords::Action;
use crate::syntax::problem::{nearest, printable};
use crate::syntax::{Position, Problem};
use crate::workspace::{Settings, Workspace};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A blueprint's path, or its name in blueprints/ [default: all of them]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print this scenario's steps as they will run, with its fragments and lines unrolled
    #[arg(long, value_name = "NAME", conflicts_with = "files")]
    steps: Option<String>,
    #[command(flatten)]
    set: SetValues,
}

pub(crate) fn run(global: &Global, args: Args) -> Result<Exit, CannotStart> {
    let workspace = global.find_workspace()?;
    let (settings, misspelt) = Settings::load_to_check(&workspace)?;
    misspelt.iter().for_each(|error| eprintln!("error: {error}"));
    let settings = Settings { set_values: args.set.values(), ..settings };
    let entries = chosen(&workspace, &settings, &args.files)?;
    require_used(&settings.set_values, &entries)?;
    if let Some(name) = &args.steps {
        return steps_of(&entries, name).map(|exit| if misspelt.is_some() { Exit::Failed } else { exit });
    }
    if entries.is_empty() {
        let folder = workspace.blueprints_dir();
        let help = "help: record one with `clockwork-tui record NAME`, or copy templates/blueprint-template.yaml there";
        return Err(format!("there is no blueprint in {}\n{help}", folder.display()).into());
    }
    // A reader that has gone, as after `| head`, changes no verdict.
    print(&entries, misspelt.is_some()).ok();
    Ok(if misspelt.is_none() && entries.iter().all(|entry| entry.error.is_none()) {
        Exit::Passed
    } else {
        Exit::Failed
    })
}

/// The whole suite is loaded either way, because a blueprint may need others.
fn chosen(workspace: &Workspace, settings: &Settings, files: &[PathBuf]) -> Result<Vec<Entry>, CannotStart> {
    if files.is_empty() {
        return Ok(Suite::load(workspace, settings).entries);
    }
    let wanted = files.iter().map(|file| located(workspace, file)).collect::<Result<Vec<_>, _>>()?;
    let mut entries = Suite::load_with(workspace, settings, &wanted).entries;
    let wanted: HashSet<_> = wanted.iter().filter_map(|path| path.canonicalize().ok()).collect();
    entries.retain(|entry| entry.path.canonicalize().is_ok_and(|path| wanted.contains(&path)));
    Ok(entries)
}

fn located(workspace: &Workspace, file: &Path) -> Result<PathBuf, CannotStart> {
    let inside = workspace.blueprints_dir().join(file);
    let places = [file.to_owned(), workspace.root().join(file), inside.with_extension("yaml"), inside];
    let found = places.into_iter().find(|path| path.is_file()).and_then(|path| std::path::absolute(path).ok());
    found.ok_or_else(|| {
        format!("there is no file {}\nhelp: with no FILE, every blueprint is checked", file.display()).into()
    })
}

fn print(entries: &[Entry], has_misspelt_setting: bool) -> io::Result<()> {
    let (mut results, mut diagnostics) = (io::stdout().lock(), io::stderr().lock());
    let width = entries.iter().map(|entry| entry.name.width()).max().unwrap_or_default().min(60);
    let mut said = HashSet::new();
    for entry in entries {
        let verdict = if entry.error.is_some() { "invalid" } else { "ok" };
        let steps = entry.blueprint().map(|blueprint| counted(blueprint.steps.len(), "step")).unwrap_or_default();
        let padding = " ".repeat(width.saturating_sub(entry.name.width()));
        writeln!(results, "{verdict:<7}  {}{padding}  {steps:>9}  {}", entry.name, entry.file)?;
        let warnings =
            entry.warnings.iter().cloned().chain(unchecked_ending(entry)).map(|warning| format!("warning: {warning}"));
        // A mistake in a profile is told once, however many blueprints use it.
        for message in warnings.chain(entry.error.iter().map(|error| format!("error: {error}"))) {
            if said.insert(message.clone()) {
                writeln!(diagnostics, "{message}")?;
            }
        }
    }
    let invalid = entries.iter().filter(|entry| entry.error.is_some()).count();
    let verdict = match (invalid, has_misspelt_setting) {
        (0, false) => "no mistakes".to_owned(),
        (_, false) => format!("{invalid} invalid"),
        (_, true) => format!("{invalid} invalid, and a misspelt setting"),
    };
    let files = entries.iter().map(|entry| &entry.path).collect::<HashSet<_>>().len();
    let scenarios =
        if files == entries.len() { String::new() } else { format!(", {}", counted(entries.len(), "scenario")) };
    writeln!(results, "{}{scenarios}, {verdict}", counted(files, "blueprint"))
}

/// A blueprint's name stands for its first row.
fn steps_of(entries: &[Entry], name: &str) -> Result<Exit, CannotStart> {
    let is_its_file = |entry: &&Entry| entry.file == name || entry.path.file_stem().is_some_and(|stem| stem == name);
    let named = entries.iter().find(|entry| entry.name == name || entry.blueprint_of_row() == Some(name));
    let entry = named.or_else(|| entries.iter().find(is_its_file)).ok_or_else(|| {
        let meant = nearest(name, entries.iter().map(|entry| entry.blueprint_of_row().unwrap_or(&entry.name)));
        let help =
            meant.map_or("`clockwork-tui check` lists them".to_owned(), |meant| format!("did you mean `{meant}`?"));
        format!("there is no scenario `{name}`\nhelp: {help}")
    })?;
    if let Some(scenario) = &entry.scenario {
        print_steps(entry, scenario).ok();
    }
    entry.error.iter().for_each(|error| eprintln!("error: {error}"));
    Ok(if entry.error.is_none() { Exit::Passed } else { Exit::Failed })
}

fn print_steps(entry: &Entry, scenario: &Scenario) -> io::Result<()> {
    let (mut out, variables, steps) = (io::stdout().lock(), scenario.variables("{{scope}}"), entry.steps());
    let row = scenario.data.row.as_ref().map(|row| format!(", with {}", row.place())).unwrap_or_default();
    writeln!(out, "{}: {}{}", entry.name, counted(steps.len(), "step"), printable(&row))?;
    let width = steps.iter().map(|step| step.written_at().width()).max().unwrap_or_default();
    for (number, step) in (1..).zip(steps) {
        let (place, sentence) = (step.written_at(), variables.with_known_values(step).sentence());
        let padding = " ".repeat(width - place.width());
        writeln!(out, "{number:>4}  {}{padding}  {}", printable(&place), printable(&sentence))?;
    }
    Ok(())
}

/// A scenario that ends by acting passes whatever the application makes of it.
fn unchecked_ending(entry: &Entry) -> Option<Problem> {
    let is_tidying = |each: &Use| matches!(each.step.action, Action::CloseWindow(_) | Action::SwitchWindow(_));
    let last = uses::steps_of(entry).filter(|each| !is_tidying(each)).last()?;
    let is_checked = last.step.checks_something() || matches!(last.step.action, Action::ByHand(_));
    let (file, _, line) = Some(last.place()).filter(|_| !is_checked)?;
    let problem = Problem::at(Position { line, column: 1 }, "nothing checks what the last step does");
    Some(problem.help("end with a `verify` of something that this step brings about").in_file(file))
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
