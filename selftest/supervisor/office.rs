//! A one-page application whose door, job and network a test controls.

use std::sync::{Arc, Mutex, MutexGuard};

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use crate::support::{PageServer, TestWorkspace};

pub const SEE: &str = "action: verify, text_contains: Office";
pub const SAVE: &str = "action: click, label: Save";
/// Holds a scenario until the test opens the door.
pub const WAIT_AT_DOOR: &str = "action: wait_for, text: The door is open, timeout_ms: 120000";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Line {
    #[default]
    Up,
    /// A gateway answers in the application's place.
    Down,
    /// Requests are taken, and never answered.
    Silent,
}

#[derive(Default)]
pub struct Books {
    pub door_is_open: bool,
    pub line: Line,
    /// The job's status, if it is no longer "Running".
    pub job_ended: Option<&'static str>,
    /// Whether the job's counter moves each time that it is looked at.
    pub job_is_active: bool,
    /// The notes, in the order that they were saved.
    pub saved: Vec<String>,
    pub visits: usize,
    rows: usize,
}

type Shared = Arc<Mutex<Books>>;

pub struct Office {
    server: PageServer,
    books: Shared,
}

impl Office {
    pub fn start() -> Self {
        let books = Shared::default();
        let router = Router::new()
            .route("/", get(page))
            .route("/news", get(async |State(books): State<Shared>| Json(news(&mut books.lock().unwrap()))))
            .route(
                "/save",
                post(async |State(books): State<Shared>, note: String| books.lock().unwrap().saved.push(note)),
            )
            .layer(middleware::from_fn_with_state(books.clone(), over_the_line));
        Self { server: PageServer::serve(router.with_state(books.clone())), books }
    }

    /// With a workspace for hidden runs against it.
    pub fn with_workspace() -> (Self, TestWorkspace) {
        let office = Self::start();
        let workspace = TestWorkspace::against(&office.url());
        (office, workspace)
    }

    pub fn url(&self) -> String {
        self.server.url("/")
    }

    pub fn books(&self) -> MutexGuard<'_, Books> {
        self.books.lock().unwrap()
    }

    pub fn open_door(&self) {
        self.books().door_is_open = true;
    }
}

async fn page(State(books): State<Shared>) -> Html<String> {
    let mut books = books.lock().unwrap();
    books.visits += 1;
    let page = include_str!("office.html").replace("TICKET", &format!("T-{}", books.visits));
    Html(page.replace("NEWS", &news(&mut books).to_string()))
}

fn news(books: &mut Books) -> Value {
    books.rows += usize::from(books.job_is_active);
    let door = if books.door_is_open { "The door is open" } else { "The door is shut" };
    json!({ "door": door, "state": books.job_ended.unwrap_or("Running"), "rows": books.rows })
}

async fn over_the_line(State(books): State<Shared>, request: Request, next: Next) -> Response {
    let line = books.lock().unwrap().line;
    match line {
        Line::Up => next.run(request).await,
        Line::Down => (StatusCode::BAD_GATEWAY, "No route").into_response(),
        Line::Silent => std::future::pending().await,
    }
}
