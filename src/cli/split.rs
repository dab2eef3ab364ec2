//! `split`: writes a `.feature` file for each suite in text copied from the legacy platform's page.

use std::path::PathBuf;

use super::convert::{finish, save};
use super::{CannotStart, Exit};
use crate::legacy::{self, MAX_EXPORT_BYTES};
use crate::workspace::text;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A text file with what you copied
    paste: PathBuf,
    /// The folder for the .feature files
    dir: PathBuf,
    /// Replace files that are there already
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(args: Args) -> Result<Exit, CannotStart> {
    let shown = args.paste.display();
    let paste = text::read(&args.paste, MAX_EXPORT_BYTES).map_err(|cause| format!("{shown}: {cause}"))?;
    let suites = legacy::split(&paste.content);
    if suites.is_empty() {
        let help = "help: copy the whole page, with the lines `File Name` and `Feature file Steps`";
        return Err(format!("{shown}: there is no suite in it\n{help}").into());
    }
    let (mut lines, mut kept, mut exit) = (String::new(), 0, Exit::Passed);
    for suite in suites {
        if suite.steps.is_empty() {
            eprintln!("error: {shown}: {} has no steps\nhelp: copy it again, once the page has loaded", suite.file);
            exit = Exit::Failed;
            continue;
        }
        let path = args.dir.join(&suite.file);
        let is_saved = save(&path, &suite.steps, args.force)?;
        kept += usize::from(!is_saved);
        lines += &format!("{:<5}  {}\n", if is_saved { "wrote" } else { "kept" }, path.display());
    }
    finish(&lines, kept);
    Ok(exit)
}
