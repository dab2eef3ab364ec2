//! What the page can ask for. A refusal is a sentence that the page shows as it is.

use std::collections::HashSet;
use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::oneshot;

use super::in_person::{self, Task};
use super::lineup::Lineup;
use super::{Site, address, board, data, reports};
use crate::blueprint::{Entry, Suite};
use crate::reason::Reason;
use crate::supervisor::{self, Command, Files, Switches};

type Shared = State<Arc<Site>>;
type JsonResult<T = ()> = Result<Json<T>, Refusal>;

pub(crate) struct Refusal(String);

#[derive(Deserialize)]
struct Chosen {
    scenarios: HashSet<String>,
    /// Those for which the page holds a value that could not be saved.
    #[serde(default)]
    unsaved: HashSet<String>,
}

#[derive(Deserialize)]
struct Address {
    address: String,
}

#[derive(Deserialize)]
struct Environment {
    name: Option<String>,
}

#[derive(Deserialize)]
struct Changes {
    changes: Vec<data::Change>,
}

#[derive(Deserialize)]
struct Switched {
    assist: bool,
    slow: bool,
    hidden: bool,
}

#[derive(Deserialize)]
struct Wanted {
    run: String,
}

pub(crate) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/create", post(create))
        .route("/address", post(set_address))
        .route("/open-window", post(open_window))
        .route("/close-window", post(close_window))
        .route("/data", post(show_data))
        .route("/save", post(save))
        .route("/switches", post(switch))
        .route("/environment", post(set_environment))
        .route("/go-on", post(go_on))
        .route("/run", post(run))
        .route("/stop", post(stop))
        .route("/show", post(show_window))
        .route("/report", post(report))
        .route("/changes", post(changes))
}

async fn create(State(site): Shared) -> JsonResult {
    let (answer, answered) = oneshot::channel();
    // Nobody listens once there is a workspace, and then there is nothing left to do.
    let _ = site.wants_workspace.send(answer).await;
    Ok(Json(answered.await.unwrap_or(Ok(()))?))
}

async fn set_address(State(site): Shared, Json(Address { address }): Json<Address>) -> JsonResult {
    let (files, _turn) = (site.files()?, site.writing_data.lock().await);
    tokio::task::spawn_blocking(move || address::save(&address, &files)).await??;
    site.board.send_modify(|board| board.notice = None);
    Ok(Json(()))
}

async fn open_window(State(site): Shared, Json(task): Json<Task>) -> JsonResult {
    Ok(Json(in_person::begin(&site, task)?))
}

async fn close_window(State(site): Shared) -> Json<()> {
    in_person::close(&site).await;
    Json(())
}

async fn show_data(State(site): Shared, Json(chosen): Json<Chosen>) -> JsonResult<Value> {
    let files = site.files()?;
    let suite = &files.now().suite;
    Ok(Json(data::of(chosen.among(suite), suite, &files)))
}

/// A queued scenario takes the new values. The answer names those for which they come too late.
async fn save(State(site): Shared, Json(Changes { changes }): Json<Changes>) -> JsonResult<Option<String>> {
    let (files, _turn) = (site.files()?, site.writing_data.lock().await);
    let saving = move || changes.iter().try_for_each(|change| change.save(&files)).map(|()| changes);
    let (changes, contents) = (tokio::task::spawn_blocking(saving).await??, site.files()?.now());
    let board = site.board.borrow();
    let concerned = contents.suite.entries.iter().filter(|entry| changes.iter().any(|change| change.concerns(entry)));
    let too_late = concerned.filter_map(|entry| match board.live.state(&entry.name) {
        supervisor::State::Running(_) => {
            Some(format!("{} is already running, and keeps the earlier value.", entry.name))
        }
        supervisor::State::Queued(_) if entry.error.is_some() => {
            Some(format!("{} is queued, and keeps the earlier value.", entry.name))
        }
        _ => None,
    });
    Ok(Json(too_late.reduce(|one, other| {
        format!(
            "{one}
{other}"
        )
    })))
}

async fn switch(State(site): Shared, Json(Switched { assist, slow, hidden }): Json<Switched>) -> JsonResult {
    let was_hidden = site.board.borrow().live.switches.hidden;
    if hidden && !was_hidden && !board::can_hide(&site.files()?.now().settings) {
        return Err("Nobody can sign in to a hidden browser. Save a sign-in first.".into());
    }
    site.supervisor.send(Command::SetSwitches(Switches { assist, slow, hidden }));
    Ok(Json(()))
}

/// Starts those that can run. The answer says why any other cannot.
async fn run(State(site): Shared, Json(chosen): Json<Chosen>) -> JsonResult<Option<String>> {
    // A run's windows would take the keyboard from it.
    if site.board.borrow().has_window_open() {
        return Err("Nothing was started. Finish in the window that is open first.".into());
    }
    let suite = &site.files()?.now().suite;
    let Lineup { starting, held } = Lineup::of(chosen.among(suite).collect(), &chosen.unsaved, suite);
    if starting.is_empty() {
        let why = if held.is_empty() {
            "Choose a scenario first.".to_owned()
        } else {
            held.join(
                "
",
            )
        };
        return Err(format!(
            "Nothing was started.
{why}"
        )
        .into());
    }
    let started = format!("{} of {} started.", starting.len(), starting.len() + held.len());
    site.board.send_modify(|board| board.notice = None);
    site.supervisor.send(Command::Enqueue(starting));
    Ok(Json((!held.is_empty()).then(|| {
        format!(
            "{started}
{}",
            held.join(
                "
"
            )
        )
    })))
}

async fn set_environment(State(site): Shared, Json(Environment { name }): Json<Environment>) -> Json<()> {
    site.supervisor.send(Command::SetEnvironment(name));
    Json(())
}

async fn go_on(State(site): Shared) -> Json<()> {
    site.supervisor.send(Command::GoOnWithRepairs);
    Json(())
}

async fn stop(State(site): Shared) -> Json<()> {
    site.supervisor.send(Command::StopAll);
    Json(())
}

async fn show_window(State(site): Shared, Json(chosen): Json<Chosen>) -> Json<()> {
    chosen.scenarios.into_iter().for_each(|name| site.supervisor.send(Command::RaiseWindow(name)));
    Json(())
}

async fn report(State(site): Shared, Json(Wanted { run }): Json<Wanted>) -> JsonResult {
    // On a task of its own, so that closing the page does not leave the documents half made.
    Ok(Json(tokio::spawn(reports::write_all(site, run)).await??))
}

/// The report joins the run's links.
async fn changes(State(site): Shared, Json(Wanted { run }): Json<Wanted>) -> JsonResult {
    Ok(Json(tokio::spawn(reports::write_changes(site, run)).await??))
}

impl Site {
    pub(super) fn files(&self) -> Result<Files, Reason> {
        self.board.borrow().files.clone().ok_or_else(|| "There is no workspace yet.".into())
    }
}

impl Chosen {
    fn among<'a>(&self, suite: &'a Suite) -> impl Iterator<Item = &'a Entry> {
        suite.entries.iter().filter(|entry| self.scenarios.contains(&entry.name))
    }
}

impl<Why: std::fmt::Display> From<Why> for Refusal {
    fn from(why: Why) -> Self {
        Self(why.to_string())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (StatusCode::CONFLICT, self.0).into_response()
    }
}
