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

use super::{Site, board, data, reports};
use crate::blueprint::{Entry, Suite};
use crate::supervisor::{Command, Files, Switches};

type Shared = State<Arc<Site>>;
type Answer<T = ()> = Result<Json<T>, Refusal>;

pub struct Refusal(String);

#[derive(Deserialize)]
struct Chosen {
    scenarios: HashSet<String>,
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

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/create", post(create))
        .route("/data", post(show_data))
        .route("/save", post(save))
        .route("/switches", post(switch))
        .route("/run", post(run))
        .route("/stop", post(stop))
        .route("/show", post(show_window))
        .route("/report", post(report))
}

async fn create(State(site): Shared) -> Answer {
    let (answer, answered) = oneshot::channel();
    // Nobody listens once there is a workspace, and then there is nothing left to do.
    let _ = site.wants_workspace.send(answer).await;
    Ok(Json(answered.await.unwrap_or(Ok(()))?))
}

async fn show_data(State(site): Shared, Json(chosen): Json<Chosen>) -> Answer<Value> {
    let files = site.files()?;
    Ok(Json(data::of(chosen.among(&files.now().suite), &files)))
}

async fn save(State(site): Shared, Json(Changes { changes }): Json<Changes>) -> Answer {
    let (files, _turn) = (site.files()?, site.writing_data.lock().await);
    Ok(Json(tokio::task::spawn_blocking(move || data::save(&changes, &files)).await??))
}

async fn switch(State(site): Shared, Json(Switched { assist, slow, hidden }): Json<Switched>) -> Answer {
    let was_hidden = site.board.borrow().live.switches.hidden;
    if hidden && !was_hidden && !board::can_hide(&site.files()?.now().settings) {
        return Err("Nobody can sign in to a hidden browser. Set SESSION=saved, and run clockwork-tui auth.".into());
    }
    site.supervisor.send(Command::SetSwitches(Switches { assist, slow, hidden }));
    Ok(Json(()))
}

async fn run(State(site): Shared, Json(chosen): Json<Chosen>) -> Answer {
    let contents = site.files()?.now();
    if let Some(problem) = chosen.among(&contents.suite).find_map(|entry| Some((&entry.name, entry.error.as_ref()?))) {
        return Err(format!("Nothing was started, because {} cannot run yet.\n{}", problem.0, problem.1).into());
    }
    if chosen.among(&contents.suite).next().is_none() {
        return Err("Choose a scenario first.".into());
    }
    site.board.send_modify(|board| board.notice = None);
    site.supervisor.send(Command::Enqueue(chosen.scenarios.into_iter().collect()));
    Ok(Json(()))
}

async fn stop(State(site): Shared) -> Json<()> {
    site.supervisor.send(Command::StopAll);
    Json(())
}

async fn show_window(State(site): Shared, Json(chosen): Json<Chosen>) -> Json<()> {
    chosen.scenarios.into_iter().for_each(|name| site.supervisor.send(Command::RaiseWindow(name)));
    Json(())
}

async fn report(State(site): Shared, Json(Wanted { run }): Json<Wanted>) -> Answer {
    // On a task of its own, so that closing the page does not leave the documents half made.
    Ok(Json(tokio::spawn(reports::write_all(site, run)).await??))
}

impl Site {
    pub(super) fn files(&self) -> Result<Files, &'static str> {
        self.board.borrow().files.clone().ok_or("There is no workspace yet.")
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
