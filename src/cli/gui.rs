//! `gui`: the local page.

use std::io::ErrorKind;

use super::{CannotStart, Exit, Global, dashboard, run};
use crate::plain::Printer;
use crate::supervisor::Handle;
use crate::web::{Opening, Server};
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
    dashboard::leave(&server.serve(opening, handle, commands).await)
}
