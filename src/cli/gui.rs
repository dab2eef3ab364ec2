//! `gui`: the local page.

use std::io::ErrorKind;

use tokio_util::sync::CancellationToken;

use super::auth::{self, Ending};
use super::record::{self, Recording};
use super::{CannotStart, Exit, Global, dashboard, run};
use crate::plain::Printer;
use crate::supervisor::{Files, Handle};
use crate::web::{Opening, Outcome, Server, Task};
use crate::workspace::{Settings, Workspace, desktop};

pub(super) async fn run(global: &Global) -> Result<Exit, CannotStart> {
    let (settings, opening) = match global.find_workspace() {
        Ok(workspace) => {
            let files = dashboard::open(workspace)?;
            (files.now().settings.clone(), Opening::Workspace(files))
        }
        Err(missing) => {
            let folder = missing.folder_to_create();
            (Settings::load(&Workspace::at(&folder))?, Opening::Offer { folder, create: dashboard::create })
        }
    };
    let port = settings.gui_port;
    let server = Server::bind(port).await.map_err(|error| {
        let why = if error.kind() == ErrorKind::AddrInUse {
            "is taken".to_owned()
        } else {
            format!("cannot be used: {error}")
        };
        format!("port {port} {why}\nhelp: if Clockwork is open already, use its page; or set GUI_PORT to another port")
    })?;
    let (handle, commands) = Handle::channel();
    run::forward_signals(handle.clone())?;

    let mut printer = Printer::without_progress();
    printer.result(&server.address());
    printer.diagnostic("Clockwork's page is at that address. Keep this window open while you use it; Ctrl-C ends it.");
    if settings.gui_open {
        let address = server.address();
        std::thread::spawn(move || {
            if let Err(why) = desktop::open(&address) {
                printer
                    .diagnostic(&format!("The page did not open by itself ({why}). Paste its address into a browser."));
            }
        });
    }
    dashboard::leave(&server.serve(opening, open_window, handle, commands).await)
}

/// `auth` and `record`, for the page.
fn open_window(task: &Task, files: &Files, closed: CancellationToken) -> Outcome {
    let (workspace, settings) = (&files.workspace, &files.now().settings);
    let work = async {
        Ok::<_, CannotStart>(match task {
            Task::SignIn { role } => {
                match Box::pin(auth::sign_in_and_save(workspace, settings, role.as_deref(), closed)).await? {
                    Ending::Saved => Outcome::Done("Your sign-in is saved.".to_owned()),
                    Ending::NotAsked => Outcome::NotNeeded,
                    Ending::NotSaved(why) => Outcome::Failed(why),
                    Ending::Interrupted => Outcome::Failed("No sign-in was saved.".to_owned()),
                }
            }
            Task::Record { name } => recorded(Box::pin(record::record(workspace, settings, name, closed)).await?),
        })
    };
    tokio::runtime::Handle::current().block_on(work).unwrap_or_else(|why| Outcome::Failed(why.to_string()))
}

fn recorded(Recording { name, steps, gaps, .. }: Recording) -> Outcome {
    let gaps: String = gaps.iter().map(|gap| format!("\nThis could not be recorded: {gap}")).collect();
    match steps {
        Some(steps) => {
            let steps = if steps == 1 { "1 step".to_owned() } else { format!("{steps} steps") };
            Outcome::Done(format!("“{name}” is recorded, with {steps}. Tick it and press Run to play it.{gaps}"))
        }
        None => Outcome::Failed(format!("Nothing was recorded.{gaps}")),
    }
}
