//! `init`: creates a workspace, or completes one.

use std::path::PathBuf;

use super::{CannotStart, Exit, Global};
use crate::workspace::Workspace;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Where to create it [default: the workspace that is here already, else ./clockwork-workspace]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

pub(crate) fn run(global: &Global, args: Args) -> Result<Exit, CannotStart> {
    let workspace = match args.folder {
        Some(folder) => Workspace::at(folder),
        None => global.find_workspace().unwrap_or_else(|none| Workspace::at(none.folder_to_create())),
    };
    let added = crate::scaffold::create(&workspace)?;
    let root = workspace.root().display();
    if added.is_empty() {
        println!("The workspace in {root} is complete. Nothing was changed.");
        return Ok(Exit::Passed);
    }
    println!("Added to the workspace in {root}:");
    added.iter().for_each(|path| println!("  {path}"));
    if added.iter().any(|path| path == ".env") {
        println!("\nNext, set ORACLE_BASE_URL in {}.", workspace.env_file().display());
        println!("Then record a blueprint with `clockwork-tui record NAME`, or start from the template.");
    }
    Ok(Exit::Passed)
}
