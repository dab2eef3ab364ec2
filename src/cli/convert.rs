//! `convert`: writes blueprints, profiles and a report from a legacy export.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{CannotStart, Exit, Global};
use crate::legacy;
use crate::workspace::text::{self, Encoding, Text};
use crate::workspace::{Settings, Workspace};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A folder of .feature and .csv files, or one .feature file [default: the workspace's legacy-exports/]
    exports: Option<PathBuf>,
    /// The folder that gets blueprints/, data/ and reports/ [default: the workspace]
    out: Option<PathBuf>,
    /// Replace files that are there already
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(global: &Global, args: Args) -> Result<Exit, CannotStart> {
    let workspace = args.out.map_or_else(|| global.find_workspace(), |out| Ok(Workspace::at(out)))?;
    let reports = Settings::load(&workspace)?.reports_dir;
    let place = args.exports.unwrap_or_else(|| workspace.legacy_exports_dir());
    let help = "help: put each suite's .feature and .csv files there, or name their folder";
    let suites = legacy::read_exports(&place).map_err(|cause| format!("{}: {cause}\n{help}", place.display()))?;
    if suites.is_empty() {
        return Err(format!("there is no .feature file in {}\n{help}", place.display()).into());
    }
    let (mut exports, mut unread) = (Vec::new(), Vec::new());
    for suite in suites {
        match suite {
            Ok(export) => exports.push(export),
            Err(problem) => unread.push(problem),
        }
    }
    let conversion = legacy::convert(&exports);
    let (mut lines, mut kept) = (String::new(), Vec::new());
    for file in &conversion.files {
        let is_saved = save(&workspace.root().join(&file.path), &file.content, args.force)?;
        kept.extend((!is_saved).then_some(file.path.as_str()));
        let steps = file.steps.map(|steps| super::check::counted(steps, "step")).unwrap_or_default();
        lines += &format!("{:<5}  {steps:>9}  {}\n", if is_saved { "wrote" } else { "kept" }, file.path);
    }
    let report = legacy::report(&conversion, &unread, &kept);
    let mut path = reports.join("conversion-report.md");
    for number in 2.. {
        if save(&path, &report, args.force)? {
            break;
        }
        path = reports.join(format!("conversion-report-{number}.md"));
    }
    lines += &format!("{}\nRead {}, then run `clockwork-tui check`.\n", conversion.summary(), workspace.shown(&path));
    finish(&lines, kept.len());
    exports.iter().flat_map(|export| &export.warnings).for_each(|warning| eprintln!("warning: {warning}"));
    unread.iter().for_each(|problem| eprintln!("error: {problem}"));
    Ok(if unread.is_empty() { Exit::Passed } else { Exit::Failed })
}

/// Whether the file now holds `content`. One that holds something else is replaced only by force.
pub(super) fn save(path: &Path, content: &str, force: bool) -> Result<bool, CannotStart> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let saved = folder.and_then(|()| match text::create(path, content) {
        Err(cause) if cause.kind() == ErrorKind::AlreadyExists && force => {
            text::replace(path, &Text { content: content.to_owned(), encoding: Encoding::Utf8 }).map(|()| true)
        }
        Err(cause) if cause.kind() == ErrorKind::AlreadyExists => Ok(fs::read(path)? == content.as_bytes()),
        created => created.map(|()| true),
    });
    saved.map_err(|cause| format!("cannot write {}: {cause}", path.display()).into())
}

/// Prints the results, and says how to replace the files that were kept.
pub(super) fn finish(results: &str, kept: usize) {
    // The files are written, whether or not anyone still reads.
    io::Write::write_all(&mut io::stdout(), results.as_bytes()).ok();
    if kept > 0 {
        eprintln!(
            "warning: kept {} with other content\nhelp: to overwrite, add --force",
            super::check::counted(kept, "file")
        );
    }
}
