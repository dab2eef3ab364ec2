//! The latest runs' reports: listing them, writing them, and serving the reports folder and nothing else.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{self, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use chrono::Local;
use serde::Serialize;
use tokio::io::AsyncReadExt;
use tokio::task::spawn_blocking;

use super::Site;
use crate::changes::{Comparison, Source};
use crate::journal::{RunState, journals_in};
use crate::reason::Reason;
use crate::report;

const RUNS_LISTED: usize = 8;
const NAMES_LISTED: usize = 2;
const CHUNK: usize = 256 * 1024;
const DOCUMENTS: [(&str, &str, &str); 5] = [
    ("Summary", "summary", "html"),
    ("Evidence", "evidence", "html"),
    ("PDF", "evidence", "pdf"),
    ("Trace", "trace", "html"),
    ("JUnit", "junit", "xml"),
];
/// A report gets an origin of its own, from which it can ask Clockwork for nothing.
const REPORT_POLICY: &str = "sandbox allow-scripts allow-downloads allow-popups allow-modals; default-src 'none'; \
                             img-src 'self' data: blob:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

#[derive(Serialize)]
pub(crate) struct Run {
    id: String,
    when: String,
    result: String,
    /// The colour of the result, as the word for a scenario's state.
    tone: &'static str,
    /// Which scenarios it ran.
    about: String,
    /// Whether its evidence has been written, and tells of every scenario that has run.
    complete: bool,
    links: Vec<Link>,
    /// The report of what changed, once it has been asked for.
    changes: Option<String>,
    #[serde(skip)]
    journal: PathBuf,
}

#[derive(Serialize)]
struct Link {
    title: &'static str,
    file: String,
}

pub(crate) async fn list_again(site: Arc<Site>) {
    let Ok(files) = site.files() else { return };
    let folder = files.now().settings.reports_dir.clone();
    // A run that is under way has no result yet.
    let under_way = Some(&site.board.borrow().live).filter(|live| live.is_busy()).and_then(|live| live.journal.clone());
    let is_over = move |journal: &PathBuf| Some(journal) != under_way.as_ref();
    let latest =
        move || journals_in(&folder).into_iter().rev().filter(is_over).filter_map(Run::of).take(RUNS_LISTED).collect();
    if let Ok(runs) = spawn_blocking(latest).await {
        site.board.send_modify(|board| board.runs = runs);
    }
}

pub(crate) async fn write_summary(site: Arc<Site>, journal: PathBuf) {
    let _turn = site.writing_reports.lock().await;
    if let Ok(Err(why)) = spawn_blocking(move || report::write_after_run(&journal)).await {
        site.board.send_modify(|board| board.notice = Some(format!("The reports were not written: {why}")));
    }
    list_again(Arc::clone(&site)).await;
}

pub(crate) async fn write_all(site: Arc<Site>, id: String) -> Result<(), Reason> {
    let _turn = site.writing_reports.lock().await;
    let journal = site.board.borrow().runs.iter().find(|run| run.id == id).map(|run| run.journal.clone());
    let contents = site.files()?.now();
    let written = report::write_all(&journal.ok_or("That run is no longer listed.")?, &contents.settings).await;
    list_again(Arc::clone(&site)).await;
    written.map(drop).map_err(|why| format!("Not every report was written: {why}").into())
}

/// Compares a run with each scenario's latest pass before it.
pub(crate) async fn write_changes(site: Arc<Site>, id: String) -> Result<(), Reason> {
    let _turn = site.writing_reports.lock().await;
    let journal = site.board.borrow().runs.iter().find(|run| run.id == id).map(|run| run.journal.clone());
    let (after, files) = (Source::Path(journal.ok_or("That run is no longer listed.")?), site.files()?);
    let written = spawn_blocking(move || {
        let contents = files.now();
        let reports = &contents.settings.reports_dir;
        let comparison = Comparison::of(&Source::Latest, &after, reports, &files.workspace, &contents.suite);
        let comparison = comparison.map_err(|why| format!("Nothing was compared: {why}"))?;
        report::write_changes(&comparison, reports).map(drop).map_err(Reason::new)
    });
    let written = written.await.map_err(Reason::new)?;
    list_again(Arc::clone(&site)).await;
    written
}

impl Run {
    pub(crate) fn is_gone(&self) -> bool {
        !self.journal.exists()
    }

    fn of(journal: PathBuf) -> Option<Self> {
        let state = RunState::read(&journal).ok()?;
        let started = state.started.as_ref()?;
        let id = journal.file_stem()?.to_str()?.strip_prefix("journal-")?.to_owned();
        let last_result =
            state.scenarios().iter().filter_map(|summary| Some(summary.finished.as_ref()?.timestamp)).max();
        // One that was written before the latest result would be sent on without it.
        let is_current = |link: &Link| {
            let written = journal.with_file_name(&link.file).metadata().and_then(|about| about.modified());
            written.is_ok_and(|at| Some((at + std::time::Duration::from_secs(2)).into()) >= last_result)
        };
        let links = DOCUMENTS.iter().map(|(title, kind, end)| Link { title, file: format!("{kind}-{id}.{end}") });
        let links: Vec<_> = links.filter(is_current).collect();
        let changes = Some(Link { title: "Changes", file: format!("changes-{id}.html") }).filter(is_current);
        let totals = state.totals();
        let names: Vec<_> = state.scenarios().iter().map(|summary| summary.name.as_str()).collect();
        let about = match names.split_at_checked(NAMES_LISTED) {
            Some((first, rest)) if rest.len() > 1 => format!("{} and {} more", first.join(", "), rest.len()),
            _ => names.join(", "),
        };
        Some(Self {
            tone: match totals.failed + totals.interrupted {
                0 if totals.skipped == 0 && state.finished_at.is_some() => "passed",
                0 => "skipped",
                _ => "failed",
            },
            about,
            when: started.timestamp.with_timezone(&Local).format("%a %-d %b, %H:%M:%S").to_string(),
            result: format!("{} of {} passed", totals.passed, totals.all()),
            complete: links.len() == DOCUMENTS.len(),
            changes: changes.map(|link| link.file),
            id,
            links,
            journal,
        })
    }
}

pub(crate) async fn file(State(site): State<Arc<Site>>, extract::Path(path): extract::Path<String>) -> Response {
    let found = site.files().ok().and_then(|files| inside(&files.now().settings.reports_dir, &path));
    let Some(found) = found else { return StatusCode::NOT_FOUND.into_response() };
    let Ok(file) = tokio::fs::File::open(&found).await else { return StatusCode::NOT_FOUND.into_response() };
    let chunks = futures::stream::try_unfold(file, async |mut file| {
        let mut chunk = Vec::with_capacity(CHUNK);
        std::io::Result::Ok((file.read_buf(&mut chunk).await? > 0).then_some((chunk, file)))
    });
    // The folder also holds what scenarios downloaded. Only our own pages, at its top, are shown as pages.
    let is_ours = !path.contains(['/', '\\']);
    let kind = match found.extension().and_then(|end| end.to_str()) {
        Some("html") if is_ours => "text/html; charset=utf-8",
        Some("pdf") if is_ours => "application/pdf",
        Some("png") => "image/png",
        Some("jpg" | "jpeg") => "image/jpeg",
        _ => "application/octet-stream",
    };
    let mut response = ([(header::CONTENT_TYPE, kind)], Body::from_stream(chunks)).into_response();
    // A browser's PDF viewer does not start in a sandbox.
    if kind != "application/pdf" {
        response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(REPORT_POLICY));
    }
    response
}

/// The file at `relative`, if it is in `folder` once links are followed. Hidden files are left out, in case the
/// folder has been set to the workspace itself.
fn inside(folder: &Path, relative: &str) -> Option<PathBuf> {
    let is_plain = |part| matches!(part, Component::Normal(name) if !name.as_encoded_bytes().starts_with(b"."));
    let folder = folder.canonicalize().ok().filter(|_| Path::new(relative).components().all(is_plain))?;
    folder.join(relative).canonicalize().ok().filter(|found| found.starts_with(&folder) && found.is_file())
}
