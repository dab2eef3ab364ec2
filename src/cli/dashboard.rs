//! No command: the dashboard, or `run` where there is no terminal.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::{CannotStart, Exit, Global, debug_log, demo, run};
use crate::plain::Printer;
use crate::reason::Reason;
use crate::supervisor::{self, Command, Commands, Ending, Files, Handle, Live, Reloader};
use crate::tui::{self, Choice, Screen};
use crate::workspace::{Settings, SettingsError, Workspace};

/// The terminal, and the line on which signals reach whichever supervisor comes to run in it.
pub(super) struct Console {
    screen: Screen,
    handle: Handle,
    commands: Commands,
}

pub(super) async fn run(global: &Global, start: bool) -> Result<Exit, CannotStart> {
    if !has_terminal() {
        return run::run(global, run::Args::default()).await;
    }
    let missing = match global.find_workspace() {
        Ok(workspace) => {
            let files = open(workspace)?;
            if start {
                can_start(&files)?;
            }
            return Console::take()?.show(files, start, None).await;
        }
        Err(missing) => missing,
    };
    let (mut console, folder) = (Console::take()?, missing.folder_to_create());
    let choice = tokio::select! {
        choice = tui::welcome(&mut console.screen, &folder) => choice?,
        _ = console.commands.recv() => return Ok(Exit::Interrupted),
    };
    match choice {
        Choice::CreateWorkspace => {
            let greeting = format!("Your workspace is {}", folder.display());
            console.show(create(&folder)?, false, Some(greeting)).await
        }
        Choice::OpenDemo => demo::open(Some(console), start).await,
        Choice::Quit => Ok(Exit::Passed),
    }
}

pub(super) fn has_terminal() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// An address that is not set yet can be given while the view is open. One that the guard refuses is an error.
pub(super) fn open(workspace: Workspace) -> Result<Files, CannotStart> {
    let settings = Settings::load(&workspace)?;
    if let Err(refusal @ SettingsError::Refused(_)) = settings.guarded_base_url() {
        return Err(refusal.into());
    }
    debug_log::start(&settings);
    Ok(Files::new(workspace, settings, |key| Some(std::env::var_os(key)?.to_string_lossy().into_owned())))
}

pub(super) fn create(folder: &Path) -> Result<Files, Reason> {
    let workspace = Workspace::at(folder);
    crate::scaffold::create(&workspace).map_err(Reason::new)?;
    open(workspace).map_err(Reason::new)
}

/// Prints the totals and the reports' paths, and gives the exit status.
pub(super) fn leave(live: &Live) -> Result<Exit, CannotStart> {
    let mut printer = Printer::without_progress();
    if let (Some(Ending::Broken(why)), Some(_)) = (&live.ending, &live.journal) {
        printer.diagnostic(&format!("error: {why}"));
    }
    run::close(live, &mut printer)
}

fn can_start(files: &Files) -> Result<(), CannotStart> {
    let contents = files.now();
    contents.settings.guarded_base_url()?;
    if contents.suite.entries.is_empty() {
        return Err("there is no blueprint to run\nhelp: put one in the workspace's blueprints folder".into());
    }
    supervisor::ready_to_run(&files.workspace, &contents.settings)?;
    Ok(())
}

impl Console {
    pub(super) fn take() -> io::Result<Self> {
        let (handle, commands) = Handle::channel();
        run::forward_signals(handle.clone())?;
        Ok(Self { screen: Screen::take()?, handle, commands })
    }

    pub(super) async fn show(self, files: Files, start: bool, greeting: Option<String>) -> Result<Exit, CannotStart> {
        if start {
            self.handle
                .send(Command::Enqueue(files.now().suite.entries.iter().map(|entry| entry.name.clone()).collect()));
        }
        leave(&tui::run(self.screen, Reloader::start(files, self.handle, self.commands), greeting).await)
    }
}
