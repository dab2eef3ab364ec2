//! The debug log: `logs/debug.<date>.log` in the reports folder, kept for a week.

use std::sync::Mutex;

use tracing::Level;
use tracing_appender::non_blocking::WorkerGuard;
use tracing_appender::rolling::{RollingFileAppender, Rotation};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::workspace::Settings;

static WRITER: Mutex<Option<WorkerGuard>> = Mutex::new(None);

/// A log that cannot be opened stops nothing: the journal is the record.
pub(crate) fn start(settings: &Settings) {
    let folder = settings.reports_dir.join("logs");
    let daily = RollingFileAppender::builder().rotation(Rotation::DAILY).max_log_files(7);
    let named = daily.filename_prefix("debug").filename_suffix("log");
    let Some(file) = std::fs::create_dir_all(&folder).ok().and_then(|()| named.build(&folder).ok()) else { return };
    let (writer, guard) = tracing_appender::non_blocking(file);
    // Our own lines only: a library's may quote protocol traffic, cookies included.
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::DEBUG);
    let lines = tracing_subscriber::fmt::layer().with_writer(writer);
    if let (Ok(()), Ok(mut slot)) = (tracing_subscriber::registry().with(lines).with(ours).try_init(), WRITER.lock()) {
        *slot = Some(guard);
        tracing::info!(version = env!("CARGO_PKG_VERSION"), "started");
    }
}

/// Writes out the lines that are still queued.
pub(crate) fn finish() {
    if let Ok(mut slot) = WRITER.lock() {
        slot.take();
    }
}
