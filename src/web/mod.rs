//! The local page: a view for people who avoid terminals.
//!
//! The `Board` is all that the page shows. `news` streams its changes to each open page, and `requests` acts on what
//! the person does there.

mod address;
mod attempts;
mod board;
mod data;
mod gate;
mod in_person;
mod lineup;
mod news;
mod reports;
mod requests;

use std::io;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Router, extract, middleware};
use include_dir::{Dir, include_dir};
use tokio::net::TcpListener;
use tokio::sync::{Mutex, mpsc, oneshot, watch};

use self::board::Board;
use self::gate::Gate;
pub(crate) use self::in_person::{OpenWindow, Outcome, Task};
use crate::reason::Reason;
use crate::supervisor::{Command, Commands, Event, Files, Handle, Live, Reloader};

/// How often to look at what the workspace's watch does not cover: the listed reports, and the saved sign-in.
const CHECK_PERIOD: Duration = Duration::from_secs(2);

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/assets");

/// Listens on loopback, and answers once it is told to [`Server::serve`].
pub(crate) struct Server {
    listener: TcpListener,
    gate: Gate,
}

pub(crate) enum Opening {
    Workspace(Files),
    /// There is none. If the person says yes, `create` makes one in `folder`.
    Offer {
        folder: PathBuf,
        create: fn(&Path) -> Result<Files, Reason>,
    },
}

type Creation = oneshot::Sender<Result<(), Reason>>;

/// What every request shares.
struct Site {
    board: watch::Sender<Board>,
    supervisor: Handle,
    wants_workspace: mpsc::Sender<Creation>,
    open_window: OpenWindow,
    /// Held while reports or data are written, so that two pages never write one file at once.
    writing_reports: Mutex<()>,
    writing_data: Mutex<()>,
}

impl Server {
    pub(crate) async fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
        Ok(Self { gate: Gate::new(listener.local_addr()?.port())?, listener })
    }

    /// The page's address, with its token.
    pub(crate) fn address(&self) -> String {
        self.gate.address()
    }

    /// Serves until `supervisor` is told to shut down, and has.
    pub(crate) async fn serve(
        self,
        opening: Opening,
        open_window: OpenWindow,
        supervisor: Handle,
        mut commands: Commands,
    ) -> Live {
        let (wants_workspace, asked) = mpsc::channel(1);
        let site = Arc::new(Site {
            board: watch::Sender::new(Board::new(&opening)),
            supervisor: supervisor.clone(),
            wants_workspace,
            open_window,
            writing_reports: Mutex::default(),
            writing_data: Mutex::default(),
        });
        let serving = tokio::spawn(axum::serve(self.listener, routes(Arc::clone(&site), self.gate)).into_future());
        if let Some(files) = workspace(opening, asked, &mut commands).await {
            follow(&site, Reloader::start(files, supervisor, commands)).await;
        }
        serving.abort();
        in_person::close(&site).await;
        let _finished = site.writing_reports.lock().await;
        site.board.borrow().live.clone()
    }
}

fn routes(site: Arc<Site>, gate: Gate) -> Router {
    let home = format!("/{}/", gate.token());
    let at = |path: &str| format!("{home}{path}");
    Router::new()
        .route(home.trim_end_matches('/'), get(Redirect::temporary(&home)))
        .route(&home, get(async || asset("index.html")))
        .route(&at("assets/{name}"), get(async |extract::Path(name): extract::Path<String>| asset(&name)))
        .route(&at("reports/{*path}"), get(reports::file))
        .nest(&at("api"), requests::routes().route("/news", get(news::stream)))
        .with_state(site)
        .layer(middleware::from_fn_with_state(Arc::new(gate), gate::check))
}

fn asset(name: &str) -> Response {
    let Some(file) = ASSETS.get_file(name) else { return StatusCode::NOT_FOUND.into_response() };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript",
    };
    ([(header::CONTENT_TYPE, kind)], file.contents()).into_response()
}

/// `None` if the program is told to end before the person has said yes.
async fn workspace(opening: Opening, mut asked: mpsc::Receiver<Creation>, commands: &mut Commands) -> Option<Files> {
    let (folder, create) = match opening {
        Opening::Workspace(files) => return Some(files),
        Opening::Offer { folder, create } => (folder, create),
    };
    loop {
        tokio::select! {
            command = commands.recv() => if command? == Command::ShutDown { return None },
            answer = asked.recv() => {
                let created = create(&folder);
                // The page that asked may have been closed since.
                let _ = answer?.send(created.as_ref().map(drop).map_err(Reason::clone));
                if let Ok(files) = created {
                    return Some(files);
                }
            }
        }
    }
}

async fn follow(site: &Arc<Site>, Reloader { mut events, files, .. }: Reloader) {
    let mut contents = files.subscribe();
    site.board.send_modify(|board| board.open(files));
    tokio::spawn(reports::list_again(Arc::clone(site)));
    let mut checks = tokio::time::interval(CHECK_PERIOD);
    loop {
        tokio::select! {
            _ = checks.tick() => {
                site.board.send_modify(|_| {});
                if site.board.borrow().runs.iter().any(reports::Run::is_gone) {
                    reports::list_again(Arc::clone(site)).await;
                }
            }
            Ok(()) = contents.changed() => site.board.send_modify(|_| {}),
            event = events.recv() => {
                let Some(event) = event else { return };
                site.board.send_modify(|board| board.hear(&event));
                // The journal is taken now, because the next run may begin before the summary is written.
                let journal = site.board.borrow().live.journal.clone();
                if let (Event::Drained, Some(journal)) = (event, journal) {
                    tokio::spawn(reports::write_summary(Arc::clone(site), journal));
                }
            }
        }
    }
}
